"""Reads what is written in a cell: a number, a list, a letter, a count with an arrow, or sums."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from puzzlekeys.recognize.board.cells import halves_of
from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.clues import arrows, glyphs, signs
from puzzlekeys.recognize.clues.backdrops import View
from puzzlekeys.recognize.clues.hexagons.arrows import arrow_side
from puzzlekeys.recognize.clues.reader import PLAUSIBLE, SURE, Odds, Reader
from puzzlekeys.recognize.clues.sides import read_directions
from puzzlekeys.recognize.clues.sums import read_sums
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.solve.model.clues.cells import (
    Directions,
    Letters,
    NumberLists,
    Numbers,
    Pointers,
    SideNumbers,
    Sums,
    Written,
)
from puzzlekeys.solve.model.puzzle import EMPTY

LARGEST_GLYPH = 0.68  # cells; if all of a cell's ink is larger, a circle or square is part of it
LONGEST_LIST = 6  # glyphs
TIGHT = 0.3  # the gap between the digits of one number, in their heights
SPLIT_DOUBT = 0.15  # the chance that digits which stand like one number are two all the same


def _number(reader: Reader, kind: Numbers, view: View) -> Odds:
    return glyphs.number(view.marks, kind.is_coded)


def _letter(reader: Reader, kind: Letters, view: View) -> Odds:
    alphabet = [letter for letter in kind.alphabet or labels.LETTERS if letter in labels.INDEX]
    odds = glyphs.among(view.marks[0], alphabet) if len(view.marks) == 1 else {}
    if signs.owners(reader, "cross") and "X" not in reader.params.get("letters", "X"):
        odds.pop("X", None)
    return odds


def _entry(kind: Written[Any], marks: Sequence[Mark]) -> Odds:
    return glyphs.number(marks, kind.is_coded, "?")


def _groupings(marks: Sequence[Mark], most: int | None) -> Iterator[tuple[float, list[list[Mark]]]]:
    """The ways to gather glyphs, given from left to right, into numbers; each with its chance."""
    if not marks:
        yield 1.0, []
        return
    first, alone = marks[0], 1.0
    for second in marks[1:]:
        height = max(first.box.height, second.box.height)
        level = max(abs(first.box.y0 - second.box.y0), abs(first.box.y1 - second.box.y1)) < 0.15 * height
        number = glyphs.best(glyphs.number([first, second]))
        if level and number and int(number) <= (most or 99) and second.box.x0 - first.box.x1 < TIGHT * height:
            alone = SPLIT_DOUBT
            for chance, groups in _groupings([it for it in marks[1:] if it is not second], most):
                yield chance * (1 - alone), [[first, second], *groups]
            break
    for chance, groups in _groupings(marks[1:], most):
        yield chance * alone, [[first], *groups]


def _number_list(reader: Reader, kind: NumberLists, view: View) -> Odds:
    tallest = max(mark.box.height for mark in view.marks)
    marks = [mark for mark in view.marks if mark.size > 0.45 * tallest]  # not commas, nor the dot of a "?"
    odds: Odds = {}
    for weight, groups in _groupings(marks, kind.most) if len(marks) <= LONGEST_LIST else ():
        parts = [{f"{text},": chance for text, chance in _entry(kind, group).items()} for group in groups]
        for text, chance in glyphs.spell(*parts).items():
            entries = sorted(text[:-1].split(","), key=lambda entry: (entry == "?", len(entry), entry))
            if len(entries) == 1 or "0" not in entries:
                odds[",".join(entries)] = odds.get(",".join(entries), 0) + weight * chance
    return odds


def _with_arrow(reader: Reader, kind: Pointers, marks: Sequence[Mark]) -> Iterator[Odds]:
    """With each mark in turn as the arrow."""
    for arrow in marks if len(marks) <= 4 else ():
        rest = [mark for mark in marks if mark is not arrow]
        is_alone = not rest and arrow.chance(*labels.ARROWS) > 0.9 and arrow.size > 0.4
        if count := {"?": 1.0} if is_alone else _entry(kind, rest):
            yield glyphs.spell(count, arrows.direction(arrow, reader.board.lattice))


def _pointer(reader: Reader, kind: Pointers, view: View) -> Odds:
    on_hexagons = reader.board.lattice.kind == "hexagons"
    if kind.shown_by == "dot":
        sides = view.ink.rim_dots
        count = _entry(kind, view.marks) if view.marks else {"?": 1.0}
        return glyphs.spell(count, {sides: 1.0}) if len(sides) == 1 else {}
    readings = list(_with_arrow(reader, kind, view.marks))
    if (whole := view.ink.whole) and (
        way := arrow_side(whole, reader.board.lattice) if on_hexagons else arrows.block_arrow(whole)
    ):
        readings.append(glyphs.spell(glyphs.number(arrows.written_in(whole)), way))
    if view.ink.whole and all(glyphs.mass(odds) < SURE for odds in readings):
        readings += [it for marks in arrows.peeled(view.ink.whole) for it in _with_arrow(reader, kind, marks)]
    is_open = all(glyphs.mass(odds) < PLAUSIBLE for odds in readings)
    if is_open and len(view.marks) <= 2 and not reader.hints.usual_looks:
        for joined in view.marks:  # The arrow may touch the number.
            if joined.chance(*glyphs.figures(kind.is_coded)) > SURE:
                continue
            rest = [mark for mark in view.marks if mark is not joined]
            for pair in halves_of(joined):
                readings += _with_arrow(reader, kind, sorted([*rest, *pair], key=lambda mark: mark.box.x0))
    return max(readings, key=glyphs.mass, default={})


def _from_centre(mark: Mark, view: View) -> tuple[float, float]:
    (x, y), (row, col) = mark.box.centre, view.ink.cell
    return x - col - 0.5, y - row - 0.5


def _side_numbers(reader: Reader, kind: SideNumbers, view: View) -> Odds:
    # Pale diagonals may not show, but then the numbers still stand where only they would.
    crossed = len(view.ink.diagonals) == 2
    sides: dict[str, list[Mark]] = {side: [] for side in "NESW"}
    for mark in (mark for mark in view.marks if mark.size < 0.7):  # A larger one is the cross itself.
        x, y = _from_centre(mark, view)
        if not crossed and abs(abs(x) - abs(y)) < 0.12:
            return {}
        sides[("E" if x > 0 else "W") if abs(x) > abs(y) else ("S" if y > 0 else "N")].append(mark)
    numbers = {side: glyphs.number(marks, kind.is_coded) for side, marks in sides.items() if marks}
    parts = [
        {side + kind.written(it): chance for it, chance in odds.items()} for side, odds in numbers.items()
    ]
    return glyphs.spell(*parts) if parts else {}


_TEXTS: dict[type, Callable[[Reader, Any, View], Odds]] = {
    Numbers: _number,
    Letters: _letter,
    NumberLists: _number_list,
    Pointers: _pointer,
    SideNumbers: _side_numbers,
    Sums: read_sums,
    Directions: read_directions,
}


def _blank(kind: Written[Any], view: View) -> Odds:
    """A backdrop on which nothing is written."""
    diagonals = view.ink.diagonals
    if isinstance(kind, SideNumbers):
        return {kind.bare or EMPTY: 1.0} if len(diagonals) == 2 else {}
    if isinstance(kind, Sums) and diagonals == "\\":
        return {kind.bare or "#": 1.0}
    return (
        {kind.bare: 1.0}
        if kind.bare and view.backdrop in set(kind.backdrops) - {"plain"} and not diagonals
        else {}
    )


def read_writing(reader: Reader, kind: Written[Any], view: View) -> Odds:
    is_cut = isinstance(kind, SideNumbers | Sums)
    if view.backdrop not in kind.backdrops and not isinstance(kind, Sums):
        return {}
    if view.as_one and not (isinstance(kind, Numbers | Letters) and view.marks[0].size < LARGEST_GLYPH):
        return {}
    if not (view.marks or view.ink.rim_dots or (isinstance(kind, Sums) and read_sums(reader, kind, view))):
        is_sign = view.backdrop != kind.backdrops[0] and signs.owners(reader, view.backdrop)
        return {} if is_sign else _blank(kind, view)
    if view.ink.diagonals and not is_cut and not isinstance(kind, Directions):
        return {}
    if view.ink.rim_dots and not isinstance(kind, Pointers):
        return {}
    read = next(_TEXTS[base] for base in type(kind).__mro__ if base in _TEXTS)
    odds = {kind.prefix + text: chance for text, chance in read(reader, kind, view).items()}
    asks = kind.prefix + "?"  # It is the bare clue, unless the kind has a token of its own for it.
    if (
        kind.bare
        and (kind.bare == asks or not kind.has(asks))
        and len(view.marks) == 1
        and view.marks[0].chance("?") > 0.5
    ):
        question = glyphs.among(view.marks[0], ("?", *glyphs.figures(kind.is_coded)))["?"]
        odds = {token: chance * (1 - question) for token, chance in odds.items()} | {kind.bare: question}
    return {token: chance for token, chance in odds.items() if kind.has(token)}
