"""Turns a board into a puzzle of a genre, with all that is in doubt about it."""

from dataclasses import dataclass, replace

import numpy as np

from puzzlekeys.recognize.answer_marks.key_marks import AnswerMarks
from puzzlekeys.recognize.board.model import Board
from puzzlekeys.recognize.board.recut import (
    between_points,
    on_points,
    with_frame,
    without_corners,
    without_rim,
)
from puzzlekeys.recognize.clues import across_frame, beyond_cells, dashed_squares, decoration, margins, torus
from puzzlekeys.recognize.clues.circles import redraw_circles
from puzzlekeys.recognize.clues.gaps import claim_outer_signs
from puzzlekeys.recognize.clues.in_cells import declared_looks, read_in_cells
from puzzlekeys.recognize.clues.reader import Choice, Doubt, Hints, Reader
from puzzlekeys.recognize.clues.topology import read_topology
from puzzlekeys.recognize.clues.underlays import erase_underlays
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.recognize.grids.lattice import MAX_CELLS_A_SIDE, transform_box
from puzzlekeys.recognize.second_look import doubt_size, is_shown, second_look
from puzzlekeys.solve.answers.digits import Digits
from puzzlekeys.solve.genre import Genre
from puzzlekeys.solve.model.clues.marks import MarkNumbers
from puzzlekeys.solve.model.clues.outside import Outside
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.key_marks import KeyMarks
from puzzlekeys.solve.model.puzzle import Puzzle
from puzzlekeys.solve.registry import composed, genre_ids

MOST_DOUBTS = 300  # With more, it is the lattice that is wrong.
STRAY_DIGITS = 2  # beside a grid that has no clues there, as in its caption
_SQUARES = ("ruled", "dots", "bare")
_LATTICES = {
    "spaced": ("spaced", *_SQUARES),
    "operators": ("spaced", "ruled"),
    "answer-boxes": ("boxes", "ruled"),
}


@dataclass(frozen=True, eq=False)
class PuzzleReading:
    puzzle: Puzzle  # the likeliest reading
    choices: tuple[Choice, ...]
    doubts: tuple[Doubt, ...]
    notes: tuple[str, ...]
    marks: KeyMarks
    key_doubts: tuple[Doubt, ...]  # these spoil the key, not the solution
    extent: Box  # what counts as the puzzle, in the board's grid units
    to_board: np.ndarray  # from the puzzle's grid units
    answer_shift: tuple[float, float]
    suspicions: tuple[Doubt, ...] = ()  # these count only if the puzzle comes out broken


def readable_genres() -> list[str]:
    return genre_ids()


def lattices_of(genre: Genre) -> tuple[str, ...]:
    """The kinds of lattice that a genre is printed on."""
    if genre.topology in ("hexagons", "triangles"):
        return (genre.topology,)
    return _LATTICES.get(genre.board, _SQUARES)


def lattice_kinds(genre: str) -> tuple[str, ...]:
    return lattices_of(composed(genre))


def as_guess(hints: Hints) -> Hints:
    return replace(hints, usual_looks=True)


def _doubt_short_range(reader: Reader, genre: Genre) -> None:
    """Fewer numbers than rows make a Latin square a variant with blanks."""
    sizes = [high - low + 1 for low, high in reader.hints.digit_ranges]
    is_full = any(rule.name == "latin" for rule in genre.rules) and "range" not in reader.params
    has_gaps = any(isinstance(it, Digits) and it.gaps for it in genre.answers)
    if is_full and not has_gaps and sizes and max(sizes) < (rows := reader.size[0]):
        reader.doubt(f"The rules speak of {max(sizes)} different numbers, but the grid has {rows} rows.")


def _read_clues(reader: Reader, genre: Genre) -> tuple[KeyMarks, list[Doubt]]:
    beyond_cells.read_lists_round_hexagons(reader)
    margins.claim_caption(reader)
    if genre.topology == "hexagons":
        beyond_cells.read_first_on_hexagons(reader)
    if reader.wraps:
        claim_outer_signs(reader)
    margins.claim_pointers(reader)
    margins.claim_overhangs(reader)
    margins.claim_small_letters(reader)
    answer_marks = AnswerMarks(reader)
    if reader.wraps:
        across_frame.claim_stubs(reader)
    margins.claim_rings(reader)
    margins.claim_numbering(reader)
    erase_underlays(reader)
    decoration.erase_highlight_lines(reader)
    dashed_squares.lift_dashed_squares(reader)
    beyond_cells.run_readers(reader, beyond_cells.BEFORE_CELLS)
    if not reader.hints.usual_looks:
        redraw_circles(reader)
    read_topology(reader, genre)
    if not (reader.doubts and reader.hints.usual_looks):
        read_in_cells(reader)
    if reader.doubts and reader.hints.usual_looks:  # A guess is given up here, before the slow readers.
        return answer_marks.marks, []
    beyond_cells.run_readers(reader, beyond_cells.AFTER_CELLS)
    decoration.doubt_tints(reader)
    _doubt_short_range(reader, genre)
    beyond_cells.doubt_undeclared(reader)
    doubt_size(reader)
    return answer_marks.marks, answer_marks.doubts()


def _has_clues_beside(board: Board) -> bool:
    near = (it for it in board.beside if board.lattice.span.gap(it.box) < margins.CLUE_DEPTH)
    return sum(not it.in_prose and it.chance(*labels.DIGITS) > 0.9 for it in near) > STRAY_DIGITS


def _has_only_circles(genre: Genre) -> bool:
    """Such a genre may be printed as Go is played."""
    looks = declared_looks(genre.clues)
    return {"white-circle", "black-circle"} <= looks and "plain" not in looks


def _circles(board: Board) -> int:
    return sum(bool(ink.circle) for ink in board.cells.values())


def _as_played(board: Board, genre: Genre) -> Board:
    """A genre's cells, or their corners, may be the crossings of the lines; its frame may not be found."""
    if board.lattice.kind == "bare" and any(isinstance(it, MarkNumbers) for it in genre.clues):
        return between_points(board) if min(board.rows, board.cols) > 1 else board
    if genre.board == "framed" and board.lattice.kind in _SQUARES and not board.lattice.absent:
        return with_frame(board) if board.cells[0, 0].whole else without_corners(board)
    if any(isinstance(it, Outside) for it in genre.clues) and not _has_clues_beside(board):
        return without_rim(board)
    may_be_on_points = genre.board in ("points", "blank") or (
        _has_only_circles(genre) and not _circles(board)
    )
    if not may_be_on_points or board.lattice.kind not in ("ruled", "dots"):
        return board
    return max(board, on_points(board), key=_circles)


def read_as(board: Board, genre: Genre, name: str, hints: Hints) -> PuzzleReading:
    reader = Reader(_as_played(board, genre), name, hints, genre.clues)
    reader.wraps = genre.topology == "torus"
    if board.lattice.cut:
        ask = reader.suspect if reader.wraps and torus.has_even_frame(reader) else reader.doubt
        ask("The grid seems cut off: a side has no frame, or its lines run off the page.", topic="grid")
    is_bare = board.lattice.kind == "bare" or board.lattice.drawn == "clues"
    if is_bare and (reader.board.rows < board.rows or genre.board == "points"):
        reader.doubt("No frame was found; the grid was taken to end at its outermost circles.")
    if board.lattice.kind in lattices_of(genre):
        marks, key_doubts = _read_clues(reader, genre)
    else:
        marks, key_doubts = KeyMarks(), []
        reader.doubt("This genre is not played on a grid of this shape.", topic="grid")
    if len(reader.doubts) > MOST_DOUBTS:
        limit = f"A grid may have up to {MAX_CELLS_A_SIDE} cells a side, each at least 2 mm wide."
        reader.doubts[:] = [Doubt(f"{len(reader.doubts)} cells cannot be read. {limit}", topic="grid")]
    to_board = np.round(np.linalg.solve(board.lattice.to_sheet, reader.board.lattice.to_sheet), 6)
    return PuzzleReading(
        reader.puzzle(),
        tuple(reader.choices),
        tuple(reader.doubts),
        tuple(reader.notes),
        marks,
        tuple(key_doubts),
        transform_box(to_board, reader.extent),
        to_board @ reader.to_board,
        reader.answer_shift,
        () if hints.usual_looks else (*reader.suspicions, *second_look(reader)),
    )


def read_puzzle(board: Board, genre: str, hints: Hints) -> PuzzleReading:
    """`genre` may be a composed id. Raises SpecError if it is unknown, or a variant does not fit it."""
    return read_as(board, composed(genre, hints.variants), genre, hints)


def read_as_guess(board: Board, genre: Genre, hints: Hints) -> PuzzleReading | None:
    """Nothing, unless the genre explains all the ink and each of its kinds of clue is there."""
    reading = read_as(board, composed(genre.name, hints.variants), genre.name, as_guess(hints))
    return None if reading.doubts or not all(is_shown(it, reading.puzzle) for it in genre.clues) else reading
