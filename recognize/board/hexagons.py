"""Lays the cells of a hexagonal grid out as squares, so that they are read like any others."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from puzzlekeys.extract.page import Page
from puzzlekeys.recognize.board.lines import DARK_CELL
from puzzlekeys.recognize.board.model import Board, Edges, decoded_grey
from puzzlekeys.recognize.board.points import Redrawn, redrawn_circles
from puzzlekeys.recognize.board.straighten import CELL, MARGIN, tile, view
from puzzlekeys.recognize.grids.hexagons import hexagon_corners
from puzzlekeys.recognize.grids.lattice import Lattice
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.grid import step

_TILE_UNIT = 58  # pixels to a hexagon's width, so that a clue in its points stays clear of the tile's rim
_PLAN_MARGIN = 0.7  # cells round the grid
_PLAN_SIDE = 3000  # pixels, unless that is too few for the tiles
_CONTRAST = 30  # grey levels between a line and its cell
_DEPTHS = np.arange(0.005, 0.14, 0.01)  # cells from an edge, as far as a line may reach
_CUTS = np.linspace(-0.2, 0.2, 17)  # cells along an edge, from its middle
_BLUR = 0.025  # cells by which ink shows beyond where it was measured
_LEAST_INSET = 0.05  # cells


class Plan(NamedTuple):
    """The grid as it is printed."""

    grey: np.ndarray
    span: Box

    @property
    def unit(self) -> float:
        return len(self.grey) / self.span.height

    def at(self, places: np.ndarray) -> np.ndarray:
        """The grey levels at these places, whose last axis holds x and y in grid units."""
        x, y = np.moveaxis(((places - self.span[:2]) * self.unit).astype(int), -1, 0)
        return self.grey[y.clip(0, len(self.grey) - 1), x.clip(0, self.grey.shape[1] - 1)].astype(np.float32)

    def around(self, centre: Sequence[float], unit: float, size: int = CELL) -> np.ndarray:
        """A tile with that centre, at `unit` pixels to a cell's width."""
        side = round(size * self.unit / unit)
        x, y = np.subtract(centre, self.span[:2]) * self.unit - 0.5
        patch = cv2.getRectSubPix(self.grey, (side, side), (x, y))
        return cv2.resize(patch, (size, size), interpolation=cv2.INTER_AREA)


class Tiles(NamedTuple):
    picture: np.ndarray  # like that of `straighten`, but it shows no lines
    edges: Edges
    frame: float  # how far the outline's ink juts out, in cells


def plan_of(page: Page, lattice: Lattice) -> Plan:
    span = lattice.span.grown(_PLAN_MARGIN)
    unit = _TILE_UNIT * (2 if 2 * _TILE_UNIT * max(span.width, span.height) < _PLAN_SIDE else 1)
    return Plan(view(page, lattice, span, unit), span)


def stored_plan(board: Board) -> Plan:
    return Plan(decoded_grey(board.plan), board.lattice.span.grown(_PLAN_MARGIN))


def tile_offsets(unit: float) -> np.ndarray:
    """How far each pixel of a tile lies from its centre, as x and y in grid units."""
    return np.asarray((np.moveaxis(np.indices((CELL, CELL))[::-1], 0, -1) + 0.5 - CELL / 2) / unit)


def _tones(plan: Plan, centres: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """From a cell's points, which circles leave free. Dots and bold lines may take the outer samples."""
    beside = np.vstack(
        [corners + turn * corners[:, ::-1] * (-1, 1) for turn in (-0.08, 0.08)]
    )  # off any spokes
    inner, outer = (np.median(plan.at(centres[:, None] + it * beside), axis=1) for it in (0.78, 0.84))
    return np.asarray(np.maximum(inner, outer))


def _reach(inked: np.ndarray) -> np.ndarray:
    """How far ink goes on from an edge, in cells. The last axis holds `_DEPTHS`."""
    return np.asarray(_DEPTHS[3 + np.cumprod(inked[..., 3:-1], axis=-1).sum(axis=-1)])


def _edges(lattice: Lattice, cuts: np.ndarray, tones: np.ndarray) -> Edges:
    """`cuts` go from each side into its cell, so that each has one half of a line."""
    halves = (1 - cuts / np.maximum(tones, 1)[:, None, None, None]).clip(0, 1)[..., :10].sum(axis=3) / 100
    halves[tones < DARK_CELL] = np.nan
    rows, cols, index = lattice.rows, lattice.cols, {cell: n for n, cell in enumerate(lattice.cells)}
    weights = {side: np.full((rows + 1, cols + 1), np.nan) for side in "WNU"}
    for cell, n in index.items():
        for side, back in ("WE", "NS", "UD"):
            if (other := index.get(step(cell, side))) is not None:
                both = np.sort(
                    halves[n, lattice.sides.index(side)] + halves[other, lattice.sides.index(back), ::-1]
                )
                weights[side][cell] = both[: 2 * len(both) // 3].mean()  # A clue may come near the others.
    return Edges(weights["W"][:-1], weights["N"][:, :-1], weights["U"][1:-1, :-2])


def tiles_of(plan: Plan, lattice: Lattice) -> Tiles:
    """Cell (r, c) is the tile at MARGIN + CELL * (r, c)."""
    centres = np.array([lattice.centre(*cell) for cell in lattice.cells])
    corners, ways = (
        hexagon_corners(lattice.flat_topped),
        np.array([lattice.towards(it) for it in lattice.sides]),
    )
    tones = _tones(plan, centres, corners)
    on_sides = ways[:, None, None] / 2 + _CUTS[:, None, None] * (ways[:, ::-1] * (-1, 1))[:, None, None]
    inwards = -_DEPTHS[:, None] * ways[:, None, None]
    cuts = plan.at(centres[:, None, None, None] + on_sides + inwards)  # by cell, side, cut and depth
    off_middle = np.abs(_CUTS) > 0.11  # There a circle keeps away from the line.
    insets = _reach(
        (np.abs(cuts - tones[:, None, None, None]) > _CONTRAST)[:, :, off_middle].mean(axis=2) > 0.3
    )
    spokes = corners[:, None] * (1 - _DEPTHS / np.hypot(*corners[0]))[:, None]
    is_dotted = np.abs(plan.at(centres[:, None, None] + spokes) - tones[:, None, None]) > _CONTRAST
    dot = float(np.percentile(_reach(is_dotted), 35))

    offsets = tile_offsets(_TILE_UNIT)
    depths = 0.5 - offsets @ ways.T
    off_dots = np.linalg.norm(offsets[:, :, None] - corners, axis=3).min(axis=2) > dot + _BLUR
    paper = max(np.percentile(tones, 95), DARK_CELL)  # All cells may be tinted.
    picture = np.full((lattice.rows * CELL + 2 * MARGIN, lattice.cols * CELL + 2 * MARGIN), paper, np.uint8)
    for cell, centre, tone, inset in zip(lattice.cells, centres, tones, insets):
        free = off_dots & (depths > np.maximum(inset + _BLUR, _LEAST_INSET)).all(axis=2)
        tile(picture, cell)[:] = np.where(free, plan.around(centre, _TILE_UNIT), tone)
    cells = set(lattice.cells)
    outer = np.array([[step(cell, side) not in cells for side in lattice.sides] for cell in lattice.cells])
    beyond = plan.at((centres[:, None, None, None] + on_sides - inwards)[outer][:, off_middle])
    frame = np.percentile(_reach((beyond < beyond.max() - 2 * _CONTRAST).mean(axis=1) > 0.3), 70)
    return Tiles(picture, _edges(lattice, cuts, tones), max(float(frame), dot) + _BLUR)


def circles_on_points(plan: Plan, lattice: Lattice) -> Redrawn | None:
    """For cells whose outlines are not drawn."""
    around = {cell: plan.around(lattice.centre(*cell), CELL, 2 * CELL) for cell in lattice.cells}
    shape = (lattice.rows * CELL + 2 * MARGIN, lattice.cols * CELL + 2 * MARGIN)
    return redrawn_circles(around, shape, float(np.median(plan.grey[::4, ::4])), lattice.ways)


def words_on_tiles(words: Sequence[tuple[str, Box]], lattice: Lattice) -> list[tuple[str, Box]]:
    """Those that stand in a cell, moved as its ink is."""
    cells = lattice.cells
    centres, moved = np.array([lattice.centre(*cell) for cell in cells]), []
    for text, box in words:
        distances = np.hypot(*(centres - box.centre).T)
        if distances[nearest := int(distances.argmin())] < 0.5:
            own = np.subtract(box, np.tile(centres[nearest], 2)) * _TILE_UNIT / CELL
            moved.append((text, Box(*(own + np.tile(cells[nearest][::-1], 2) + 0.5).tolist())))
    return moved
