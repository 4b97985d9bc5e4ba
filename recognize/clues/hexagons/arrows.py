"""Reads the arrows in a hexagon, which may point six ways."""

from collections.abc import Sequence

import cv2
import numpy as np

from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.board.straighten import CELL
from puzzlekeys.recognize.clues.backdrops import View
from puzzlekeys.recognize.clues.reader import Odds
from puzzlekeys.recognize.grids.lattice import Lattice

_SLICES = 12  # across an arrow, from tail to tip
_HEAD = 1.5  # its breadth against the shaft's
# In cells:
_SHORTEST = 0.2
_ASTRAY = 0.035  # by which a slice's middle may miss the axis
_TIP = 0.05  # the length of a head that tells its point from a flat end


def _points(marks: Sequence[Mark]) -> np.ndarray:
    """Their ink, as x + iy in cells."""
    found = []
    for mark in marks:
        ys, xs = np.nonzero(cv2.resize(mark.ink, None, fx=3, fy=3, interpolation=cv2.INTER_LINEAR) > 110)
        found.append(complex(*mark.box[:2]) + (xs + 0.5 + 1j * (ys + 0.5)) / (3 * CELL))
    return np.concatenate(found)


def _points_right(ink: np.ndarray) -> bool:
    """It is mirrored in its axis, and has a shaft, then a broader head that narrows to the end."""
    if not len(ink) or (length := np.ptp(ink.real)) < _SHORTEST / 2:
        return False
    index = ((ink.real - ink.real.min()) / length * _SLICES).astype(int).clip(max=_SLICES - 1)
    slices = [ink.imag[index == n] for n in range(_SLICES)]
    if not all(map(len, slices)) or np.ptp([it.max() + it.min() for it in slices]) > 4 * _ASTRAY:
        return False
    widths = np.array([np.ptp(it) for it in slices])
    is_aimed = abs(slices[0].mean() - slices[-1].mean()) < _ASTRAY + 0.1 * length
    has_shaft = np.ptp(widths[:3]) < 0.2 * widths.max()
    return bool(
        is_aimed and has_shaft and widths.max() > _HEAD * widths[:2].max() and widths[-1] < 0.8 * widths.max()
    )


def arrow_side(mark: Mark, lattice: Lattice) -> Odds:
    """Nothing for a bare triangle, which points three ways."""
    ink = _points([mark])
    sides = [side for side, way in lattice.ways.items() if _points_right(ink / way)]
    return {sides[0]: 0.98} if len(sides) == 1 and mark.size > _SHORTEST else {}


def arrows_from_centre(view: View, lattice: Lattice) -> Odds:
    """Each arm needs a head of its own. One long arrow through the centre has only one."""
    row, col = view.ink.cell
    ink, ways = _points(view.marks) - complex(col + 0.5, row + 0.5), lattice.ways
    if not len(ink) or (reach := np.abs(ink).max()) < _SHORTEST:
        return {}
    outer = ink[np.abs(ink) > 0.4 * reach]
    nearest = np.argmax([(outer / way).real for way in ways.values()], axis=0)
    arms = {side: outer[nearest == n] / way for n, (side, way) in enumerate(ways.items())}
    arms = {side: arm for side, arm in arms.items() if len(arm) and arm.real.max() > 0.6 * reach}
    if all(arm.real.max() > 0.8 * reach and _is_headed(arm) for arm in arms.values()):
        return {"".join(side for side in "NESWUD" if side in arms): 1.0} if arms else {}
    return arrow_side(view.marks[0], lattice) if len(view.marks) == 1 and len(arms) == 2 else {}


def _is_headed(arm: np.ndarray) -> bool:
    tip = arm.imag[arm.real > arm.real.max() - _TIP / 2]
    is_aimed = max(abs(tip.mean()), abs(arm.imag.max() + arm.imag.min()) / 2) < _ASTRAY
    return bool(is_aimed and np.ptp(arm.imag) > _HEAD * np.ptp(tip))
