"""What the rule text or a picture beside the grid gives: counts, ranges, options, pieces and words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from puzzlekeys.solve.model.clues.kind import MAX_NUMBER, Interpretation, Kind, entries, is_whole, listed
from puzzlekeys.solve.model.grid import Grid
from puzzlekeys.solve.model.puzzle import Puzzle, SpecError
from puzzlekeys.solve.model.shapes import Shape, free_form, is_connected
from puzzlekeys.solve.model.spec import Spec

Value = TypeVar("Value", covariant=True)


@dataclass(frozen=True, eq=False)
class Setting(Kind[Value]):
    """One entry of `params`."""

    param: str

    def usual_name(self) -> str:
        return self.param.replace("_", " ")

    @property
    def params(self) -> tuple[str, ...]:
        return (self.param,)


@dataclass(frozen=True, eq=False, kw_only=True)
class Count(Setting[int]):
    """`name` says what it counts, as "number of stars"."""

    default: int | None = None
    lowest: int = 1

    def parse(self, puzzle: Puzzle, grid: Grid) -> int:
        return _whole(puzzle.params.get(self.param, self.default), self.param, self.lowest)


@dataclass(frozen=True, eq=False, kw_only=True)
class OptionalCount(Setting[int | None]):
    """A count that many puzzles do not give."""

    lowest: int = 0

    def parse(self, puzzle: Puzzle, grid: Grid) -> int | None:
        value = puzzle.params.get(self.param)
        return None if value is None else _whole(value, self.param, self.lowest)


def _whole(value: Any, name: str, lowest: int) -> int:
    if not is_whole(value, lowest):
        raise SpecError(f"`params.{name}` must be a whole number from {lowest} to {MAX_NUMBER}")
    return int(value)


@dataclass(frozen=True, eq=False)
class Range(Setting[range]):
    """The numbers that may be used. An optional one that is not given is empty."""

    param: str = "range"
    lowest: int = 0
    optional: bool = False

    def parse(self, puzzle: Puzzle, grid: Grid) -> range:
        if self.optional and puzzle.params.get(self.param) is None:
            return range(0)
        low, high = listed(puzzle, self.param, 2)
        if not (is_whole(low, self.lowest) and is_whole(high, low) and high - low < 1000):
            limits = f"up to 1000 numbers, from {self.lowest} up"
            raise SpecError(f"`params.{self.param}` must be [lowest, highest]: {limits}")
        return range(low, high + 1)


@dataclass(frozen=True, eq=False)
class NumberSet(Setting[tuple[int, ...]]):
    """The numbers that may be used, where they are no range. It may be missing."""

    def parse(self, puzzle: Puzzle, grid: Grid) -> tuple[int, ...]:
        if not all(map(is_whole, numbers := entries(puzzle, self.param))):
            raise SpecError(f"`params.{self.param}` must list whole numbers")
        return tuple(sorted(set(numbers)))


@dataclass(frozen=True, eq=False)
class Alphabet(Setting[str]):
    """The letters that may be used, printed as a range such as A-C."""

    param: str = "letters"
    repeats: bool = False  # it is a key such as AABC
    optional: bool = False

    def parse(self, puzzle: Puzzle, grid: Grid) -> str:
        value = puzzle.params.get(self.param)
        if self.optional and value is None:
            return ""
        letters = "".join(map(str, value)) if isinstance(value, str | list | tuple) else ""
        if not (
            letters.isalpha()
            and letters == letters.upper()
            and (self.repeats or len(set(letters)) == len(letters))
        ):
            raise SpecError(f"`params.{self.param}` must list different capitals")
        return letters


@dataclass(frozen=True, eq=False)
class Option(Setting[bool]):
    """A rule on which contests differ. With no `default`, a puzzle that does not say is solved both ways."""

    yes: str = ""  # what each value means, as a clause
    no: str = ""
    default: bool | None = None
    narrows: bool = True  # if it holds, it only takes solutions away

    def parse(self, puzzle: Puzzle, grid: Grid) -> bool:
        value = puzzle.params.get(self.param, bool(self.default))
        if not isinstance(value, bool):
            raise SpecError(f"`params.{self.param}` must be true or false")
        return value

    def interpretations(self, puzzle: Puzzle) -> list[Interpretation]:
        if self.default is not None or self.param in puzzle.params:
            return []
        return [
            Interpretation(
                label, puzzle.with_params(**{self.param: value}), value and self.narrows, presumable=True
            )
            for label, value in ((self.no, False), (self.yes, True))
        ]


@dataclass(frozen=True, eq=False, kw_only=True)
class Occasional(Option):
    """An option that most puzzles of its genre need not settle."""

    arises: Callable[[Spec], bool]


@dataclass(frozen=True, eq=False)
class Fork(Kind[Option]):
    """Options of which just one holds. If the puzzle does not say which, each is tried that `fits` it."""

    ways: tuple[Option, ...]
    fits: Callable[[Option, Puzzle], bool] = lambda way, puzzle: True

    def parse(self, puzzle: Puzzle, grid: Grid) -> Option:
        chosen = [it for it in self.ways if it.parse(puzzle, grid)]
        if len(chosen) > 1:
            raise SpecError(f"`params.{chosen[0].param}` and `params.{chosen[1].param}` exclude each other")
        return (chosen or self.ways)[0]

    def interpretations(self, puzzle: Puzzle) -> list[Interpretation]:
        ways = [it for it in self.ways if self.fits(it, puzzle)]
        if len(ways) < 2 or any(puzzle.params.get(it.param) for it in self.ways):
            return []
        return [
            Interpretation(it.yes, puzzle.with_params(**{it.param: True}), presumable=True) for it in ways
        ]


@dataclass(frozen=True, eq=False)
class FirstTriangle(Setting[bool]):
    """Whether the top left triangle points up."""

    param: str = "first"

    def parse(self, puzzle: Puzzle, grid: Grid) -> bool:
        if puzzle.params.get(self.param) not in ("up", "down"):
            raise SpecError(f'`params.{self.param}` must be "up" or "down"')
        return bool(puzzle.params[self.param] == "up")


@dataclass(frozen=True, eq=False)
class Fleet(Setting[tuple[int, ...]]):
    """The length of each ship."""

    param: str = "fleet"

    def parse(self, puzzle: Puzzle, grid: Grid) -> tuple[int, ...]:
        lengths = listed(puzzle, self.param)
        if not all(is_whole(length, 1) for length in lengths):
            raise SpecError(f"`params.{self.param}` must give each ship's length")
        return lengths


@dataclass(frozen=True, eq=False)
class LadenFleet(Setting[tuple[tuple[int | None, ...], ...]]):
    """The digit on each cell of each ship; or only each ship's length, and then the digits are None."""

    param: str = "fleet"

    def parse(self, puzzle: Puzzle, grid: Grid) -> tuple[tuple[int | None, ...], ...]:
        ships = listed(puzzle, self.param)
        if all(is_whole(length, 1) for length in ships):
            return tuple((None,) * length for length in ships)
        if not all(isinstance(ship, list | tuple) and ship and all(map(is_whole, ship)) for ship in ships):
            raise SpecError(
                f"`params.{self.param}` must give each ship's length, or each ship's list of digits"
            )
        return tuple(min(tuple(ship), tuple(ship[::-1])) for ship in ships)


@dataclass(frozen=True, eq=False)
class Shapes(Setting[tuple[Shape, ...]]):
    """A bank of pieces, each as rows of # and ."""

    param: str = "shapes"
    default: tuple[Shape, ...] = ()

    def usual_name(self) -> str:
        return "piece"

    def parse(self, puzzle: Puzzle, grid: Grid) -> tuple[Shape, ...]:
        is_usual = self.default and self.param not in puzzle.params and not grid.is_hexagonal
        return self.default if is_usual else tuple(self._listed(puzzle, grid.is_hexagonal))

    def _listed(self, puzzle: Puzzle, hexagonal: bool) -> Iterator[Shape]:
        for number, rows in enumerate(listed(puzzle, self.param), 1):
            is_picture = isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows)
            if not is_picture or not set("".join(rows)) <= set("#."):
                raise SpecError(
                    f'each entry of `params.{self.param}` must list rows of # and ., as ["##", "#."]'
                )
            cells = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"}
            if not is_connected(cells, hexagonal):
                raise SpecError(f"shape {number} of `params.{self.param}` is not one piece")
            yield free_form(cells, hexagonal)


@dataclass(frozen=True, eq=False)
class Words(Setting[tuple[str, ...]]):
    param: str = "words"

    def usual_name(self) -> str:
        return "word"

    def parse(self, puzzle: Puzzle, grid: Grid) -> tuple[str, ...]:
        found = listed(puzzle, self.param)
        if not all(isinstance(word, str) and word.isalpha() and word == word.upper() for word in found):
            raise SpecError(f"each entry of `params.{self.param}` must be a word in capitals")
        return found
