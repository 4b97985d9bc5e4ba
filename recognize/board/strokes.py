"""Finds lines that run from centre to centre, as thermometers and arrows do, and paints them out."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from puzzlekeys.recognize.board.dots import find_dots
from puzzlekeys.recognize.board.lines import DARK_CELL
from puzzlekeys.recognize.board.ruling import bare_grid, grid_behind, grounds, pixel, window
from puzzlekeys.recognize.board.straighten import CELL, MARGIN
from puzzlekeys.solve.model.puzzle import Cell

Step = tuple[Cell, Cell]  # in reading order

WIDEST = 24  # pixels from a line's axis to its side
FAINTEST = 16  # grey levels
PALE = 0.62  # of the darkest ink: writing stands out from a line up to this contrast
SMALLEST_WRITING = 0.3 * CELL  # what is left in a cell and is lower than this belongs to the line
THICK = 4  # pixels of half width, from which a line cannot be bridged
SMALLEST_BULB = 12  # pixels of radius
_ACROSS = np.arange(-WIDEST - 2, WIDEST + 3)


@dataclass(frozen=True)
class Strokes:
    steps: tuple[Step, ...]
    half_width: float  # pixels
    contrast: float  # on the axis
    outline: float  # the contrast of one, if it has one
    bulbs: Mapping[Cell, float]  # with their radius


def _centre(cell: Cell) -> np.ndarray:
    return np.subtract(pixel(cell), 0.5)


def _sampled(picture: np.ndarray, points: np.ndarray) -> np.ndarray:
    xs, ys = (np.round(points[..., k]).astype(int).clip(0, picture.shape[1 - k] - 1) for k in (0, 1))
    return np.asarray(picture[ys, xs])


def _ink(grey: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The contrast with each cell's background, and where the grid's own lines hide it."""
    ground = np.pad(grounds(grey).repeat(CELL, axis=0).repeat(CELL, axis=1), MARGIN, mode="edge")
    hidden = cv2.subtract(ground, cv2.erode(bare_grid(grey), np.ones((3, 3), np.uint8))) > FAINTEST
    for axis in (hidden, hidden.T):
        for offset in (-1, 0):
            axis[MARGIN + offset :: CELL] = True
    return cv2.subtract(ground, grey), hidden


def _crossings(ink: np.ndarray, hidden: np.ndarray, steps: Sequence[Step]) -> np.ndarray:
    """By step and distance from its axis: the ink that runs all through its middle, on both sides."""
    starts, ends = (np.array([_centre(step[k]) for step in steps]) for k in (0, 1))
    ways = (ends - starts)[:, None, None, :]
    across = ways[..., ::-1] * (1, -1) / np.linalg.norm(ways, axis=3, keepdims=True)
    along = np.linspace(-1, 1, 21)[:, None, None] * np.where(ways.all(axis=3, keepdims=True), 0.24, 0.16)
    points = (starts + ends)[:, None, None, :] / 2 + along * ways + _ACROSS[:, None] * across
    unseen = _sampled(hidden, points)
    seen = np.where(unseen, 0, _sampled(ink, points)).astype(np.uint8)
    seen = cv2.dilate(seen.reshape(-1, len(_ACROSS)), np.ones((1, 5), np.uint8)).reshape(seen.shape)
    runs = np.sort(np.where(unseen, 255, seen), axis=1)[:, 1] * ((~unseen).sum(axis=1) >= 4)
    return np.asarray(np.minimum(runs, runs[:, ::-1])[:, WIDEST + 2 : -2])


def _reach(ink: np.ndarray, cell: Cell, steps: Iterable[Step], level: float) -> float:
    """How far the ink spreads from a cell's centre, in nearly every direction but those of its steps."""
    angles = np.radians(np.arange(0, 360, 7.5))
    ways = np.c_[np.cos(angles), np.sin(angles)]
    for a, b in steps:
        if cell in (a, b):
            way = _centre(b if a == cell else a) - _centre(cell)
            ways = ways[ways @ way < 0.8 * np.linalg.norm(way)]
    radii = np.arange(CELL // 2 - 1)
    inked = _sampled(ink, _centre(cell) + radii[:, None] * ways[:, None, :]) > level
    return float(np.percentile((inked * radii).max(axis=1), 25)) if len(ways) else 0.0


def find_strokes(grey: np.ndarray, diagonal: bool, thin: bool, mixed: bool = False) -> Strokes:
    """`thin` lines may start at a hollow circle; others may be outlined tubes.

    With `mixed`, the grid has both thin and thick lines, and only the one sort is taken.
    """
    light = {(r, c) for r, c in np.argwhere(grounds(grey) > DARK_CELL).tolist()}
    moves = [(0, 1), (1, 0)] + [(1, -1), (1, 1)] * diagonal
    pairs = [((r, c), (r + i, c + j)) for r, c in sorted(light) for i, j in moves if (r + i, c + j) in light]
    if not pairs:
        return Strokes((), 0, 0, 0, {})
    ink, hidden = _ink(grey)
    ink[hidden] = 0
    circles = np.zeros_like(ink)
    for dot in find_dots(grey, sorted(light)) if thin else ():
        if dot.radius > 0.28 * CELL:
            dot.paint(circles, 1)
    crossings = _crossings(ink, hidden | (circles > 0), pairs)
    if mixed:
        crossings = crossings * ((crossings[:, THICK + 2] > 0.5 * crossings[:, 0]) != thin)[:, None]
    counts = (crossings > FAINTEST).sum(axis=0)
    outlined = not thin and bool(counts[6:].max() > 1.2 * counts[0])
    strengths = crossings[:, 6 + int(crossings[:, 6:].sum(axis=0).argmax()) if outlined else 0]
    found = strengths > max(FAINTEST, 0.35 * float(np.sort(strengths)[-3:].min()))
    if not found.any():
        return Strokes((), 0, 0, 0, {})
    steps = [pair for pair, is_step in zip(pairs, found) if is_step]
    profile = np.median(crossings[found], axis=0)
    half_width = max(float(np.flatnonzero(profile > 0.5 * profile.max()).max()) - 1.5, 1)
    outlined = outlined or bool(profile.max() > 1.6 * profile[0] + 10)
    level = 0.45 * float(profile.max())
    reaches = {cell: _reach(ink, cell, steps, level) for cell in {cell for step in steps for cell in step}}
    least = max(0.82 * max(reaches.values()), 1.15 * half_width + 2, SMALLEST_BULB)
    bulbs = {cell: reach for cell, reach in reaches.items() if reach >= least}
    if outlined and not mixed:  # A tube may be its bulb alone, but so looks an arrow's circle.
        alone = {cell: _reach(ink, cell, (), level) for cell in light - set(reaches)}
        bulbs |= {cell: reach for cell, reach in alone.items() if reach >= least}
    steps = [(a, b) for a, b in steps if a not in bulbs or b not in bulbs]
    return Strokes(tuple(steps), half_width, float(profile[0]), outlined * float(profile.max()), bulbs)


def _point(place: np.ndarray) -> tuple[int, int]:
    return round(place[0]), round(place[1])


def _segments(strokes: Strokes) -> list[tuple[np.ndarray, np.ndarray]]:
    """Those of a thin line end at the rim of a circle."""
    segments = []
    for a, b in strokes.steps:
        way = (
            (_centre(b) - _centre(a)) / np.linalg.norm(_centre(b) - _centre(a)) * (strokes.half_width < THICK)
        )
        segments.append(
            (_centre(a) + way * strokes.bulbs.get(a, 0), _centre(b) - way * strokes.bulbs.get(b, 0))
        )
    return segments


def _silhouette(shape: tuple[int, ...], strokes: Strokes, margin: float) -> np.ndarray:
    mask = np.zeros(shape, np.uint8)
    for start, end in _segments(strokes):
        cv2.line(mask, _point(start), _point(end), 1, max(round(2 * (strokes.half_width + margin)), 1))
    for cell, radius in strokes.bulbs.items():
        cv2.circle(mask, pixel(cell), max(round(radius + margin + 0.5), 1), 1, -1)
    return mask


def faded(grey: np.ndarray, contrast: float) -> np.ndarray:
    """Without all ink up to this contrast; darker ink keeps its shape."""
    paper = float(np.percentile(grey[::7, ::7], 85))
    return np.asarray(cv2.convertScaleAbs(grey, alpha=paper / max(paper - 1.15 * contrast - 10, 40)))


def _bridged(grey: np.ndarray, start: np.ndarray, end: np.ndarray, half_width: float) -> None:
    """Erases a thin line in place. A stroke that crosses it is dark on both sides, and stays."""
    way = (end - start) / np.linalg.norm(end - start)
    mask = np.zeros_like(grey)
    cv2.line(mask, _point(start), _point(end), 1, round(2 * half_width) + 4)
    ys, xs = np.nonzero(mask)
    normal, points = np.array([way[1], -way[0]]), np.c_[xs, ys]
    axis = points - ((points - start) @ normal)[:, None] * normal
    sides = [axis + sign * (half_width + 2) * normal for sign in (-1, 1)]
    across = np.min(
        [
            np.maximum(_sampled(grey, sides[0] + k * way), _sampled(grey, sides[1] - k * way))
            for k in (-3, 0, 3)
        ],
        axis=0,
    )
    grey[ys, xs] = np.maximum(across, grey[ys, xs])


def _without_head(grey: np.ndarray, clean: np.ndarray, before: Cell, last: Cell, strokes: Strokes) -> None:
    """Takes an arrow's head out of `clean`, wherever in the last cell its tip and its barbs lie."""
    way = _centre(last) - _centre(before)
    way /= np.linalg.norm(way)
    trials = []
    for shift in range(-20, 17, 2):
        for angle in np.radians(np.arange(20, 56, 7)):
            tip = _centre(last) + shift * way
            barbs = [-np.cos(angle) * way + sign * np.sin(angle) * way[::-1] * (1, -1) for sign in (-1, 1)]
            tones = [_sampled(grey, tip + np.arange(3, 12)[:, None] * barb).mean() for barb in barbs]
            trials.append((max(tones), tip, barbs))
    _, tip, barbs = min(trials, key=lambda trial: trial[0])
    for end in (*(tip + 20 * barb for barb in barbs), _centre(before)):
        _bridged(clean, tip, end, strokes.half_width)


def without_strokes(
    grey: np.ndarray, strokes: Strokes, heads: Collection[Step] = (), writing: bool = True
) -> np.ndarray:
    """`heads` are the last steps of arrows, in their direction. With `writing`, what is on a line stays."""
    clean = grey.copy()
    outer, inner = (_silhouette(grey.shape, strokes, margin) > 0 for margin in (3.5, -4.5))
    bare = grid_behind(grey, outer.view(np.uint8))
    darkest = float(cv2.subtract(cv2.erode(bare, np.ones((5, 5), np.uint8)), grey).max())
    if not writing:
        outer = _silhouette(grey.shape, strokes, 0.45 * strokes.half_width + 4) > 0
        clean[outer] = 255
    elif strokes.outline and strokes.outline < PALE * darkest:
        clean[outer] = faded(grey, strokes.outline)[outer]
    elif strokes.outline:
        clean = np.where(inner, faded(grey, strokes.contrast), np.where(outer, 255, grey)).astype(np.uint8)
    elif strokes.contrast < PALE * darkest or strokes.half_width >= THICK:
        for _, last in heads:
            outer[window(last, CELL // 2 - 4)] = True
        clean[outer] = faded(grey, strokes.contrast)[outer]
    else:
        for before, last in heads:
            _without_head(grey, clean, before, last, strokes)
        for start, end in _segments(strokes):
            _bridged(clean, start, end, strokes.half_width)
        darker = cv2.subtract(bare, grey) > 1.1 * strokes.contrast + 35
        clean[darker] = grey[darker]
    for cell, radius in strokes.bulbs.items():
        rim = np.zeros_like(grey)
        cv2.circle(rim, pixel(cell), round(radius), 1, 8)
        clean[rim > 0] = 255
    changed = clean != grey
    clean[changed] = np.minimum(clean, bare)[changed]
    for cell in {cell for step in strokes.steps for cell in step}:
        area = window(cell, CELL // 2)
        left = cv2.subtract(bare[area], clean[area])[6:-6, 6:-6] > 70
        _, _, stats, _ = cv2.connectedComponentsWithStats(
            cv2.dilate(left.view(np.uint8), np.ones((3, 3), np.uint8))
        )
        covered = cv2.dilate(outer[area].view(np.uint8), np.ones((9, 9), np.uint8))[6:-6, 6:-6] > 0
        is_head = any(cell == last for _, last in heads)
        if stats[1:, 3].max(initial=0) < SMALLEST_WRITING and (is_head or not (left & ~covered).any()):
            inside = window(cell, CELL // 2 - 3)
            clean[inside] = bare[inside]
    return clean
