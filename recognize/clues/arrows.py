"""Which way an arrow in a cell points."""

from collections.abc import Iterator, Mapping

import cv2
import numpy as np

from puzzlekeys.recognize.board.cells import as_marks
from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.board.pieces import cut, join
from puzzlekeys.recognize.board.straighten import CELL
from puzzlekeys.recognize.clues import glyphs
from puzzlekeys.recognize.clues.reader import Odds
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.recognize.grids.lattice import Lattice

SLENDER = 3.0  # length by breadth of an arrow whose shaft shows its axis
HEAD_GAIN = 1.25  # how much more ink the head's end has than the tail's
AIM = 0.96  # the cosine of the angle by which an arrow may miss its direction
OUTLINE = 3  # pixels, of a broad arrow
LONG_ARROW, LEAST_DIGIT = 0.5, 0.2  # cells
_CHEVRONS = {"<": "W", ">": "E"}


def _heading(mark: Mark) -> np.ndarray | None:
    """The unit vector of a slender arrow, from its geometry: the head is the heavier end."""
    ys, xs = np.nonzero(mark.ink > 60)
    if len(xs) < 12:
        return None
    load = mark.ink[ys, xs].astype(np.float64)
    points = np.c_[xs, ys] - np.average(np.c_[xs, ys], axis=0, weights=load)
    spreads, axes = np.linalg.eigh(np.cov(points.T, aweights=load))
    if spreads[1] < SLENDER**2 * spreads[0]:
        return None
    along = points @ axes[:, 1]
    share = (along - along.min()) / np.ptp(along)
    back, front = load[share < 0.38].sum(), load[share > 0.62].sum()
    if max(back, front) < HEAD_GAIN * min(back, front):
        return None
    return np.asarray(axes[:, 1] * (1 if front > back else -1))


def _by_geometry(mark: Mark, ways: Mapping[str, np.ndarray]) -> Odds:
    heading = _heading(mark)
    return {} if heading is None else {side: 0.98 for side, way in ways.items() if heading @ way > AIM}


def filled(mark: Mark) -> np.ndarray:
    """Its outline may have a small gap, where a line of the grid cut off the tip."""
    mask, near = np.pad((mark.ink > 90).view(np.uint8), 3), np.ones((5, 5), np.uint8)
    outlines, _ = cv2.findContours(
        wider := cv2.dilate(mask, near), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    return np.asarray(cv2.erode(cv2.drawContours(wider, outlines, -1, 1, -1), near)[3:-3, 3:-3])


def block_arrow(mark: Mark) -> Odds:
    """A broad arrow, whatever is written in it: a point, the widest place behind it, then a shaft."""
    shape = filled(mark)
    if shape.mean() < 0.4 or min(shape.shape) < 12:
        return {}
    for side, turns in (("N", 0), ("E", 1), ("S", 2), ("W", 3)):
        turned = np.rot90(shape, turns)
        widths = turned.mean(axis=1)
        tip, shaft = widths[: len(widths) // 10 + 1], widths[-len(widths) // 4 : -1]
        mirrored = (turned == turned[:, ::-1]).mean() > 0.88
        if mirrored and tip.max() < 0.35 and 0.25 < shaft.min() <= shaft.max() < min(0.8, shaft.min() + 0.12):
            return {side: 0.99}
    return {}


def written_in(arrow: Mark) -> list[Mark]:
    """What stands in a broad arrow: in ink if it is hollow, or in white if it is filled."""
    shape = np.pad(filled(arrow), 1)
    inside = cv2.distanceTransform(shape, cv2.DIST_L2, 3)[1:-1, 1:-1] > OUTLINE
    if not inside.any():
        return []
    ink = (255 - arrow.ink if arrow.ink[inside].mean() > 140 else arrow.ink) * inside
    pieces = [piece for piece in cut(ink, 255) if piece.height > 0.25 * min(shape.shape)]
    return as_marks(pieces, arrow.box.x0, arrow.box.y0)


def peeled(joined: Mark) -> Iterator[list[Mark]]:
    """The ways to take a slender arrow off a number that it touches: its free half shows the other."""
    for turns in range(4) if joined.size > LONG_ARROW and joined.chance(*labels.DIGITS, "I") < 0.5 else ():
        ink = np.rot90(joined.ink, turns)
        shaft = np.flatnonzero((ink[: len(ink) // 3] > 90).mean(axis=1) > 0.8)
        if not len(shaft) or shaft[0] < 2:
            continue
        depth = min(shaft[0] + shaft[-1] + 1, len(ink))
        arrow = np.zeros_like(ink)
        arrow[:depth] = np.minimum(ink[:depth], ink[depth - 1 :: -1])
        rest = ink * (cv2.dilate(arrow, np.ones((2, 2), np.uint8)) < 90)
        parts = [cut(np.ascontiguousarray(np.rot90(it, -turns)), 255) for it in (arrow, rest)]
        glyphs_left = [piece for piece in parts[1] if piece.height > LEAST_DIGIT * CELL and piece.width > 2]
        if parts[0] and glyphs_left:
            yield as_marks([join(parts[0]), *glyphs_left], joined.box.x0, joined.box.y0)


def direction(mark: Mark, lattice: Lattice) -> Odds:
    """The side of its cell that a mark points at."""
    ways = {side: lattice.towards(side) for side in lattice.sides}
    if lattice.kind == "hexagons":
        return _by_geometry(mark, ways)
    named = {label: label[-1] for label in labels.ARROWS} | _CHEVRONS
    odds = glyphs.as_tokens(mark, named)
    # A small head on a long shaft is lost at the classifier's resolution.
    unsure = max(odds.values(), default=0) < 0.97 and mark.chance(*labels.DIGITS) < 0.9
    return (_by_geometry(mark, ways) or block_arrow(mark) or odds) if unsure else odds
