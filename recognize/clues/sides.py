"""Reads clues that lead to some sides of their cell: arrows from its centre, or a piece of line or track."""

from functools import reduce

import numpy as np

from puzzlekeys.recognize.board.straighten import CELL, tile
from puzzlekeys.recognize.clues.backdrops import View
from puzzlekeys.recognize.clues.hexagons.arrows import arrows_from_centre
from puzzlekeys.recognize.clues.reader import Odds, Reader
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.solve.model.clues.cells import Directions
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.grid import step

ARM = 0.2  # the least length of an arrow from the centre, in cells
MOUTH = np.s_[6:14, 14 : CELL - 14]  # the pixels of a cell in which a piece meets its top side
_TURNS = {"N": 0, "E": 1, "S": 2, "W": 3}


def _arrows(view: View) -> Odds:
    box, (row, col) = reduce(Box.union, (mark.box for mark in view.marks)), view.ink.cell
    x, y = col + 0.5, row + 0.5
    arms = {"N": y - box.y0, "E": box.x1 - x, "S": box.y1 - y, "W": x - box.x0}
    longest = max(arms.values())
    if longest < ARM or min(arms.values()) < -0.15 or view.marks[0].chance(*labels.DIGITS[2:]) > 0.99:
        return {}
    sides = "".join(side for side, arm in arms.items() if arm > 0.7 * longest)
    # One long arrow through the centre has one head; two arms have two.
    if sides in ("NS", "EW") and len(view.marks) == 1:
        load = view.marks[0].ink.sum(axis=int(sides == "NS"), dtype=np.float64)
        third = len(load) // 3
        ends = dict(zip("NS" if sides == "NS" else "WE", (load[:third].sum(), load[-third:].sum())))
        sides = "".join(side for side in sides if ends[side] > 0.66 * max(ends.values()))
    return {} if any(0.55 < arm / longest <= 0.7 for arm in arms.values()) else {sides: 1.0}


def _piece(reader: Reader, view: View) -> Odds:
    inked = np.abs(tile(reader.grey, view.ink.cell).astype(int) - view.ink.tone) > 50
    # The rails, or the line, run through every row of the mouth.
    sides = "".join(side for side, turns in _TURNS.items() if np.rot90(inked, turns)[MOUTH].any(axis=1).all())
    if len(sides) not in (2, 4):  # Four are a crossing.
        return {}
    reader.explains_marks_on_lines = True
    for row, col in (step(view.ink.cell, side) for side in sides):
        if (row, col) not in reader.cells:  # A name may stand where the line leaves the grid.
            place = Box(col, row, col + 1, row + 1)
            names = (mark for mark in reader.unclaimed() if mark.chance(*labels.LETTERS) > 0.5)
            reader.claim(mark for mark in names if place.holds(*mark.box.centre))
    return {sides: 1.0}


def read_directions(reader: Reader, kind: Directions, view: View) -> Odds:
    if reader.board.lattice.kind == "hexagons":  # Pieces of track have been read by now.
        return arrows_from_centre(view, reader.board.lattice) if kind.shown_by == "arrows" else {}
    return _arrows(view) if kind.shown_by == "arrows" else _piece(reader, view)
