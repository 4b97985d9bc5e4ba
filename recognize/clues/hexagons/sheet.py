"""The picture of hexagons as they are printed, on which clues are sought that the tiles would cut apart."""

from collections.abc import Iterable, Mapping

import cv2
import numpy as np

from puzzlekeys.recognize.board.agreement import compare_with_text
from puzzlekeys.recognize.board.build import board_in
from puzzlekeys.recognize.board.hexagons import Plan, stored_plan, tiles_of, words_on_tiles
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.solve.model.grid import Pair
from puzzlekeys.solve.model.puzzle import Cell

CONTRAST = 30  # grey levels between paper and ink
BLUR = 0.035  # cells
RAYS = np.exp(2j * np.pi * (np.arange(36) + 0.5) / 36)


class Sheet:
    """Places are x + iy, in grid units."""

    def __init__(self, reader: Reader) -> None:
        self.reader, self.lattice = reader, reader.board.lattice
        self.plan = stored_plan(reader.board)
        self.clean = self.plan.grey.copy()
        around = np.array([self.centre(cell) + 0.42 * RAYS for cell in self.lattice.cells])
        self.paper = float(np.percentile(self.at(around), 75))

    def centre(self, place: tuple[float, float]) -> complex:
        return complex(*self.lattice.centre(*place))

    def at(self, places: np.ndarray) -> np.ndarray:
        return self.plan.at(np.stack([places.real, places.imag], axis=-1))

    def inked(self, places: np.ndarray) -> np.ndarray:
        return self.at(places) < self.paper - CONTRAST

    def mask(self, strokes: Iterable[tuple[complex, complex, float]]) -> np.ndarray:
        """The pixels within a distance of each stroke."""
        mask, origin, unit = np.zeros_like(self.clean), complex(*self.plan.span[:2]), self.plan.unit
        for *ends, reach in strokes:
            a, b = ((round(it.real), round(it.imag)) for it in ((end - origin) * unit for end in ends))
            cv2.line(mask, a, b, 1, round(2 * reach * unit))
        return mask > 0

    def paint_out(self, strokes: Iterable[tuple[complex, complex, float]]) -> None:
        self.clean[self.mask(strokes)] = self.paper

    def claim_near(self, place: complex, reach: float) -> None:
        """What juts out of the frame was also collected as ink beside the grid."""
        marks = self.reader.unclaimed()
        self.reader.claim(it for it in marks if abs(complex(*it.box.centre) - place) < reach and it.size < 1)

    def look_again(self, cells: Iterable[Cell], weights: Mapping[Pair, float]) -> None:
        """At these cells, in `clean`. `weights` are those of the lines that are hidden in part."""
        reader, board, cells = self.reader, self.reader.board, set(cells).intersection(self.reader.cells)
        tiles = tiles_of(Plan(self.clean, self.plan.span), self.lattice)
        fresh = board_in(tiles.picture, self.lattice, board.scanned).cells
        marks = [mark for cell in cells for mark in fresh[cell].marks]
        compare_with_text(marks, words_on_tiles(board.words, self.lattice))
        for ((row, col), other), weight in weights.items():
            down, right = other[0] - row, other[1] - col
            if down and right and tiles.edges.slanted is not None:
                tiles.edges.slanted[row, col - 1] = weight
            else:
                (tiles.edges.horizontal if down else tiles.edges.vertical)[row + down, col + right] = weight
        reader.grey, reader.edges = tiles.picture, tiles.edges
        reader.cells |= {cell: fresh[cell] for cell in cells}
