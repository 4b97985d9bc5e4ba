"""Reads the counts round hexagons that each belong to a sign, as those of the poles of Magnets.

The sign stands before each count, or at the end of a tier of counts. It is never guessed, since a puzzle
with the signs exchanged has a solution too.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, permutations
from statistics import mean

import cv2
import numpy as np

from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.board.pieces import cut, identify, join
from puzzlekeys.recognize.clues import margins, stacks
from puzzlekeys.recognize.clues.hexagons.line_ends import ends_of, marks_near
from puzzlekeys.recognize.clues.hexagons.outside import numbers_among
from puzzlekeys.recognize.clues.hexagons.stacks import Stack, read_stacks
from puzzlekeys.recognize.clues.phrases import Phrase
from puzzlekeys.recognize.clues.reader import Odds, Reader
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.recognize.grids.lattice import Lattice
from puzzlekeys.solve.model.clues.outside import OutsideLists
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.grid import step
from puzzlekeys.solve.model.puzzle import Cell

Signs = Mapping[Mark, str]

# In cells. A depth is measured from the centre of a line's first cell.
REACH = 4.0  # from a cell's centre to a sign
SECOND_TIER = 2.2  # its greatest depth
TIER_GAP = 0.3
FAR_OFF, NEAR_ENOUGH, LEAD = 1.0, 0.4, 0.25  # of a sign from the end of a tier
BEYOND = (0.4, 3.3)  # lines from the outermost to a tier's sign
ASIDE = 0.2  # what each further line counts, against depth
_SIDE = 32  # pixels of a sign's picture


def _sign_within(ink: np.ndarray) -> str:
    """In a ring, or white on a disc."""
    inside = np.hypot(*(np.indices((_SIDE, _SIDE)) - (_SIDE - 1) / 2)) < 0.38 * _SIDE
    inked = cv2.resize(ink, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA) > 70
    inked = inside & (inked ^ (inked[inside].mean() > 0.6))
    x, y, width, height = cv2.boundingRect(inked.view(np.uint8))
    sign = inked[y : y + height, x : x + width]
    if width < _SIDE / 4 or height < 0.4 * width:
        return "-" * (width >= _SIDE / 4)
    corners = (np.rot90(sign, turns)[: height // 3, : width // 3] for turns in range(4))
    return "+" * (0.8 < height / width < 1.25 and not any(it.any() for it in corners))


def _part_dash(reader: Reader, mark: Mark) -> Mark | None:
    """Takes a minus off the digit that it touches."""
    heights = (mark.ink > 100).sum(axis=0)
    length = int(np.argmax(heights > 0.25 * len(mark.ink)))
    if mark.box.width < mark.box.height or length < 0.5 * len(mark.ink):
        return None
    length = min(length, mark.ink.shape[1] - round(0.7 * len(mark.ink)))
    if length < 1 or not (pieces := cut(mark.ink[:, length:], 255)):
        return None
    identify([digit := join(pieces)])
    x, y = mark.box.x0 + mark.box.width * length / mark.ink.shape[1], mark.box.centre[1]
    reader.exchange(mark, Mark(mark.box._replace(x0=x), digit.ink, digit.odds))
    return replace(mark, box=Box(mark.box.x0, y, x, y))


def _sign(mark: Mark) -> str:
    width, height = mark.box.width, mark.box.height
    if height < 0.55 * width:
        return "-" if 0.06 < width < 0.6 and mark.ink.mean() > 110 else ""
    is_round = 0.9 < width / height < 1.1 and width > 0.3
    return "+" if mark.chance("+") > 0.5 else _sign_within(mark.ink) if is_round else ""


def _claim_signs(reader: Reader) -> Signs:
    """With any rings round them."""
    near = marks_near(reader, REACH)
    signs = {mark: sign for mark in near if (sign := _sign(mark))}
    reader.claim(it for it in near if any(it.box.union(sign.box) == it.box for sign in signs) and it.size < 1)
    unread = (it for it in marks_near(reader, REACH) if it.chance(*labels.DIGITS) < 0.5 and it.size < 1)
    return signs | {dash: "-" for mark in unread if (dash := _part_dash(reader, mark))}


def _prefix(count: Phrase, signs: Signs) -> str:
    box = count.box
    before = (it for it in signs if box.y0 < it.box.centre[1] < box.y1 and it.box.x0 < box.x0)
    nearest = max(before, key=lambda it: it.box.x1, default=None)
    return signs[nearest] if nearest and box.x0 - nearest.box.x1 < 0.5 * box.height else ""


def _firsts(lattice: Lattice, side: str) -> dict[Cell, complex]:
    """The centre of the first cell of each line that looks that way, by its clue's place; in their order."""
    ends = (it for it in ends_of(lattice).items() if it[0][1] == side)
    firsts = {place: complex(*lattice.centre(*step(*end))) for end, place in ends}
    return dict(sorted(firsts.items(), key=lambda it: (it[1] / lattice.ways[side]).imag))


def _miss(lattice: Lattice, side: str, depth: float, sign: Mark) -> float:
    """How far a sign is from where a tier would go on, at either end."""
    firsts, misses = list(_firsts(lattice, side).values()), [FAR_OFF]
    for last, before in (firsts[:2], firsts[:-3:-1]):
        edge, at = (np.divide(it - last, -lattice.ways[side]) for it in (before, complex(*sign.box.centre)))
        lines = -at.imag / edge.imag
        if BEYOND[0] < lines < BEYOND[1]:
            misses.append(float(np.hypot(at.real + lines * edge.real - depth, ASIDE * (lines - 1))))
    return min(misses)


def _by_tiers(lattice: Lattice, side: str, counts: Mapping[Phrase, Cell], signs: Signs) -> dict[Phrase, str]:
    """Nothing unless the signs at the ends of the tiers leave no doubt."""
    firsts = _firsts(lattice, side)
    depths = {
        it: ((firsts[at] - complex(*it.box.centre)) / lattice.ways[side]).real for it, at in counts.items()
    }
    gaps = [(a + b) / 2 for a, b in pairwise(sorted(depths.values())) if b - a > TIER_GAP]
    ranks = {count: sum(depth > gap for gap in gaps) for count, depth in depths.items()}
    tiers = [mean(depths[it] for it in ranks if ranks[it] == rank) for rank in range(len(gaps) + 1)]

    def misses(order: Sequence[str]) -> list[float]:
        each = (
            [_miss(lattice, side, depth, it) for it in signs if signs[it] == sign]
            for depth, sign in zip(tiers, order)
        )
        return [min(it, default=FAR_OFF) for it in each]

    best, other = sorted(permutations("+-"), key=lambda it: sum(misses(it)))
    is_clear = min(misses(best)) < NEAR_ENOUGH and sum(misses(other)) > sum(misses(best)) + LEAD
    return {count: best[rank] for count, rank in ranks.items()} if is_clear and len(tiers) <= 2 else {}


def _signed(
    lattice: Lattice, by_side: Mapping[str, Mapping[Phrase, Cell]], signs: Signs
) -> dict[Phrase, str]:
    prefixes = {count: _prefix(count, signs) for counts in by_side.values() for count in counts}
    if all(prefixes.values()):
        return prefixes
    return {count: sign for it in by_side.items() for count, sign in _by_tiers(lattice, *it, signs).items()}


def _read(
    reader: Reader, kind: OutsideLists, signs: Signs, layout: Sequence[Stack]
) -> Iterator[tuple[Cell, Odds]]:
    by_side: dict[str, dict[Phrase, Cell]] = {}
    for stack in layout:
        by_side.setdefault(stack.side, {}).update(
            dict.fromkeys(numbers_among(list(stack.marks)), stack.place)
        )
    signed = _signed(reader.board.lattice, by_side, signs)
    for stack in layout:
        counts = [it for it, place in by_side[stack.side].items() if place == stack.place]
        numbers = {signed.get(it): margins.number_or_unknown(it.marks, kind.is_coded) for it in counts}
        if None in numbers or len(numbers) < len(counts):
            text = f"It is not clear which outside numbers count {' and which '.join(kind.headings)}"
            reader.doubt(f"{text}, as {reader.place(stack.place)}.", topic="outside")
            return
        yield stack.place, stacks.listed([numbers.get(sign, {"?": 1.0}) for sign in kind.headings])


def read_counts(reader: Reader, kind: OutsideLists) -> None:
    read_stacks(reader, partial(_read, reader, kind, _claim_signs(reader)), SECOND_TIER)
