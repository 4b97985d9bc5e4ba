"""Reads the thermometers and the ropes that run through hexagons, and paints them out."""

from collections.abc import Iterable
from itertools import chain, pairwise
from statistics import median

import cv2
import numpy as np

from puzzlekeys.recognize.board.strokes import PALE, faded
from puzzlekeys.recognize.clues.hexagons.sheet import BLUR, CONTRAST, RAYS, Sheet
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.recognize.clues.tracing import Network, enter_paths
from puzzlekeys.solve.model.clues.groups import Paths
from puzzlekeys.solve.model.grid import Pair
from puzzlekeys.solve.model.puzzle import Cell

# In cells:
ACROSS = np.arange(0, 0.25, 0.01)  # from the middle of an edge, as far as a tube may reach
OFF_EDGE = np.outer((-1, 1), (0.05, 0.07, 0.09)).ravel()  # along a tube, clear of the edge's own line
BULB_RADII = np.arange(0.03, 0.45, 0.01)
LEAST_BULB = 1.25  # times the width of the tube's other end


def _crossing(sheet: Sheet, step: Pair, along: np.ndarray, across: np.ndarray) -> np.ndarray:
    a, b = map(sheet.centre, step)
    return np.asarray((a + b) / 2 + (b - a) * (along[:, None, None] + 1j * np.outer((-1, 1), across)))


def _half_width(sheet: Sheet, step: Pair) -> float | None:
    """Of a line that crosses the edge between two centres, with a wall on each side or filled."""
    inked = sheet.inked(_crossing(sheet, step, OFF_EDGE, ACROSS)).view(np.uint8)
    walls = cv2.dilate(inked.transpose(1, 2, 0), np.ones((1, 3))).all(axis=2)
    return float(np.mean([ACROSS[it].max() for it in walls])) if walls.any(axis=1).all() else None


def _end_radius(sheet: Sheet, end: Cell, before: Cell) -> float:
    """Across the tube, at the centre of its last cell."""
    rays = (sheet.centre(end) - sheet.centre(before)) * np.exp(1j * np.radians([-90, -80, 80, 90]))
    inked = sheet.inked(sheet.centre(end) + rays[:, None] * BULB_RADII)
    return float(np.median((inked * BULB_RADII).max(axis=1)))


def _strokes(sheet: Sheet, steps: Iterable[Pair], half: float) -> list[tuple[complex, complex, float]]:
    """Wide enough for ends that are square."""
    return [(sheet.centre(a), sheet.centre(b), 1.42 * half + BLUR) for a, b in steps]


def _read_thermometers(sheet: Sheet, kind: Paths, steps: list[Pair], half: float) -> None:
    bulbs = {}
    for path in Network(sheet.reader.grid, steps).between_ends():
        ends = sorted((_end_radius(sheet, path[a], path[b]), path[a]) for a, b in ((0, 1), (-1, -2)))
        if ends[1][0] > LEAST_BULB * max(ends[0][0], half - BLUR):
            bulbs[ends[1][1]] = ends[1][0]
    hollows = {
        cell: sheet.at(sheet.centre(cell) + np.outer((0.1, 0.45), half * RAYS)) for cell in chain(*steps)
    }
    unclear = [cell for cell, it in hollows.items() if np.ptp(it) > 3 * CONTRAST]
    paths = enter_paths(sheet.reader, kind, steps, bulbs, unclear)
    sheet.paint_out((sheet.centre(cell), sheet.centre(cell), it + BLUR) for cell, it in bulbs.items())
    sheet.paint_out(_strokes(sheet, chain(*map(pairwise, paths)), half))


def _read_ropes(sheet: Sheet, kind: Paths, steps: list[Pair], half: float) -> None:
    """What is written on a pale rope stays. A dark one would hide it, and leaves remains that are doubted."""
    if enter_paths(sheet.reader, kind, steps, ()):
        tone = float(np.median([sheet.at(_crossing(sheet, it, OFF_EDGE, ACROSS[:1])) for it in steps]))
        mask, contrast = sheet.mask(_strokes(sheet, steps, half)), sheet.paper - tone
        is_pale = contrast < PALE * (sheet.paper - sheet.clean.min())
        sheet.clean[mask] = faded(sheet.clean, contrast)[mask] if is_pale else sheet.paper


def read_paths(reader: Reader, kind: Paths) -> None:
    sheet, cells = Sheet(reader), reader.cells
    light = [it for it in reader.grid.pairs if all(cells[cell].shade != "black" for cell in it)]
    widths = {step: it for step in light if (it := _half_width(sheet, step)) is not None}
    read = _read_ropes if kind.look == "rope" else _read_thermometers
    read(sheet, kind, list(widths), median(widths.values() or [0]))
    sheet.look_again(chain(*widths), dict.fromkeys(widths, np.nan))
