"""Finds round marks on the centres, edges and corners of cells, by their outline alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np

from puzzlekeys.recognize.board.pieces import Piece
from puzzlekeys.recognize.board.ruling import Site, pixel, window
from puzzlekeys.recognize.board.straighten import CELL, MARGIN

SMALLEST, LARGEST = 4, 30  # radii, in pixels
FAINTEST = 22  # grey levels across an outline
FARTHEST = 4.5  # pixels from its site
SMOOTH, JAGGED = 0.45, 1.3  # pixels by which an outline may stray from its circle
BATCH = 500  # sites
# Rays that pass between the grid's lines, in degrees.
_ANGLES = np.radians([quarter + angle for quarter in range(0, 360, 90) for angle in (22, 34, 45, 56, 68)])
_RADII = np.arange(0, LARGEST + 5, dtype=np.float32)
_FIT = np.c_[np.ones(len(_ANGLES)), np.cos(_ANGLES), np.sin(_ANGLES)]


@dataclass(frozen=True)
class Dot:
    """Lengths are in pixels of the straightened grid, and tones are grey levels."""

    site: Site
    x: float
    y: float
    radius: float
    fill: float
    rim: float
    ground: float

    @property
    def lightness(self) -> float:
        """Of its inside: 0 for black, 1 for the paper round it."""
        return min(self.fill / max(self.ground, 1), 1)

    def paint(self, mask: np.ndarray, margin: float = 3) -> None:
        centre = round(8 * self.x), round(8 * self.y)
        cv2.circle(mask, centre, round(8 * (self.radius + margin)), 1, -1, shift=3)


def _rays(grey: np.ndarray, centres: np.ndarray, angles: np.ndarray = _ANGLES) -> np.ndarray:
    """Tones by centre, angle and radius."""
    xs, ys = (
        centres[:, axis, None].astype(np.float32) + np.outer(turn(angles), _RADII).ravel().astype(np.float32)
        for axis, turn in enumerate((np.cos, np.sin))
    )
    rays = cv2.remap(grey, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(rays, np.float32).reshape(len(centres), len(angles), -1)


def _lightening(rays: np.ndarray) -> np.ndarray:
    gain = np.zeros_like(rays)
    gain[..., 1:-2] = np.minimum(rays[..., 2:-1], rays[..., 3:] + 12) - rays[..., :-3]
    return gain


def _outline(gain: np.ndarray, radius: int, slack: float) -> np.ndarray | None:
    """The radius and the centre's offset of the circle on which the rays lighten, if they do so on one."""
    low = max(radius - 4, 2)
    near = gain[:, low : radius + 4]
    strength = near.max(axis=1, keepdims=True)
    weights = np.maximum(near - 0.6 * strength, 0) + 1e-6
    found = low + (weights * np.arange(near.shape[1])).sum(axis=1) / weights.sum(axis=1)
    kept = strength[:, 0] > FAINTEST / 2
    for _ in range(3):
        circle = np.linalg.lstsq(_FIT[kept], found[kept], rcond=None)[0]
        errors = np.abs(_FIT @ circle - found)
        allowed = slack + 0.035 * circle[0]
        kept &= errors < max(allowed, 0.6 * errors[kept].max(initial=0))
        if kept.sum() < 0.78 * len(kept):
            return None
    is_round = (errors < allowed).mean() >= 0.8
    return circle if is_round and np.hypot(*circle[1:]) < min(FARTHEST, 0.5 * circle[0]) else None


def _measured(grey: np.ndarray, site: Site, x: float, y: float, radius: float) -> Dot:
    rays, edge = _rays(grey, np.array([[x, y]]))[0], round(radius)
    rings = np.median(rays, axis=0)
    rim = float(rings[max(edge - 4, 0) : edge + 1].min())
    ground = float(np.percentile(rays[:, edge + 2 : edge + 5].max(axis=1), 70))
    if radius > 0.22 * CELL:  # There may be writing in it.
        fill = float(np.median(rays[:, round(0.5 * radius) : round(0.8 * radius)]))
    else:  # A line may show through it, and its rim blurs inwards.
        fill = float(rings[: max(round(0.6 * radius), round(radius) - 3, 3)].max())
    return Dot(site, x, y, radius, fill, rim, ground)


def _widened(gains: np.ndarray) -> np.ndarray:
    return cv2.dilate(gains.reshape(-1, len(_RADII)), np.ones((1, 5), np.uint8)).reshape(gains.shape)


def _promising(grey: np.ndarray, where: Sequence[Site], smallest: int) -> list[Site]:
    """The sites at which three of the four diagonal rays lighten together; most of a grid's are bare."""
    kept: list[Site] = []
    for start in range(0, len(where), BATCH):
        batch = where[start : start + BATCH]
        gains = _lightening(_rays(grey, _centres(batch), _ANGLES[2::5]))
        counts = (_widened(gains)[..., smallest:] > FAINTEST / 2).sum(axis=1, dtype=np.uint8)
        kept += compress(batch, counts.max(axis=1) >= 3)
    return kept


def _centres(where: Sequence[Site]) -> np.ndarray:
    return MARGIN + (np.array(where)[:, ::-1] + 0.5) * CELL - 0.5


def find_dots(
    grey: np.ndarray, where: Sequence[Site], smallest: int = SMALLEST, slack: float = SMOOTH
) -> list[Dot]:
    """At each site the outermost circle, hollow or filled, from the radius `smallest` up."""
    dots, where = [], _promising(grey, where, smallest)
    for start in range(0, len(where), BATCH):
        batch = where[start : start + BATCH]
        centres = _centres(batch)
        gains = _lightening(_rays(grey, centres))
        scores = np.sort(_widened(gains), axis=1)[:, len(_ANGLES) // 5]
        scores[:, :smallest] = scores[:, LARGEST + 1 :] = 0
        typical = np.median(gains, axis=1) + 0.01 * scores
        peaks = (scores > FAINTEST) & (typical >= np.maximum(np.roll(typical, 1, 1), np.roll(typical, -1, 1)))
        for i in np.flatnonzero(peaks.any(axis=1)).tolist():
            for radius in np.flatnonzero(peaks[i])[::-1].tolist():
                if (circle := _outline(gains[i], radius, slack)) is not None and circle[0] >= SMALLEST:
                    x, y = (centres[i] + circle[1:]).tolist()
                    dots.append(_measured(grey, batch[i], x, y, float(circle[0])))
                    break
    return dots


def written_in(picture: np.ndarray, dot: Dot) -> Piece:
    """The contrast of what is written in a circle."""
    half = CELL // 2
    grey = picture[window(dot.site, half)].astype(np.float32)
    x, y = (middle - half for middle in pixel(dot.site))
    depths = dot.radius - np.hypot(
        *(np.mgrid[:CELL, :CELL] + np.array([y - dot.y, x - dot.x])[:, None, None])
    )
    contrast = np.maximum((dot.fill - grey) * (1 if dot.lightness > 0.5 else -1), 0)
    rings = ((k, contrast[(depths >= k) & (depths < k + 1)]) for k in range(2, 9))
    rim = next((k for k, ring in rings if not ring.size or np.median(ring) < 35), 8)
    ink = (contrast * (depths >= rim + 0.5)).astype(np.uint8)
    owners = cv2.connectedComponents((ink > 0.25 * ink.max()).view(np.uint8))[1]
    central = np.isin(owners, owners[(depths > 0.4 * dot.radius) & (owners > 0)])  # no remains of the rim
    return Piece(x, y, ink * cv2.dilate(central.view(np.uint8), np.ones((3, 3), np.uint8)))
