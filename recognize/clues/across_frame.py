"""What is left to do at the frame of a torus: its walls, what juts out of it, and what may be a copy."""

from itertools import product
from typing import Any

import cv2
import numpy as np

from puzzlekeys.recognize.board.straighten import CELL, MARGIN
from puzzlekeys.recognize.clues import borders, glyphs, margins, torus
from puzzlekeys.recognize.clues.reader import SURE, Reader
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.solve.model.clues.groups import Cages
from puzzlekeys.solve.model.clues.kind import Kind
from puzzlekeys.solve.model.clues.marks import Edges
from puzzlekeys.solve.model.clues.outside import Outside
from puzzlekeys.solve.model.grid import Pair
from puzzlekeys.solve.model.puzzle import EMPTY, SIDES, Cell

_LEAST_REPEATS = 4  # clues
_NO_STUBS = (*"23456789", *labels.SLANTED_ARROWS)
_INKED = 215  # grey level
_LONGEST_STUB, _DASHED_STUB, _COPY_DEPTH = 1.1, 0.45, 0.7  # cells


def _doubt_cages(reader: Reader, kind: Cages) -> None:
    """A drawer may close each part of a cage that the frame cuts, and give it the clue or not."""
    cages = reader.params.get(kind.param, ())
    cage_of = {tuple(cell): cage for cage in cages for cell in cage["cells"]}
    for first, last in torus.frame_pairs(reader):
        a, b = (cage_of.get(it, {}).get("clue") for it in (first, last))
        if bool(a) != bool(b):
            part = last if a else first
            if part in cage_of or _is_marked_out(reader, part):
                reader.doubt(f"The cage {reader.place(first)} may go on across the frame.", first, kind.param)
        elif a and a == b and cage_of[first] is not cage_of[last]:
            reader.suspect(
                f"The cage {reader.place(first)} and the one opposite may be one.", first, kind.param
            )


def _is_marked_out(reader: Reader, cell: Cell) -> bool:
    """By a tint or an outline, though no cage was read there."""
    ink = reader.board.cells[cell]
    return ink.tone < max(it.tone for it in reader.board.cells.values()) - borders.OTHER_TINT or bool(
        ink.whole and ink.whole.size > 0.7
    )


def _add(reader: Reader, kind: Edges, pairs: list[Pair]) -> None:
    if pairs:
        listed = [*reader.params.get(kind.param, ()), *([list(a), list(b)] for a, b in pairs)]
        reader.params[kind.param] = sorted(listed)


def _read_walls(reader: Reader, kind: Edges) -> None:
    """A frame that is bold all round shows none."""
    weights = borders.weights(reader)
    walls = {(tuple(a), tuple(b)) for a, b in reader.params.get(kind.param, ())}
    rooms = reader.regions
    bold = {
        (a, b) for a, b in weights if (a, b) in walls or (rooms and rooms[a[0]][a[1]] != rooms[b[0]][b[1]])
    }
    counts = torus.thin_sides(reader, weights, bold)
    if not rooms:
        torus.doubt_frame(reader, weights, bold, kind.param)
    if any(counts.values()):
        heavy = [both for both, count in counts.items() if not count and reader.cells.keys() >= set(both)]
        _add(reader, kind, [(a, b) for a, b in heavy if not rooms or rooms[a[0]][a[1]] == rooms[b[0]][b[1]]])


def look_across(reader: Reader, kind: Kind[Any]) -> None:
    """After the kind has been read."""
    if isinstance(kind, Cages) and kind.look != "diagonal":
        _doubt_cages(reader, kind)
    elif isinstance(kind, Edges) and kind.look == "bold":
        _read_walls(reader, kind)


def claim_stubs(reader: Reader) -> None:
    """Lines and walls may run on a little, to show that the grid does."""
    if not reader.board.straightened:
        return
    grey, span = reader.board.grey, reader.board.lattice.span
    blots = cv2.connectedComponents((grey < _INKED).view(np.uint8))[1]
    inside = np.unique(blots[MARGIN:-MARGIN, MARGIN:-MARGIN])
    for mark in reader.unclaimed():
        if span.gap(mark.box) < margins.OVERHANG and min(mark.box.width, mark.box.height) < _LONGEST_STUB:
            x0, y0, x1, y1 = (max(round(MARGIN + CELL * it), 0) for it in mark.box)
            own = blots[y0 : y1 + 1, x0 : x1 + 1]
            if own.any() and np.isin(own[own > 0], inside).all() and mark.chance(*_NO_STUBS) < 0.9:
                reader.claim([mark])
    margins.claim_ruling(reader, _DASHED_STUB)
    if any(isinstance(kind, Outside) for kind in reader.kinds):  # A small 1 would pass for a dash.
        return
    rim = span.grown(_DASHED_STUB)
    dashes = (it for it in reader.unclaimed() if it.size < margins.THIN * 2 and rim.union(it.box) == rim)
    reader.claim(it for it in dashes if min(it.box.width, it.box.height) < margins.THIN / 2)


def _shows(item: margins.Item, token: str) -> bool:
    number = glyphs.number(item.marks)
    return max(number.values(), default=0) < SURE or glyphs.best(number) in token or not token.isdigit()


def claim_copies(reader: Reader) -> None:
    """Where a genre has no clues outside, what stands there may repeat the cell opposite."""
    for side in () if reader.has_outside else SIDES:
        for lane in filter(None, margins.lanes(reader, side)):
            token = reader.tokens.get(reader.grid.moved(lane[0].cell(reader), 0, 0), EMPTY)
            copy = [it for it in lane if it.distance < _COPY_DEPTH]
            if token != EMPTY and all(_shows(it, token) for it in copy):
                reader.claim(mark for it in copy for mark in it.marks)


def doubt_repeats(reader: Reader) -> None:
    """A drawer may show what lies beyond the frame: one line after the last, or one on each side."""
    (rows, cols), tokens = reader.size, reader.tokens
    for extra in (1, 2):
        twins = [((r, c), (r + rows - extra, c)) for r, c in product(range(extra), range(cols))]
        twins += [((r, c), (r, c + cols - extra)) for r, c in product(range(rows), range(extra))]
        shown = [(tokens.get(a, EMPTY), tokens.get(b, EMPTY)) for a, b in twins]
        if (
            all(a == b for a, b in shown)
            and sum(a not in (EMPTY, "x", "#") for a, _ in shown) >= _LEAST_REPEATS
        ):
            reader.doubt("The outer rows and columns may only repeat those opposite.", topic="grid")
