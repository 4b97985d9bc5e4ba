"""Reads the signs in the gaps between boxes that are set apart."""

from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from puzzlekeys.recognize.board import signs
from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.board.ruling import Site, window
from puzzlekeys.recognize.clues import glyphs, margins
from puzzlekeys.recognize.clues.reader import PLAUSIBLE, Odds, Reader
from puzzlekeys.recognize.clues.sign_tokens import FOREIGN_SHAPES, shapes_of, sign_odds
from puzzlekeys.solve.model.clues.marks import Marks
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.puzzle import SIDES, Cell

SOLID = 0.46  # of its box, from which a wedge is rather an answer arrow


def _site(place: Cell) -> Site:
    """Among the boxes alone, where the gaps are no cells."""
    row, col = (it / 2 if it % 2 else it // 2 for it in place)
    return row, col


def read_gaps(reader: Reader, kind: Marks) -> dict[Site, Odds]:
    """The gaps were counted as cells, which they now cease to be."""
    found = {}
    for (row, col), ink in reader.cells.items():
        if not (row % 2 or col % 2) or not ink.marks:
            continue
        site, area = _site((row, col)), window((row, col), 27)
        contrast = np.zeros_like(reader.grey)
        contrast[area] = cv2.subtract(np.full_like(reader.grey[area], ink.tone), reader.grey[area])
        found[site] = {} if row % 2 and col % 2 else _lone_sign(kind, contrast[area], site)
    return found | (_read_outer_gaps(reader, kind) if reader.wraps else {})


def _lone_sign(kind: Marks, ink: np.ndarray, site: Site) -> Odds:
    tokens = {shape: token for token in kind.tokens for shape in shapes_of(token, "text", site)}
    sign = signs.match_lone_sign(ink, site, sorted({*tokens, *FOREIGN_SHAPES}))
    return sign_odds(sign, tokens) if max(sign.fits.values()) > signs.WORST_FIT else {}


def _in_outer_gaps(reader: Reader) -> dict[Site, Mark]:
    """The marks before the first box of a line of a torus, or after its last."""
    found = {}
    for mark, side in product(reader.board.beside, SIDES):
        along, out = margins.position(mark.box, side, reader.size)
        is_in_line = abs(along % 2 - 0.5) < 0.3 and 0 < along < reader.size[side in ("top", "bottom")]
        if is_in_line and -0.1 < out < margins.CLUE_DEPTH and not mark.in_prose:
            found[_site(margins.place_beside(side, int(along), reader.size))] = mark
    return found


def _outer_sign(kind: Marks, mark: Mark, site: Site) -> Odds:
    return _lone_sign(kind, mark.ink, site) if (mark.ink > 128).mean() < SOLID else {}


def claim_outer_signs(reader: Reader) -> None:
    """Before the answer marks are taken, since a `>` passes for one."""
    for kind in (
        it for it in reader.kinds if isinstance(it, Marks) and reader.board.lattice.kind == "spaced"
    ):
        for site, mark in _in_outer_gaps(reader).items():
            reader.claim([mark] * (glyphs.mass(_outer_sign(kind, mark, site)) > PLAUSIBLE))


def _read_outer_gaps(reader: Reader, kind: Marks) -> dict[Site, Odds]:
    """What is no sign, and was no answer mark either, is illegible."""
    marks, left = _in_outer_gaps(reader), reader.unclaimed()
    found = {site: _outer_sign(kind, mark, site) for site, mark in marks.items()}
    reader.claim(marks.values())
    return {site: it for site, it in found.items() if glyphs.mass(it) > PLAUSIBLE or marks[site] in left}


def close_gaps(reader: Reader) -> None:
    """Makes a grid of the boxes alone."""
    rows, cols = reader.size
    reader.size = (rows + 1) // 2, (cols + 1) // 2
    boxes = {}
    for (row, col), ink in reader.cells.items():
        if not (row % 2 or col % 2):
            x, y = col // 2, row // 2
            moved = [replace(it, box=Box(*np.subtract(it.box, (x, y, x, y)).tolist())) for it in ink.marks]
            boxes[y, x] = replace(ink, cell=(y, x), marks=tuple(moved))
    reader.cells = boxes
    reader.to_board = np.array([[2, 0, -0.5], [0, 2, -0.5], [0, 0, 1]])
    reader.explains_borders = True
