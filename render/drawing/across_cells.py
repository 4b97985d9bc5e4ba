"""Draws the clues that join cells or stand between them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import singledispatch
from itertools import pairwise, product
from math import atan2, degrees, hypot
from typing import Any

from puzzlekeys.render.drawing.boards import THIN, Board
from puzzlekeys.render.drawing.parts import fitted, placed, rectangle, turned
from puzzlekeys.render.drawing.symbols import arrow, as_printed
from puzzlekeys.solve.answers import layers
from puzzlekeys.solve.model.clues.groups import Cage, Cages, Highlights, Paths, Regions, Rooms
from puzzlekeys.solve.model.clues.kind import Kind
from puzzlekeys.solve.model.clues.marks import Edges, MarkDigits, MarkNumbers, Marks
from puzzlekeys.solve.model.figures import Disc, Figure, Label, Paint, Point, Polygon, Stroke
from puzzlekeys.solve.model.grid import pair
from puzzlekeys.solve.model.puzzle import Cell

_INSET = 0.09  # of a dashed cage from its cells' edges
_DASH = 0.1
_DOTS: dict[str, Paint] = {"white-dot": "paper", "grey-dot": "shade", "black-dot": "ink"}
_TUBE: tuple[tuple[Paint, float], ...] = (("ink", 0.04), ("paper", 0))  # its wall, then its hollow


@singledispatch
def kind_figures(kind: Kind[Any], layer: Any, board: Board) -> Iterable[Figure]:
    return ()


@kind_figures.register
def _regions(kind: Regions, rooms: Rooms, board: Board) -> Iterable[Figure]:
    return board.walls(rooms.parted)


@kind_figures.register
def _edges(kind: Edges, pairs: Any, board: Board) -> Iterable[Figure]:
    if kind.look == "bold":
        return board.walls(lambda a, b: pair(a, b) in pairs)
    return [Disc(end, 0.13) for both in sorted(pairs) for end in _between(board, *both)]


def _between(board: Board, first: Cell, second: Cell) -> list[Point]:
    """The point between two neighbours. Across the frame of a torus, one beside each."""
    down, right = (
        (1 + b - a) % size - 1 if board.grid.wraps else b - a
        for a, b, size in zip(first, second, (board.grid.height, board.grid.width))
    )
    places = (first[0] + down / 2, first[1] + right / 2), (second[0] - down / 2, second[1] - right / 2)
    return list(map(board.centre, dict.fromkeys(places)))


def _in_parts(board: Board, path: Sequence[Cell]) -> list[tuple[Point, ...]]:
    """A path's points, cut where it crosses the frame of a torus."""
    parts = [[board.centre(path[0])]]
    for before, cell in pairwise(path):
        if len(ends := _between(board, before, cell)) > 1:
            parts[-1].append(ends[0])
            parts.append([ends[1]])
        parts[-1].append(board.centre(cell))
    return list(map(tuple, parts))


@kind_figures.register
def _highlights(kind: Highlights, groups: Any, board: Board) -> Iterable[Figure]:
    if kind.look == "grey":
        return layers.shade(board.grid, {cell for cells in groups for cell in cells})
    ends = ((board.centre(cells[0]), board.centre(cells[-1])) for cells in groups)
    return [Stroke((_beyond(b, a, 0.7), _beyond(a, b, 0.7)), 0.05, paint="shade") for a, b in ends if a != b]


def _beyond(start: Point, end: Point, distance: float) -> Point:
    share = distance / hypot(end[0] - start[0], end[1] - start[1])
    return end[0] + share * (end[0] - start[0]), end[1] + share * (end[1] - start[1])


@kind_figures.register
def _marks(kind: Marks, marks: Any, board: Board) -> Iterator[Figure]:
    for at, token, centre in ((spot, it, xy) for spot, it in marks.items() for xy in board.copies(spot[:2])):
        look, lies = kind.looks(token)[0], "E" if at.row % 1 else "N"
        if look in _DOTS:
            yield Disc(centre, 0.15, "paper")
            yield Disc(centre, 0.15, _DOTS[look], outlined=True)
        elif look.startswith("arrow"):
            yield from arrow(centre, look[-1], 0.11)
        elif look == "bar":
            yield Polygon(placed(centre, rectangle(-0.08, -0.3, 0.16, 0.6), lies))
        elif token in ("<", ">"):
            tip = -0.09 if token == "<" else 0.09
            yield Stroke(placed(centre, ((-tip, -0.14), (tip, 0), (-tip, 0.14)), lies), 0.05)
        else:
            yield from (Disc(centre, 0.17, "paper"), Label(centre, "×" if token == "x" else token, 0.42))


@kind_figures.register
def _mark_numbers(kind: MarkNumbers, marks: Any, board: Board) -> Iterator[Figure]:
    scale = 0.65 if board.grid.is_hexagonal else 1  # There the sides are shorter.
    for number, centre in ((it, xy) for at, it in marks.items() for xy in board.copies(at[:2])):
        yield Disc(centre, 0.3 * scale, "paper", outlined=True)
        yield fitted(centre, "?" if number is None else str(number), 0.46 * scale, 0.48 * scale)


@kind_figures.register
def _mark_digits(kind: MarkDigits, marks: Any, board: Board) -> Iterator[Figure]:
    for digits, (x, y) in ((it, xy) for at, it in marks.items() for xy in board.copies(at[:2])):
        text = "".join(map(str, digits))
        yield Disc((x, y), 0.29, "paper", outlined=True)
        rows = {0.0: text} if len(text) < 3 else {-0.11: text[:2], 0.11: text[2:]}
        yield from (Label((x, y + down), row, 0.25) for down, row in rows.items())


@kind_figures.register
def _cages(kind: Cages, cages: Any, board: Board) -> Iterator[Figure]:
    if kind.look == "bold":
        yield from board.walls(Rooms(cage.cells for cage in cages).parted)
    for cage, (number, sign) in cages.items():
        text = ("" if number is None else str(number)) + as_printed(sign)
        if kind.look == "diagonal":
            yield from _diagonal(cage, text, board)
            continue
        if kind.look == "dashed":
            yield from _dashed_outline(board, set(cage.cells))
        if text:
            (x, y), width = board.centre(min(cage.cells)), 0.15 * len(text)
            yield Polygon(rectangle(x - 0.45, y - 0.45, width + 0.06, 0.24), "paper")
            yield Label((x - 0.42 + width / 2, y - 0.33), text, 0.27)


def _diagonal(cage: Cage, text: str, board: Board) -> Iterator[Figure]:
    row, col = cage.cells[0]
    if len(cage.cells) > 1:
        down, right = (1 if b == a + 1 or b < a - 1 else -1 for a, b in zip(*cage.cells[:2]))
    else:  # It cuts a corner.
        down, right = (1, -1 if col == 0 else 1) if row == 0 else (-1, -1 if col == 0 else 1)
    way = "NS"[down > 0] + "WE"[right > 0]
    yield from arrow(board.centre((row - 0.7 * down, col - 0.7 * right)), way, 0.08, length=0.4)
    yield fitted(board.centre((row - 1.12 * down, col - 1.12 * right)), text, 0.45)


def _dashed_outline(board: Board, cells: set[Cell]) -> Iterator[Figure]:
    step = board.grid.step
    for cell, side in product(sorted(cells), "NESW"):
        if step(cell, side) not in cells:
            ends = []
            for sign, along in ((-1, "NESW"["NESW".index(side) - 1]), (1, "ESWN"["NESW".index(side)])):
                onward = step(cell, along)
                ends.append(
                    sign * (0.5 + _INSET * (-1 if onward not in cells else step(onward, side) in cells))
                )
            count = 2 * round((ends[1] - ends[0]) / (2 * _DASH)) + 1
            stops = [(ends[0] + (ends[1] - ends[0]) * i / count, _INSET - 0.5) for i in range(count + 1)]
            points = placed((cell[1] + 0.5, cell[0] + 0.5), tuple(stops), side)
            yield from (Stroke(points[i : i + 2], THIN) for i in range(0, count, 2))


@kind_figures.register
def _paths(kind: Paths, paths: Any, board: Board) -> Iterator[Figure]:
    if kind.look == "spiral":
        steps = {pair(*both) for path in paths for both in pairwise(path)}
        yield from board.walls(lambda a, b: pair(a, b) not in steps)
        return
    for path in paths:
        yield from _path(kind.look, _in_parts(board, path))


def _trimmed(parts: Sequence[tuple[Point, ...]], gap: float) -> list[tuple[Point, ...]]:
    """The path from its far end, stopping that far before its start."""
    (start, *onward), *rest = parts
    return [it[::-1] for it in ((_beyond(onward[0], start, -gap), *onward), *rest)][::-1]


def _path(look: str, parts: Sequence[tuple[Point, ...]]) -> Iterator[Figure]:
    first, last, is_long = parts[0][0], parts[-1][-1], len(parts[0]) > 1
    if look == "tube":
        for paint, more in _TUBE:
            yield from (Stroke(it, 0.4 + 2 * more, paint=paint) for it in parts)
            yield Disc(first, 0.34 + more, paint)
    elif look == "thermometer":
        yield Disc(first, 0.36, "shade")
        yield from (
            Stroke(it[::-1], 0.26, paint="shade") for it in (_trimmed(parts, 0.44) if is_long else ())
        )
    elif look == "arrow" and is_long:
        (x0, y0), (x1, y1) = parts[-1][-2:]
        head = turned(last, ((-0.15, 0.18), (0, 0), (0.15, 0.18)), str(degrees(atan2(x1 - x0, y0 - y1))))
        yield Disc(first, 0.38, "paper", outlined=True)
        yield from (
            Stroke(it, 0.06, paint="shade") for it in (*(it[::-1] for it in _trimmed(parts, 0.38)), head)
        )
    elif look == "dumbbell" and is_long:
        yield from (Stroke(it, 0.08, paint="shade") for it in _trimmed(_trimmed(parts, 0.38), 0.38))
        yield from (Disc(it, 0.38, "paper", outlined=True) for it in (first, last))
    else:
        yield from (Stroke(it, 0.1, paint="shade") for it in parts)
