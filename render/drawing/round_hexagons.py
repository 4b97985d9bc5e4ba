"""Draws the clues at the ends of the lines of hexagons."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import combinations
from math import dist

from puzzlekeys.render.drawing.boards import HAIR, Board
from puzzlekeys.render.drawing.parts import fitted, turned
from puzzlekeys.render.drawing.symbols import arrow, as_printed
from puzzlekeys.solve.model import plane
from puzzlekeys.solve.model.clues.outside import OutsideLists
from puzzlekeys.solve.model.figures import Figure, Label, Stroke
from puzzlekeys.solve.model.grid import OPPOSITE, step
from puzzlekeys.solve.model.puzzle import Cell

Ends = Mapping[tuple[Cell, str], str]  # tokens, by the place before their line and the way that they look

_NARROW, _WIDE = 0.68, 0.85  # from one number of a list to the next, with one digit or two
_HALF_LANE = 0.433
_SIZE = 0.5  # font size


def _ends(board: Board) -> Ends:
    tokens = board.puzzle.outside_tokens()
    return {board.line_ends[at]: token for at, token in tokens.items() if at in board.line_ends}


def clue_figures(board: Board) -> Iterator[Figure]:
    """An arrow shows each clue's line. Clues that would share a place stand further out."""
    ends = _ends(board)
    crowds = Counter(place for place, _ in ends)
    for (place, side), token in ends.items():
        tail, back = (0.2, -0.1) if crowds[place] == 1 else (-0.35, -0.62)
        shaft = plane.towards(board.grid, place, side, (tail + 0.44) / 2)
        yield from arrow(shaft, board.way(side), 0.055, length=0.44 - tail)
        yield fitted(plane.towards(board.grid, place, side, back), token, 0.5, 0.52)


def _texts(board: Board, token: str) -> list[str]:
    """Where each number counts a sign, it has that before it."""
    signs = next(kind.headings for kind in board.kinds if isinstance(kind, OutsideLists))
    texts = token.split(",")
    return [as_printed(sign) + it for sign, it in zip(signs, texts) if it != "?"] if signs else texts


def _numbers(board: Board, ends: Ends) -> list[Label]:
    lists = {end: _texts(board, token) for end, token in ends.items()}
    is_wide = any(len(text) > 1 for texts in lists.values() for text in texts)
    return [
        fitted(plane.towards(board.grid, place, side, -n * (_WIDE if is_wide else _NARROW)), text, _SIZE, 0.6)
        for (place, side), texts in lists.items()
        for n, text in enumerate(texts[:: -1 if side in "ESD" else 1])
    ]


def _looking(board: Board, ends: Ends, sides: str) -> Ends:
    """Each list at that end of its line from which it looks to one of the sides."""
    moved = {}
    for (place, side), token in ends.items():
        far = step(board.grid.beyond(place, side)[-1], side)
        moved[(place, side) if side in sides else (far, OPPOSITE[side])] = token
    return moved if len(moved) == len(ends) else ends


def _clashes(board: Board, ends: Ends) -> int:
    return sum(dist(a.centre, b.centre) < _SIZE for a, b in combinations(_numbers(board, ends), 2))


def _uncrossed(board: Board) -> Ends:
    """Where lists would cross, some move to the other end."""
    ends = _ends(board)
    return min((ends, *(_looking(board, ends, it) for it in ("EDN", "WUS"))), key=partial(_clashes, board))


def clue_depth(board: Board, cell: Cell, side: str) -> float:
    """How far clues reach back from the frame, before the cell that starts a line."""
    if not any(isinstance(kind, OutsideLists) for kind in board.kinds):
        return 0.87 * bool(_ends(board))
    numbers = [it.centre for it in _numbers(board, _uncrossed(board))]
    places = ((n / 4, plane.towards(board.grid, cell, side, -0.5 - n / 4)) for n in range(60))
    return max((depth for depth, at in places if any(dist(at, it) < _SIZE for it in numbers)), default=0)


def list_figures(board: Board) -> Iterator[Figure]:
    """Each goes on from its line, between two pale rules."""
    ends = _uncrossed(board)
    for (place, side), token in ends.items():
        length = _WIDE * (token.count(",") + 0.5)
        for aside in (-_HALF_LANE, _HALF_LANE):
            rule = turned(plane.centre(board.grid, place), ((aside, -0.2), (aside, length)), board.way(side))
            yield Stroke(rule, HAIR, paint="shade")
    yield from _numbers(board, ends)
