"""Tells the puzzle which places of its array have no cell, and how its cells lie."""

from itertools import pairwise, product

import numpy as np

from puzzlekeys.recognize.clues.in_cells import declared_looks
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.recognize.grids.lattice import Lattice
from puzzlekeys.solve.answers.shading import Shading
from puzzlekeys.solve.genre import Genre
from puzzlekeys.solve.model import plane
from puzzlekeys.solve.model.clues.cells import InCells
from puzzlekeys.solve.model.clues.settings import FirstTriangle
from puzzlekeys.solve.model.grid import ABSENT, FLAT_TOPS, grid_of, step
from puzzlekeys.solve.model.puzzle import Cell

WALL = "#"


def _hexagons_to_board(lattice: Lattice) -> np.ndarray:
    grid = grid_of(1, 1, "hexagons", flat_tops=lattice.flat_topped)
    x, y = np.subtract(lattice.centre(0, 0), plane.centre(grid, (0, 0)))
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]])


def _notches(lattice: Lattice) -> set[Cell]:
    """The places without a cell of which the neighbours draw five corners."""
    cells, ring = set(lattice.cells), "NUESDW"

    def corners(place: Cell) -> int:
        return sum(step(place, a) in cells or step(place, b) in cells for a, b in pairwise(ring + ring[0]))

    return {it for it in {step(cell, side) for cell in cells for side in ring} - cells if corners(it) == 5}


def _is_by_design(lattice: Lattice, notch: Cell) -> bool:
    """The outline has a symmetry that takes the notch to another."""
    places = np.array([complex(*lattice.centre(*cell)) for cell in (notch, *lattice.cells)])
    places -= places[1:].mean()
    for turn, seen in product(np.exp(1j * np.pi / 3 * np.arange(6)), (places, places.conj())):
        moved = turn * seen
        if abs(moved[0] - places[0]) > 0.5 and abs(moved[1:, None] - places[1:]).min(axis=1).max() < 0.1:
            return True
    return False


def _doubt_lost_dot(reader: Reader) -> None:
    """Among dots, a notch and a cell that has lost a dot look just the same."""
    lattice = reader.board.lattice
    for notch in sorted(_notches(lattice)) if lattice.drawn == "corners" else ():
        if not _is_by_design(lattice, notch):
            text = f"The grid lacks a dot {reader.place(notch)}: that may be a notch, or a flaw in the print."
            reader.doubt(text, notch, "grid")
            return


def _walls_are_holes(reader: Reader, genre: Genre) -> bool:
    """Not where black is a clue, nor where it may be a given part of the answer."""
    is_shaded = any(isinstance(kind, Shading) or WALL in kind.pattern for kind in genre.answers)
    has_fills = not declared_looks(genre.clues).isdisjoint(("black-cell", "grey-cell"))
    return genre.takes_holes and not (is_shaded or has_fills or reader.hints.usual_looks)


def read_topology(reader: Reader, genre: Genre) -> None:
    rows, cols = reader.size
    reader.explains_borders |= genre.topology == "triangles" or genre.board in (
        "operators",
        "framed",
    )
    for kind in reader.kinds:
        if isinstance(kind, FirstTriangle):
            reader.params[kind.param] = "up" if reader.board.first_points_up else "down"
    if genre.topology == "hexagons":
        _doubt_lost_dot(reader)
        reader.to_board = _hexagons_to_board(reader.board.lattice)
        reader.params |= {FLAT_TOPS: True} if reader.board.lattice.flat_topped else {}
    if genre.board == "answer-boxes":
        return
    absent = [(r, c) for r in range(rows) for c in range(cols) if (r, c) not in reader.cells]
    tokens = [ABSENT] * genre.takes_holes
    tokens += [
        it for it in (ABSENT, WALL) for kind in reader.kinds if isinstance(kind, InCells) and kind.has(it)
    ]
    walls = [cell for cell, ink in reader.cells.items() if ink.shade == "black" and not ink.whole]
    if walls and _walls_are_holes(reader, genre):
        reader.cells = {cell: ink for cell, ink in reader.cells.items() if cell not in set(walls)}
        reader.presume("The black cells were taken for holes in the grid.")
        absent += walls
    if tokens:
        reader.tokens = dict.fromkeys(absent, tokens[0]) | reader.tokens
    elif absent:
        text = f"No cell is drawn {reader.place(absent[0])}, but {genre.title} needs a whole rectangle."
        reader.doubt(text, absent[0], "grid")
