"""The state of one genre's pass over a board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from puzzlekeys.recognize.board.agreement import compare_with_redrawn, compare_with_text
from puzzlekeys.recognize.board.cells import read_cells
from puzzlekeys.recognize.board.lines import measure_lines
from puzzlekeys.recognize.board.model import Board, CellInk, Mark
from puzzlekeys.recognize.board.straighten import CELL, MARGIN
from puzzlekeys.solve.model.clues.kind import Kind
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.grid import Grid, grid_of
from puzzlekeys.solve.model.puzzle import EMPTY, Cell, Puzzle

Odds = dict[str, float]  # tokens and their chances; what is missing from 1 is "none of these"
Path = tuple[str | int, ...]  # into the parameters, as ("cages", 3, "clue"); it starts with a name
Spot = Cell | Path  # where a token stands in a puzzle

SURE = 0.97
PLAUSIBLE = 0.45  # below this, all tokens together, the ink is something else
RUNNER_UP = 0.004
LONG_SHOT = RUNNER_UP / 4  # the least chance of a token that is kept in play


@dataclass(frozen=True)
class Doubt:
    text: str
    cell: Cell | None = None
    readings: tuple[str, ...] = ()
    topic: str = ""  # what a correction must set to settle it, if not the cell: "regions" or a parameter


@dataclass(frozen=True)
class Choice:
    """A reading that the pixels leave open. Each way changes some tokens; the first is the likeliest."""

    cell: Cell
    ways: tuple[Mapping[Any, str], ...]  # by Spot
    chances: tuple[float, ...]

    @property
    def is_firm(self) -> bool:
        """Its other ways are worth a try only if the likeliest has no solution."""
        return self.chances[0] >= SURE

    @property
    def topic(self) -> str:
        """The parameter that it is about, if any."""
        return next((spot[0] for spot in self.ways[0] if isinstance(spot[0], str)), "")

    @property
    def readings(self) -> tuple[str, ...]:
        return tuple(way.get(self.cell) or next(iter(way.values())) for way in self.ways)


@dataclass(frozen=True)
class Hints:
    """What the booklet's text says about a grid."""

    params: Mapping[str, Any] = field(default_factory=dict)
    digit_ranges: tuple[tuple[int, int], ...] = ()  # every range that the rules mention
    key_marks: frozenset[str] = frozenset()  # which fields of KeyMarks the answer rule reads
    number: str | None = None  # the puzzle's own
    variants: tuple[str, ...] = ()  # as for Puzzle.variants
    usual_looks: bool = False  # the genre is only a guess, so clues must look as it declares them


class Reader:
    def __init__(self, board: Board, genre: str, hints: Hints, kinds: Iterable[Kind[Any]] = ()) -> None:
        self.board, self.genre, self.hints = board, genre, hints
        self.kinds = tuple(kinds)
        self.cells: dict[Cell, CellInk] = dict(board.cells)
        self.edges = board.edges
        self.size = (board.rows, board.cols)
        self.tokens: dict[Cell, str] = {}  # outside clues too
        self.has_outside = False
        self.wraps = False  # the grid is a torus
        self.regions: tuple[tuple[int, ...], ...] | None = None
        self.params: dict[str, Any] = {}
        self.choices: list[Choice] = []
        self.doubts: list[Doubt] = []
        self.suspicions: list[Doubt] = []
        self.notes: list[str] = []
        self.tinted: set[Cell] = set()  # grey cells whose grey no clue has explained
        self.numbered_sides: set[str] = set()  # where the rows or columns are labelled
        self.explains_borders = False
        self.explains_marks_on_lines = False
        self.extent: Box = board.lattice.span
        self.to_board: np.ndarray = np.eye(3)  # from the puzzle's grid units, where they differ
        self.answer_shift = (0.0, 0.0)  # from where the genre draws its solution to where the page has room
        self._beside = list(board.beside)
        self._claimed: set[Mark] = set()

    @cached_property
    def grey(self) -> np.ndarray:
        """The straightened grid, less the ink that has been read and painted out."""
        return self.board.grey

    @property
    def grid(self) -> Grid:
        """How the cells lie to each other."""
        lattice = self.board.lattice
        if lattice.kind == "hexagons":
            return grid_of(*self.size, "hexagons", lattice.absent)
        return grid_of(*self.size, "torus" if self.wraps else "rectangle")

    def repaint(self, clean: np.ndarray) -> None:
        """Takes `clean`, a changed copy of `grey`, and looks again at the lines and the changed cells."""
        rows, cols = self.board.rows, self.board.cols
        changed = (clean != self.grey)[MARGIN:-MARGIN, MARGIN:-MARGIN].reshape(rows, CELL, cols, CELL)
        cells = [(r, c) for r, c in np.argwhere(changed.any(axis=(1, 3))).tolist() if (r, c) in self.cells]
        lines = measure_lines(clean, rows, cols)
        fresh = read_cells(clean, lines, self.board.lattice.kind == "dots", self.board.scanned, cells)
        marks = [mark for ink in fresh.values() for mark in ink.marks]
        compare_with_redrawn(marks)
        compare_with_text(marks, self.board.words)
        self.grey, self.edges = clean, lines.edges
        self.cells |= fresh

    def claim(self, marks: Iterable[Mark]) -> None:
        self._claimed.update(marks)

    def release(self, marks: Iterable[Mark]) -> None:
        self._claimed.difference_update(marks)

    def exchange(self, mark: Mark, better: Mark) -> None:
        self._beside[self._beside.index(mark)] = better

    def unclaimed(self) -> list[Mark]:
        """The marks beside the grid that nothing has explained yet."""
        return [mark for mark in self._beside if mark not in self._claimed]

    def owns(self, box: Box) -> bool:
        """Whether no other grid is nearer."""
        gap = self.board.lattice.span.gap(box)
        return all(other.gap(box) >= gap for other in self.board.neighbours)

    def place(self, cell: Cell) -> str:
        return Puzzle(self.genre, *self.size, ()).place_name(cell)

    def doubt(
        self, text: str, cell: Cell | None = None, topic: str = "", readings: Iterable[str] = ()
    ) -> None:
        self.doubts.append(Doubt(text, cell, tuple(readings), topic))

    def suspect(self, text: str, cell: Cell | None = None, topic: str = "") -> None:
        """A doubt that counts only if the puzzle comes out broken. A unique solution lays it to rest."""
        self.suspicions.append(Doubt(text, cell, (), topic))

    def presume(self, text: str) -> None:
        """A liberty taken in reading: a note, and a suspicion."""
        self.notes.append(text)
        self.suspect(text)

    def settle(self, cell: Cell, odds: Odds, path: Path = ()) -> str:
        """Takes the likeliest token, and keeps the others in play.

        With a `path`, the caller puts the token there, and `cell` only says where it is printed.
        """
        ranked = [token for token in sorted(odds, key=lambda t: -odds[t])[:4] if odds[token] >= LONG_SHOT]
        token = ranked[0] if ranked else EMPTY
        if not path:
            self.tokens[cell] = token
        if sum(odds[token] for token in ranked) < PLAUSIBLE:
            self.doubt(
                f"The clue {self.place(cell)} is not legible.", cell, str(path[0]) if path else "", ranked
            )
        elif odds[ranked[0]] < SURE or len(ranked) > 1:
            ways = tuple({path or cell: token} for token in ranked)
            self.choices.append(Choice(cell, ways, tuple(odds[token] for token in ranked)))
        return token

    def parameter(self, name: str, shown: object, what: str) -> None:
        """Sets a parameter from what stands beside the grid, else from the rule text."""
        stated = self.hints.params.get(name)
        if shown is None and stated is None:
            self.doubt(f"Neither the rules nor anything beside the grid gives {what}.", topic=name)
        else:
            self.params[name] = stated if shown is None else shown

    def puzzle(self) -> Puzzle:
        rows, cols = self.size
        cells = tuple(tuple(self.tokens.get((r, c), EMPTY) for c in range(cols)) for r in range(rows))
        puzzle = Puzzle(self.genre, rows, cols, cells, None, self.regions, self.params, self.hints.variants)
        return puzzle.with_tokens(self.tokens) if self.has_outside else puzzle
