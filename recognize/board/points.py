"""Circles that stand on the crossings of lines, or on no lines at all, redrawn each in a cell of its own."""

from collections.abc import Mapping
from itertools import product

import cv2
import numpy as np

from puzzlekeys.recognize.board.lines import DARK_CELL
from puzzlekeys.recognize.board.straighten import CELL, MARGIN, tile
from puzzlekeys.solve.model.puzzle import Cell

Ways = Mapping[str, complex]  # for each side, x + iy of a step
Redrawn = tuple[np.ndarray, dict[Cell, str]]  # the picture, and the sides on which each circle had a dot

RADIUS = 26  # pixels, of a circle as it is redrawn
RADII = np.arange(12, 50)  # pixels, of one as it is printed
SMALLEST = 17  # pixels; a smaller ring may be a digit
SMALLER = 6  # pixels by which an empty circle may fall short of the others
INKED = 40  # grey levels
BAND = 5  # pixels to each side of a line through the centres
SQUARE_WAYS: Ways = {"N": -1j, "E": 1, "S": 1j, "W": -1}
_TURNS = np.array([-20, -10, 0, 10, 20]) / 90  # from the middle between two lines, in their angle
_PAD = CELL
_Y, _X = np.mgrid[:CELL, :CELL] - (CELL - 1) / 2


def _rings(darkness: np.ndarray, ways: Ways) -> np.ndarray:
    """For each of RADII, how dark most of that ring is, away from the lines."""
    slants = np.outer(list(ways.values()), np.exp(2j * np.pi * (0.5 + _TURNS) / len(ways)))
    places = np.outer(RADII, slants)
    xs, ys = (np.round(CELL - 0.5 + it).astype(int) for it in (places.real, places.imag))
    return np.asarray(np.sort(cv2.dilate(darkness, np.ones((3, 3), np.uint8))[ys, xs], axis=1)[:, 2])


def _rim_dots(darkness: np.ndarray, radius: int, ways: Ways) -> dict[str, tuple[int, int, float]]:
    """Blots on the rim that are thicker than any stroke: their places and radii."""
    thickness = cv2.distanceTransform((darkness > 128).view(np.uint8), cv2.DIST_L2, 3)
    found = {}
    for side, way in ways.items():
        x, y = CELL + round(way.real * radius) - 4, CELL + round(way.imag * radius) - 4
        _, most, _, (at_x, at_y) = cv2.minMaxLoc(thickness[y : y + 8, x : x + 8])
        found[side] = (x + at_x, y + at_y, most)
    stroke = min(most for _, _, most in found.values())
    return {side: dot for side, dot in found.items() if dot[2] > max(3, 1.6 * stroke)}


def circles_in_cells(picture: np.ndarray, rows: int, cols: int, ways: Ways = SQUARE_WAYS) -> Redrawn | None:
    """The picture without the lines. None without circles."""
    padded, start = np.pad(picture, _PAD, constant_values=255), _PAD + MARGIN - CELL // 2
    around = {
        (r, c): padded[start + CELL * r :, start + CELL * c :][: 2 * CELL, : 2 * CELL]
        for r, c in product(range(rows), range(cols))
    }
    return redrawn_circles(around, picture.shape, float(np.median(picture[::4, ::4])), ways)


def redrawn_circles(
    around: Mapping[Cell, np.ndarray], shape: tuple[int, ...], paper: float, ways: Ways
) -> Redrawn | None:
    """`around` has a picture of each cell, two cells wide."""
    alpha = 255 / paper if paper > DARK_CELL else 1
    darks = {cell: 255 - cv2.convertScaleAbs(grey, alpha=alpha) for cell, grey in around.items()}
    rings = {cell: _rings(darkness, ways) > INKED for cell, darkness in darks.items()}
    votes = np.sum(list(rings.values()), axis=0)
    if votes[RADII >= SMALLEST].max() < 2:
        return None
    usual = int(np.flatnonzero(votes >= 0.6 * votes.max()).max())
    thickness = int(np.argmax(votes[usual::-1] < 0.5 * votes.max()))
    clean, dots = np.full(shape, 255, np.uint8), {}
    # Whatever stands off the lines, clear of the neighbours' circles, is kept to be doubted.
    off_lines = np.min([abs(((_X + 1j * _Y) / way).imag) for way in ways.values()], axis=0) > BAND
    off_lines &= np.hypot(_X, _Y) < CELL - RADII[usual] - 10
    for cell, darkness in darks.items():
        near = np.flatnonzero(rings[cell][: usual + 1])
        if not len(near) or near[-1] < usual - SMALLER:
            tile(clean, cell)[off_lines] = 255 - darkness[CELL // 2 :, CELL // 2 :][:CELL, :CELL][off_lines]
            continue
        outer = usual if near[-1] > usual - 2 else int(near[-1])
        inner, radius = max(outer - thickness, 0), int(RADII[outer]) - 2
        filled = inner == outer or rings[cell][max(inner - 3, 0) : outer - 2].all()
        blots = {} if filled else _rim_dots(darkness, radius, ways)
        for x, y, size in blots.values():
            cv2.circle(darkness, (x, y), round(size) + 2, 0, -1)
        dots[cell] = "".join(blots)
        scale = RADIUS / radius
        shift = (CELL - 1) / 2 - scale * (CELL - 0.5)
        inside = cv2.warpAffine(darkness, np.array([[scale, 0, shift], [0, scale, shift]]), (CELL, CELL))
        inside[np.hypot(_X, _Y) > scale * (radius if filled else RADII[inner])] = 0
        inside[abs(np.hypot(_X, _Y) - RADIUS) < 1.3] = 255
        tile(clean, cell)[:] = 255 - inside
    return clean, dots
