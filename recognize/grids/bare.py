"""Finds grids that have no lines at all: circled clues in rows and columns, or a full array of digits."""

from collections.abc import Iterator, Sequence

import numpy as np

from puzzlekeys.recognize.grids.circles import alike, clued_circles
from puzzlekeys.recognize.grids.dotted import next_alike
from puzzlekeys.recognize.grids.ink import Ink
from puzzlekeys.recognize.grids.lattice import MIN_PITCH, Lattice
from puzzlekeys.recognize.grids.points import MOST_POINTS, free_pieces, lattice_through, linked_groups, links
from puzzlekeys.solve.model.geometry import Box

_FEWEST_CIRCLES = 5
_WIDEST_GAP = 4.5  # cells without a clue, right across, that part two grids
_FEWEST_SCATTERED = 8  # steps between lines with a circle, both ways together
_FAR_APART = 3.5  # diameters
_FEWEST_DIGITS = 4  # a side


def _pitches(lengths: np.ndarray, diameter: float) -> Iterator[float]:
    """The steps that measure the short links, and that a circle could fill; the longest first."""
    shortest = float(np.median(lengths[lengths < 1.1 * lengths.min()]))
    short = lengths[lengths < 3.2 * shortest]
    for parts in (1, 2, 3, 4):
        counts = np.round(short * parts / shortest)
        fits = np.abs(short * parts / shortest - counts) < 0.13
        if fits.mean() >= 0.78 and 0.55 * diameter < shortest / parts < 1.9 * diameter:
            yield float(short[fits].sum() / counts[fits].sum())


def _parted(points: np.ndarray, pitch: float) -> list[np.ndarray]:
    """Two grids may keep step by chance. A wide gap tells them apart, and so does a repetition."""
    for axis in (0, 1):
        ranked = points[np.argsort(points[:, axis])]
        gaps = np.diff(ranked[:, axis]) / pitch
        for at in (np.flatnonzero(gaps > 0.5) + 1).tolist():
            first, second = (half - half.min(axis=0) for half in (ranked[:at], ranked[at:]))
            misses = np.abs(first[:, None] - second).max(axis=2).min(axis=1)
            repeats = len(first) == len(second) >= _FEWEST_CIRCLES and misses.max() < 0.2 * pitch
            if gaps[at - 1] > _WIDEST_GAP or (repeats and np.ptp(first[:, axis]) > 2.5 * pitch):
                return _parted(ranked[:at], pitch) + _parted(ranked[at:], pitch)
    return [points]


def _at_one_pitch(points: np.ndarray, diameter: float, origin: tuple[int, int]) -> list[Lattice]:
    pairs, lengths = links(points, 0.15 * diameter)
    for pitch in _pitches(lengths, diameter) if len(pairs) else ():
        in_step = np.abs(lengths / pitch - np.round(lengths / pitch)) < 0.12
        groups = linked_groups(pairs[in_step], len(points))
        parts = [it for group in groups for it in _parted(points[group], pitch) if len(it) >= _FEWEST_CIRCLES]
        found = [(len(it), lattice) for it in parts if (lattice := lattice_through(it, pitch, origin))]
        # A circle that is left over inside a grid stands between its cells: they are too large.
        if found and all(sum(it.box.holds(*at) for at in points + origin) == count for count, it in found):
            return [lattice for _, lattice in found]
    return []


def _scattered(points: np.ndarray, diameter: float, origin: tuple[int, int]) -> list[Lattice]:
    """Few of the circles share a line, but the lines that have one keep step."""
    gaps = np.diff(np.sort(points, axis=0), axis=0)
    gaps = gaps[gaps > 0.15 * diameter]
    pitch = next(_pitches(gaps, diameter), None) if len(gaps) >= _FEWEST_SCATTERED else None
    if not pitch or len(_parted(points, pitch)) > 1:
        return []
    return [lattice] if (lattice := lattice_through(points, pitch, origin)) else []


def _lattices_of(points: np.ndarray, diameter: float, origin: tuple[int, int]) -> list[Lattice]:
    """Grids that stand far apart may have circles of one size, and cells of two."""
    if len(points) < _FEWEST_CIRCLES:
        return []
    if found := _at_one_pitch(points, diameter, origin):
        is_left = [not any(it.box.grown(3 * it.pitch).holds(*at) for it in found) for at in points + origin]
        return found + _lattices_of(points[is_left], diameter, origin)
    ranked = np.sort(points, axis=0)
    gaps = np.diff(ranked, axis=0)
    if gaps.max() < _FAR_APART * diameter:
        return _scattered(points, diameter, origin)
    at, axis = np.unravel_index(gaps.argmax(), gaps.shape)
    is_first = points[:, axis] <= ranked[at, axis]
    return [it for half in (is_first, ~is_first) for it in _lattices_of(points[half], diameter, origin)]


def find_circled(ink: Ink, taken: Sequence[Box]) -> Iterator[Lattice]:
    for points, diameter in alike(clued_circles(ink, taken)[:MOST_POINTS]):
        yield from _lattices_of(points, diameter, ink.origin)


def lone_glyphs(ink: Ink, taken: Sequence[Box]) -> np.ndarray:
    """Pieces of a digit's shape with nothing close to their left or right."""
    x, y, w, h, _ = ink.stats.T
    alone = (h >= MIN_PITCH) & (h < 12 * MIN_PITCH) & (w < 0.9 * h)
    for share in (0.1, 0.2, 0.3, 0.4, 0.5):
        for column in (x - 1 - (share * h).astype(int), x + w + (share * h).astype(int)):
            for row in (y + h // 2, y + h * 7 // 8):
                alone &= ink.mask[row, column.clip(0, ink.mask.shape[1] - 1)] == 0
    return np.asarray(ink.stats[free_pieces(ink, taken, alone)])


def find_arrays(ink: Ink, taken: Sequence[Box]) -> Iterator[Lattice]:
    glyphs = lone_glyphs(ink, taken)
    if len(glyphs) < _FEWEST_DIGITS**2:
        return
    points, heights = glyphs[:, :2] + (glyphs[:, 2:4] - 1) / 2, glyphs[:, 3].astype(float)
    (right, dx), (down, dy) = (next_alike(points, heights, axis, 0.15) for axis in (0, 1))
    dx, dy = (np.where(np.isfinite(it), it, 0) for it in (dx, dy))
    square = np.flatnonzero((np.abs(dx - dy) < 0.12 * dx) & (dx < 4 * heights) & (down[right] == right[down]))
    pairs = np.concatenate([np.column_stack([square, it[square]]) for it in (right, down, down[right])])
    for group in linked_groups(pairs, len(points)):
        pitch = np.median(dy[np.intersect1d(group, square)]) if len(group) >= _FEWEST_DIGITS**2 else None
        lattice = lattice_through(points[group], float(pitch), ink.origin) if pitch else None
        if lattice and min(lattice.rows, lattice.cols) >= _FEWEST_DIGITS and len(lattice.cells) == len(group):
            yield lattice
