"""Finds the circles in a page's ink."""

from collections.abc import Iterator, Sequence
from math import dist

import cv2
import numpy as np

from puzzlekeys.recognize.grids.ink import Ink, kernel
from puzzlekeys.recognize.grids.points import free_pieces
from puzzlekeys.solve.model.geometry import Box

_SMALLEST = 18  # pixels across
_DENT = (0.15, 0.45)  # radii by which a dot on the rim reaches into a ring
_ROUND, _ROUNDER = 0.86, 0.9  # of the circle round it; a blunted hexagon fills the first share
_THICKEST_LINE = 6  # pixels


def _has_rim_dot(hole: np.ndarray, radius: float) -> bool:
    hull = cv2.convexHull(hole)
    depth = max(cv2.pointPolygonTest(hull, point, True) for point in hole[:, 0].tolist())
    return bool(_DENT[0] < depth / radius < _DENT[1])


def _pieces(ink: Ink, taken: Sequence[Box]) -> Iterator[tuple[int, int, np.ndarray]]:
    for piece in free_pieces(ink, taken, ink.stats[:, 2:4].min(axis=1) >= _SMALLEST + 2):
        x, y, w, h, _ = ink.stats[piece].tolist()
        yield x, y, (ink.labels[y : y + h, x : x + w] == piece).view(np.uint8)


def _circle(contour: np.ndarray, least: float = _ROUND) -> tuple[float, float, float] | None:
    (x, y), radius = cv2.minEnclosingCircle(contour)
    is_round = (
        2 * radius >= _SMALLEST and cv2.contourArea(cv2.convexHull(contour)) > least * np.pi * radius**2
    )
    return (x, y, 2 * radius) if is_round else None


def _contours(own: np.ndarray, x: int, y: int) -> list[np.ndarray]:
    """The outline, then the holes."""
    found = cv2.findContours(own, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE, offset=(x, y))[0]
    return sorted(found, key=cv2.contourArea, reverse=True)


def clued_circles(ink: Ink, taken: Sequence[Box]) -> np.ndarray:
    """Rows of x, y, diameter for the rings and discs with a clue or a dot. Rings may touch, or be joined."""
    found = []
    for x, y, own in _pieces(ink, taken):
        outline, *holes = _contours(own, x, y)
        is_disc = own.mean() > 0.5 and holes and cv2.contourArea(holes[0]) < 0.25 * own.size
        for contour in [outline] if is_disc else holes:
            if circle := _circle(contour):
                (left, top), near = map(round, circle[:2]), round(0.225 * circle[2])
                middle = ink.mask[top - near : top + near, left - near : left + near]
                if (middle.any() and not middle.all()) or (
                    not is_disc and _has_rim_dot(contour, circle[2] / 2)
                ):
                    found.append(circle)
    return np.array(found).reshape(-1, 3)


def all_circles(ink: Ink, taken: Sequence[Box]) -> tuple[np.ndarray, np.ndarray]:
    """Likewise, with the empty ones and those that lines run into; and whether each hangs in a drawing."""
    found, hangs = [], []
    for x, y, own in _pieces(ink, taken):
        solid = cv2.morphologyEx(own, cv2.MORPH_OPEN, kernel(_THICKEST_LINE + 1, _THICKEST_LINE + 1))
        discs = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(x, y))[0]
        tries = (*map(_circle, _contours(own, x, y)[1:]), *(_circle(it, _ROUNDER) for it in discs))
        circles = list(filter(None, tries))
        for n, circle in enumerate(circles):  # A bold ring is a disc too.
            if all(dist(circle[:2], it[:2]) > it[2] / 2 for it in circles[:n]):
                found.append(circle)
                hangs.append(min(own.shape) > 3 * circle[2])
    return np.array(found).reshape(-1, 3), np.array(hangs, bool)


def alike(circles: np.ndarray, spread: float = 1.1) -> Iterator[tuple[np.ndarray, float]]:
    """The centres of those of one size, and their diameter; the commonest first."""
    while len(circles):
        sizes = np.sort(circles[:, 2])
        diameter = sizes[np.argmax(np.searchsorted(sizes, spread * sizes + 1) - np.arange(len(sizes)))]
        is_alike = (circles[:, 2] >= diameter) & (circles[:, 2] <= spread * diameter + 1)
        yield circles[is_alike, :2], diameter
        circles = circles[~is_alike]
