"""Reads lines through cells: thermometers, arrows, ropes and spirals."""

from dataclasses import replace

import numpy as np

from puzzlekeys.recognize.board.strokes import Step, find_strokes, without_strokes
from puzzlekeys.recognize.board.unrolled import Unrolled
from puzzlekeys.recognize.clues import borders
from puzzlekeys.recognize.clues.marks import has_writing
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.recognize.clues.tracing import Network, enter_paths, listed_as
from puzzlekeys.solve.model.clues.groups import Paths
from puzzlekeys.solve.model.puzzle import Cell


def read_paths(reader: Reader, kind: Paths) -> None:
    if kind.look == "spiral":
        _read_spirals(reader, kind)
        return
    mixed = any(
        isinstance(it, Paths) and (it.look == "arrow") != (kind.look == "arrow") for it in reader.kinds
    )
    torus = Unrolled(reader.grey) if reader.wraps else None
    grey = torus.grey if torus else reader.grey
    strokes = find_strokes(grey, kind.diagonal, kind.look in ("arrow", "rope", "dumbbell"), mixed)
    if kind.look == "rope":
        strokes = replace(strokes, bulbs={})
    own = torus.rolled(strokes) if torus else strokes
    if not (paths := enter_paths(reader, kind, own.steps, own.bulbs)):
        return
    heads = [(path[-2], path[-1]) for path in paths if kind.look == "arrow" and len(path) > 1]
    clean = without_strokes(
        grey, strokes, torus.copies(strokes, heads) if torus else heads, has_writing(reader)
    )
    reader.repaint(torus.rolled_picture(clean) if torus else clean)
    for cell in (cell for path in paths for cell in path[1:] if kind.look in ("arrow", "dumbbell")):
        if cell in reader.cells and reader.cells[cell].marks:
            reader.suspect(
                f"A line runs through the clue {reader.place(cell)}, and may hide part of it.", cell
            )


def _from_mouth(path: list[Cell]) -> list[Cell]:
    """The mouth is the end further from the middle. Where both are as far, the spiral runs clockwise."""
    cells = np.array(path)
    middle = (cells.min(axis=0) + cells.max(axis=0)) / 2
    (rows, cols), (first, last) = (cells - middle).T, np.abs(cells[[0, -1]] - middle).sum(axis=1)
    is_clockwise = (cols[:-1] * rows[1:] - rows[:-1] * cols[1:]).sum() > 0
    return path if first > last or (first == last and is_clockwise) else path[::-1]


def _corridors(reader: Reader, bold: set[Step]) -> list[list[Cell]]:
    """The ways between the walls; none unless they are all as long, unbranched, and take up the grid."""
    steps = [(a, b) for a in reader.cells for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in reader.cells]
    network = Network(reader.grid, (step for step in steps if step not in bold))
    if any(len(around) > 2 for around in network.links.values()):
        return []
    paths = network.between_ends()
    is_whole = len(set(map(len, paths))) == 1 and sum(map(len, paths)) == len(reader.cells)
    return sorted(map(_from_mouth, paths), key=min) if is_whole else []


def _read_spirals(reader: Reader, kind: Paths) -> None:
    """One that fills the grid, or one in each of its boxes."""
    reader.explains_borders = True
    for bold in borders.bold_by_rank(reader):
        if paths := _corridors(reader, bold):
            reader.params[listed_as(reader, kind)] = [[list(cell) for cell in path] for path in paths]
            _claim_mouth(reader, [path[0] for path in paths])
            return
    reader.doubt("The spiral's wall cannot be traced.", topic=listed_as(reader, kind))


def _claim_mouth(reader: Reader, mouths: list[Cell]) -> None:
    for mark in reader.unclaimed() if len(mouths) == 1 else ():
        x, y = mark.box.centre
        apart = sorted((abs(x - mouths[0][1] - 0.5), abs(y - mouths[0][0] - 0.5)))
        if apart[0] < 0.3 and apart[1] < 1.5 and mark.label.startswith("arrow"):
            reader.claim([mark])
