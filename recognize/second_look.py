"""Looks at a board again: what might the reading have missed?

`doubt_size` counts whatever the verdict is, since a part of a grid may have one solution too. `second_look`
counts only before the puzzle is called broken.
"""

from collections.abc import Hashable, Iterator
from typing import Any

import cv2
import numpy as np

from puzzlekeys.recognize.board.model import COLOURED, CellInk
from puzzlekeys.recognize.board.straighten import CELL, MARGIN, tile
from puzzlekeys.recognize.clues import borders, margins, torus
from puzzlekeys.recognize.clues.boldness import HAIR
from puzzlekeys.recognize.clues.reader import Doubt, Reader
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.solve.model.clues.groups import Cages, Paths
from puzzlekeys.solve.model.clues.kind import Kind
from puzzlekeys.solve.model.clues.marks import OnLines
from puzzlekeys.solve.model.clues.outside import Outside
from puzzlekeys.solve.model.grid import STEPS, step
from puzzlekeys.solve.model.puzzle import SIDES, Puzzle

CORE = np.s_[14 : CELL - 14, 14 : CELL - 14]  # the pixels of a cell that no line reaches
HEART = np.s_[23 : CELL - 23, 23 : CELL - 23]  # nor the rim of a circle
FAINTEST = {False: 7, True: 24}  # grey levels, by whether the page was scanned
LEAST_AREA = 24  # pixels
STUB = np.s_[10:26]  # pixels beyond the frame
PARTS_OF_STUB = np.s_[6:14, 14:22, 22:32]  # Neither a tick on the frame nor a line of text has ink in all.
GAP = 0.1  # of a side's weight
LIGHTER_SIDE = 0.55  # of the other sides' weight
MOST = 0.7  # of a side's lines or points
OFF_CENTRE = 0.13  # cells
SMALLEST_GRID = 4  # cells a side; a smaller one may be a part of the grid


def _is_tinted(core: np.ndarray, paper: float, faintest: int) -> bool:
    low, high, _, _ = cv2.minMaxLoc(core)  # spares most cells the slow median
    return max(paper - low, high - paper) > faintest and bool(abs(np.median(core) - paper) > faintest)


def _pale_ink(reader: Reader) -> Iterator[Doubt]:
    def is_roomy(ink: CellInk) -> bool:
        return ink.circle.radius > 0.3 if ink.circle else ink.whole is None

    if not reader.grey.size or reader.size != (reader.board.rows, reader.board.cols):
        return
    blurred, faintest = cv2.blur(reader.grey, (3, 3)), FAINTEST[reader.board.scanned]
    paper = float(np.median([ink.tone for ink in reader.cells.values() if ink.shade == "white"] or [0]))
    for cell, ink in reader.cells.items():
        is_plain = ink.shade == "white" and not (ink.whole or reader.board.scanned)
        if is_plain and _is_tinted(tile(blurred, cell)[CORE], paper, faintest):
            yield Doubt(f"The cell {reader.place(cell)} is faintly tinted; that may be a clue.", cell)
        if not ink.marks and not ink.diagonals and is_roomy(ink):
            core = tile(blurred, cell)[HEART if ink.circle else CORE]
            low, high, _, _ = cv2.minMaxLoc(core)
            if high - low > faintest and (abs(core - np.median(core)) > faintest).sum() >= LEAST_AREA:
                yield Doubt(f"There is faint ink in the cell {reader.place(cell)}; it may be a clue.", cell)


def _colours(reader: Reader) -> Iterator[Doubt]:
    """The clues are read in grey, but colour may be what tells a variant's clues or lines from the usual."""
    board = reader.board
    if board.coloured_lines and not reader.explains_borders:
        cell = board.coloured_lines[0]
        yield Doubt(
            f"A line of the cell {reader.place(cell)} is coloured; it may belong to a variant's rule."
        )
    alike: dict[Hashable, list[CellInk]] = {}
    for cell in (cell for cell in reader.tokens if cell in board.cells and cell in reader.cells):
        ink, token = reader.cells[cell], reader.tokens[cell]
        look = ink.shade, ink.circle and ink.circle.shade, "number" if any(map(str.isdigit, token)) else token
        alike.setdefault(look, []).append(board.cells[cell])
    for inks in alike.values():
        dull, bright = (pick(inks, key=lambda ink: ink.chroma) for pick in (min, max))
        if bright.chroma > 2 * dull.chroma + COLOURED:
            yield Doubt(f"The clue {reader.place(bright.cell)} differs in colour from others.", bright.cell)


def _missing_lines(reader: Reader) -> Iterator[Doubt]:
    """A few gaps among plain lines may join cells into larger ones."""
    weights = borders.weights(reader) if reader.board.lattice.kind == "ruled" else {}
    usual = np.median(list(weights.values()) or [0]) - HAIR
    gaps = [a for (a, b), it in weights.items() if it - HAIR < GAP * usual and {a, b} <= reader.cells.keys()]
    if gaps and usual > HAIR / 2 and not reader.explains_borders:
        yield Doubt(
            f"A line of the cell {reader.place(gaps[0])} is missing; it may belong to a variant's rule."
        )


def _lines_go_on(reader: Reader, side: str, stub: slice) -> bool:
    grey = reader.grey
    beyond = (grey, grey[::-1], grey.T, grey.T[::-1])[SIDES.index(side)][MARGIN - 1 :: -1][stub].mean(axis=0)
    places = np.arange(MARGIN + CELL, len(beyond) - MARGIN - 1, CELL)
    darkest = np.min([beyond[places + shift] for shift in range(-2, 2)], axis=0)
    return bool(len(places) and (darkest < beyond[places + CELL // 2] - 20).mean() > MOST)


def _dots_go_on(reader: Reader, side: str) -> bool:
    size = reader.board.rows, reader.board.cols
    count = size[side in ("top", "bottom")] + 1
    places = [margins.position(it.box, side, size) for it in reader.unclaimed() if it.size < 0.3]
    dots = {round(along) for along, out in places if abs(along - round(along)) < 0.1 and 0.8 < out < 1.05}
    return len(dots.intersection(range(count))) > MOST * count


def _is_on_ruled_sheet(reader: Reader) -> bool:
    """A spreadsheet's lines go on at all sides of a heavy frame, and are nowhere as heavy as it.

    Those of a torus may go on at all sides of any frame.
    """
    if not all(_lines_go_on(reader, side, STUB) for side in SIDES):
        return False
    if reader.wraps:
        return True
    grey, edges = reader.grey, reader.board.edges
    frame = np.nan_to_num(np.r_[edges.horizontal[[0, -1]].ravel(), edges.vertical[:, [0, -1]].ravel()], nan=1)
    for side in (grey, grey[::-1], grey.T, grey.T[::-1]):
        beyond = 1 - side[MARGIN - 1 :: -1][STUB].mean(axis=0) / 255
        stubs = [beyond[at - 6 : at + 6].sum() / CELL for at in (MARGIN, len(beyond) - MARGIN)]
        if max(stubs) > LIGHTER_SIDE * frame.min():
            return False
    return True


def doubt_size(reader: Reader) -> None:
    """Lines or dots that go on beyond a side, unless they are another grid's, or round clues or labels."""
    board, kind = reader.board, reader.board.lattice.kind
    if reader.has_outside or any(board.lattice.span.gap(it) < 1.2 for it in board.neighbours):
        return
    if kind == "ruled" and _is_on_ruled_sheet(reader):
        return
    for side in (it for it in SIDES if kind in ("ruled", "dots") and it not in reader.numbered_sides):
        has_stubs = all(_lines_go_on(reader, side, part) for part in PARTS_OF_STUB)
        if _dots_go_on(reader, side) if kind == "dots" else has_stubs:
            reader.doubt(f"The grid seems to go on at the {side}: it may have another size.", topic="grid")


def _frame(reader: Reader) -> Iterator[Doubt]:
    """Lines that go on beyond a side, a gap in it, or a side lighter than the others."""
    lattice, edges = reader.board.lattice, reader.board.edges
    if lattice.kind != "ruled" or lattice.absent or (reader.wraps and torus.has_even_frame(reader)):
        return
    lines = (edges.horizontal[0], edges.horizontal[-1], edges.vertical[:, 0], edges.vertical[:, -1])
    weights = [float(np.median(it[~np.isnan(it)])) if not np.isnan(it).all() else np.nan for it in lines]
    for side, line, weight in zip(SIDES, lines, weights):
        is_open = not reader.has_outside and (_lines_go_on(reader, side, STUB) or (line < GAP * weight).any())
        # Where a grid with regions is cut along a line, their walls make that side bold in part.
        if is_open or (line < LIGHTER_SIDE * sorted(weights)[1]).sum() >= 2:
            yield Doubt(
                f"The frame is not closed at the {side}: the grid may have another shape.", topic="grid"
            )


def _intruders(reader: Reader) -> Iterator[Doubt]:
    """Ink that keeps to the frame's side of its cell, as an answer arrow does that has slid onto the grid."""
    boxes = {cell: ink.whole.box for cell, ink in reader.cells.items() if ink.whole and cell in reader.tokens}
    offsets = {cell: np.subtract(box.centre[::-1], cell) - 0.5 for cell, box in boxes.items()}
    for way in "NESW" if reader.board.lattice.kind in ("ruled", "dots") else ():
        aside = [
            cell
            for cell, it in offsets.items()
            if it @ STEPS[way] > OFF_CENTRE and abs(it[::-1] @ STEPS[way]) < OFF_CENTRE
        ]
        # Where clues further in stand so too, it is the drawer's habit.
        for cell in () if any(step(it, way) in reader.cells for it in aside) else aside:
            yield Doubt(f"The mark {reader.place(cell)} clings to the frame; it may be no clue.", cell)


def _shape(reader: Reader) -> Iterator[Doubt]:
    """A tiny grid, or a place without a cell that the frame does not go round."""
    lattice, edges = reader.board.lattice, reader.board.edges
    if lattice.kind in ("ruled", "dots", "bare") and max(lattice.rows, lattice.cols) < SMALLEST_GRID:
        yield Doubt(f"Only {lattice.rows} by {lattice.cols} cells were found.", topic="grid")
    if lattice.kind != "ruled" or not lattice.absent:
        return
    frame = np.nanpercentile(
        np.r_[edges.horizontal[[0, -1]].ravel(), edges.vertical[:, [0, -1]].ravel(), 0], 75
    )
    for r, c in sorted(lattice.absent):
        around = (
            edges.horizontal[r, c],
            edges.vertical[r, c + 1],
            edges.horizontal[r + 1, c],
            edges.vertical[r, c],
        )
        if any(it < GAP * frame and step((r, c), way) in reader.cells for way, it in zip("NESW", around)):
            yield Doubt(f"No cell was found {reader.place((r, c))}, but the frame includes it.", topic="grid")
            return


def _clues_beside(reader: Reader) -> Iterator[Doubt]:
    """What looks like an outside clue, or like an island further out, but was taken for decoration."""
    is_bare = reader.board.lattice.kind == "bare"
    for side in SIDES if reader.has_outside or is_bare else ():
        for item in (lane[0] for lane in margins.lanes(reader, side) if lane):
            is_near = (is_bare or item.distance < margins.CLUE_DEPTH) and abs(item.offset) < 0.25
            is_clue = all(it.chance(*labels.DIGITS, "I", "O") > 0.5 and it.size > 0.2 for it in item.marks)
            if is_near and is_clue and not item.in_prose and reader.owns(item.box):
                cell = item.cell(reader)
                yield Doubt(f"The mark {reader.place(cell)} was not read; it may be a clue.", cell)


def _empty_circles(reader: Reader) -> Iterator[Doubt]:
    """A grid without lines is found by its circles that hold a clue."""
    lattice = reader.board.lattice
    for mark in reader.unclaimed() if lattice.kind == "bare" else ():
        is_in_step = all(abs(it % 1 - 0.5) < OFF_CENTRE for it in mark.box.centre)
        is_near = lattice.span.gap(mark.box) < margins.DEPTH and reader.owns(mark.box)
        if is_in_step and is_near and mark.size > 0.55 and mark.chance("ring", "O") > 0.5:
            yield Doubt("An empty circle stands beside the others: the grid may be larger.", topic="grid")
            return


def is_shown(kind: Kind[Any], puzzle: Puzzle) -> bool:
    """False for a kind of clue that a puzzle of its genre can hardly lack, if this one lacks it."""
    if isinstance(kind, Outside):
        return bool(puzzle.outside_tokens())
    return not isinstance(kind, Cages | Paths | OnLines) or any(puzzle.params.get(it) for it in kind.params)


def _missing_clues(reader: Reader, puzzle: Puzzle) -> Iterator[Doubt]:
    if not (reader.tokens or reader.regions or reader.params):
        yield Doubt("No clue was found in this grid.")
    for kind in reader.kinds:
        if not is_shown(kind, puzzle):
            yield Doubt(f"No {kind.name} was found, though the genre has them.")


def second_look(reader: Reader) -> list[Doubt]:
    missing = _missing_clues(reader, reader.puzzle())
    unread = (*_clues_beside(reader), *_colours(reader), *_missing_lines(reader), *_pale_ink(reader))
    return [*_frame(reader), *_shape(reader), *_intruders(reader), *_empty_circles(reader), *missing, *unread]
