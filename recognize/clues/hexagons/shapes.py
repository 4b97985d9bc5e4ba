"""Tells which hexagons the silhouettes in a bank of shapes are made of."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np

from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.clues.arrows import filled
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.recognize.grids.lattice import HEXAGON_STEP
from puzzlekeys.solve.model.clues.settings import Shapes

_MOST_ROWS = 6
_SAMPLES = 40  # along a silhouette's longer side
_LEAST_LIKENESS = 0.86  # the share of their union that a silhouette and its hexagons both cover
_PLAIN_LIKENESS = 0.92  # for one shape alone
_LARGEST_GLYPH = 0.7  # cells
_OUTLINES = (0.0, 0.1, 0.2, -0.1, -0.2)  # by which a silhouette outdoes its hexagons, in their width
_SMALLEST = 12  # pixels of a hexagon's width


class _Fit(NamedTuple):
    likeness: float
    rows: list[str]


def _nearest(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Row and column, from 0, of the hexagon that each place lies in. They stand in rows, one at (0, 0)."""
    rows = np.floor(y / HEXAGON_STEP) + np.arange(2)[:, None]
    cols = np.round(x - rows / 2)
    upper, lower = np.hypot(cols + rows / 2 - x, rows * HEXAGON_STEP - y)
    row, col = (np.where(lower < upper, it[1], it[0]).astype(int) for it in (rows, cols))
    return row - row.min(), col - col.min()


def _fits(shape: np.ndarray, width: float, is_flat: bool) -> Iterator[_Fit]:
    """With hexagons so wide. The leftmost may stand in an even row or in an odd one."""
    shape = shape.T if is_flat else shape
    stride, margin = max(max(shape.shape) // _SAMPLES, 1), round(width / 4)
    samples = np.pad(shape, margin)[::stride, ::stride]
    y, x = (stride * np.indices(samples.shape).reshape(2, -1) + 0.5 - margin) / width
    high, wide = np.divide(shape.shape, width)
    down, across = round((high - 1 / HEXAGON_STEP) / HEXAGON_STEP) * HEXAGON_STEP, round(2 * (wide - 1)) / 2
    for shift in (0, 0.5):
        rows, cols = _nearest(x - (wide - across) / 2 + shift, y - (high - down) / 2)
        size = rows.max() + 1, cols.max() + 1
        areas = np.bincount(rows * size[1] + cols, samples.ravel(), size[0] * size[1]).reshape(size)
        covered = areas * (stride / width) ** 2 > HEXAGON_STEP / 2
        own = covered[rows, cols]
        left, top, count, height = cv2.boundingRect(covered.view(np.uint8))
        picture = np.where(covered[top : top + height, left : left + count], "#", ".")
        likeness = (own & samples.ravel()).sum() / (own | samples.ravel()).sum()
        yield _Fit(float(likeness), list(map("".join, picture.T if is_flat else picture)))


def polyhexes(shapes: Sequence[np.ndarray], least: float = _LEAST_LIKENESS) -> list[list[str]] | None:
    """As the text format has them; at the size and slant of hexagon that explains every shape best."""
    best, found = least, None
    largest = max(shapes, key=np.size)
    for is_flat, rows, outline in product((False, True), range(_MOST_ROWS), _OUTLINES):
        width = largest.shape[is_flat] / (rows * HEXAGON_STEP + 1 / HEXAGON_STEP + outline)
        fits: list[_Fit] = []
        lack = round(max(-outline, 0) * width / 2)  # Hexagons that stand apart are drawn smaller.
        near = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * lack + 1,) * 2)
        for shape in shapes if width >= _SMALLEST else ():
            whole = cv2.dilate(np.pad(shape, lack).view(np.uint8), near) > 0
            fits.append(max(_fits(whole, width, is_flat)))
            if fits[-1].likeness <= best:
                break
        if fits and (worst := min(fits).likeness) > best:
            best, found = worst, [it.rows for it in fits]
    return found


def bank_pieces(reader: Reader) -> list[Mark]:
    """The marks that are plainly made of hexagons."""
    large = (it for it in reader.board.beside if it.size > _LARGEST_GLYPH and reader.grid.is_hexagonal)
    return [mark for mark in large if polyhexes([filled(mark) > 0], _PLAIN_LIKENESS)]


def set_bank_aside(reader: Reader, kind: Shapes) -> None:
    """Until the shapes are read, since one may look like an arrow."""
    reader.claim(bank_pieces(reader))
