"""Draws the clues that stand in cells."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from puzzlekeys.render.drawing.boards import HAIR, THIN, Board
from puzzlekeys.render.drawing.parts import fitted, placed, turned
from puzzlekeys.render.drawing.symbols import arrow, backdrop, ink_on, ship_end, symbol
from puzzlekeys.solve.answers import layers
from puzzlekeys.solve.model import plane
from puzzlekeys.solve.model.clues.cells import (
    Directions,
    InCells,
    NumberLists,
    Pointers,
    SideNumbers,
    SideSums,
    Sums,
    Symbols,
    Written,
)
from puzzlekeys.solve.model.figures import Disc, Figure, Label, Paint, Point, Stroke
from puzzlekeys.solve.model.grid import STEPS
from puzzlekeys.solve.model.puzzle import Cell

# Where two, three or four numbers stand in one cell.
_SPREAD = {
    2: ((-0.18, -0.17), (0.18, 0.19)),
    3: ((-0.23, -0.18), (0, 0.22), (0.23, -0.18)),
    4: ((0, -0.27), (-0.27, 0), (0.27, 0), (0, 0.29)),
}
_QUARTERS = {"N": (0, -0.3), "E": (0.32, 0), "S": (0, 0.3), "W": (-0.32, 0)}


def cell_figures(board: Board, cell: Cell, token: str) -> list[Figure]:
    centre, outline = board.centre(cell), board.outline(cell)
    if board.look == "answer-boxes":
        return [fitted((centre[0], centre[1] - 0.95), token)]
    kind = next((it for it in board.kinds if isinstance(it, InCells) and it.has(token)), None)
    if isinstance(kind, Symbols):
        sign = kind.looks(token)[0]
        if (side := sign.removeprefix("ship-")) in STEPS:
            return ship_end(centre, board.way(side))
        if (side := sign.removeprefix("arrow-")) in STEPS:
            return arrow(centre, board.way(side), 0.16)
        return symbol(sign, token, centre, outline)
    if not isinstance(kind, Written):
        return symbol("black-cell" if token == "#" else "text", token, centre, outline)
    look, text = kind.backdrops[0], kind.text(token)
    behind = backdrop(look, centre, outline, inscribed=bool(text))
    if isinstance(kind, SideSums):
        return [*behind, *_side_sums(board, cell, kind.value(token) or {}, ink_on(look))]
    if isinstance(kind, SideNumbers):
        behind += [Stroke(outline[n::2], HAIR) for n in (0, 1)]
    if not text:
        return behind or [fitted(centre, "?")]
    return [*behind, *_writing(board, kind, text, centre, ink_on(look))]


def _writing(board: Board, kind: Written[Any], text: str, centre: Point, paint: Paint) -> Iterable[Figure]:
    if isinstance(kind, Pointers):
        return _pointer(board, kind, text, centre, paint)
    if isinstance(kind, SideNumbers):
        numbers = kind.read(text).items()
        return [fitted(placed(centre, (_QUARTERS[side],))[0], str(it), 0.34, 0.34) for side, it in numbers]
    if isinstance(kind, Sums):
        places = placed(centre, ((-0.2, 0.24), (0.22, -0.22)))
        diagonal = Stroke(placed(centre, ((-0.47, -0.47), (0.47, 0.47))), THIN, paint=paint)
        return [diagonal, *(Label(at, it, 0.36, paint) for at, it in zip(places, text.split("\\")) if it)]
    if isinstance(kind, Directions):
        return _directions(kind, map(board.way, text), centre)
    if isinstance(kind, NumberLists) and len(numbers_ := text.split(",")) in _SPREAD:
        size = 0.46 if len(numbers_) == 2 else 0.38
        return [
            fitted(at, it, size, 0.5, paint)
            for at, it in zip(placed(centre, _SPREAD[len(numbers_)]), numbers_)
        ]
    if kind.corner:
        return [fitted((centre[0] - 0.21, centre[1] - 0.22), text, 0.42, 0.46, paint)]
    is_tight = kind.backdrops[0].endswith(("circle", "square"))
    return [fitted(centre, text, 0.48, 0.6, paint) if is_tight else fitted(centre, text, paint=paint)]


def _side_sums(board: Board, cell: Cell, sums: Mapping[str, int], paint: Paint) -> Iterator[Figure]:
    for side, total in sums.items():
        start, end, middle = plane.sector(board.grid, cell, side)
        yield Stroke((start, middle, end), HAIR, paint=paint)
        yield fitted(plane.towards(board.grid, cell, side, 0.33), str(total), 0.27, 0.3, paint)


def _pointer(board: Board, kind: Pointers, text: str, centre: Point, paint: Paint) -> list[Figure]:
    count, side = text[:-1], text[-1]
    way = board.way(side)
    if kind.shown_by == "outline":
        shape = (
            (0, -0.47),
            (0.42, -0.05),
            (0.26, -0.05),
            (0.26, 0.4),
            (-0.26, 0.4),
            (-0.26, -0.05),
            (-0.42, -0.05),
        )
        return [
            Stroke(turned(centre, shape, way), 0.04, closed=True),
            fitted(centre, count, 0.44, 0.5, paint),
        ]
    if kind.shown_by == "dot":
        dot = Disc(turned(centre, ((0, -0.38),), way)[0], 0.1)
        return [dot] if count == "?" else [dot, fitted(centre, count, 0.48, 0.6, paint)]
    if board.grid.is_hexagonal:  # Abreast of the arrow, whatever its slant.
        hand = 1 if -plane.bearing(board.grid, side) % 360 < 180 else -1
        at, beside = turned(centre, ((0.26 * hand, 0), (-0.14 * hand, 0)), way)
        return [*arrow(at, way, 0.08, paint, length=0.5), fitted(beside, count, 0.46, 0.42, paint)]
    at, beside = placed(centre, ((0, -0.3), (0, 0.13)) if side in "EW" else ((0.28, 0), (-0.12, 0)))
    return [*arrow(at, way, 0.1, paint), fitted(beside, count, 0.54, 0.62, paint)]


def _directions(kind: Directions, sides: Iterable[str], centre: Point) -> Iterator[Figure]:
    if kind.shown_by == "arrows":
        for side in sides:
            yield from arrow(turned(centre, ((0, -0.2),), side)[0], side, 0.08, length=0.4)
        return
    ends = [(centre, turned(centre, ((0, -0.5),), side)[0]) for side in sides]
    yield from layers.strokes(ends, 0.24 if kind.shown_by == "rails" else layers.LINE_WIDTH)
    yield from layers.strokes(ends if kind.shown_by == "rails" else [], 0.14, "paper")
