"""From a page and its lattices to boards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import cv2
import numpy as np

from puzzlekeys.extract.colour import chroma
from puzzlekeys.extract.page import Page, Word
from puzzlekeys.recognize.board.agreement import compare_with_redrawn, compare_with_text
from puzzlekeys.recognize.board.beside import REACH, read_beside
from puzzlekeys.recognize.board.cells import read_cells
from puzzlekeys.recognize.board.hexagons import circles_on_points, plan_of, tiles_of, words_on_tiles
from puzzlekeys.recognize.board.lines import DARK_CELL, measure_lines
from puzzlekeys.recognize.board.model import COLOURED, Board, CellInk, Edges, Mark
from puzzlekeys.recognize.board.on_lines import marks_on_lines
from puzzlekeys.recognize.board.points import circles_in_cells
from puzzlekeys.recognize.board.straighten import CELL, MARGIN, straighten, view
from puzzlekeys.recognize.grids.exact import exact_edges
from puzzlekeys.recognize.grids.lattice import Lattice, transform, transform_box
from puzzlekeys.recognize.grids.triangles import outlined_triangles, triangle_corners
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.puzzle import Cell

Insides = Sequence[tuple[Board, float]]  # what is in each grid, and how many cells its frame juts out

_ROUND_POINTS = 0.03  # cells by which a circle may jut out of a hexagon that is not drawn
PICTURE_SIDE = 640  # pixels, for the report
CHROMA_CELL = 24  # pixels to a cell at which colour is measured
MOST_LINES = 0.7  # If more of them are coloured, it is the drawer's taste.


def _frame(picture: np.ndarray, lattice: Lattice) -> float:
    """How far the frame, or the dots of the outer lattice points, reach beyond the grid, in cells."""
    reaches = []
    for side in (picture, picture[::-1], picture.T, picture.T[::-1]):
        outside = side[MARGIN - 1 :: -1, MARGIN:-MARGIN]
        if lattice.kind == "dots":
            outside = np.minimum(outside[:, ::CELL], outside[:, CELL - 1 :: CELL])
        inked = np.sort(outside, axis=1)[:, outside.shape[1] // 4] < 215
        reaches.append(np.flatnonzero(inked[:12]).max(initial=0))
    return (max(reaches) + 2.5) / CELL + 0.6 / lattice.pitch


def _positive(picture: np.ndarray, tone: float) -> np.ndarray:
    """Of a grid whose cells are all dark. Paper round it stays paper."""
    positive = 255 - cv2.convertScaleAbs(cv2.subtract(picture, tone), alpha=255 / (255 - tone))
    for side in (positive, positive[::-1], positive.T, positive.T[::-1]):
        if np.median(side[: MARGIN - 2]) < DARK_CELL:
            side[: MARGIN - 2] = 255
    return np.asarray(positive)


def _discs(page: Page, lattice: Lattice) -> tuple[tuple[float, float, float], ...]:
    if page.discs is None:
        return ()
    centres = transform(np.linalg.inv(lattice.to_sheet), page.discs[:, :2] - 0.5).tolist()
    radii = (page.discs[:, 2] / lattice.pitch).tolist()
    return tuple((x, y, radius) for (x, y), radius in zip(centres, radii) if lattice.span.holds(x, y))


def _hexagons(page: Page, lattice: Lattice) -> tuple[Board, float]:
    plan = plan_of(page, lattice)
    tiles, png = tiles_of(plan, lattice), cv2.imencode(".png", plan.grey)[1].tobytes()
    if lattice.drawn in ("spokes", "clues") and (circles := circles_on_points(plan, lattice)):
        return replace(board_in(circles[0], lattice, page.scanned, circles[1]), plan=png), _ROUND_POINTS
    return replace(board_in(tiles.picture, lattice, page.scanned), edges=tiles.edges, plan=png), tiles.frame


def _squares(page: Page, lattice: Lattice) -> tuple[Board, float]:
    picture = straighten(page, lattice)
    tones = picture[MARGIN + 12 : -MARGIN : CELL, MARGIN + 12 : -MARGIN : CELL]
    if is_negative := lattice.kind == "ruled" and bool((tones < DARK_CELL).all()):
        picture = _positive(picture, float(np.median(tones)))
    board = replace(
        board_in(picture, lattice, page.scanned),
        is_negative=is_negative,
        exact=exact_edges(page, lattice),
        discs=_discs(page, lattice),
    )
    if page.colour is not None:
        board = _with_chroma(page.colour, board)
    return board, _frame(picture, lattice)


def board_in(picture: np.ndarray, lattice: Lattice, scanned: bool, dots: Mapping[Cell, str] = {}) -> Board:
    """What stands in a straightened grid. `dots` are those that were taken off its circles."""
    if lattice.kind == "bare":
        picture, dots = circles_in_cells(picture, lattice.rows, lattice.cols) or (picture, {})
    lines = measure_lines(picture, lattice.rows, lattice.cols)
    cells = read_cells(picture, lines, lattice.kind == "dots", scanned)
    on_lines = marks_on_lines(picture, cells, scanned) if lattice.kind in ("ruled", "dots") else ()
    cells |= {cell: replace(cells[cell], rim_dots=sides) for cell, sides in dots.items()}
    cells = {cell: cells[cell] for cell in lattice.cells}
    png = cv2.imencode(".png", picture)[1].tobytes()
    return Board(
        lattice, cells, lines.edges, b"", lattice.span, on_lines=on_lines, straightened=png, scanned=scanned
    )


def _with_chroma(colour: np.ndarray, board: Board) -> Board:
    side, rows, cols = CHROMA_CELL, board.rows, board.cols
    to_grid = np.array([[1 / side, 0, 0.5 / side], [0, 1 / side, 0.5 / side], [0, 0, 1]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    rgb = cv2.warpPerspective(
        colour, board.lattice.to_sheet @ to_grid, (cols * side, rows * side), flags=flags
    )
    colourful = chroma(rgb)
    levels = np.percentile(colourful.reshape(rows, side, cols, side)[:, 3:-3, :, 3:-3], 97, axis=(1, 3))
    fills = np.median(rgb.reshape(rows, side, cols, side, 3)[:, 4:-3:2, :, 4:-3:2], axis=(1, 3)).astype(int)
    cells = {
        cell: replace(ink, colour=tuple(fills[cell].tolist()), chroma=int(levels[cell]))
        for cell, ink in board.cells.items()
    }
    right, below = _coloured_edges(colourful), _coloured_edges(colourful.T).T
    lines = [(r, c) for edges in (right, below) for r, c in np.argwhere(edges).tolist()]
    is_rare = len(lines) < MOST_LINES * (right.size + below.size)
    return replace(board, cells=cells, coloured_lines=tuple(sorted(lines)) if is_rare else ())


def _coloured_edges(colourful: np.ndarray) -> np.ndarray:
    """For each inner upright edge: whether it is more colourful than what lies to both sides of it."""
    cells = colourful.reshape(len(colourful) // CHROMA_CELL, CHROMA_CELL, -1, CHROMA_CELL)[:, 4:-4].mean(
        axis=1
    )
    line = np.maximum(cells[:, :-1, -1], cells[:, 1:, 0])
    return np.asarray(line > np.maximum(cells[:, :-1, -4], cells[:, 1:, 3]) + COLOURED)


def _triangles(page: Page, lattice: Lattice) -> tuple[Board, float]:
    picture = view(page, lattice, lattice.span.grown(0.25), CELL)
    to_picture = np.array([[CELL, 0, CELL / 4], [0, CELL, CELL / 4], [0, 0, 1]])
    inked = cv2.dilate((picture < 215).view(np.uint8), np.ones((7, 7), np.uint8))
    drawn = {
        up: outlined_triangles(inked, to_picture, lattice.rows, lattice.cols, up) for up in (True, False)
    }
    first_up = bool(drawn[True].sum() >= drawn[False].sum())
    cells = {}
    for row, col in np.argwhere(drawn[first_up]).tolist():
        corners = (triangle_corners(row, col, ((row + col) % 2 == 0) == first_up) + 0.25) * CELL
        core = np.zeros_like(picture)
        cv2.fillConvexPoly(core, np.round(0.6 * corners + 0.4 * corners.mean(axis=0)).astype(np.int32), 1)
        low, tone, high = np.percentile(picture[core > 0], (6, 50, 94))
        # Neither plainly painted nor plainly blank: "grey" makes the reader ask.
        plain = high - low < 70 and not 215 <= tone <= 232
        cells[row, col] = CellInk(
            (row, col), "grey" if not plain else "white" if tone > 232 else "black", int(tone)
        )
    no_edges = Edges(np.zeros((0, 0)), np.zeros((0, 0)))
    return Board(lattice, cells, no_edges, b"", lattice.span, first_points_up=first_up), 0.1


def _with_picture(page: Page, board: Board) -> Board:
    span = board.lattice.span.grown(0.3)
    for mark in sorted(board.beside, key=lambda mark: board.lattice.span.gap(mark.box)):
        own = all(other.gap(mark.box) >= board.lattice.span.gap(mark.box) for other in board.neighbours)
        if own and not mark.in_prose and span.gap(mark.box) < 2.6:
            span = span.union(mark.box.grown(0.2))
    cell = int(np.clip(PICTURE_SIDE / max(span.width, span.height), 20, 56))
    span = Box(*(round(edge * cell) / cell for edge in span))
    picture = view(page, board.lattice, span, cell, sharp=False)
    # Sixteen greys look the same and make the report a fraction of the size.
    png = cv2.imencode(".png", (picture >> 4) * np.uint8(17))[1].tobytes()
    return replace(board, picture=png, picture_span=span)


def _in_grid_units(words: Sequence[Word], lattice: Lattice, prose: Sequence[Box]) -> list[tuple[str, Box]]:
    to_grid, near = np.linalg.inv(lattice.to_sheet), lattice.box.grown(REACH * lattice.pitch)
    return [
        (word.text, transform_box(to_grid, word.box))
        for word in words
        if near.holds(*word.box.centre) and not any(box.holds(*word.box.centre) for box in prose)
    ]


def read_insides(page: Page, lattices: Sequence[Lattice]) -> Insides:
    readers = {"triangles": _triangles, "hexagons": _hexagons}
    return [readers.get(it.kind, _squares)(page, it) for it in lattices]


def read_boards(
    page: Page, lattices: Sequence[Lattice], prose: Sequence[Box], insides: Insides = ()
) -> list[Board]:
    """`prose` is where headings, rules and captions stand; all other ink may belong to a puzzle."""
    if not lattices:
        return []
    inner, frames = zip(*(insides or read_insides(page, lattices)))
    boards, rows_of_boxes = [], [it for it in lattices if it.kind == "boxes"]
    for board, beside in zip(inner, read_beside(page, lattices, frames, prose)):
        lattice = board.lattice
        words = _in_grid_units(page.words, lattice, prose)
        marks: list[Mark] = [mark for cell in board.cells.values() for mark in cell.marks]
        compare_with_redrawn(marks)
        compare_with_redrawn([mark for mark in beside if not mark.in_prose])
        if lattice.kind == "hexagons":
            compare_with_text(marks, words_on_tiles(words, lattice))
        compare_with_text(beside if lattice.kind == "hexagons" else marks + beside, words)
        to_grid = np.linalg.inv(lattice.to_sheet)
        others = [it for it in lattices if it is not lattice and it.kind != "boxes"]
        board = replace(
            board,
            beside=tuple(beside),
            words=tuple(words),
            neighbours=tuple(transform_box(to_grid, other.box) for other in others),
            answer_boxes=tuple(transform_box(to_grid, it.box) for it in rows_of_boxes),
            answer_box_counts=tuple(it.rows * it.cols for it in rows_of_boxes),
            prose=tuple(transform_box(to_grid, box) for box in prose),
            scanned=page.scanned,
        )
        boards.append(_with_picture(page, board))
    return boards
