"""Finds grids of hexagons, from the circles that fit into their empty cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import cv2
import numpy as np

from puzzlekeys.extract.blots import chosen_blots
from puzzlekeys.recognize.grids.candidates import best_of, unruled
from puzzlekeys.recognize.grids.circles import clued_circles
from puzzlekeys.recognize.grids.ink import Ink, kernel
from puzzlekeys.recognize.grids.lattice import HEXAGON_STEP, MAX_CELLS_A_SIDE, MIN_PITCH, Lattice, transform
from puzzlekeys.recognize.grids.traced import commonest_first, empty_spots
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.grid import STEPS

_MOST_FAILURES = 5  # seeds that lead to no grid, on one page
_MOST_SPOTS = 800
_WIDEST_CELL = 260  # pixels
_CROWD, _CROWD_REACH = 7, 56  # dashes or dots, within about so many pixels; dirt is sparser
_FEWEST_CELLS = 7
_FEWEST_SPECKS = 12  # dashes or dots
_THICKEST_DASH = 6  # pixels
_MOST_TILT = 0.14  # radians
_LEAST_ALIGNED = 0.8  # 1 if the ways to a cell's neighbours are all 60° apart
_WINDOW = np.linspace(-0.15, 0.15, 15)  # cells round a corner, or the middle of a side
_OFF_MIDDLE = np.outer((-1, 1), np.linspace(0.14, 0.22, 5)).ravel()  # along a side, where circles keep away
_STUBS = np.outer((-1, 1), (0.14, 0.17, 0.2))  # what a white dot or a tube leaves of a side
_WIDEST_ON_CORNER, _ON_CORNER = 0.6, 0.16  # cells across a circle, and the least radius of one
_WIDER_TUBE = 0.03  # cells; only where the frame is known, since its corners reach that far too
_FEWEST_INKED = 3  # sides of a cell that are not hidden so
_FEWEST_SIDES, _MOST_ALIKE = (
    18,
    0.6,
)  # of an outline, and the share that are as long and slope as hexagons' do
_SLACK = 0.085  # cells, across both ways from a line's place
_USUAL_MISS = 0.03  # cells from a line to its place
_INERTIA = 0.05  # against the weight of one side
_FEWEST_IN_PERSPECTIVE = 16  # cells
_LEAST_INKED, _WELL_INKED = 0.4, 0.75  # of a side, which may be dashed
_BARER_ENDS = 0.15  # by that share its ends may have less ink than its middle
_MOST_FILLED = 0.8  # of a drawing's box
# Of the cells, between lines and between dots. Dense text and dark panels have ink on every side too.
_LEAST_CLEAR = (0.15, 0.6)
_MOST_STRAY = 0.05  # of the points of the cells
_LEAST_LOOSE_DOTS = 0.2  # of the corners; a printed solution joins the others
_TOUCHING = np.array([[0, 1, 1], [1, 1, 1], [1, 1, 0]], np.uint8)  # a cell's neighbours in axial coordinates


def hexagon_corners(flat_topped: bool) -> np.ndarray:
    """Round a cell's centre, in grid units."""
    angles = np.radians(np.arange(6) * 60 + (0 if flat_topped else 30))
    return np.column_stack([np.cos(angles), np.sin(angles)]) * 0.5 / HEXAGON_STEP


def find_hexagons(ink: Ink, taken: Sequence[Box]) -> list[Lattice]:
    """Drawn in solid, dashed or dotted lines, or only by their corners."""
    found: list[Lattice] = []
    for is_solid in (True, False):  # Thin glyphs pass for dashes, and may leave no cell empty.
        whole = [it.box.grown(0.3 * it.pitch) for it in found if not it.cut and _is_one_piece(it, ink)]
        strokes = _strokes(ink, [*taken, *whole], is_solid)
        if strokes.sum() >= (1 if is_solid else _FEWEST_SPECKS):
            lines = chosen_blots(ink.mask, ink.labels, strokes)
            found += _between(lines, ink, is_solid)
            if all(it.cut for it in found):
                found += _without_circles(lines, ink, is_solid)
        if is_solid and strokes.any() and all(it.cut for it in found):
            found += _within_outlines(strokes, ink)
    return [it.lattice for it in best_of([unruled(it) for it in found])]


def _is_one_piece(lattice: Lattice, ink: Ink) -> bool:
    """If not, it may be a chance pattern among the dashes of finer hexagons."""
    return bool(
        (ink.stats[1:, 2:4] > 0.8 * np.array([lattice.box.width, lattice.box.height])).all(axis=1).any()
    )


def _on_sheet(lattice: Lattice, ink: Ink) -> Lattice:
    shift = np.array([[1, 0, ink.origin[0]], [0, 1, ink.origin[1]], [0, 0, 1]])
    return replace(lattice, to_sheet=shift @ lattice.to_sheet)


def _within_outlines(strokes: np.ndarray, ink: Ink) -> Iterator[Lattice]:
    """Where thermometers leave no cell empty, the zigzag of the frame shows where one lies."""
    for label in np.flatnonzero(strokes).tolist():
        x, y, width, height = ink.stats[label, :4].tolist()
        own = (ink.labels[y : y + height, x : x + width] == label).view(np.uint8)
        contour = cv2.findContours(own, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(x, y))[0][0]
        corners = cv2.approxPolyDP(contour, 0.008 * max(width, height) + 1, True)[:, 0] @ (1, 1j)
        for seed in islice(_seeds_in(corners), _MOST_FAILURES):
            if (lattice := _drawn_part(seed, ink, by_dots=False, is_framed=True)) and not lattice.cut:
                yield _on_sheet(lattice, ink)
                break


def _seeds_in(corners: np.ndarray) -> Iterator[Lattice]:
    """The cell at each outer corner of an outline, which runs counterclockwise."""
    sides = np.roll(corners, -1) - corners
    if len(sides) < _FEWEST_SIDES:
        return
    length, slopes = np.percentile(abs(sides), 55), np.exp(6j * np.angle(sides))
    is_alike = (abs(abs(sides) / length - 1) < 0.25) & (abs(np.angle(slopes / slopes.sum())) < 0.9)
    if is_alike.mean() < _MOST_ALIKE or length < MIN_PITCH:
        return
    slope = slopes[is_alike].sum()
    flat_topped = bool(slope.real > 0)
    tilt = np.angle(slope if flat_topped else -slope) / 6
    is_outer = (np.angle(sides / np.roll(sides, 1)) < 0) & is_alike & np.roll(is_alike, 1)
    for k in np.flatnonzero(is_outer) if abs(tilt) < _MOST_TILT else ():
        inwards = sides[k] / abs(sides[k]) - sides[k - 1] / abs(sides[k - 1])
        middle = corners[k] + 1.08 * length * inwards / abs(inwards)  # The corner lies outside the line.
        yield _seed(
            middle, 2 * HEXAGON_STEP * np.median(abs(sides[is_alike])) * np.exp(1j * tilt), flat_topped
        )


def _seed(middle: complex, unit: complex, flat_topped: bool) -> Lattice:
    matrix = np.array([[unit.real, -unit.imag, middle.real], [unit.imag, unit.real, middle.imag], [0, 0, 1]])
    return Lattice(1, 1, matrix, "hexagons", flat_topped=flat_topped)


def _without_circles(lines: np.ndarray, ink: Ink, is_solid: bool) -> Iterator[Lattice]:
    """Where circles are a good part of the lines, the cells' hollows differ in size."""
    rest = _with_circles(ink, lines, 0, np.inf, _THICKEST_DASH)
    if 0 < cv2.countNonZero(rest) < 0.8 * cv2.countNonZero(lines):
        yield from _between(rest, ink, is_solid)


def _between(lines: np.ndarray, ink: Ink, is_solid: bool) -> Iterator[Lattice]:
    coarse = cv2.dilate(lines, kernel(2, 2))[::2, ::2].copy()
    left, top, width, height = cv2.boundingRect(coarse)
    spots = 2 * (empty_spots(coarse[top : top + height, left : left + width], cv2.DIST_L2) + (left, top, 0))
    boxes, failures = list[Box](), 0
    for seed in _seeds(commonest_first(spots[spots[:, 2] < _WIDEST_CELL / 2])[:_MOST_SPOTS]):
        if failures >= _MOST_FAILURES:
            return
        if any(box.holds(*seed.to_sheet[:2, 2]) for box in boxes):
            continue
        lattice = _drawn_part(seed, ink, by_dots=False)
        if not (lattice or is_solid):
            lattice = _drawn_part(seed, ink, by_dots=True)
        if lattice:
            yield _on_sheet(lattice, ink)
        if lattice and not lattice.cut:
            boxes.append(lattice.box)
        else:
            failures += 1


def _strokes(ink: Ink, taken: Sequence[Box], is_solid: bool) -> np.ndarray:
    """The pieces that may be lines, or else dashes or dots too."""
    sizes = ink.stats[:, 2:4]
    least, density = sizes.min(axis=1), ink.stats[:, 4] / sizes.prod(axis=1).clip(1)
    wanted = (least > 2.5 * MIN_PITCH) & (density < _MOST_FILLED)
    if not is_solid:
        is_dot = (np.ptp(sizes, axis=1) <= 2) & (density > 0.68) & (least < 1.5 * MIN_PITCH)
        small = (ink.stats[:, 4] <= _THICKEST_DASH * np.hypot(*sizes.T)) | is_dot | (density < 0.3)
        places = tuple((ink.stats[:, :2] // _CROWD_REACH).T)
        crowds = np.zeros(np.max(places, axis=1) + 1, np.float32)
        np.add.at(crowds, places, small)
        wanted |= small & (cv2.boxFilter(crowds, -1, (3, 3), normalize=False)[places] >= _CROWD)
    wanted[0] = False
    x, y = (ink.stats[:, :2] + sizes / 2 + ink.origin).T
    for box in taken:
        wanted &= ~((box.x0 < x) & (x < box.x1) & (box.y0 < y) & (y < box.y1))
    return np.asarray(wanted)


def _seeds(spots: np.ndarray) -> Iterator[Lattice]:
    """Rough lattices of one cell, where the ways to like spots are 60° apart; the surest first."""
    places, radii = spots[:, 0] + 1j * spots[:, 1], spots[:, 2:]
    steps = places - places[:, None]
    # A circle reaches its cell's sides, or between dots its corners.
    near = (
        (abs(steps) > 1.65 * radii) & (abs(steps) < 2.8 * radii) & (abs(radii.T - radii) <= 2 + 0.2 * radii)
    )
    turns = np.zeros(len(spots), complex)  # each neighbour adds 1 if they stand in rows, -1 if in columns
    np.add.at(turns, near.nonzero()[0], np.exp(6j * np.angle(steps[near])))
    in_strip = (abs(steps) < radii).sum(axis=1) > 1  # Between two lines, spots overlap.
    for k in np.lexsort((-abs(turns.real), in_strip)):
        flat_topped = bool(turns[k].real < 0)
        tilt = np.angle(-turns[k] if flat_topped else turns[k]) / 6
        if abs(turns[k]) >= _LEAST_ALIGNED * max(near[k].sum(), 2) and abs(tilt) < _MOST_TILT:
            yield _seed(places[k], np.median(abs(steps[k, near[k]])) * np.exp(1j * tilt), flat_topped)


def _reshaped(ink: Ink, operation: int, reach: int) -> np.ndarray:
    """Every seed on a page asks for it."""
    if (key := ("reshaped", operation, reach)) not in ink.surveys:
        ink.surveys[key] = cv2.morphologyEx(ink.mask, operation, kernel(reach, reach))
    return np.asarray(ink.surveys[key])


def _with_circles(ink: Ink, picture: np.ndarray, value: int, widest: float, margin: int = 0) -> np.ndarray:
    """Painted over. A small circle with a number hides the lines at the corner that it stands on."""
    if "circles" not in ink.surveys:
        ink.surveys["circles"] = clued_circles(ink, ())
    small = [it for it in ink.surveys["circles"].tolist() if it[2] < widest]
    painted = picture.copy() if small else picture
    for x, y, diameter in small:
        cv2.circle(painted, (round(x), round(y)), round(diameter / 2) + margin, value, -1)
    return painted


class _Plane:
    """Follows the drawing outwards from one cell, whose centre is the origin of its grid units."""

    def __init__(self, seed: Lattice, ink: Ink, is_framed: bool) -> None:
        self.stubs = _STUBS + np.sign(_STUBS) * _WIDER_TUBE * is_framed
        self.seed, self.ink, self.matrix = seed, ink, seed.to_sheet
        self.corners = hexagon_corners(seed.flat_topped)
        self.ways = np.array([seed.towards(side) for side in seed.sides])
        self.alongs = self.ways[:, ::-1] * (-1, 1)
        reach = max(5, round(_SLACK * seed.pitch)) | 1
        self.thick = _reshaped(ink, cv2.MORPH_DILATE, reach)
        rims, widest = _reshaped(ink, cv2.MORPH_GRADIENT, 3), _WIDEST_ON_CORNER * seed.pitch
        self.covered = _with_circles(ink, self.thick, 1, widest)
        self.rims = _with_circles(ink, rims, 0, widest, _THICKEST_DASH)  # of lines and fills alike

    def middles(self, half: int) -> np.ndarray:
        basis = np.array([self.seed.towards("S"), self.seed.towards("E")])
        return np.asarray(np.moveaxis(np.indices((2 * half + 1,) * 2) - half, 0, -1) @ basis)

    def sampled(self, picture: np.ndarray, middles: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        """By middle, then by offset."""
        places = middles.reshape(*middles.shape[:-1], *[1] * (offsets.ndim - 1), 2) + offsets
        x, y = np.round(transform(self.matrix, places).clip(0, np.subtract(picture.shape[::-1], 1))).T
        return np.asarray(picture[y.astype(int), x.astype(int)].reshape(places.shape[:-1]))

    def inked_sides(self, middles: np.ndarray, picture: np.ndarray) -> np.ndarray:
        """The share of each side of each cell. A line between outside lists inks only the middle of some."""
        middle, ends = (
            self.sampled(picture, middles, self.ways[:, None] / 2 + it[:, None] * self.alongs[:, None])
            for it in (_WINDOW, _OFF_MIDDLE)
        )
        return np.asarray(np.minimum(middle.mean(axis=-1), ends.mean(axis=-1) + _BARER_ENDS))

    def cells(self, half: int, by_dots: bool) -> np.ndarray:
        middles = self.middles(half)
        if by_dots:
            return joined_cells(
                self.sampled(self.thick, middles, self.corners).min(axis=-1) > 0, (half, half)
            )
        shares = self.inked_sides(middles, self.covered)
        is_inked = shares > _LEAST_INKED
        stubs = self.ways[:, None, None] / 2 + self.stubs[..., None] * self.alongs[:, None, None]
        is_hidden = self.sampled(self.thick, middles, stubs).mean(axis=-1).min(axis=-1) > 0.5
        is_drawn = (is_inked | is_hidden) & (is_inked.sum(axis=-1, keepdims=True) >= _FEWEST_INKED)
        whole, halves = is_drawn.all(axis=-1), self.halves_of_plates(shares)
        return joined_cells(whole | halves if halves.sum() > whole.sum() else whole, (half, half))

    def halves_of_plates(self, shares: np.ndarray) -> np.ndarray:
        """Two cells that have one solid outline, and no line between them. If few are so, those are holes."""
        lacks_one = (shares == 1).sum(axis=-1) == len(self.ways) - 1
        beyond = np.stack([np.roll(lacks_one, np.negative(STEPS[it]), (0, 1)) for it in self.seed.sides], -1)
        return np.asarray(lacks_one & (beyond & (shares < _LEAST_INKED)).any(axis=-1))

    def are_clear(self, middles: np.ndarray) -> np.ndarray:
        """Whether no ink lies in the points of each cell; or nearer its centre, where circles fill those."""
        is_inked = self.sampled(self.thick, middles, 0.7 * self.corners) > 0
        round_corners = self.corners[:, None] + _ON_CORNER * np.vstack(
            [self.ways, HEXAGON_STEP * 2 * self.corners]
        )
        has_circle = self.sampled(self.covered, middles, round_corners).all(axis=-1)
        if not has_circle.any() or (is_inked & ~has_circle).mean() > _MOST_STRAY:
            return np.asarray(~is_inked.any(axis=-1))
        return np.asarray(~self.sampled(self.thick, middles, 0.4 * self.corners).any(axis=-1))

    def settle(self, middles: np.ndarray, by_dots: bool) -> None:
        """Moves the plane so that these cells' sides, or their corners, lie amid the ink near them."""
        probes = self.corners if by_dots else self.ways / 2
        across, along = (_WINDOW, _WINDOW) if by_dots else (0.75 * _WINDOW, _OFF_MIDDLE)
        window = (
            across[:, None, None] * self.ways[:, None, None] + along[:, None] * self.alongs[:, None, None]
        )
        inked = self.sampled(self.rims, middles, probes[:, None, None] + window).astype(float)
        seen = inked.sum(axis=(2, 3)) > 2
        offsets = (inked[..., None] * window).sum(axis=(2, 3))[seen] / inked.sum(axis=(2, 3))[seen, None]
        places, rows, wanted = (middles[:, None] + probes)[seen], [], []
        points = np.c_[places, np.ones(len(places))]
        # Each probe asks how far a small change of the eight terms of the matrix moves it along `way`.
        for ways in (self.ways, self.alongs)[: 1 + by_dots]:
            way = np.broadcast_to(ways, (*seen.shape, 2))[seen]
            slant = (
                -(way * places).sum(axis=1, keepdims=True) * places * (len(middles) >= _FEWEST_IN_PERSPECTIVE)
            )
            rows.append(np.c_[way[:, :1] * points, way[:, 1:] * points, slant])
            wanted.append((offsets * way).sum(axis=1))
        terms, misses, change = np.vstack(rows), np.concatenate(wanted), np.zeros(8)
        for _ in range(3):  # A clue near a side must not pull much.
            weighted = terms.T / (1 + ((misses - terms @ change) / _USUAL_MISS) ** 2)
            change = np.linalg.solve(weighted @ terms + _INERTIA * np.eye(8), weighted @ misses)
        self.matrix = self.matrix @ (np.eye(3) + np.append(change, 0).reshape(3, 3))

    def grown(self, by_dots: bool) -> np.ndarray:
        """The cells that hang together with the first, in a square array round it."""
        cells, half = np.ones((1, 1), np.uint8), 0
        while cells.any():
            for _ in range(2):
                self.settle(self.middles(half)[cells > 0], by_dots)
            if half and (half >= MAX_CELLS_A_SIDE or cells.sum() == cells[2:-2, 2:-2].sum()):
                return self.cells(half, by_dots)
            half = half + 1 + half // 2
            cells = self.cells(half, by_dots)
        return cells

    def goes_on(self, cells: np.ndarray, by_dots: bool) -> bool:
        """Whether a place next to the cells has more of its outline drawn than it shares with them."""
        middles = self.middles(len(cells) // 2)
        shared = cv2.filter2D(cells, -1, _TOUCHING, borderType=cv2.BORDER_CONSTANT)
        if by_dots:
            drawn = self.sampled(self.thick, middles, self.corners).sum(axis=2)
            drawn *= drawn == len(self.corners) - 1  # Fewer may all be those of its neighbours.
        else:
            drawn = (self.inked_sides(middles, self.thick) > _WELL_INKED).sum(axis=2)
        is_nearly_closed = (drawn > shared) & (drawn >= len(self.ways) - 1) & (not by_dots)
        return bool(((cells == 0) & (shared > 0) & ((drawn >= shared + 2) | is_nearly_closed)).any())


def _drawn_part(seed: Lattice, ink: Ink, by_dots: bool, is_framed: bool = False) -> Lattice | None:
    plane = _Plane(seed, ink, is_framed)
    cells = plane.grown(by_dots)
    left, top, cols, rows = cv2.boundingRect(cells)
    if cells.sum() < _FEWEST_CELLS or min(rows, cols) < 3:
        return None
    middles = plane.middles(len(cells) // 2)
    is_clear = plane.are_clear(middles[cells > 0])
    if not is_framed and is_clear.sum() < max(3, _LEAST_CLEAR[by_dots] * len(is_clear)):
        return None
    pieces = plane.sampled(ink.labels, middles[cells > 0], plane.corners)
    is_loose = (pieces > 0) & (ink.stats[pieces, 2:4].max(axis=2) < 0.3 * seed.pitch)
    if by_dots and is_loose.mean() < _LEAST_LOOSE_DOTS:
        return None
    x, y = middles[top, left] - 0.5
    absent = np.argwhere(cells[top : top + rows, left : left + cols] == 0).tolist()
    return replace(
        seed,
        rows=rows,
        cols=cols,
        to_sheet=plane.matrix @ np.array([[1, 0, x], [0, 1, y], [0, 0, 1]]),
        absent=frozenset((r, c) for r, c in absent),
        drawn="corners" if by_dots else "sides",
        cut=plane.goes_on(cells, by_dots),
    )


def joined_cells(cells: np.ndarray, start: tuple[int, int]) -> np.ndarray:
    reached = np.zeros(cells.shape, np.uint8)
    reached[start] = cells[start]
    while ((grown := cv2.dilate(reached, _TOUCHING) & cells) != reached).any():
        reached = grown
    return reached
