"""Clues on the edges, corners and centres of cells."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations_with_replacement, product
from math import ceil, floor
from typing import Any, Literal, NamedTuple, TypeVar

from puzzlekeys.solve.model.clues.kind import (
    NUMBER,
    Edit,
    Kind,
    cell_list,
    entries,
    numeral,
    one_or_more,
    swap_entry,
)
from puzzlekeys.solve.model.clues.looks import MarkLook, in_words
from puzzlekeys.solve.model.grid import Grid, Pair, Region, grid_of, pair
from puzzlekeys.solve.model.outcome import Clue
from puzzlekeys.solve.model.puzzle import Cell, Puzzle, SpecError

Value = TypeVar("Value", covariant=True)
Where = Literal["centres", "edges", "corners"]
_BY_HALVES: tuple[Where, ...] = ("centres", "edges", "corners")


class Spot(NamedTuple):
    """Where a mark stands: the centres of cells are whole numbers."""

    row: float
    col: float
    cells: Region  # those that it touches, in reading order
    is_slanted: bool = False  # on hexagons, two halves lead to the side D of a cell, not to a corner

    @property
    def place(self) -> Cell:
        return self.cells[0]

    @property
    def where(self) -> Where:
        return "edges" if self.is_slanted else _BY_HALVES[(self.row % 1 > 0) + (self.col % 1 > 0)]

    @property
    def is_hexagon_corner(self) -> bool:
        return 2 * self.row % 1 > 0

    @property
    def ends(self) -> Pair:
        """The cells before and after it. On the frame of a torus, the grid's last comes before its first."""
        first, last = self.cells[0], self.cells[-1]
        return (last, first) if max(last[0] - first[0], last[1] - first[1]) > 1 else (first, last)

    def in_words(self, puzzle: Puzzle) -> str:
        if self.is_hexagon_corner:
            return f"on the corner [{self.row}, {self.col}] of the cell {puzzle.place_name(self.place)}"
        sides = ("top " if self.row < self.place[0] else "bottom ") * (self.row % 1 > 0)
        sides += ("left " if self.col < self.place[1] else "right ") * (self.col % 1 > 0)
        cell = puzzle.place_name(self.place)
        return f"on the {sides}{self.where[:-1]} of the cell {cell}" if sides else cell


def _third(row: float, col: float) -> int:
    """1 or 2, if both lie so many thirds beyond a whole number; else 0."""
    return next((n for n in (1, 2) if max(abs(it % 1 - n / 3) for it in (row, col)) < 0.04), 0)


def _hexagon_corner(grid: Grid, top: int, left: int, third: int) -> Spot:
    """It lies at the mean of its three places."""
    places = [(top + third - 1, left + third - 1), (top, left + 1), (top + 1, left)]
    return Spot(round(top + third / 3, 2), round(left + third / 3, 2), grid.among(sorted(places)))


def spot(grid: Grid, row: float, col: float) -> Spot:
    if third := _third(row, col):
        return (
            _hexagon_corner(grid, floor(row), floor(col), third) if grid.is_hexagonal else Spot(row, col, ())
        )
    if grid.topology == "hexagons" and row % 1 and col % 1:
        return Spot(row, col, grid.among([(floor(row), ceil(col)), (ceil(row), floor(col))]), True)
    near = product(sorted({floor(row), ceil(row)}), sorted({floor(col), ceil(col)}))
    if not (-1 < row < grid.height and -1 < col < grid.width):
        return Spot(row, col, ())
    return Spot(row, col, tuple(sorted(grid.among(grid.moved(cell, 0, 0) for cell in near))))


def mark_entries(puzzle: Puzzle) -> tuple[Any, ...]:
    def is_mark(entry: Any) -> bool:
        if not isinstance(entry, list | tuple) or len(entry) != 3 or not isinstance(entry[2], str):
            return False
        if not all(type(it) in (int, float) and abs(it) < 1000 for it in entry[:2]):
            return False
        return all(2 * it % 1 == 0 for it in entry[:2]) or _third(*entry[:2]) > 0

    found = entries(puzzle, "marks")
    if not all(map(is_mark, found)):
        raise SpecError(
            "each entry of `params.marks` must be [row, column, token], in halves of a cell, "
            "or in thirds for a corner of hexagons"
        )
    return found


@dataclass(frozen=True, eq=False, kw_only=True)
class OnLines(Kind[Mapping[Spot, Value]]):
    """Entries of `params.marks`. A genre's kinds must have different tokens."""

    at: Where | tuple[Where, ...] = "edges"
    on_rim: bool = False  # one may stand on the grid's frame

    @property
    def params(self) -> tuple[str, ...]:
        return ("marks",)

    @property
    def places(self) -> tuple[Where, ...]:
        return one_or_more(self.at)

    def has(self, token: str) -> bool:
        raise NotImplementedError

    def value(self, token: str) -> Value:
        raise NotImplementedError

    def options(self, grid: Grid) -> Iterable[str]:
        raise NotImplementedError

    def describe(self, token: str) -> str:
        return token

    def is_rival(self, other: Kind[Any]) -> bool:
        return isinstance(other, OnLines) and any(map(other.has, self.options(grid_of(4, 4))))

    def fits(self, at: Spot) -> bool:
        touched = 1 if self.on_rim else 2 ** _BY_HALVES.index(at.where)
        if at.is_hexagon_corner and not isinstance(self, MarkNumbers):  # No rule has dots there.
            return False
        return at.where in self.places and len(at.cells) >= touched

    def _found(self, puzzle: Puzzle, grid: Grid) -> Iterator[tuple[Spot, Any]]:
        return ((spot(grid, *it[:2]), it) for it in mark_entries(puzzle) if self.has(it[2]))

    def parse(self, puzzle: Puzzle, grid: Grid) -> Mapping[Spot, Value]:
        layer: dict[Spot, Value] = {}
        taken = set[Region]()  # A spot on the frame of a torus has two names.
        for at, entry in self._found(puzzle, grid):
            if at in layer or at.cells in taken or not self.fits(at):
                allowed = f"{'' if self.on_rim else 'inner '}{' or '.join(self.places)}"
                raise SpecError(f"the mark {list(entry)} must stand alone on one of the grid's {allowed}")
            layer[at] = self.value(entry[2])
            taken |= {at.cells} if grid.wraps else set()
        return layer

    def removals(self, puzzle: Puzzle, grid: Grid) -> Iterator[Edit]:
        for at, entry in () if self.layout else self._found(puzzle, grid):
            text = f"the {self.describe(entry[2])} {at.in_words(puzzle)}"
            yield Edit(Clue(at.place, text), swap_entry("marks", entry, None))

    def spots(self, grid: Grid) -> list[Spot]:
        """Where one may stand."""
        first = 0 if grid.wraps else -1  # There the frame's two sides are one.
        halves = product(range(first, 2 * grid.height), range(first, 2 * grid.width))
        found = [spot(grid, *(half / 2 if half % 2 else half // 2 for half in both)) for both in halves]
        if grid.is_hexagonal:
            corners = product(range(-1, grid.height), range(-1, grid.width), (1, 2))
            found += [_hexagon_corner(grid, *it) for it in corners]
        return list(filter(self.fits, found))

    def additions(self, puzzle: Puzzle, grid: Grid) -> Iterator[Edit]:
        taken = {spot(grid, row, col)[:2] for row, col, _ in mark_entries(puzzle)}
        for at in (it for it in self.spots(grid) if it[:2] not in taken):
            for token in self.options(grid):
                text = f"a {self.describe(token)} {at.in_words(puzzle)}"
                yield Edit(Clue(at.place, text), swap_entry("marks", None, [at.row, at.col, token]))


@dataclass(frozen=True, eq=False)
class Marks(OnLines[str]):
    """Each token with its look, or looks. The value is the token."""

    tokens: Mapping[str, MarkLook | tuple[MarkLook, ...]]

    def looks(self, token: str) -> tuple[MarkLook, ...]:
        return one_or_more(self.tokens[token])

    def usual_name(self) -> str:
        return "dot" if all(self.looks(token)[0].endswith("dot") for token in self.tokens) else "sign"

    def has(self, token: str) -> bool:
        return token in self.tokens

    def value(self, token: str) -> str:
        return token

    def options(self, grid: Grid) -> Iterable[str]:
        return self.tokens

    def describe(self, token: str) -> str:
        return token if self.looks(token)[0] == "text" else in_words(self.looks(token)[0])


@dataclass(frozen=True, eq=False, kw_only=True)
class MarkNumbers(OnLines[int | None]):
    """Numbers in small white circles."""

    at: Where | tuple[Where, ...] = "corners"
    on_rim: bool = True
    most: int = 4

    def usual_name(self) -> str:
        return "number"

    def has(self, token: str) -> bool:
        return bool(re.fullmatch(self.with_codes(rf"{NUMBER}|\?"), token))

    def value(self, token: str) -> int | None:
        return numeral(token)

    def options(self, grid: Grid) -> Iterable[str]:
        return self.with_examples(map(str, range(self.most + 1)))


@dataclass(frozen=True, eq=False, kw_only=True)
class MarkDigits(OnLines[tuple[int, ...]]):
    """Up to four digits in a small white circle, rising, as `1377`."""

    at: Where | tuple[Where, ...] = "corners"

    def usual_name(self) -> str:
        return "circle"

    def has(self, token: str) -> bool:
        return bool(re.fullmatch("[1-9]{1,4}", token))

    def value(self, token: str) -> tuple[int, ...]:
        return tuple(map(int, token))

    def options(self, grid: Grid) -> Iterable[str]:
        digits = "123456789"[: grid.width]
        return ("".join(it) for count in (1, 2, 4) for it in combinations_with_replacement(digits, count))


@dataclass(frozen=True, eq=False)
class Edges(Kind[frozenset[Pair]]):
    """Edges that are marked alike, each listed in `params` as its two cells."""

    param: str = "walls"
    look: Literal["bold", "dot"] = "bold"

    def usual_name(self) -> str:
        return "given border" if self.look == "bold" else "dot"

    @property
    def params(self) -> tuple[str, ...]:
        return (self.param,)

    def parse(self, puzzle: Puzzle, grid: Grid) -> frozenset[Pair]:
        found = [cell_list(grid, entry, self.param) for entry in entries(puzzle, self.param)]
        if not all(len(cells) == 2 and cells[1] in grid.beside[cells[0]] for cells in found):
            raise SpecError(f"each entry of `params.{self.param}` must be two cells that share a side")
        return frozenset(pair(*cells) for cells in found)

    def additions(self, puzzle: Puzzle, grid: Grid) -> Iterator[Edit]:
        taken = self.parse(puzzle, grid)
        for a, b in grid.pairs:
            if (a, b) not in taken:
                text = f"a {self.name} between the cells {puzzle.place_name(a)} and {puzzle.place_name(b)}"
                yield Edit(Clue(a, text), swap_entry(self.param, None, [list(a), list(b)]))
