"""Finds the dots on the rims of circles that stand in drawn hexagons, as those of Fireflies."""

from puzzlekeys.recognize.board.build import board_in
from puzzlekeys.recognize.board.points import circles_in_cells
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.solve.model.clues.cells import Pointers


def read_rim_dots(reader: Reader, kind: Pointers) -> None:
    """On points, they came off when the circles were redrawn."""
    lattice = reader.board.lattice
    if kind.shown_by != "dot" or lattice.drawn in ("spokes", "clues"):
        return
    if circles := circles_in_cells(reader.grey, *reader.size, lattice.ways):
        picture, dots = circles
        fresh = board_in(picture, lattice, reader.board.scanned, dots).cells
        reader.cells |= {cell: fresh[cell] for cell in dots}
