"""Reads the dots and the circled numbers on the centres, edges and corners of hexagons."""

from collections.abc import Sequence
from itertools import combinations
from statistics import median
from typing import NamedTuple

import numpy as np

from puzzlekeys.recognize.board.dots import Dot, written_in
from puzzlekeys.recognize.board.pieces import Piece
from puzzlekeys.recognize.board.straighten import CELL, MARGIN
from puzzlekeys.recognize.clues import small_print
from puzzlekeys.recognize.clues.hexagons.sheet import BLUR, RAYS, Sheet
from puzzlekeys.recognize.clues.marks import LIGHTNESS, SIZE_SPREAD
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.solve.model.clues.groups import Regions
from puzzlekeys.solve.model.clues.marks import MarkNumbers, Marks, Spot

# In cells:
DOT_RADII = np.arange(0.06, 0.27, 0.005)
RING_RADII = np.arange(0.11, 0.38, 0.005)
ROUND = 0.012  # by which the rim of a dot strays from a circle, on average
OFF_CENTRE = 0.04
SIDE_END = 0.275  # from the middle of an edge, short of the lines that meet it
ACROSS = np.arange(-0.06, 0.065, 0.01)  # an edge's line
SHORTEST_STUB = 0.015
WIDEST_ON_SIDE = 0.21  # the radius of a circle that leaves enough of its line


class _Circle(NamedTuple):
    at: Spot
    middle: complex
    radius: float
    lightness: float  # of its inside, against the paper


def _free_rays(sheet: Sheet, at: Spot) -> np.ndarray:
    """Those that follow no line."""
    if at.where == "centres":
        return RAYS
    way = sheet.centre(at.place) - sheet.centre(at[:2])
    way /= abs(way)
    if at.where == "edges":
        return np.asarray(RAYS[np.abs((RAYS / way).real) > 0.45])
    return np.asarray(RAYS[((RAYS / way) ** 3).real > -0.3])


def _fitted(
    sheet: Sheet, at: Spot, rays: np.ndarray, radii: np.ndarray, inner: float = 0.45
) -> _Circle | None:
    """To where these rays leave the ink. Its fill shows at the share `inner` of its radius."""
    terms = np.column_stack([np.ones(len(radii)), rays.real, rays.imag])
    radius, x, y = fit = np.linalg.lstsq(terms, radii, rcond=None)[0]
    if np.abs(terms @ fit - radii).mean() > ROUND:
        return None
    middle = sheet.centre(at[:2]) + complex(x, y)
    inside = sheet.at(middle + inner * radius * rays)
    return _Circle(at, middle, float(radius), float(np.median(inside)) / sheet.paper)


def _leaves(sheet: Sheet, at: Spot, rays: np.ndarray, radii: np.ndarray) -> np.ndarray:
    inked = sheet.inked(sheet.centre(at[:2]) + rays[:, None] * radii)
    return np.asarray(inked[:, :-1] & ~inked[:, 1:])


def _dot(sheet: Sheet, at: Spot) -> _Circle | None:
    leaves = _leaves(sheet, at, rays := _free_rays(sheet, at), DOT_RADII)
    seen = leaves.any(axis=1)
    return (
        _fitted(sheet, at, rays[seen], DOT_RADII[leaves.argmax(axis=1)][seen]) if seen.mean() > 0.85 else None
    )


def _ring(sheet: Sheet, at: Spot) -> _Circle | None:
    """The outermost circle, since writing stands in it."""
    leaves = _leaves(sheet, at, rays := _free_rays(sheet, at), RING_RADII)
    gaps = np.where(leaves[:, None], np.abs(RING_RADII[:-1, None] - RING_RADII[:-1]), 1)
    is_near = gaps.min(axis=2) < OFF_CENTRE
    for index in np.flatnonzero(is_near.mean(axis=0) > 0.85)[::-1].tolist():
        seen = is_near[:, index]
        if found := _fitted(sheet, at, rays[seen], RING_RADII[gaps[seen, index].argmin(axis=1)], 0.7):
            return found
    return None


def _usual(tries: Sequence[_Circle | None]) -> list[_Circle]:
    circles = list(filter(None, tries))
    usual = median([it.radius for it in circles] or [1])
    return sorted(it for it in circles if 1 / SIZE_SPREAD < it.radius / usual < SIZE_SPREAD)


def _hidden_weight(sheet: Sheet, circle: _Circle) -> float:
    """Of the line that a circle stands on, from the ends that it leaves free. NaN without them."""
    first, second = map(sheet.centre, circle.at.cells)
    stub = np.arange(SIDE_END, circle.radius + SHORTEST_STUB, -0.005)
    places = (first + second) / 2 + (second - first) * (ACROSS + 1j * np.r_[stub, -stub][:, None])
    widths = (1 - sheet.at(places) / sheet.paper).clip(0, 1).sum(axis=1) / 100
    return float(widths.min()) if len(stub) else np.nan


def _paint_out(sheet: Sheet, circles: Sequence[_Circle]) -> None:
    reader = sheet.reader
    weights = {it.at.ends: _hidden_weight(sheet, it) for it in circles if it.at.where == "edges"}
    corners = (it.at.cells for it in circles if it.at.where == "corners")
    weights |= {both: np.nan for cells in corners for both in combinations(cells, 2)}
    large = [it for it in circles if it.at.where == "edges" and it.radius > WIDEST_ON_SIDE]
    if large and any(isinstance(kind, Regions) for kind in reader.kinds):
        ask = reader.doubt if np.isnan(list(weights.values())).any() else reader.suspect
        ask(f"A circle hides a side of the cell {reader.place(large[0].at.place)}.", topic="regions")
    for circle in circles:
        sheet.claim_near(circle.middle, circle.radius + BLUR)
    if circles:
        sheet.paint_out((it.middle, it.middle, it.radius + BLUR) for it in circles)
        sheet.look_again((cell for it in circles for cell in it.at.cells), weights)


def _token(kind: Marks, lightness: float) -> str:
    def miss(look: str) -> float:
        return max(LIGHTNESS[look][0] - lightness, lightness - LIGHTNESS[look][1])

    return min(kind.tokens, key=lambda token: min(map(miss, kind.looks(token))))


def read_dots(reader: Reader, kind: Marks) -> None:
    """Whatever else is on the lines stays, and is asked about."""
    sheet = Sheet(reader)
    dots = _usual([_dot(sheet, at) for at in kind.spots(reader.grid)])
    if len({dot.lightness > 0.6 for dot in dots}) > 1 and sum(map(len, map(kind.looks, kind.tokens))) == 1:
        reader.doubt("The dots are of two colours, but the rules know only one.", topic="marks")
    reader.params.setdefault("marks", []).extend([*it.at[:2], _token(kind, it.lightness)] for it in dots)
    _paint_out(sheet, dots)


def _writing(sheet: Sheet, circle: _Circle) -> Piece:
    """Where it would lie in a straightened grid."""
    x, y = circle.middle.real, circle.middle.imag
    middle, fill = MARGIN + (CELL - 1) / 2, circle.lightness * sheet.paper
    dot = Dot((0, 0), middle, middle, CELL * circle.radius, fill, 0, sheet.paper)
    ink = written_in(np.pad(sheet.plan.around((x, y), CELL), MARGIN), dot).ink
    return Piece(round(MARGIN + CELL * (x - 0.5)), round(MARGIN + CELL * (y - 0.5)), ink)


def read_numbers(reader: Reader, kind: MarkNumbers) -> None:
    sheet, entries = Sheet(reader), reader.params.setdefault("marks", [])
    rings = _usual([_ring(sheet, at) for at in kind.spots(reader.grid)])
    numbers = small_print.circled_numbers(reader, [_writing(sheet, it) for it in rings], kind.is_coded)
    for ring, odds in zip(rings, numbers):
        entries.append([*ring.at[:2], reader.settle(ring.at.place, odds, ("marks", len(entries), 2))])
    _paint_out(sheet, rings)
