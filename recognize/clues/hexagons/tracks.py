"""Reads the given pieces of a track on hexagons, which may lead to any two of six sides."""

import numpy as np

from puzzlekeys.recognize.clues.hexagons.sheet import BLUR, Sheet
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.solve.model.clues.cells import Directions
from puzzlekeys.solve.model.grid import pair, step
from puzzlekeys.solve.model.puzzle import Cell

# In cells, where a piece meets a side: from the centre, and from the middle of the side.
_AHEAD, _ASIDE = np.arange(0.33, 0.435, 0.01), np.arange(-0.2, 0.205, 0.01)
_LOPSIDED = 0.09  # by which the middle of its rails may miss that of the side
_JUT = 0.24  # of a piece's end, round the middle of the side
_STUB = 0.6  # beyond the frame


def _leads_to(sheet: Sheet, cell: Cell, side: str) -> bool:
    """The rails, or the line, run all through the cell's mouth on that side."""
    way = sheet.lattice.ways[side]
    inked = sheet.inked(sheet.centre(cell) + way * (_AHEAD[:, None] + 1j * _ASIDE))
    rails = _ASIDE[inked[-3:].any(axis=0)]
    return bool(inked.any(axis=1).all() and abs(rails[0] + rails[-1]) < 2 * _LOPSIDED)


def read_pieces(reader: Reader, kind: Directions) -> None:
    """A cell that is no plain piece stays, and is asked about."""
    if kind.shown_by == "arrows":
        return
    sheet, crossed = Sheet(reader), []
    for cell in (cell for cell, ink in reader.cells.items() if ink.whole):
        sides = "".join(side for side in sheet.lattice.sides if _leads_to(sheet, cell, side))
        if len(sides) == 2 and kind.has(sides):
            reader.tokens[cell] = sides
            crossed += [(cell, step(cell, side)) for side in sides]
    for cell, other in crossed:
        here, there = sheet.centre(cell), sheet.centre(other)
        mouth = (here + there) / 2
        sheet.paint_out([(here, here, 0.5 - 2 * BLUR), (here, mouth, _JUT)])
        if other not in reader.cells:
            sheet.claim_near(mouth + (there - here) * _STUB / 4, _STUB / 2)
    if crossed:
        inner = [pair(*it) for it in crossed if it[1] in reader.cells]
        sheet.look_again((cell for both in crossed for cell in both), dict.fromkeys(inner, np.nan))
