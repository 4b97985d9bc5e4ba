"""Reads the clues round a grid of hexagons, and finds the line of each among the three that pass it."""

from collections.abc import Iterator
from itertools import product
from math import dist
from statistics import median

import numpy as np

from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.board.pieces import clusters
from puzzlekeys.recognize.clues import glyphs, margins
from puzzlekeys.recognize.clues.hexagons.line_ends import (
    DEEPEST,
    Aim,
    aims_at,
    is_stroke_along,
    marks_near,
    turned_back,
)
from puzzlekeys.recognize.clues.phrases import Phrase
from puzzlekeys.recognize.clues.reader import PLAUSIBLE, Choice, Odds, Reader
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.solve.model.clues.line_ends import assignments
from puzzlekeys.solve.model.clues.outside import Outside, OutsideLetters, OutsideNumbers
from puzzlekeys.solve.model.grid import step
from puzzlekeys.solve.model.puzzle import EMPTY

# In cells. A depth is measured from the centre of a line's first cell.
USUAL_DEPTH = 1.4
ON_FRAME = 0.7  # from a cell's centre
AS_NEAR = 0.11  # a line that is no further off than the nearest by this much may be meant too
SAME_DEPTH = 0.3  # from that of the other clues
ON_LINE = 0.1  # from an arrow or a tick to its line
SMALLEST = 0.14  # of a clue's height
MOST_LEGIBLE = 0.85  # of the clues
MOST_POINTED = 0.6  # of the clues; with fewer, the arrows are for the answer code


def _odds(reader: Reader, marks: tuple[Mark, ...]) -> Odds:
    has_numbers, has_letters = (
        any(isinstance(kind, sort) for kind in reader.kinds) for sort in (OutsideNumbers, OutsideLetters)
    )
    if has_letters and len(marks) == 1:
        return glyphs.among(marks[0], (*labels.LETTERS, *labels.DIGITS * has_numbers))
    return margins.number_or_unknown(marks, margins.is_coded(reader)) if has_numbers else {}


def _set_upright(reader: Reader) -> dict[Mark, set[str]]:
    """Clues may be written along their lines, or across. Then it gives the sides that each lean fits."""
    lattice = reader.board.lattice
    marks = [
        it for it in marks_near(reader, USUAL_DEPTH) if it.size > 2 * SMALLEST and aims_at(lattice, it.box)
    ]

    def sureness(mark: Mark) -> float:
        return max(_odds(reader, (mark,)).values(), default=0) * mark.chance(*labels.DIGITS, *labels.LETTERS)

    def turned_for(mark: Mark, side: str, across: int) -> Mark:
        x, y = lattice.towards(side)
        lean = round(np.degrees(np.arctan2(y, x)) + across + 90) % 180 - 90
        return max((turned_back(mark, it) for it in ((0, -90, 90) if lean == -90 else (lean,))), key=sureness)

    upright = sum(map(sureness, marks))
    for across in (0, 90) if upright < MOST_LEGIBLE * len(marks) else ():
        tries = [
            {aim.side: turned_for(it, aim.side, across) for aim in aims_at(lattice, it.box)} for it in marks
        ]
        best = [max(it.values(), key=sureness) for it in tries]
        if sum(map(sureness, best)) > max(MOST_LEGIBLE * len(marks), upright + 2):
            reader.presume("The clues round the grid were taken to lean with their lines.")
            for mark, better in zip(marks, best):
                reader.exchange(mark, better)
            return {
                mark: {side for side, it in own.items() if sureness(it) >= sureness(mark) / 2}
                for mark, own in zip(best, tries)
            }
    return {}


def _pointers(reader: Reader, marks: list[Mark], outwards: int) -> dict[Mark, Aim]:
    """The arrows and ticks on a line that have another mark just further out (1) or further in (-1)."""
    lattice, found = reader.board.lattice, dict[Mark, Aim]()
    aims = {mark: aims_at(lattice, mark.box) for mark in marks}
    for mark, other in product(marks, marks):
        is_writing = mark.chance(*labels.DIGITS, *labels.LETTERS) > 0.5 and mark.size > 0.75 * other.size
        for aim, its in product(aims[mark], aims[other]):
            is_in_line = (
                its.place == aim.place
                and aim.offset < ON_LINE
                and 0.15 < outwards * (its.depth - aim.depth) < 0.8
            )
            if is_in_line and (not is_writing or is_stroke_along(mark, lattice.towards(aim.side))):
                found.setdefault(mark, aim)
    return found


def numbers_among(marks: list[Mark]) -> Iterator[Phrase]:
    def are_joined(a: Mark, b: Mark) -> bool:
        a, b = sorted((a, b), key=lambda it: it.box.x0)
        is_level = abs(a.box.centre[1] - b.box.centre[1]) < 0.15 * a.box.height
        return is_level and b.box.x0 - a.box.x1 < 0.5 * a.box.height

    for group in clusters([mark for mark in marks if mark.box.height > SMALLEST], are_joined):
        yield Phrase(tuple(sorted(group, key=lambda mark: mark.box.x0)))


def _legible(reader: Reader, marks: list[Mark]) -> dict[Phrase, list[Aim]]:
    """With the lines that each may belong to."""
    clues = {}
    for phrase in numbers_among(marks):
        aims = aims_at(reader.board.lattice, phrase.box)
        if aims and glyphs.mass(_odds(reader, phrase.marks)) > PLAUSIBLE:
            clues[phrase] = [it for it in aims if it.offset < aims[0].offset + AS_NEAR]
    return clues


def _pointed(reader: Reader, marks: list[Mark], outwards: int) -> dict[Phrase, list[Aim]]:
    """The clues, if most have an arrow or a tick. Those are claimed."""
    pointers = _pointers(reader, marks, outwards)
    clues, shown = (
        _legible(reader, [it for it in marks if it not in pointers]),
        {it.place for it in pointers.values()},
    )
    pointed = {it: own for it, aims in clues.items() if (own := [aim for aim in aims if aim.place in shown])}
    if len(pointed) < max(MOST_POINTED * len(clues), 1):
        return {}
    taken = {aim.place for aims in pointed.values() for aim in aims}
    reader.claim(mark for mark, aim in pointers.items() if aim.place in taken)
    return clues | pointed


def _clues(reader: Reader) -> dict[Phrase, list[Aim]]:
    """Those that stand as far out as most do."""
    marks = marks_near(reader, DEEPEST + 0.6)
    clues = _pointed(reader, marks, 1) or _pointed(reader, marks, -1) or _legible(reader, marks)
    plain = [aims[0].depth for it, aims in clues.items() if not it.marks[0].in_prose]
    usual = median(plain or [aims[0].depth for aims in clues.values()] or [0])
    level = {it: [aim for aim in aims if abs(aim.depth - usual) < SAME_DEPTH] for it, aims in clues.items()}
    return {it: aims for it, aims in level.items() if aims}


def read_outside(reader: Reader) -> None:
    if not any(isinstance(kind, OutsideNumbers | OutsideLetters) for kind in reader.kinds):
        return
    margins.claim_rings(reader)
    leans = _set_upright(reader)
    clues = {
        phrase: [aim for aim in aims if aim.side in leans.get(phrase.marks[0], ())] or aims
        for phrase, aims in _clues(reader).items()
    }
    reader.claim(mark for phrase in clues for mark in phrase.marks)
    reader.has_outside |= bool(clues)
    ways = assignments([{aim.side: aim.place for aim in aims[::-1]} for aims in clues.values()])
    places = ways[0] if ways else tuple(aims[0].place for aims in clues.values())
    tokens = [reader.settle(place, _odds(reader, phrase.marks)) for phrase, place in zip(clues, places)]
    unsure = [
        place for place, aims in zip(places, clues.values()) if len(aims) > 1 or places.count(place) > 1
    ]
    if unsure:
        text = f"The clue {reader.place(unsure[0])} may belong to another of the lines that pass it."
        (reader.suspect if ways else reader.doubt)(text, unsure[0])
    if len(ways) > 1:
        blank = {place: EMPTY for way in ways for place in way}
        readings = tuple(blank | dict(zip(way, tokens)) for way in ways)
        reader.choices.append(Choice(unsure[0], readings, (1 / len(ways),) * len(ways)))


def doubt_leftovers(reader: Reader) -> None:
    """Ink at the end of a line that nothing explains: a doubt if it may well be a clue, else a suspicion."""
    lattice, has_clues = reader.board.lattice, any(isinstance(kind, Outside) for kind in reader.kinds)
    cells = set(lattice.cells)
    holes = [
        it for it in sorted(lattice.absent) if sum(step(it, side) in cells for side in lattice.sides) > 3
    ]
    on_frame = marks_near(reader, ON_FRAME)
    for mark in (it for it in marks_near(reader, DEEPEST) if it.size > SMALLEST):
        aims, is_digit = aims_at(lattice, mark.box), mark.chance(*labels.DIGITS) > 0.8
        if aims and aims[0].place not in reader.tokens and (is_digit or mark not in on_frame):
            is_clue = (is_digit or has_clues) and aims[0].depth < USUAL_DEPTH and not mark.in_prose
            (reader.doubt if is_clue else reader.suspect)(_unread(reader, aims[0]), aims[0].place)
        elif hole := next((it for it in holes if dist(lattice.centre(*it), mark.box.centre) < 0.3), None):
            holes.remove(hole)
            reader.doubt(
                f"No cell was found {reader.place(hole)}, but something is written there.", hole, "grid"
            )
        elif is_digit and has_clues and not mark.in_prose:
            reader.doubt("A number beside the grid belongs to no line for sure.")
    for text in (it for it in reader.board.prose if has_clues and it.width < 1):
        if (aims := aims_at(lattice, text)) and not any(
            text.holds(*it.box.centre) for it in reader.board.beside
        ):
            reader.suspect(_unread(reader, aims[0]), aims[0].place)


def _unread(reader: Reader, aim: Aim) -> str:
    return f"The mark {reader.place(aim.place)} was not read; it may be a clue."
