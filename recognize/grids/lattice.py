"""Where a grid lies on the sheet."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import cv2
import numpy as np

from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.grid import STEPS
from puzzlekeys.solve.model.puzzle import Cell

MIN_PITCH = 13  # pixels; no clue is legible in a smaller cell
MAX_CELLS_A_SIDE = 100
BEND_REACH = 0.8  # cells over which the paper's curve is averaged
LEAST_BEND = 0.045  # cells; a lattice that keeps closer to its lines is flat
HEXAGON_STEP = 3**0.5 / 2  # between two rows of hexagons that are 1 wide

# `bare` has no lines: its clues stand at the cells' centres. `boxes` is a single row. In `spaced`, the gaps
# between the boxes count as cells. In `triangles`, cell (r, c) spans x from c to c + 2. `irregular`
# has cells in some other pattern, and no genre reads it.
Kind = Literal["ruled", "dots", "bare", "triangles", "hexagons", "boxes", "spaced", "irregular"]
# What shows hexagons: `spokes` are lines from centre to centre, and `clues` stand there without any.
Drawn = Literal["sides", "corners", "spokes", "clues"]


def transform(matrix: np.ndarray, points: object) -> np.ndarray:
    listed = np.asarray(points, np.float64).reshape(-1, 1, 2)
    return (cv2.perspectiveTransform(listed, matrix) if len(listed) else listed).reshape(-1, 2)


def transform_box(matrix: np.ndarray, box: Box) -> Box:
    corners = transform(matrix, [(x, y) for x in (box.x0, box.x1) for y in (box.y0, box.y1)])
    return Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())


@dataclass(frozen=True, eq=False)
class Lattice:
    rows: int
    cols: int
    to_sheet: np.ndarray  # 3x3: grid units to sheet pixels
    kind: Kind = "ruled"
    # How far each vertical and horizontal line lies from its even place, in cells. Empty if none does.
    shifts: tuple[tuple[float, ...], tuple[float, ...]] = ((), ())
    absent: frozenset[Cell] = frozenset()  # places of the array where no cell is drawn
    flat_topped: bool = False  # hexagons that stand in columns; else they stand in rows
    drawn: Drawn = "sides"
    cut: bool = False  # it seems to go on where the sheet or the picture ends
    # On curved paper, how far each lattice point lies from its even place: (rows + 1) x (cols + 1) x 2 cells.
    bends: np.ndarray | None = None

    @property
    def cells(self) -> list[Cell]:
        return [(r, c) for r in range(self.rows) for c in range(self.cols) if (r, c) not in self.absent]

    @property
    def sides(self) -> str:
        return "NESWUD" if self.kind == "hexagons" else "NESW"

    def centre(self, row: float, col: float) -> tuple[float, float]:
        """In grid units. Hexagons have axial coordinates, and their centres are 1 apart."""
        if self.kind != "hexagons":
            return col + (1 if self.kind == "triangles" else 0.5), row + 0.5
        if self.flat_topped:
            return col * HEXAGON_STEP + 0.5, row + col / 2 + 0.5
        return col + row / 2 + 0.5, row * HEXAGON_STEP + 0.5

    def towards(self, side: str) -> np.ndarray:
        """From a cell's centre to that of its neighbour."""
        return np.subtract(self.centre(*STEPS[side]), self.centre(0, 0))

    @cached_property
    def ways(self) -> dict[str, complex]:
        """`towards` each side, as x + iy."""
        return {side: complex(*self.towards(side)) for side in self.sides}

    def span_at(self, box: Box) -> Box:
        """`span`; but where the box stands in it beside a short row of hexagons, only as wide as that row.

        With flat tops, it is the columns that count.
        """
        if self.kind != "hexagons" or not self.span.holds(*box.centre):
            return self.span
        axis, edges = int(self.flat_topped), list(self.span)
        level = [it[axis] for it in self._centres if abs(it[1 - axis] - box.centre[1 - axis]) <= 0.5]
        edges[axis::2] = (min(level) - 0.5, max(level) + 0.5) if level else edges[axis::2]
        return Box(*edges)

    @cached_property
    def _centres(self) -> list[tuple[float, float]]:
        return [self.centre(*cell) for cell in self.cells]

    @cached_property
    def span(self) -> Box:
        if self.kind == "hexagons":
            centres = np.array(self._centres)
            reach = np.array((0.5, 0.5 / HEXAGON_STEP))[:: -1 if self.flat_topped else 1]
            return Box(*(centres.min(axis=0) - reach).tolist(), *(centres.max(axis=0) + reach).tolist())
        return Box(0, 0, self.cols + (self.kind == "triangles"), self.rows)

    @cached_property
    def box(self) -> Box:
        return transform_box(self.to_sheet, self.span)

    @property
    def pitch(self) -> float:
        return self.box.height / self.span.height


def lattice_in(box: Box, rows: int, cols: int) -> Lattice:
    matrix = [[box.width / cols, 0, box.x0], [0, box.height / rows, box.y0], [0, 0, 1]]
    return Lattice(rows, cols, np.array(matrix, np.float64))
