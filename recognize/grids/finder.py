"""Finds the grids on a page: gathers lattices of every kind, and keeps those that explain the ink best."""

from dataclasses import replace

import cv2
import numpy as np

from puzzlekeys.extract.page import Page
from puzzlekeys.recognize.grids import bounds
from puzzlekeys.recognize.grids.bare import find_arrays
from puzzlekeys.recognize.grids.blocks import with_blocks_joined
from puzzlekeys.recognize.grids.candidates import Candidate, best_of, clash, is_well_drawn, unruled, weighed
from puzzlekeys.recognize.grids.dotted import find_dotted
from puzzlekeys.recognize.grids.drawings import Drawing, find_drawings
from puzzlekeys.recognize.grids.edges import gathered, present
from puzzlekeys.recognize.grids.faint_lines import with_faint_lines
from puzzlekeys.recognize.grids.framed import (
    Frame,
    filled_out,
    find_frame,
    finer_filling,
    fit_framed,
    ruled_fillings,
)
from puzzlekeys.recognize.grids.hexagons import find_hexagons
from puzzlekeys.recognize.grids.ink import Ink, find_ink, rims_of_tints
from puzzlekeys.recognize.grids.irregular import find_irregular
from puzzlekeys.recognize.grids.lattice import MIN_PITCH, Lattice, transform
from puzzlekeys.recognize.grids.lookalikes import (
    is_bank_piece,
    is_calendar,
    is_chart,
    is_table,
    looks_like_grid,
)
from puzzlekeys.recognize.grids.pitch import at_true_pitch
from puzzlekeys.recognize.grids.plates import find_plates
from puzzlekeys.recognize.grids.prose import without_prose
from puzzlekeys.recognize.grids.ruled import fit_boxes, fit_ruled
from puzzlekeys.recognize.grids.seams import split_up
from puzzlekeys.recognize.grids.spaced import find_spaced
from puzzlekeys.recognize.grids.staggered import find_staggered_circles, find_staggered_digits
from puzzlekeys.recognize.grids.survey import inked_cells, survey
from puzzlekeys.recognize.grids.threaded import with_circled
from puzzlekeys.recognize.grids.traced import trace_lattices
from puzzlekeys.recognize.grids.triangles import fit_triangles
from puzzlekeys.recognize.grids.twins import with_twins
from puzzlekeys.recognize.grids.walls import fit_walls
from puzzlekeys.solve.model.geometry import Box

SCAN_SIDE = 2400  # pixels
_FEWEST_TINTED_CELLS = 16
_SOLID_COVER = 0.9  # of an edge's length
_FAINT_COVER = 0.35  # of an edge's length
_LEAST_PLAIN_DOT = 4  # pixels across


def find_grids(page: Page) -> list[Lattice]:
    """Every lattice on the page, from the top down. Single rows of boxes are among them."""
    page = replace(page, pixels=with_faint_lines(without_prose(page), page.bars))
    # In a fine scan, dots and dashes are too large and too far apart to be joined into lines.
    factor = max(page.pixels.shape) / SCAN_SIDE
    factor = factor if page.scanned and factor >= 1.15 else 1
    found = _shrunk_by(factor, page)
    if _is_worth_shrinking(page, found):
        # The lines of a blurred close-up or an enlarged picture are too broad, and grain breaks them up.
        found = best_of(found + [replace(it, worth=0.95 * it.worth) for it in _shrunk_by(2.5 * factor, page)])
    if not page.scanned:
        found = best_of(found + _tinted_grids(page.pixels, found))
    lattices = [it.lattice for it in found]
    grids = [lattice for lattice in lattices if not is_bank_piece(lattice, lattices)]
    return sorted(grids, key=lambda lattice: (lattice.box.y0, lattice.box.x0))


def _is_worth_shrinking(page: Page, found: list[Candidate]) -> bool:
    if page.scanned:
        return not (found and all(it.neat for it in found))
    ruled = [it for it in found if it.lattice.kind == "ruled"]
    if any(it.lattice.cut or not (it.neat or is_well_drawn(it)) for it in ruled):
        return True
    return page.redraw is None and (not found or any(it.lattice.kind == "dots" for it in found))


def _tinted_grids(pixels: np.ndarray, found: list[Candidate]) -> list[Candidate]:
    """Those that changes of shade set off, unless lines have settled a grid."""
    large = [it for it in found if len(it.lattice.cells) >= _FEWEST_TINTED_CELLS]
    if any(it.neat or is_well_drawn(it) for it in large) or (rims := rims_of_tints(pixels)) is None:
        return []
    return [
        replace(it, lattice=replace(it.lattice, cut=False))
        for it in _grids(rims, False)
        if _is_tinted_grid(it) and not any(_is_piece_of(it.lattice, other.lattice) for other in large)
    ]


def _is_piece_of(piece: Lattice, whole: Lattice) -> bool:
    """It lacks a row or column or two."""
    inside = whole.box.overlap(piece.box) > 0.97 * piece.box.area
    return inside and 0 < whole.rows + whole.cols - piece.rows - piece.cols <= 2


def _is_tinted_grid(candidate: Candidate) -> bool:
    """A logo or a photo has changes of shade too, but small and irregular ones."""
    lattice = candidate.lattice
    large = len(lattice.cells) >= _FEWEST_TINTED_CELLS and lattice.pitch > 2 * MIN_PITCH
    return lattice.kind in ("ruled", "hexagons") and large and candidate.worth > 0.8 * unruled(lattice).worth


def _shrunk_by(factor: float, page: Page) -> list[Candidate]:
    if factor == 1:
        return _grids(page.pixels, page.scanned)
    if min(page.pixels.shape) < factor:
        return []
    small = cv2.resize(page.pixels, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
    back = np.array([[factor, 0, (factor - 1) / 2], [0, factor, (factor - 1) / 2], [0, 0, 1]])
    return [
        Candidate(replace(it.lattice, to_sheet=back @ it.lattice.to_sheet), factor * it.worth, it.neat)
        for it in _grids(small, page.scanned)
    ]


def _grids(pixels: np.ndarray, scanned: bool) -> list[Candidate]:
    ink = find_ink(pixels, scanned)
    candidates = [weighed(it, ink) for it in find_spaced(ink)]
    frames: list[Frame] = []
    for ways in find_drawings(ink):
        candidates += _candidates(ways, ink, pixels, frames)
    plates = find_plates(ink, [it.lattice.box for it in candidates if it.neat and len(it.lattice.cells) > 36])
    candidates += [unruled(it, neat=True) for it in plates if not is_chart(it, pixels)]
    chosen = {it.lattice: it for it in best_of(candidates)}
    lattices = [it for it in chosen if it.kind != "ruled" or not is_table(it, ink)]
    lattices = _with_dotted(
        [it for it in lattices if not (_frames_dots(it, ink) or _skips_dots(it, ink))], ink
    )
    sound = [it for it in lattices if (chosen[it].neat if it in chosen else _has_square_cells(it))]
    hexagons = find_hexagons(ink, [it.box.grown(it.pitch) for it in sound if len(it.cells) >= 16])
    hexagons = [it for it in hexagons if not any(_is_by_chance(it, other, ink) for other in lattices)]
    lattices = [it for it in lattices if not any(clash(it, other) for other in hexagons)] + hexagons
    squares = [it.box.grown(it.pitch) for it in sound if it.kind != "triangles" and len(it.cells) >= 16]
    lattices = _with_circles(lattices, find_staggered_circles(ink, squares), ink, pixels)
    for find in (find_arrays, find_staggered_digits):
        lattices += find(ink, [it.box.grown(3 * it.pitch) for it in lattices])
    lattices = with_twins(with_blocks_joined(lattices), frames, pixels, ink)
    odd = list(find_irregular(ink, [it for it in lattices if it.kind != "boxes"]))
    lattices = [it for it in lattices if not any(clash(it, whole) for whole in odd)]
    lattices = [it for it in lattices if not is_calendar(it, ink)]
    sheet = Box(0, 0, *pixels.shape[::-1])
    return [
        replace(chosen.get(it) or unruled(it, True), lattice=_bounded(it, lattices, ink, sheet))
        for it in lattices
    ] + [Candidate(it, 0, False) for it in odd]


def _with_circles(
    lattices: list[Lattice], staggered: list[Lattice], ink: Ink, pixels: np.ndarray
) -> list[Lattice]:
    """Lines through staggered circles outline other cells too. Without lines, any other grid is likelier."""
    threaded = [it for it in staggered if it.drawn == "spokes"]
    lattices = [it for it in lattices if not any(clash(it, other) for other in threaded)] + threaded
    lattices = with_circled(lattices, ink, pixels)
    return lattices + [it for it in staggered if not any(clash(it, other) for other in lattices)]


def _is_by_chance(hexagons: Lattice, squares: Lattice, ink: Ink) -> bool:
    """Among the dots of a framed grid's lines, some lie as the corners of a few hexagons do."""
    is_scrap = hexagons.cut and 2 * len(hexagons.cells) < len(squares.cells)
    return is_scrap and clash(hexagons, squares) and bounds.is_outlined(squares, ink)


def _has_square_cells(lattice: Lattice) -> bool:
    return abs(lattice.box.width / lattice.cols / lattice.pitch - 1) < 0.05


def _bounded(lattice: Lattice, all_found: list[Lattice], ink: Ink, sheet: Box) -> Lattice:
    if lattice.kind != "ruled":
        return lattice
    others = [it for it in all_found if it is not lattice]
    whole = bounds.with_lost_rows(lattice, ink)
    lattice = lattice if any(it.box.overlap(whole.box) > lattice.pitch**2 for it in others) else whole
    lattice = bounds.with_outline(bounds.with_rim(bounds.framed_part(lattice, ink), ink), ink)
    # The picture of a neighbour may cover a side of the frame.
    crowded = any(it.box.gap(lattice.box) < 0.4 * lattice.pitch for it in others)
    cut = not crowded and bounds.is_cut(lattice, ink, sheet)
    return replace(bounds.with_holes(bounds.playing_area(lattice, ink), ink), cut=cut)


def _candidates(ways: list[Drawing], ink: Ink, pixels: np.ndarray, frames: list[Frame]) -> list[Candidate]:
    """For one cluster of lines. The quick fits come first, and the others only where those leave doubt."""
    found: list[Candidate] = []

    for drawing in ways:
        if any(it.neat and _accounts_for(it.lattice, drawing.box) for it in found):
            continue
        fitted = _refined(fit_ruled(drawing) or fit_boxes(drawing) or fit_triangles(drawing), ink, pixels)
        found += fitted
        if frame := find_frame(drawing):
            frames.append(frame)
            filled = next((it for it in found if it.neat and _fills_frame(it.lattice, frame)), None)
            if filled and _is_broken(filled, ink) and (fine := finer_filling(frame, filled.lattice, pixels)):
                found[found.index(filled)] = unruled(fine, neat=True)
            if not (filled or _tile(found, drawing.box)):
                found += _fillings(frame, fitted[0].lattice if fitted else None, found, ink, pixels)
    if not (_tile(found, ways[0].box) or any(it.neat and _fills(it.lattice, ways[0].box) for it in found)):
        # A Sudoku's box has a heavy frame too, but is small.
        sound = [it.lattice for it in found if it.neat and len(it.lattice.cells) > 16]
        for traced in trace_lattices(ways[0], ink, [it.box for it in sound if bounds.is_framed(it, ink)]):
            found += _refined(traced, ink, pixels)
    neat = [it for it in found if it.neat and it.lattice.kind != "boxes"]
    # The walls of many small rooms run along most lines of a coarser lattice too.
    if all(any(len(other.lattice.cells) >= 4 * len(it.lattice.cells) for other in found) for it in neat):
        for drawing in ways:
            if (walled := fit_walls(drawing, ink)) and looks_like_grid(walled.lattice, pixels):
                found.append(walled)
    return [it for it in found if not _is_short_of_frame(it, found, frames, ink)]


def _is_short_of_frame(part: Candidate, found: list[Candidate], frames: list[Frame], ink: Ink) -> bool:
    """Sparse dots fall differently on the pixels, so that a row or column of a grid may seem to lack them."""
    return any(
        _is_piece_of(part.lattice, whole.lattice)
        and abs(whole.lattice.pitch / part.lattice.pitch - 1) < 0.02
        and any(_fills_frame(whole.lattice, it) and not _fills_frame(part.lattice, it) for it in frames[-1:])
        and _is_dotted(part.lattice, ink)
        for whole in found
    )


def _is_dotted(lattice: Lattice, ink: Ink) -> bool:
    if lattice.kind != "ruled":
        return False
    return bool(np.median(gathered(survey(lattice, ink), present(lattice), "cover")) <= _FAINT_COVER)


def _refined(lattice: Lattice | None, ink: Ink, pixels: np.ndarray) -> list[Candidate]:
    if not lattice or not looks_like_grid(lattice, pixels):
        return []
    return [weighed(it, ink) for it in split_up(bounds.within_frame(at_true_pitch(lattice, ink), ink), ink)]


def _is_broken(candidate: Candidate, ink: Ink) -> bool:
    """Its lines are dashed, or so pale that they have gaps."""
    lattice = candidate.lattice
    edges = survey(lattice, ink) if lattice.kind == "ruled" else None
    return bool(edges and np.median(gathered(edges, present(lattice), "cover")) < _SOLID_COVER)


def _tile(found: list[Candidate], box: Box) -> bool:
    """Several neat grids stand frame to frame, and leave no room in the box."""
    areas = [it.lattice.box.area for it in best_of(found) if it.neat and len(it.lattice.cells) > 9]
    return len(areas) > 1 and sum(areas) > 0.93 * box.area


def _fills_frame(lattice: Lattice, frame: Frame) -> bool:
    return lattice.box.area > 0.9 * frame[1] * frame[2]


def _fillings(
    frame: Frame, fitted: Lattice | None, found: list[Candidate], ink: Ink, pixels: np.ndarray
) -> list[Candidate]:
    """For a frame whose inner lines are partly hidden, too pale, or absent."""
    ruled = (part for it in ruled_fillings(frame, ink) for part in _refined(it, ink, pixels))
    fillings = [it for it in ruled if it.worth > 0.4 * unruled(it.lattice).worth]
    if any(is_well_drawn(it) and _fills_frame(it.lattice, frame) for it in found + fillings):
        return fillings
    whole = fitted and filled_out(fitted, frame)
    if not whole or whole is fitted or not _fills_frame(whole, frame):
        whole = fit_framed(frame, pixels)
    return [*fillings, unruled(whole)] if whole and looks_like_grid(whole, pixels) else fillings


def _accounts_for(lattice: Lattice, piece: Box) -> bool:
    """The piece lies in it, and is its frame or too small to hold a finer lattice."""
    inside = lattice.box.overlap(piece) > 0.85 * piece.area
    return inside and (piece.area > 0.85 * lattice.box.area or piece.area < 0.2 * lattice.box.area)


def _fills(lattice: Lattice, box: Box) -> bool:
    """There is no room in the box for another row or column."""
    return lattice.box.grown(0.8 * lattice.pitch).overlap(box) > 0.999 * box.area


def _frames_dots(lattice: Lattice, ink: Ink) -> bool:
    """It was fitted to a frame, but the frame only stands round a grid of dots."""
    if (
        lattice.kind != "ruled"
        or gathered(survey(lattice, ink), present(lattice), "drawn", (2,)).mean() > 0.3
    ):
        return False
    clues = transform(lattice.to_sheet, np.argwhere(inked_cells(lattice, ink))[:, ::-1] + 0.5)
    return any(
        dots.box.overlap(lattice.box) > 0.4 * lattice.box.area
        and all(dots.box.grown(0.4 * dots.pitch).holds(*at) for at in clues)
        for dots in find_dotted(ink, ())
    )


def _skips_dots(lattice: Lattice, ink: Ink) -> bool:
    """It was fitted to the faint specks that join a grid's dots, and has missed some of their lines."""
    return _is_dotted(lattice, ink) and any(
        dots.box.overlap(lattice.box) > 0.85 * lattice.box.area and len(dots.cells) > len(lattice.cells)
        for dots in find_dotted(ink, (), _LEAST_PLAIN_DOT)
    )


def _with_dotted(ruled: list[Lattice], ink: Ink) -> list[Lattice]:
    """Pale lines between the dots may show in a part of the grid only; then the dots are what counts."""

    def dotted_beside(lattices: list[Lattice]) -> list[Lattice]:
        return list(find_dotted(ink, [it.box.grown(0.2 * it.pitch) for it in lattices if it.rows > 1]))

    def continues(dots: Lattice, lines: Lattice) -> bool:
        return abs(dots.pitch / lines.pitch - 1) < 0.03 and dots.box.gap(lines.box) < 1.1 * lines.pitch

    dotted = dotted_beside(ruled)
    whole = [lines for lines in ruled if not any(continues(dots, lines) for dots in dotted)]
    if len(whole) < len(ruled):
        again = dotted_beside(whole)
        if all(any(it.box.holds(*part.box.centre) for it in again) for part in ruled if part not in whole):
            return whole + again
    return ruled + dotted
