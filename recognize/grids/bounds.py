"""Settles where a ruled grid ends: at its frame, short of its clue cells, or cut off."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from puzzlekeys.extract.transforms import shift
from puzzlekeys.recognize.grids.edges import Edges, Strokes, gathered, present, rooms, sides_of
from puzzlekeys.recognize.grids.ink import Ink
from puzzlekeys.recognize.grids.lattice import Lattice
from puzzlekeys.recognize.grids.survey import cell_cover, cell_tones, inked_cells, survey
from puzzlekeys.solve.model.geometry import Box

_BOLDER = 1.5  # how many times heavier a frame is than an inner line, at least
_LIGHTEST_WALL = 0.7  # pixels of black; very pale lines differ widely by chance
_OTHER_TINT = 8  # grey levels
_MOST_LOST = 2  # rows on a side
_SMALLEST_FRAME = 4  # cells a side; a smaller one is a region


def part_of(lattice: Lattice, rows: range, cols: range) -> Lattice:
    corner = np.array([[1, 0, cols.start], [0, 1, rows.start], [0, 0, 1]])
    across, down = (np.s_[it.start : it.stop + 1] for it in (cols, rows))
    return replace(
        lattice,
        rows=len(rows),
        cols=len(cols),
        to_sheet=lattice.to_sheet @ corner,
        shifts=(lattice.shifts[0][across], lattice.shifts[1][down]),
        absent=frozenset(
            (r - rows.start, c - cols.start) for r, c in lattice.absent if r in rows and c in cols
        ),
        bends=None if lattice.bends is None else lattice.bends[down, across],
    )


def by_line(values: np.ndarray, chosen: np.ndarray) -> np.ndarray:
    """The median of each line's chosen edges; NaN if it has none."""
    ranked, counts = np.sort(np.where(chosen, values, np.nan), axis=0), chosen.sum(axis=0)
    return np.asarray(ranked[counts // 2 * (counts > 0), np.arange(len(counts))])


def line_weights(strokes: Strokes) -> np.ndarray:
    return by_line(strokes.weight, strokes.clear)


def _thin(strokes: Strokes) -> float:
    """The weight of an ordinary inner line."""
    inner = strokes.weight[:, 1:-1][strokes.clear[:, 1:-1]]
    return float(np.sort(inner)[len(inner) // 4]) if len(inner) else np.inf


def is_framed(lattice: Lattice, ink: Ink) -> bool:
    """A heavy line runs all round it."""
    return lattice.kind == "ruled" and all(
        it.solid[:, [0, -1]].all() and (line_weights(it)[[0, -1]] > _BOLDER * _thin(it)).all()
        for it in survey(lattice, ink)
    )


def is_outlined(lattice: Lattice, ink: Ink) -> bool:
    """A solid line of any weight runs round most of it."""
    if lattice.kind != "ruled":
        return False
    return bool(gathered(survey(lattice, ink), present(lattice), "solid", (1,)).mean() >= 0.8)


def within_frame(lattice: Lattice, ink: Ink) -> Lattice:
    """Without an outer row beyond the frame, which a neighbour's lines or a shadow seemed to close."""
    if lattice.kind != "ruled":
        return lattice
    edges = survey(lattice, ink)
    spans = []
    covers = cell_cover(lattice, ink)
    for strokes, across, cover in ((*edges, covers), (*edges[::-1], covers.T)):
        dark = cover > 0.55
        weights, solid = line_weights(strokes), strokes.solid.mean(axis=0)
        # Circled clues on the crossings break a frame, but leave some of every edge.
        broken = strokes.drawn.all(axis=0) & (weights >= np.nanmax(weights, initial=0) / _BOLDER**0.5)
        rims = np.abs(by_line(strokes.offset, strokes.near)) / lattice.pitch
        framing = (solid > 0.9) & (weights > _BOLDER * _thin(strokes))
        # Between the frame and a neighbour's there is nothing, and no bold line.
        bold, hidden = bold_edges(across), (across.solid & ~across.clear)[:, [0, -1]]
        bold &= across.weight > 0.5 * np.median(across.weight[:, [0, -1]])
        is_gap = ~bold.any(axis=1) & ~hidden.any(axis=1) & (cover.max(axis=0) < 0.1)
        is_gap &= bold[:, [0, -1]].mean() > 0.7
        # The margin inside a panel's outline has none of the lines.
        rungs = (across.drawn & (across.near | across.buried))[:, 1:-1].sum(axis=1) / max(len(cover) - 1, 1)
        is_margin = (rungs < 0.25) & (np.median(rungs) > 0.9) & (cover.max(axis=0) < 0.1)
        # Walls that run on to a thin or dashed frame, as on a torus, are the grid's own.
        is_open = (solid < 0.7) & ~broken
        is_open[[0, -1]] &= ~(bold_edges(across) & across.solid)[[0, -1], 1:-1].any(axis=1)
        spare = [
            (framing[inner] and (is_gap[outer] or is_open[outer]))
            or (is_margin[outer] and strokes.drawn[:, inner].mean() > 0.9)
            or (across.buried[outer, 1:-1].all() and not dark[:, inner].all() and not rims[outer] < 0.1)
            or (outer == -1 and dark[:, -1].mean() > 0.8 and not dark[:-1, :-1].any())
            for outer, inner in ((0, 1), (-1, -2))
        ]
        count = len(solid) - 1
        spans.append(range(int(spare[0]), count - int(spare[1])) if count > 4 else range(count))
    cols, rows = spans
    return lattice if (len(rows), len(cols)) == (lattice.rows, lattice.cols) else part_of(lattice, rows, cols)


def framed_part(lattice: Lattice, ink: Ink) -> Lattice:
    """What a heavy frame encloses, if lighter lines go on round it: a spreadsheet's, or a row of buttons'."""
    edges = survey(lattice, ink)
    heaviest = max(np.nanmax(line_weights(it), initial=0) for it in edges)
    on_line = max(2, 0.15 * lattice.pitch)
    bold = [bold_edges(it) & (it.weight > 0.45 * heaviest) & (np.abs(it.offset) < on_line) for it in edges]
    heavy = [np.flatnonzero(it.sum(axis=0) >= max(0.7 * it.sum(axis=0).max(), 1)).tolist() for it in bold]
    if not all(heavy):
        return lattice
    cols, rows = (range(lines[0], lines[-1]) for lines in heavy)
    inside, cells = np.zeros_like(present(lattice)), present(lattice)
    inside[rows.start : rows.stop, cols.start : cols.stop] = True
    if min(len(rows), len(cols)) < _SMALLEST_FRAME or not cells[inside].all() or inside.sum() == cells.sum():
        return lattice
    for strokes, own, part, whole in zip(edges, bold, (inside, inside.T), (cells, cells.T)):
        # Where heavy sides run on, it is a Sudoku's boxes above a lost frame.
        beyond = (own | ~strokes.clear & strokes.solid)[(sides_of(whole) == 1) & (sides_of(part) == 0)]
        if own[sides_of(part) == 1].mean() < 0.92 or beyond.sum() > 0.5 * len(beyond):
            return lattice
    for own, along, lines in ((bold[0], rows, cols), (bold[1], cols, rows)):
        runs_on = np.delete(own[:, [lines.start, lines.stop]], along, axis=0)
        if runs_on.size and runs_on.mean(axis=0).max() > 0.9 and len(runs_on) >= len(along):
            return lattice  # It is one of the grid's blocks.
    return part_of(lattice, rows, cols)


def with_rim(lattice: Lattice, ink: Ink) -> Lattice:
    """With one more cell all round, if the lines run on there: without a frame, or into empty boxes."""
    if lattice.absent or min(lattice.rows, lattice.cols) < 2:
        return lattice
    around = survey(lattice, ink, 1)
    for strokes in around:
        cover, drawn = (it[[0, -1], 1:-1].mean(axis=1).min() for it in (strokes.cover, strokes.drawn))
        if drawn < 0.85 or cover < 0.7 * np.median(strokes.cover[1:-1, 2:-2]):
            return lattice
    if any(it.drawn[[0, -1], 2:-2].mean() > 0.3 for it in survey(lattice, ink, 2)):
        return lattice
    whole = _grown(lattice)
    sides, corners = (
        np.concatenate([it.drawn[part][:, [0, -1]] for it in around]) for part in (np.s_[1:-1], [0, -1])
    )
    if sides.mean() < 0.5:
        return whole
    inked = inked_cells(whole, ink)
    if sides.all() and not corners.any() and inked.sum() - inked[1:-1, 1:-1].sum() <= 2:
        return replace(whole, absent=frozenset(product((0, whole.rows - 1), (0, whole.cols - 1))))
    return lattice


def with_lost_rows(lattice: Lattice, ink: Ink) -> Lattice:
    """With the rows and columns that go on beyond a side without a frame, though clues break their lines."""
    for _ in range(_MOST_LOST):
        if lattice.absent or min(lattice.rows, lattice.cols) < _SMALLEST_FRAME:
            break
        edges = survey(lattice, ink)
        framed = [
            ((line_weights(it) > _BOLDER * _thin(it)) & (it.solid.mean(axis=0) > 0.85))[[0, -1]]
            for it in edges
        ]
        if np.all(framed):
            break
        around, spans = survey(lattice, ink, 1), []
        for own, across, inner, closed in (
            (*around, edges[1], framed[0]),
            (*around[::-1], edges[0], framed[1]),
        ):
            on_line = (own.drawn & own.near & (np.abs(own.offset) < 0.08 * lattice.pitch))[1:-1, [0, -1]]
            rungs = (across.drawn & (across.weight > 0.25 * _thin(inner)))[[0, -1], 1:-1]
            lost = (on_line.mean(axis=0) > 0.65) & (rungs.mean(axis=1) > 0.8) & ~closed
            spans.append(range(1 - int(lost[0]), len(across.drawn) - 1 + int(lost[1])))
        cols, rows = spans
        if (len(rows), len(cols)) == (lattice.rows, lattice.cols):
            break
        lattice = part_of(_grown(lattice), rows, cols)
    return lattice


def _grown(lattice: Lattice) -> Lattice:
    across, down = (it and (it[0], *it, it[-1]) for it in lattice.shifts)
    return replace(
        lattice,
        rows=lattice.rows + 2,
        cols=lattice.cols + 2,
        to_sheet=lattice.to_sheet @ shift(-1, -1),
        shifts=(across, down),
        bends=None if lattice.bends is None else np.pad(lattice.bends, ((1, 1), (1, 1), (0, 0)), "edge"),
    )


def playing_area(lattice: Lattice, ink: Ink) -> Lattice:
    """Without ruled cells that hold clues for the rows and columns, or their numbers."""
    edges, cells = survey(lattice, ink), present(lattice)
    inked = inked_cells(lattice, ink) & cells
    top, left = int(cells[:, 0].argmax()), int(cells[0].argmax())
    if 0 < top * left == len(lattice.absent) and not cells[:top, :left].any():  # Its corner is left out.
        bands = min(inked[top - 1, left:].mean(), inked[top:, left - 1].mean())
        if bands > 0.3 and inked[top:, left:].mean() < 0.15 * bands:
            return part_of(lattice, range(top, lattice.rows), range(left, lattice.cols))
    lefts, tops = (bold_lines(it) for it in edges)
    for top, left in _corners_of_clues(inked, cells):
        area = inked[top:, left:]
        blank = area.mean() <= 0.03 * ink.scanned and max(area[0].mean(), area[:, 0].mean()) < 0.3
        blank = blank and (top + left > 2 or not cells[0, 0])
        ruled_off = top in tops and left in lefts and not _has_regions(edges, top, left)
        if blank or (ruled_off and not inked[:top, :left].any()):
            return part_of(lattice, range(top, lattice.rows), range(left, lattice.cols))
    if cells.all() and _has_counts_beside_plates(edges, inked):
        return part_of(lattice, range(2, lattice.rows), range(2, lattice.cols))
    ring = inked.sum() - inked[1:-1, 1:-1].sum()
    framed = {1, lattice.cols - 1} <= lefts and {1, lattice.rows - 1} <= tops
    if framed and len(lattice.absent) == 4 and not cells[0, 0] and ring > inked[1:-1, 1:-1].sum():
        return part_of(lattice, range(1, lattice.rows - 1), range(1, lattice.cols - 1))
    return lattice


def bold_edges(strokes: Strokes) -> np.ndarray:
    return np.asarray(
        strokes.clear & strokes.solid & (strokes.weight > max(_BOLDER * _thin(strokes), _LIGHTEST_WALL))
    )


def bold_lines(strokes: Strokes) -> set[int]:
    return set(np.flatnonzero(bold_edges(strokes).sum(axis=0) > 0.8 * strokes.drawn.sum(axis=0)).tolist())


def _has_regions(edges: Edges, top: int, left: int) -> bool:
    """Bold lines cross the supposed clue cells, as the boxes of a Sudoku do."""
    strips = bold_edges(edges[0])[:top, left + 1 : -1], bold_edges(edges[1])[:left, top + 1 : -1]
    return any(strip.any() for strip in strips)


def _has_counts_beside_plates(edges: Edges, inked: np.ndarray) -> bool:
    """Two fully ruled rows and columns of clues, before an area of two-cell plates."""
    if min(inked.shape) < 6 or not all(it.drawn[:2, 2:].all() for it in edges):
        return False
    plates = rooms(*(it.drawn[2:, 2:] for it in edges))
    clues = min(inked[:2, 2:].mean(), inked[2:, :2].mean())
    return bool(clues > 0.3 and plates.all() and (np.bincount(plates.ravel())[plates] == 2).mean() > 0.7)


def _corners_of_clues(inked: np.ndarray, cells: np.ndarray) -> Iterator[tuple[int, int]]:
    """Places above and left of which stand stacks of clues, each close to the rest of the grid."""
    rows, cols = inked.shape
    for top in range(1, rows - 2):
        for left in np.flatnonzero(inked[top - 1, 1 : cols - 2]).tolist():
            left += 1
            above, beside = inked[:top, left:], inked[top:, :left].T
            if inked[top - 1, left - 1] and top + left < 5:  # A large corner may hold a picture.
                continue
            stacked = all(
                it[-1].mean() >= 0.85 and (it[:-1] & ~it[1:]).mean(axis=1).sum() <= 0.1
                for it in (above, beside)
            )
            if stacked and cells[top:, left:].all():
                yield top, left


def with_outline(lattice: Lattice, ink: Ink) -> Lattice:
    """Without the blank cells that the frame goes round."""
    edges = survey(lattice, ink)
    cells = present(lattice) & ((rooms(*(it.drawn for it in edges)) > 0) | (cell_cover(lattice, ink) > 0.5))
    if cells.sum() == len(lattice.cells) or cells.mean() < 0.7:
        return lattice
    solid, clear, weights = (gathered(edges, cells, field, (1,)) for field in ("solid", "clear", "weight"))
    heavy = solid & (~clear | (weights > 0.6 * np.median(weights[clear]))) if clear.any() else solid
    if not heavy.all() or gathered(edges, cells, "drawn", (0,)).any():
        return lattice
    return replace(lattice, absent=frozenset((r, c) for r, c in np.argwhere(~cells).tolist()))


def with_holes(lattice: Lattice, ink: Ink) -> Lattice:
    """A blank area without lines, inside an outline, has no cells. One cell needs more evidence."""
    edges, cells = survey(lattice, ink), present(lattice)
    drawn = gathered(edges, cells, "drawn")
    if drawn.mean() < 0.8 or (drawn.all() and not lattice.absent):
        return lattice
    walls = [bold_edges(it) for it in edges]
    numbers = rooms(*(wall | (sides_of(own) == 1) for wall, own in zip(walls, (cells, cells.T))))
    inked, holes, singles = inked_cells(lattice, ink), np.zeros_like(cells), np.zeros_like(cells)
    for number in np.unique(numbers[cells]).tolist():
        room = numbers == number
        if room.sum() > 0.4 * cells.sum() or inked[room].any():
            continue
        if room.sum() == 1:
            singles |= room
        elif (
            not gathered(edges, room, "cover", (2,)).any() and not gathered(edges, room, "clear", (2,)).any()
        ):
            holes |= room
    # Where the regions are tinted, the lines may not show on some of the tints.
    tones = cell_tones(lattice, ink)[cells & ~holes & ~singles & ~inked]
    if len(tones) and np.ptp(np.percentile(tones, (15, 85))) > _OTHER_TINT:
        return lattice
    rest = cells & ~holes & ~singles
    has_regions = any((wall & (sides_of(own) == 2)).any() for wall, own in zip(walls, (rest, rest.T)))
    if (holes.any() or lattice.absent) and not has_regions:
        holes |= singles
    if holes.sum() > 0.25 * cells.sum():  # They are plates or regions without inner lines.
        return lattice
    return replace(lattice, absent=lattice.absent | {(r, c) for r, c in np.argwhere(holes).tolist()})


def is_cut(lattice: Lattice, ink: Ink, sheet: Box) -> bool:
    """One side lacks the frame that the others have, or the lines run on there to the sheet's edge."""
    if lattice.absent:
        return False
    edges = survey(lattice, ink)
    weights = [line_weights(it) for it in edges]
    sides = np.array([weights[0][0], weights[1][0], weights[0][-1], weights[1][-1]])
    thin = max(map(_thin, edges))
    rooms_left = np.abs(np.subtract(lattice.box, sheet)) / lattice.pitch
    # Circles on the crossings lend weight to a thin side, but break it.
    whole = np.array([edges[k % 2].solid[:, -(k // 2)].mean() > 0.5 for k in range(4)])
    lost = 2 if (rooms_left < 1.1).sum() == 2 else 1  # With a corner, two sides are.
    frame = np.sort(np.nan_to_num(sides, nan=np.inf) if whole.sum() > 1 else np.zeros(4))[lost]
    if frame > 1.2 * _BOLDER * thin and (sides < min(1.25 * thin, 0.55 * frame)).any():
        return True
    if rooms_left.min() >= 1.1:
        return False
    # A picture may be cropped so closely, but no page with margins is laid out so.
    nearest, *others = np.sort(rooms_left)
    if nearest < 0.15 and min(others) > 2 and sides[rooms_left.argmin()] < _BOLDER * thin:
        return True
    vertical, horizontal = (it.stubs[[0, -1], 1:-1].mean(axis=1) > 0.7 for it in survey(lattice, ink, 1))
    runs_on = np.array([horizontal[0], vertical[0], horizontal[1], vertical[1]])
    return bool((runs_on & (rooms_left < 1.1)).any() and not runs_on.all())
