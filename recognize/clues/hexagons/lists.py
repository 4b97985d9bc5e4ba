"""Reads the lists of numbers round a grid of hexagons, upright or turned."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import mean, median

import cv2
import numpy as np

from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.board.pieces import Piece, cut, join, resolve
from puzzlekeys.recognize.clues import stacks
from puzzlekeys.recognize.clues.hexagons.stacks import SMALLEST, Stack, read_stacks
from puzzlekeys.recognize.clues.reader import Odds, Reader
from puzzlekeys.solve.model.clues.outside import OutsideLists
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.grid import OPPOSITE
from puzzlekeys.solve.model.puzzle import Cell

LEVEL = 0.25  # of a digit's height, between the middles of two that stand abreast
UPRIGHT = 0.95  # the mean chance of being a digit from which no turn is tried
MOST_TURN = 120  # degrees
TURN_COST = 1 / 1500  # of legibility, for a degree: a 6 and a 9 are both legible upside down


def _turned(marks: Sequence[Mark], degrees: float) -> list[Mark]:
    """The glyphs when the page is turned counterclockwise by that much. Lying ones may have been joined."""
    if not degrees:
        return list(marks)
    unit = median(len(mark.ink) / mark.box.height for mark in marks)
    ink = join([Piece(round(it.box.x0 * unit), round(it.box.y0 * unit), it.ink) for it in marks]).ink
    side = round(np.hypot(*ink.shape)) + 4
    turn = cv2.getRotationMatrix2D((ink.shape[1] / 2, len(ink) / 2), degrees, 1)
    turn[:, 2] += (side - np.array(ink.shape[::-1])) / 2
    pieces = cut(cv2.warpAffine(ink, turn, (side, side), flags=cv2.INTER_CUBIC), 255)
    resolve([pieces], 0.7 * unit)
    boxes = (Box(it.x, it.y, it.x + it.width, it.y + it.height) for it in pieces)
    turned = (Mark(Box(*(edge / unit for edge in box)), it.ink, it.odds) for it, box in zip(pieces, boxes))
    return [mark for mark in turned if mark.size > SMALLEST] or list(marks)


def _lean(reader: Reader, side: str, lists: Sequence[Stack]) -> float:
    """By how much the writing of one direction is turned: not at all, or along or across its lines."""

    def merit(degrees: float) -> float:
        written = stacks.written_with(reader)
        legibility = mean(mark.chance(*written) for it in lists for mark in _turned(it.marks, degrees))
        return legibility * (1 - TURN_COST * abs(degrees))

    if merit(0) > UPRIGHT:
        return 0
    x, y = reader.board.lattice.towards(side)
    along = round(np.degrees(np.arctan2(y, x)))
    turns = ((along + 90 * n + 180) % 360 - 180 for n in range(4))
    return max((0, *(it for it in turns if 0 < abs(it) <= MOST_TURN)), key=merit)


def _rows(marks: Sequence[Mark], height: float) -> list[list[Mark]]:
    """Those that stand abreast, from the top down."""
    rows: list[list[Mark]] = []
    for mark in sorted(marks, key=lambda it: it.box.centre[1]):
        if rows and mark.box.centre[1] - rows[-1][-1].box.centre[1] < LEVEL * height:
            rows[-1].append(mark)
        else:
            rows.append([mark])
    return rows


def _read(reader: Reader, kind: OutsideLists, layout: Sequence[Stack]) -> Iterator[tuple[Cell, Odds]]:
    sides = {it.side for it in layout}
    leans = {side: _lean(reader, side, [it for it in layout if it.side == side]) for side in sides}
    written = {it: _turned(it.marks, leans[it.side]) for it in layout}
    height = median(mark.box.height for marks in written.values() for mark in marks)
    rows = {it: _rows(marks, height) for it, marks in written.items()}
    slopes = {
        side: reader.board.lattice.ways[side if side in "ESD" else OPPOSITE[side]]
        * np.exp(-1j * np.radians(lean))
        for side, lean in leans.items()
    }
    is_flat = {it: abs(slopes[it.side].imag) < 0.1 for it in layout}
    widest = stacks.widest_advance(
        [sorted(row, key=lambda mark: mark.box.x0) for it in layout if not is_flat[it] for row in rows[it]],
        [written[it] for it in layout if is_flat[it]],
        height,
    )
    for it in layout:
        parts = [written[it]] if is_flat[it] else rows[it]
        odds = stacks.listed([stacks.flat_list(part, kind, height, widest) for part in parts])
        if (slopes[it.side].real if is_flat[it] else slopes[it.side].imag) < 0:
            odds = {",".join(text.split(",")[::-1]): chance for text, chance in odds.items()}
        yield it.place, stacks.normal(odds, kind)


def read_lists(reader: Reader, kind: OutsideLists) -> None:
    read_stacks(reader, partial(_read, reader, kind))
