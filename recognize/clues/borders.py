"""Tells bold cell edges from thin ones, and turns the bold ones into regions."""

from collections import Counter
from collections.abc import Collection, Iterator

import numpy as np

from puzzlekeys.recognize.board.model import CellInk
from puzzlekeys.recognize.clues import boldness, torus
from puzzlekeys.recognize.clues.boldness import HAIR, Edge
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.solve.model.clues.cells import Symbols
from puzzlekeys.solve.model.clues.groups import Boxes
from puzzlekeys.solve.model.clues.groups import Regions as RegionsKind
from puzzlekeys.solve.model.clues.marks import Edges
from puzzlekeys.solve.model.grid import step
from puzzlekeys.solve.model.puzzle import Cell

Regions = tuple[tuple[int, ...], ...]

CLEAR_GAP = 1.22  # the lightest bold edge against the heaviest thin one
WIDE_GAP = 1.45  # from which no other division need be tried
OTHER_TINT = 9  # grey levels between two regions that only their colour tells apart


def weights(reader: Reader) -> dict[Edge, float]:
    edges = reader.edges
    found = {((r, c), (r, c + 1)): float(w) for (r, c), w in np.ndenumerate(edges.vertical[:, 1:-1])}
    found |= {((r, c), (r + 1, c)): float(w) for (r, c), w in np.ndenumerate(edges.horizontal[1:-1])}
    if edges.slanted is not None:
        found |= {((r, c + 1), (r + 1, c)): float(w) for (r, c), w in np.ndenumerate(edges.slanted)}
    return {edge: weight + HAIR for edge, weight in found.items() if not np.isnan(weight)}


def label_regions(
    rows: int, cols: int, bold: set[Edge], outside: Collection[Cell] = (), sides: str = "NESW"
) -> Regions:
    """Numbered from 1 in reading order. The cells `outside` are in none, and get 0."""
    labels: dict[Cell, int] = dict.fromkeys(outside, 0)
    count = 0
    for start in ((r, c) for r in range(rows) for c in range(cols)):
        if start in labels:
            continue
        count += 1
        labels[start], todo = count, [start]
        while todo:
            cell = todo.pop()
            for other in [step(cell, side) for side in sides]:
                inside = 0 <= other[0] < rows and 0 <= other[1] < cols
                if inside and other not in labels and (min(cell, other), max(cell, other)) not in bold:
                    labels[other] = count
                    todo.append(other)
    return tuple(tuple(labels[r, c] for c in range(cols)) for r in range(rows))


def _left_out(reader: Reader) -> set[Cell]:
    """Holes and blocks."""
    signs = {it for kind in reader.kinds if isinstance(kind, Symbols) and kind.has("#") for it in kind.tokens}
    dark = ((cell, ink) for cell, ink in reader.cells.items() if ink.shade == "black")
    black = {cell for cell, ink in dark if not ink.marks or reader.tokens.get(cell) in signs}
    return (
        {cell for cell, token in reader.tokens.items() if token == "#"} | black | reader.board.lattice.absent
    )


def _inner_weights(reader: Reader) -> dict[Edge, float]:
    out = _left_out(reader)
    return {edge: weight for edge, weight in weights(reader).items() if out.isdisjoint(edge)}


def _regions(reader: Reader, bold: set[Edge]) -> Regions:
    regions = label_regions(*reader.size, bold, _left_out(reader), reader.board.lattice.sides)
    if not reader.wraps:
        return regions
    counts = torus.thin_sides(reader, _inner_weights(reader), bold)
    return torus.joined(regions, (both for both, count in counts.items() if count == 2))


def _loose(reader: Reader, bold: set[Edge]) -> list[Edge]:
    regions = _regions(reader, bold)
    return sorted((a, b) for a, b in bold if regions[a[0]][a[1]] == regions[b[0]][b[1]])


def clearly_bold(reader: Reader) -> set[Edge]:
    """The bold edges, if the lines fall into two plain classes; else none."""
    found = weights(reader)
    splits = [(gap, bold) for gap, bold in boldness.splits(found) if gap >= CLEAR_GAP]
    return splits[0][1] if splits else set()


def bold_by_rank(reader: Reader) -> Iterator[set[Edge]]:
    """Every likely set of bold edges, for a reader that can tell which is right; the likeliest first."""
    found = _inner_weights(reader)
    for table in (found, boldness.evened(found)):
        yield from (bold for _, bold in boldness.splits(table))
    yield from filter(None, [boldness.mended(found)])


def differ_in_colour(reader: Reader, a: Cell, b: Cell) -> bool:
    """Two tints may make the same grey."""
    cells = reader.board.cells
    levels = zip(cells[a].colour, cells[b].colour) if a in cells and b in cells else ()
    return any(abs(first - second) > 2 * OTHER_TINT for first, second in levels)


def _tinted_borders(reader: Reader, found: dict[Edge, float]) -> set[Edge]:
    return {
        (a, b)
        for a, b in found
        if abs(reader.cells[a].tone - reader.cells[b].tone) > OTHER_TINT or differ_in_colour(reader, a, b)
    }


def _best_split(reader: Reader, found: dict[Edge, float]) -> tuple[float, set[Edge]]:
    splits = boldness.splits(found)
    if not splits:
        return 0, set()
    # Borders close. Pixel rounding can make whole thin lines heavier, so of two such splits the upper wins.
    closed = [(gap, bold) for gap, bold in splits if gap > 1.04 and not _loose(reader, bold)]
    wide = [split for split in closed if split[0] > WIDE_GAP]
    gap, bold = min(wide, key=lambda split: len(split[1])) if wide else (closed or splits)[0]
    return splits[0] if gap < 0.75 * splits[0][0] and not wide else (gap, bold)


def closed_regions(reader: Reader, topic: str = "regions", walls: str = "") -> Regions:
    """Bold edges inside a region are a doubt, unless `walls` names a parameter for them."""
    reader.explains_borders = True
    found = _inner_weights(reader)
    gap, bold = _best_split(reader, found)
    if gap < WIDE_GAP:
        even = boldness.evened(found)
        better, bolder = _best_split(reader, even)
        if better > CLEAR_GAP and not _loose(reader, bolder) and (better > gap or _loose(reader, bold)):
            found, gap, bold = even, better, bolder
        tinted = _tinted_borders(reader, found)
        if (gap < CLEAR_GAP or _loose(reader, bold)) and tinted and not _loose(reader, tinted):
            return _regions(reader, tinted)
    loose = _loose(reader, bold)
    if reader.wraps:
        torus.doubt_frame(reader, found, bold, topic)
    drawn = boldness.by_pen(found, reader.board.exact)
    if drawn and (drawn == bold or gap < WIDE_GAP or loose) and not _loose(reader, drawn):
        return _regions(reader, drawn)
    if (
        gap < CLEAR_GAP
        and (loose or not bold)
        and (closed := boldness.mended(found))
        and not _loose(reader, closed)
    ):
        reader.doubt(
            "Bold and thin lines are much alike; the regions are the likeliest that close.", topic=topic
        )
        return _regions(reader, closed)
    if not bold:
        reader.doubt("No bold lines divide the grid into regions.", topic=topic)
    elif loose and walls and gap > WIDE_GAP:
        reader.params[walls] = [[list(a), list(b)] for a, b in loose]
    elif loose:
        reader.doubt(f"A bold line {reader.place(loose[0][0])} encloses no region.", loose[0][0], topic)
    elif gap < CLEAR_GAP:
        cell = min(bold, key=lambda edge: found[edge])[0]
        ask = reader.doubt if _hinges_on_one_edge(reader, found, bold) else reader.suspect
        ask(f"Bold and thin lines are too alike, as {reader.place(cell)}.", cell, topic)
    elif boldness.is_rounded(found, bold, reader.board.lattice.pitch):
        reader.suspect("The bold lines are hardly a pixel wider than the thin ones.", topic=topic)
    return _regions(reader, bold)


def read_regions(reader: Reader, kind: RegionsKind) -> None:
    given = [it.param for it in reader.kinds if isinstance(it, Edges) and it.look == "bold"]
    reader.regions = closed_regions(reader, walls=given[0] if given else "")


def _usual_boxes(side: int) -> list[Regions]:
    heights = [height for height in range(2, side) if side % height == 0]
    return [
        tuple(tuple(r // high * high + c // (side // high) + 1 for c in range(side)) for r in range(side))
        for high in heights
    ]


def read_boxes(reader: Reader, kind: Boxes) -> None:
    """Where the lines are not plain, the usual boxes count if their borders are mostly the heavier."""
    before, side = len(reader.doubts), reader.size[0]
    reader.regions = closed_regions(reader)
    sizes = Counter(label for row in reader.regions for label in row)
    if side != reader.size[1] or (set(sizes.values()) == {side} and len(reader.doubts) == before):
        return
    found = _inner_weights(reader)
    for boxes in _usual_boxes(side):
        parted = [weight for (a, b), weight in found.items() if boxes[a[0]][a[1]] != boxes[b[0]][b[1]]]
        inner = [weight for (a, b), weight in found.items() if boxes[a[0]][a[1]] == boxes[b[0]][b[1]]]
        if parted and inner and np.percentile(parted, 12) > np.percentile(inner, 88):
            reader.regions = boxes
            del reader.doubts[before:]
            (cell, _), heaviest = max(((a, b), it) for (a, b), it in found.items() if it == max(inner))
            is_bold = heaviest > max(WIDE_GAP * np.percentile(inner, 88), 0.8 * np.median(parted))
            if is_bold and not reader.board.scanned:  # On paper it may be a crease.
                reader.doubt(f"A bold line {reader.place(cell)} encloses no region.", cell, "regions")
            else:
                reader.presume("The bold lines are not all clear; they were taken for the usual boxes.")
            return
    if set(sizes.values()) == {side}:
        return
    del reader.doubts[before:]
    usual = _usual_boxes(side)
    if len(usual) == 1 and len(sizes) == 1:
        reader.presume("No bold lines were found; the boxes were taken to be the usual ones.")
    else:
        reader.doubt(f"The bold lines do not make boxes of {side} cells each.", topic="regions")
    reader.regions = usual[(len(usual) - 1) // 2] if usual else reader.regions


def read_given_borders(reader: Reader, kind: Edges) -> None:
    if kind.look != "bold" or reader.explains_borders:  # as the walls within regions
        return
    reader.explains_borders = True
    found = _inner_weights(reader)
    gap, bold = max(
        boldness.splits(found) + boldness.splits(boldness.evened(found)),
        key=lambda split: split[0],
        default=(0, set()),
    )
    if gap < WIDE_GAP and (drawn := boldness.by_pen(found, reader.board.exact)):
        gap, bold = WIDE_GAP, drawn
    if CLEAR_GAP < gap < WIDE_GAP:
        reader.suspect("Bold and thin lines are much alike.", topic=kind.param)
    if gap > CLEAR_GAP:
        reader.params[kind.param] = [[list(a), list(b)] for a, b in sorted(bold)]


def _hinges_on_one_edge(reader: Reader, found: dict[Edge, float], bold: set[Edge]) -> bool:
    """Whether a threshold close by gives other closed regions."""
    ordered = sorted(found, key=lambda edge: -found[edge])
    middle = (found[ordered[len(bold) - 1]] * found[ordered[len(bold)]]) ** 0.5
    near = [k for k, edge in enumerate(ordered) if 1 / CLEAR_GAP**0.5 < found[edge] / middle < CLEAR_GAP**0.5]
    counts = {k + (k >= len(bold)) for k in near}
    return len(near) > 24 or any(not _loose(reader, set(ordered[:count])) for count in counts)


def _crowds_a_line(ink: CellInk) -> bool:
    if not ink.whole:
        return False
    x0, y0, x1, y1 = np.subtract(ink.whole.box, ink.cell[::-1] * 2)
    return bool(ink.whole.size > 0.72 or (ink.whole.size > 0.6 and min(x0, y0, 1 - x1, 1 - y1) < 0.08))


def doubt_borders(reader: Reader) -> None:
    """Bold lines in a genre without regions are a variant's walls, or a solution."""
    found = _inner_weights(reader)
    # A large picture's outline runs so close to a line that it seems to thicken it.
    cells = reader.cells.items()
    free = {cell for cell, ink in cells if ink.shade == "white" and not _crowds_a_line(ink)}
    plain = {edge: weight for edge, weight in found.items() if free.issuperset(edge)}
    splits = boldness.splits(plain)
    if splits and splits[0][0] > 1.5 and min(plain[edge] for edge in splits[0][1]) > 0.045:
        bold = splits[0][1]
        around_clues = all(a in reader.tokens or b in reader.tokens for a, b in bold)
        whole_lines = all(_on_whole_line(edge, bold, plain) for edge in bold)
        if not whole_lines and not (around_clues and len(bold) >= len(reader.tokens)):
            cell = min(bold)[0]
            reader.doubt(f"Bold lines, as {reader.place(cell)}, mean nothing in this genre.", topic="regions")


def _on_whole_line(edge: Edge, bold: set[Edge], found: dict[Edge, float]) -> bool:
    """A line that is bold from end to end is a guide for the eye, or pixel rounding."""
    axis = int(edge[0][0] == edge[1][0])
    return all(
        other in bold for other in found if (other[0][axis], other[1][axis]) == (edge[0][axis], edge[1][axis])
    )
