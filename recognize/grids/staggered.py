"""Finds hexagons whose outlines are not drawn: circles or digits in staggered rows.

Lines through the circles, if there are any, tell how large the cells are and where the grid ends.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from puzzlekeys.recognize.grids.bare import lone_glyphs
from puzzlekeys.recognize.grids.candidates import best_of, unruled
from puzzlekeys.recognize.grids.circles import alike, all_circles, clued_circles
from puzzlekeys.recognize.grids.hexagons import joined_cells
from puzzlekeys.recognize.grids.ink import Ink
from puzzlekeys.recognize.grids.lattice import MAX_CELLS_A_SIDE, Drawn, Lattice, transform
from puzzlekeys.recognize.grids.points import linked_groups
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.grid import step

_FEWEST_CIRCLES, _FEWEST_DIGITS = 4, 12
_FEWEST_WITHOUT_LINES = 6  # circles
_MOST_POINTS = 600
_PITCHES = (0.95, 3.0)  # diameters of a circle
_WIDEST_WITHOUT_LINES = 2.1
_SIZE_SPREAD = 1.3  # A ring is measured inside, and a disc outside.
_MOST_TILT = 0.05  # radians
_ASTRAY = 0.07  # cells from a clue to its place
_FARTHEST = 9  # diameters from a circle to the next of its grid
_LEAST_GAP, _FAR_APART = 1.5, 3.5  # diameters between two grids, with lines and without
_RIM = 5  # places beyond the circles to which lines are followed
_FAINTEST = 6  # grey levels
_MOST_DRAWN = 0.7  # of the lines between the circles
_ALONG = np.linspace(0.3, 0.7, 9)  # a line from centre to centre
_ON_LINE, _OFF_LINE = np.linspace(-0.04, 0.04, 5), np.array([-0.13, 0.13])  # across it


def _unit_lattice(is_flat: bool) -> Lattice:
    return Lattice(1, 1, np.eye(3), "hexagons", flat_topped=is_flat)


def _basis(lattice: Lattice) -> np.ndarray:
    return np.array([lattice.towards("S"), lattice.towards("E")])


def _through(points: np.ndarray, pace: complex, drawn: Drawn) -> Lattice | None:
    """The least lattice with a centre at each point, from a step between two neighbours."""
    tilt = np.angle(pace**6)
    is_flat = bool(abs(tilt) > np.pi / 2)
    tilt = np.angle(-(pace**6)) / 6 if is_flat else tilt / 6
    if abs(tilt) > _MOST_TILT:
        return None
    basis, offsets = _basis(_unit_lattice(is_flat)), (points - points[0]) / (abs(pace) * np.exp(1j * tilt))
    places = np.round(np.c_[offsets.real, offsets.imag] @ np.linalg.inv(basis))
    places -= places.min(axis=0)
    terms, seen = np.c_[places @ basis + 0.5, np.ones(len(points))], np.c_[points.real, points.imag]
    lines = np.c_[places, places.sum(axis=1)]
    if min(len(set(it)) for it in lines.T) < 3 or places.max() >= MAX_CELLS_A_SIDE:
        return None
    fit = np.linalg.lstsq(terms, seen, rcond=None)[0]
    is_even = np.abs(np.linalg.svd(fit[:2])[1] / abs(pace) - 1).max() < _ASTRAY
    if not is_even or np.abs(terms @ fit - seen).max() > _ASTRAY * abs(pace):
        return None
    rows, cols = (places.max(axis=0).astype(int) + 1).tolist()
    sums = np.indices((rows, cols)).sum(axis=0)
    absent = np.argwhere((sums < lines[:, 2].min()) | (sums > lines[:, 2].max())).tolist()
    matrix = np.vstack([fit.T, (0, 0, 1)])
    return Lattice(
        rows,
        cols,
        matrix,
        "hexagons",
        absent=frozenset((r, c) for r, c in absent),
        flat_topped=is_flat,
        drawn=drawn,
    )


def _places(lattice: Lattice, points: np.ndarray) -> np.ndarray:
    """Their rows, and their columns."""
    own = transform(np.linalg.inv(lattice.to_sheet), np.c_[points.real, points.imag]) - 0.5
    return np.asarray(np.round(own @ np.linalg.inv(_basis(lattice))), int).T


def _only(lattice: Lattice, cells: np.ndarray, first: int = 0) -> Lattice:
    """With just these cells of an array that starts so many places before its own."""
    left, top, cols, rows = cv2.boundingRect(cells)
    x, y = np.array([top - first, left - first]) @ _basis(lattice)
    absent = np.argwhere(cells[top : top + rows, left : left + cols] == 0).tolist()
    matrix = lattice.to_sheet @ np.array([[1, 0, x], [0, 1, y], [0, 0, 1]])
    return replace(
        lattice, rows=rows, cols=cols, to_sheet=matrix, absent=frozenset((r, c) for r, c in absent)
    )


def _spokes(lattice: Lattice, ink: Ink) -> np.ndarray:
    """By row, column and side: whether a line leads on from a place. The array has a rim all round."""
    places = np.moveaxis(np.indices((lattice.rows + 2 * _RIM, lattice.cols + 2 * _RIM)) - _RIM, 0, -1)
    centres = (places @ _basis(lattice) + 0.5) @ (1, 1j)
    ways = np.array(list(lattice.ways.values()))[:, None, None]

    def tones(across: np.ndarray) -> np.ndarray:
        spots = centres[..., None, None, None] + ways * (_ALONG[:, None] + 1j * across)
        x, y = (transform(lattice.to_sheet, np.stack([spots.real, spots.imag], axis=-1)) - ink.origin).T
        x, y = (it.round().astype(int).clip(0, size - 1) for it, size in zip((x, y), ink.grey.shape[::-1]))
        return np.asarray(ink.grey[y, x].reshape(spots.shape), int)

    darker = tones(_OFF_LINE).min(axis=-1) - tones(_ON_LINE).min(axis=-1) > _FAINTEST * (1 + 2 * ink.scanned)
    return np.asarray(darker.mean(axis=-1) > 0.2)


def _on_lines(circles: Lattice, points: np.ndarray, ink: Ink) -> Lattice | None:
    """The places that lines reach, if they run all through the circles' part of the plane."""
    spokes, inner = _spokes(circles, ink), set(circles.cells)
    places = tuple(_places(circles, points) + _RIM)
    drawn = spokes.sum(axis=2) >= 2
    drawn[places] = True  # Neighbours that are large leave no line between them.
    links = ((cell, n) for cell in inner for n, side in enumerate(circles.sides) if step(cell, side) in inner)
    if np.mean([spokes[r + _RIM, c + _RIM, n] for (r, c), n in links]) < _MOST_DRAWN:
        return None
    cells = joined_cells(drawn.view(np.uint8), (int(places[0][0]), int(places[1][0])))
    is_cut = bool(cells[[0, -1]].any() or cells[:, [0, -1]].any())
    return replace(_only(circles, cells, _RIM), drawn="spokes", cut=is_cut) if cells[places].all() else None


def _groups(points: np.ndarray, reach: float, fewest: int) -> Iterator[np.ndarray]:
    pairs = np.argwhere(np.triu(abs(points - points[:, None]) < reach, 1))
    return (points[it] for it in linked_groups(pairs, len(points)) if len(it) >= fewest)


def _steps(points: np.ndarray, diameter: float) -> list[complex]:
    """Those that the shortest link along a line may be made of, with points up or flat; the longest first."""
    links = (points - points[:, None])[np.triu_indices(len(points), 1)]
    along = (links[abs(np.angle(sign * links**6)) < 6 * _MOST_TILT].tolist() for sign in (1, -1))
    steps = (min(it, key=abs) / parts for it in along if it for parts in range(1, 6))
    return sorted((it for it in steps if _PITCHES[0] < abs(it) / diameter < _PITCHES[1]), key=abs)[::-1]


def _of_circles(points: np.ndarray, diameter: float, ink: Ink, loose: np.ndarray) -> Lattice | None:
    """Without lines, it takes several circles with a clue, of those that hang in no drawing: the `loose`."""
    tries = {pace: it for pace in _steps(points, diameter) if (it := _through(points, pace, "clues"))}
    threaded = [it for lattice in tries.values() if (it := _on_lines(lattice, points, ink))]
    if threaded or (abs(points - loose[:, None]) < diameter / 4).sum() < _FEWEST_WITHOUT_LINES:
        return max(threaded, key=lambda it: len(it.cells), default=None)  # Every second line makes one too.
    return next((it for pace, it in tries.items() if abs(pace) < _WIDEST_WITHOUT_LINES * diameter), None)


def _all_of(points: np.ndarray, diameter: float, ink: Ink, loose: np.ndarray) -> list[Lattice]:
    """If they make no grid, they may make one on each side of their widest gap."""
    if len(points) < _FEWEST_CIRCLES:
        return []
    if whole := _of_circles(points, diameter, ink, loose):
        return [whole]
    gaps = np.diff(np.sort([points.real, points.imag])) / diameter
    axis, at = np.unravel_index(gaps.argmax(), gaps.shape)
    ranked = points[np.argsort(points.imag if axis else points.real)]
    halves = np.split(ranked, [at + 1]) if gaps.max() > _LEAST_GAP else []
    found = [it for half in halves for it in _all_of(half, diameter, ink, loose)]
    return [it for it in found if it.drawn == "spokes" or gaps.max() > _FAR_APART]


def _of_digits(points: np.ndarray) -> Lattice | None:
    """They fill their cells, and some have all six neighbours."""
    links = (points - points[:, None])[np.triu_indices(len(points), 1)]
    near = links[abs(links) < 1.2 * abs(links).min()]
    if len(near) < 1.7 * len(points):
        return None
    pace = np.median(abs(near)) * np.exp(1j * np.angle((near**6).sum()) / 6)
    if not (lattice := _through(points, pace, "clues")):
        return None
    cells = np.zeros((lattice.rows, lattice.cols), np.uint8)
    cells[tuple(_places(lattice, points))] = 1
    return _only(lattice, cells)


def find_staggered_circles(ink: Ink, taken: Sequence[Box]) -> list[Lattice]:
    (circles, hangs), found = all_circles(ink, taken), []
    if len(circles) < _FEWEST_CIRCLES:
        return []
    clued, hanging = (
        (it[:, :2] + ink.origin) @ (1, 1j) for it in (clued_circles(ink, taken), circles[hangs])
    )
    loose = clued[~np.isin(clued, hanging)]
    for centres, diameter in alike(circles[:_MOST_POINTS], _SIZE_SPREAD):
        for group in _groups((centres + ink.origin) @ (1, 1j), _FARTHEST * diameter, _FEWEST_CIRCLES):
            found += _all_of(group, diameter, ink, loose)
    return [it.lattice for it in best_of(list(map(unruled, found)))]


def find_staggered_digits(ink: Ink, taken: Sequence[Box]) -> Iterator[Lattice]:
    glyphs = lone_glyphs(ink, taken)[:_MOST_POINTS]
    if len(glyphs) >= _FEWEST_DIGITS:
        points = (glyphs[:, :2] + (glyphs[:, 2:4] - 1) / 2 + ink.origin) @ (1, 1j)
        gaps = np.sort(abs(points - points[:, None]), axis=1)[:, 1]
        yield from filter(
            None, map(_of_digits, _groups(points, 1.2 * float(np.median(gaps)), _FEWEST_DIGITS))
        )
