"""Reads cages, bold, dashed or tinted, each with the small clue in its corner."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from puzzlekeys.recognize.board.insets import Insets, cell_pictures, find_insets, inset_ink, is_unframed
from puzzlekeys.recognize.board.lines import DARK_CELL
from puzzlekeys.recognize.board.pieces import Piece
from puzzlekeys.recognize.board.ruling import (
    DARKEST,
    LIGHTEST,
    WHOLE,
    added_ink,
    bare_grid,
    grounds,
    painted_out,
    pixel,
    window,
)
from puzzlekeys.recognize.board.straighten import CELL, MARGIN, tile
from puzzlekeys.recognize.clues import borders, glyphs, small_print, torus
from puzzlekeys.recognize.clues.outside import read_diagonal_sums
from puzzlekeys.recognize.clues.reader import Odds, Reader
from puzzlekeys.solve.model.clues.groups import Cages, Regions
from puzzlekeys.solve.model.grid import STEPS, pair
from puzzlekeys.solve.model.puzzle import Cell

Patches = dict[Cell, np.ndarray]  # the contrast of the clue in each cell that has one

LOWEST = 0.56 * CELL  # a cage's clue ends above this, and a given digit below
SMALLEST = 0.1 * CELL  # the height of a clue
CLEARANCE = 6  # pixels from a cell's edge, within which a bold line and its blur hide a clue
UNSIGNED = 0.02  # the chance that one cage lacks the operator that the others have
OUTLINED = 0.42  # the strength from which a side has an outline


def _cell_ink(reader: Reader) -> np.ndarray:
    return cell_pictures(added_ink(reader.grey, bare_grid(reader.grey, WHOLE, DARKEST)))


def _corner_ink(ink: np.ndarray) -> np.ndarray | None:
    """All the ink in the top of a cell, if there is writing among it."""
    if (peak := int(ink[: int(LOWEST)].max())) < small_print.FAINTEST:
        return None
    _, owners, stats, _ = cv2.connectedComponentsWithStats((ink > max(0.2 * peak, 25)).view(np.uint8))
    x, y, width, height, _ = stats.T
    high = (y + height < LOWEST) & (y + height > 5) & (x + width > 5) & (x < CELL - 6)
    high[0] = False
    tall = high & (height >= SMALLEST)
    if not tall.any():
        return None
    middles = y + height / 2
    high &= (middles > y[tall].min() - 1) & (middles < (y + height)[tall].max() + 1)
    return np.asarray(ink * cv2.dilate(high[owners].view(np.uint8), np.ones((3, 3), np.uint8)))


def _corner_clues(cells: np.ndarray) -> Patches:
    found = {(r, c): _corner_ink(cells[r, c]) for r, c in np.ndindex(cells.shape[:2])}
    return {cell: ink for cell, ink in found.items() if ink is not None}


def _read_clues(reader: Reader, kind: Cages, patches: Patches) -> dict[Cell, Odds]:
    for cell, ink in patches.items():
        x, y, width, height = cv2.boundingRect((ink > ink.max() // 2).view(np.uint8))
        after = tile(reader.grey, cell)[y + height // 4 : y + height // 2, x + width + 1 :][:, : height // 2]
        goes_on = x + width < 0.6 * CELL and after.size and np.ptp(after) > ink.max() // 2  # into a given
        if min(x, y) < CLEARANCE or goes_on:
            text = f"Other ink may hide a part of the cage's clue {reader.place(cell)}."
            reader.suspect(text, cell, kind.param)
    pieces = [Piece(MARGIN + c * CELL, MARGIN + r * CELL, ink) for (r, c), ink in patches.items()]
    return dict(
        zip(
            patches,
            small_print.read_patches(
                reader, pieces, small_print.number_with_operator(kind.operators, kind.is_coded)
            ),
        )
    )


def _members(regions: borders.Regions) -> list[list[Cell]]:
    members: dict[int, list[Cell]] = {}
    for r, row in enumerate(regions):
        for c, label in enumerate(row):
            members.setdefault(label, []).append((r, c))
    return list(members.values())


def _with_slash(odds: Odds) -> Odds:
    """Where the other cages have an operator, a last 1 is more likely a slash."""
    mended = dict(odds)
    for text in (text for text in odds if text.isalnum() and text[1:].endswith(("1", "I"))):
        mended[text[:-1] + "/"] = mended.get(text[:-1] + "/", 0) + (1 - UNSIGNED) * odds[text]
        mended[text] *= UNSIGNED
    return mended


def _enter(reader: Reader, kind: Cages, cages: Sequence[list[Cell]], clues: Mapping[Cell, Odds]) -> None:
    entries = reader.params[kind.param] = []
    texts = [glyphs.best(clues[cell]) for cage in cages for cell in cage if len(cage) > 1 and cell in clues]
    is_signed = "/" in kind.operators and sum(map(str.isalnum, texts)) < 0.25 * len(texts)
    for cage in cages:
        written, clue = [cell for cell in cage if cell in clues], ""
        # On a torus, each part of a cage may have the clue.
        is_repeated = reader.wraps and len({glyphs.best(clues[cell]) for cell in written}) == 1
        if len(written) > 1 and not is_repeated:
            reader.doubt(f"The cage {reader.place(cage[0])} seems to have two clues.", written[1], kind.param)
        if written:
            odds = _with_slash(clues[written[0]]) if is_signed and len(cage) > 1 else clues[written[0]]
            clue = reader.settle(written[0], odds, (kind.param, len(entries), "clue"))
            if is_signed and len(cage) > 1 and clue.isalnum():
                text = f"The cage {reader.place(cage[0])} seems to have no operator, unlike the others."
                reader.suspect(text, written[0], kind.param)
        else:
            reader.suspect(f"No clue was found in the cage {reader.place(cage[0])}.", cage[0], kind.param)
        entries.append({"cells": [list(cell) for cell in cage], "clue": clue.strip(".")})
    for cell in sorted(set(clues).difference(*cages))[:1]:
        reader.doubt(f"The small number {reader.place(cell)} stands in no cage.", cell, kind.param)
    if not cages:
        reader.doubt("No cage was found in the grid.", topic=kind.param)


def _clue_mask(reader: Reader, patches: Patches) -> np.ndarray:
    mask = np.zeros_like(reader.grey)
    for (row, col), ink in patches.items():
        x, y, width, height = cv2.boundingRect(ink)
        x, y = MARGIN + col * CELL + x, MARGIN + row * CELL + y
        mask[y - 2 : y + height + 2, x - 2 : x + width + 2] = 1
    return mask


def _read_bold(reader: Reader, kind: Cages) -> None:
    patches = _corner_clues(_cell_ink(reader))
    clues = _read_clues(reader, kind, patches)
    reader.repaint(painted_out(reader.grey, _clue_mask(reader, patches)))
    cages = _members(borders.closed_regions(reader, kind.param))
    _enter(reader, kind, [cage for cage in cages if cage[0] in reader.cells], clues)


def _read_tinted(reader: Reader, kind: Cages) -> None:
    """Each cage has a tint of its own. White cells without a clue lie between the cages."""
    patches = _corner_clues(_cell_ink(reader))
    tones = np.percentile(cell_pictures(reader.grey)[:, :, 8:-8, 8:-8], 60, axis=(2, 3)).astype(int)

    def differ(a: Cell, b: Cell) -> bool:
        return bool(abs(tones[a] - tones[b]) > borders.OTHER_TINT) or borders.differ_in_colour(reader, a, b)

    walls = {both for both in borders.weights(reader) if differ(*both)}
    parts = borders.label_regions(*reader.size, walls)
    if reader.wraps:  # Parts that each have a clue may just share a tint.
        clued = {parts[row][col] for row, col in patches}
        alike = (it for it in torus.frame_pairs(reader) if not differ(*it))
        parts = torus.joined(parts, [it for it in alike if any(parts[r][c] not in clued for r, c in it)])
    cages = [it for it in _members(parts) if walls and patches.keys() & it]
    _enter(reader, kind, cages, _read_clues(reader, kind, patches))
    ground = np.pad(tones.repeat(CELL, axis=0).repeat(CELL, axis=1), MARGIN, constant_values=255)
    clean = painted_out(reader.grey, _clue_mask(reader, patches))
    reader.repaint(np.minimum(clean * (255 / np.maximum(ground, DARK_CELL)), 255).astype(np.uint8))


def redraw_plates(reader: Reader, kind: Regions) -> None:
    """Regions that each have an outline inside their cells get bold lines instead."""
    if not reader.board.straightened:
        return
    tones = grounds(reader.grey)
    if not is_unframed(reader.grey, tones < DARK_CELL):
        return
    ink = cv2.subtract(np.full_like(reader.grey, int(tones.max())), reader.grey)
    cell_pictures(ink)[tones < DARK_CELL] = 0
    insets = find_insets(ink)
    if not insets:
        return
    clean, depth = reader.grey.copy(), insets.far + 2
    core = np.zeros((CELL, CELL), np.uint8)
    cv2.circle(
        core, (CELL // 2, CELL // 2), round(1.12 * (CELL // 2 - depth)), 1, -1
    )  # Corners may be round.
    core[:depth] = core[-depth:] = core[:, :depth] = core[:, -depth:] = 0
    for cell, tone in np.ndenumerate(tones):
        clean[window((cell[0], cell[1]), CELL // 2)][core == 0] = tone
    for row, col, side in np.argwhere(insets.strengths > OUTLINED).tolist():
        (x, y), (down, right) = pixel((row, col)), np.multiply(STEPS["NESW"[side]], CELL // 2).tolist()
        cv2.line(clean, (x + right - down, y + down - right), (x + right + down, y + down + right), 0, 3)
    reader.repaint(clean)


def _outlined(reader: Reader, kind: Cages, insets: Insets) -> list[list[Cell]]:
    """A cage has an outline of its own along all its border. Other cells lie between the cages."""
    rows, cols = reader.size
    sides = {
        ((r, c), reader.grid.step((r, c), side)): float(insets.strengths[r, c, k])
        for r, c in np.ndindex(rows, cols)
        for k, side in enumerate("NESW")
    }
    walls = {pair(a, b) for (a, b), it in sides.items() if it + sides.get((b, a), 0) > 1.3 * OUTLINED}
    parts, cages = borders.label_regions(rows, cols, walls), []
    if reader.wraps:
        parts = torus.joined(parts, (it for it in torus.frame_pairs(reader) if it not in walls))
    for cells in _members(parts):
        own = set(cells)
        drawn = np.mean([it > OUTLINED for (a, b), it in sides.items() if a in own and b not in own])
        loose = [a for a, b in walls if a in own and b in own]
        if drawn > 0.5:
            cages.append(cells)
        if 0.15 < drawn < 0.7 or loose:
            cell = min(loose or cells)
            reader.doubt(f"The outline of the cage {reader.place(cell)} is not clear.", cell, kind.param)
    return cages


def _behind_outlines(cells: np.ndarray, insets: Insets, firsts: Sequence[Cell]) -> list[Patches]:
    """The clues as they are if they stand inside the outline, and if they stand on it, in a gap."""
    core = np.zeros((CELL, CELL), np.uint8)
    core[insets.far : -insets.far, insets.far : -insets.far] = 1
    inside, across = _corner_clues(cells * core), {}
    bottom = int(np.median([np.flatnonzero(ink.max(axis=1)).max() for ink in inside.values()] or [0]))
    for cell in sorted({*inside, *firsts}):
        ink = inside.get(cell, (cells[cell] * core)[: bottom + 1, : CELL // 2])  # It may hide in the outline.
        if len(inked := np.flatnonzero(ink.max(axis=0) > small_print.FAINTEST)):
            across[cell] = np.zeros((CELL, CELL), np.uint8)
            across[cell][: bottom + 2, : inked.max() + 2] = cells[cell][: bottom + 2, : inked.max() + 2]
    gaps = [
        min(cv2.boundingRect((ink > ink.max() // 2).view(np.uint8))[:2]) - insets.far
        for ink in inside.values()
    ]
    return [inside] if gaps and np.median(gaps) > 0 else [across, inside]


def _read_dashed(reader: Reader, kind: Cages, insets: Insets) -> None:
    cages = _outlined(reader, kind, insets)
    ways = _behind_outlines(_cell_ink(reader), insets, [cage[0] for cage in cages])
    readings = [_read_clues(reader, kind, patches) for patches in ways]
    clearest = max(readings, key=lambda clues: sum(max(odds.values(), default=0) for odds in clues.values()))
    _enter(reader, kind, cages, clearest)
    mask = _clue_mask(reader, ways[0])
    frame = np.ones((CELL, CELL), np.uint8)
    frame[insets.far + 1 : -insets.far - 1, insets.far + 1 : -insets.far - 1] = 0
    for row, col in (cell for cage in cages for cell in cage):
        mask[MARGIN + row * CELL :, MARGIN + col * CELL :][:CELL, :CELL] |= frame
    reader.repaint(np.where(mask > 0, bare_grid(reader.grey, WHOLE, LIGHTEST), reader.grey))


def read_cages(reader: Reader, kind: Cages) -> None:
    """However the genre's are usually drawn."""
    if kind.look == "diagonal":
        read_diagonal_sums(reader, kind)
        return
    insets = find_insets(inset_ink(reader.grey))
    if insets and (kind.look == "dashed" or (insets.strengths[:, -1, 1] > OUTLINED).all()):
        _read_dashed(reader, kind, insets)
    elif any(isinstance(it, Regions) for it in reader.kinds):  # The bold lines are theirs.
        _read_tinted(reader, kind)
    else:
        _read_bold(reader, kind)
