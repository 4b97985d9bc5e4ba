"""A torus with a ring of the cells from beyond its frame: what crosses that then looks like any line."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from puzzlekeys.recognize.board.ruling import size_of
from puzzlekeys.recognize.board.straighten import CELL, MARGIN
from puzzlekeys.recognize.board.strokes import Step, Strokes
from puzzlekeys.solve.model.grid import pair
from puzzlekeys.solve.model.puzzle import Cell

_INSIDE = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]


class Unrolled:
    """Its own cell (1, 1) is the grid's first."""

    def __init__(self, grey: np.ndarray) -> None:
        self._flat, self._size = grey, size_of(grey)
        self.grey = np.pad(grey[_INSIDE], CELL + MARGIN, mode="wrap")

    def _on_torus(self, cell: Cell) -> Cell:
        return (cell[0] - 1) % self._size[0], (cell[1] - 1) % self._size[1]

    def _is_own(self, cell: Cell) -> bool:
        return all(0 < it <= size for it, size in zip(cell, self._size))

    def rolled(self, strokes: Strokes) -> Strokes:
        """Each step and bulb once, in the grid's cells."""
        steps = {pair(*map(self._on_torus, it)) for it in strokes.steps if any(map(self._is_own, it))}
        bulbs = {self._on_torus(cell): it for cell, it in strokes.bulbs.items() if self._is_own(cell)}
        return replace(strokes, steps=tuple(sorted(steps)), bulbs=bulbs)

    def copies(self, strokes: Strokes, steps: Collection[Step]) -> list[Step]:
        """Where these steps of the grid show, each in its direction."""
        both_ways = (*strokes.steps, *((b, a) for a, b in strokes.steps))
        return [(a, b) for a, b in both_ways if (self._on_torus(a), self._on_torus(b)) in steps]

    def rolled_picture(self, clean: np.ndarray) -> np.ndarray:
        """The grid's part of a changed copy of `grey`. Beyond the frame, ink may only have gone."""
        own, before = clean[CELL:-CELL, CELL:-CELL], self.grey[CELL:-CELL, CELL:-CELL]
        picture = np.where(own != before, np.maximum(own, self._flat), self._flat)
        picture[_INSIDE] = own[_INSIDE]
        return picture
