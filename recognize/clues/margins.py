"""What stands in line with the rows and columns: outside clues, and numbering that helps with the key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product
from math import inf
from statistics import median

from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.board.pieces import cut, identify, join
from puzzlekeys.recognize.clues import glyphs
from puzzlekeys.recognize.clues.reader import Odds, Reader
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.recognize.grids.lattice import HEXAGON_STEP, Lattice
from puzzlekeys.solve.model.clues.outside import Outside, OutsideLetters
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.puzzle import SIDES, Cell

DEPTH = 3.6  # cells from the frame
CLUE_DEPTH = 1.05
OVERHANG = 0.25  # cells
THIN = 0.13  # cells; the width of a line beside the grid
FEWEST_RINGS = 3  # fewer are labels


@dataclass(frozen=True)
class Item:
    """Marks that stand together in line with a row or column."""

    marks: tuple[Mark, ...]
    box: Box
    side: str
    index: int
    distance: float  # from the frame
    offset: float  # from the line's middle

    @property
    def in_prose(self) -> bool:
        return all(mark.in_prose for mark in self.marks)

    def cell(self, reader: Reader) -> Cell:
        return place_beside(self.side, self.index, reader.size)


def is_coded(reader: Reader) -> bool:
    """Whether the numbers beside the grid may be letters."""
    return any(isinstance(kind, Outside) and kind.is_coded for kind in reader.kinds)


def place_beside(side: str, index: int, size: tuple[int, int]) -> Cell:
    return {"top": (-1, index), "bottom": (size[0], index), "left": (index, -1)}.get(side, (index, size[1]))


def position(box: Box, side: str, size: tuple[int, int]) -> tuple[float, float]:
    """Along the side, and out from it."""
    x, y = box.centre
    places = {"top": (x, -box.y1), "bottom": (x, box.y0 - size[0]), "left": (y, -box.x1)}
    return places.get(side, (y, box.x0 - size[1]))


def position_at(lattice: Lattice, box: Box, side: str) -> tuple[float, float]:
    """Like `position`, also for hexagons. Only their upright lines end at a side for sure."""
    size = lattice.rows, lattice.cols
    if lattice.kind != "hexagons":
        return position(box, side, size)
    span, axis = lattice.span_at(box), int(side in ("left", "right"))
    along = (box.centre[axis] - span[axis]) / (span[axis + 2] - span[axis]) * size[1 - axis]
    if axis != lattice.flat_topped:
        along = 0.5 + (box.centre[axis] - 0.5) / HEXAGON_STEP
    outs = (span.y0 - box.y1, box.y0 - span.y1, span.x0 - box.x1, box.x0 - span.x1)
    return along, outs[SIDES.index(side)]


def _items(marks: list[Mark], side: str, index: int, lattice: Lattice) -> list[Item]:
    groups: list[list[Mark]] = []
    for mark in sorted(marks, key=lambda mark: mark.box.x0):
        joinable = (g for g in groups if _is_text(mark) and _is_text(g[-1]) and glyphs.in_line([g[-1], mark]))
        group = next(joinable, None)
        if group is None:
            groups.append([mark])
        else:
            group.append(mark)
    items = []
    for group in groups:
        box = reduce(Box.union, (mark.box for mark in group))
        along, out = position_at(lattice, box, side)
        items.append(Item(tuple(group), box, side, index, out, along - index - 0.5))
    return sorted(items, key=lambda item: item.distance)


def _is_text(mark: Mark) -> bool:
    return mark.chance(*labels.ARROWS) < 0.5 and mark.size > 0.17


def lanes(reader: Reader, side: str) -> list[list[Item]]:
    """For each row or column, the unclaimed items on this side, from the frame outwards."""
    rows, cols, lattice = reader.board.rows, reader.board.cols, reader.board.lattice
    marks: list[list[Mark]] = [[] for _ in range(cols if side in ("top", "bottom") else rows)]
    for mark in reader.unclaimed():
        along, out = position_at(lattice, mark.box, side)
        if 0 <= along < len(marks) and -0.1 < out < DEPTH:
            marks[int(along)].append(mark)
    return [_items(lane, side, index, lattice) if lane else [] for index, lane in enumerate(marks)]


def claim_ruling(reader: Reader, reach: float = inf) -> None:
    """What is left of the lines between the outside clues, and the tint of a cell without one."""
    for mark, side in product(reader.unclaimed(), SIDES):
        (along, out), is_flat = position(mark.box, side, reader.size), side in ("top", "bottom")
        is_on_line = abs(along - round(along)) < 0.1 and 0 <= round(along) <= reader.size[is_flat]
        if is_on_line and -0.1 < out < reach and (mark.box.width if is_flat else mark.box.height) < THIN:
            reader.claim([mark])
        fills_cell = min(mark.box.width, mark.box.height) > 0.8 and mark.size < 1.05 and abs(out) < OVERHANG
        if fills_cell and 0 < along < reader.size[is_flat] and (mark.ink > 128).mean() > 0.9:
            reader.claim([mark])


def claim_overhangs(reader: Reader) -> None:
    """Where no lines are printed, the circles may be larger than their cells."""
    rim = reader.board.lattice.span.grown(OVERHANG)
    if reader.board.lattice.kind == "bare":
        reader.claim(it for it in reader.unclaimed() if rim.union(it.box) == rim)


def claim_rings(reader: Reader) -> None:
    """Circles or boxes round the clues beside the grid. The clues stay."""
    span = reader.board.lattice.span
    near = [mark for mark in reader.unclaimed() if span.gap(mark.box) < CLUE_DEPTH]
    has_letters = is_coded(reader) or any(isinstance(kind, OutsideLetters) for kind in reader.kinds)
    written = (*labels.DIGITS, *(labels.LETTERS if has_letters else "IO"))
    clues = [mark for mark in near if mark.chance(*written) > 0.5]
    rings = [
        ring
        for ring in near
        if 0.5 < ring.size < min(1.1, 1.25 * min(ring.box.width, ring.box.height))
        and any(it.size < 0.85 * ring.size and ring.box.grown(-0.1).holds(*it.box.centre) for it in clues)
    ]
    reader.claim(rings if len(rings) >= FEWEST_RINGS else ())


def claim_small_letters(reader: Reader) -> None:
    """Lines that are labelled a, b, c. The classifier knows only a and b; an f may pass for an arrow."""
    for side in SIDES if any(mark.label == "b" for mark in reader.unclaimed()) else ():
        found = lanes(reader, side)
        if len(found) > 2 and all(found) and [lane[0].marks[0].label for lane in found[:2]] == ["a", "b"]:
            reader.claim(mark for lane in found for mark in lane[0].marks)
            reader.numbered_sides.add(side)


def claim_numbering(reader: Reader) -> None:
    """Columns or rows that are labelled 1, 2, 3 or A, B, C; or from the bottom up, as in chess."""
    has_clues = any(isinstance(kind, Outside) for kind in reader.kinds)
    for side in SIDES:
        found = lanes(reader, side)
        layer = _labels_among(found, range(len(found)))
        if not (layer or has_clues) and side in ("left", "right"):
            layer = _labels_among(found, range(len(found))[::-1])
        if layer:
            reader.claim(mark for item in layer for mark in item.marks)
            reader.numbered_sides.add(side)


def _is_label(item: Item, place: int) -> bool:
    number = str(place + 1)
    if glyphs.best(glyphs.number(item.marks)) in (number, number[-1]):
        return True
    return len(item.marks) == 1 and item.marks[0].label == labels.LETTERS[place % 26]


def _labels_among(found: list[list[Item]], places: Sequence[int]) -> list[Item]:
    """The outermost layer of items that name their lines' places."""
    items = [item for lane in found for item in lane]
    hits = [item for item in items if _is_label(item, places[item.index])]
    for depth in sorted({item.distance for item in hits}, reverse=True):
        layer = [item for item in items if abs(item.distance - depth) < 0.25]
        share = sum(item in hits for item in layer) / len(found)
        behind_clues = any(item.distance < depth - 0.3 for item in items)
        if len(layer) >= len(found) >= 4 and share >= (0.6 if behind_clues else 0.85):
            return layer
    return []


def claim_caption(reader: Reader) -> None:
    """The puzzle's bare number above its top left corner, unless it stands just where a clue would."""
    corner = [
        m for m in reader.unclaimed() if -3.2 < m.box.y1 < 0 and -2.6 < m.box.x0 < 1.2 and m.size > 0.15
    ]
    for item in _items(corner, "top", 0, reader.board.lattice):
        in_row = any(
            abs(mark.box.centre[1] - item.box.centre[1]) < 0.12 and 1 < mark.box.centre[0] < reader.size[1]
            for mark in reader.unclaimed()
            if mark not in item.marks and _is_text(mark)
        )
        as_clue = abs(item.offset) < 0.12 and (in_row or item.distance < 0.5)
        goes_on = any(glyphs.in_line([item.marks[-1], it]) for it in reader.unclaimed() if it.box.x0 >= 1.2)
        if glyphs.best(glyphs.number(item.marks)) == reader.hints.number and not (as_clue or goes_on):
            reader.claim(item.marks)
            return


def claim_pointers(reader: Reader) -> None:
    """Tiny triangles between the outside clues and the frame."""
    for side in SIDES:
        found = [lane for lane in lanes(reader, side) if lane and lane[0].distance < 0.25]
        found = [lane for lane in found if lane[0].marks[0].chance(*labels.SLANTED_ARROWS) < 0.9]
        pointers = [lane[0] for lane in found if len(lane) > 1 and _is_pointer(lane[0].box, lane[1].box)]
        reader.claim(mark for pointer in pointers for mark in pointer.marks)
        if len(pointers) > 1 and side in ("top", "bottom"):
            for lane in found:
                if lane[0] not in pointers and len(lane[0].marks) == 1 and lane[0].box.height > 0.5:
                    _cut_off_pointer(reader, lane[0].marks[0], pointers[0])


def _is_pointer(pointer: Box, clue: Box) -> bool:
    return max(pointer.width, pointer.height) < min(0.33, 0.7 * clue.height) and pointer.gap(clue) < 0.25


def _cut_off_pointer(reader: Reader, mark: Mark, pointer: Item) -> None:
    """A clue and its pointer have been taken for one mark."""
    above = pointer.side == "top"
    box = (
        mark.box._replace(y1=pointer.box.y0 - 0.04) if above else mark.box._replace(y0=pointer.box.y1 + 0.04)
    )
    kept = round(len(mark.ink) * box.height / mark.box.height)
    pieces = cut(mark.ink[:kept] if above else mark.ink[-kept:], 255) if kept > 0 else []
    if pieces:
        identify([clue := join(pieces)])
        reader.exchange(mark, Mark(box, clue.ink, clue.odds))


def _letters(item: Item) -> Odds:
    return glyphs.spell(*map(glyphs.letter, item.marks))


def number_or_unknown(marks: Sequence[Mark], coded: bool = False) -> Odds:
    return glyphs.number(marks, coded, "?" * any(mark.chance("?") > 0.3 for mark in marks))


def _may_be_bank(reader: Reader, item: Item, letters: bool) -> bool:
    clue = len(item.marks) == 1 if letters else glyphs.mass(glyphs.number(item.marks, is_coded(reader))) > 0.5
    others = (
        mark for mark in reader.board.beside if mark not in item.marks and mark.size > 0.5 * item.box.height
    )
    is_multiplier = len(item.marks) > 1 and any(mark.label == "X" for mark in item.marks)
    clue = (
        clue
        and not is_multiplier
        and not any(mark.box.gap(item.box) < 0.35 * item.box.height for mark in others)
    )
    return item.side in ("right", "bottom") and not (clue and abs(item.offset) < 0.2)


def read_outside(reader: Reader, letters: bool = False, bank: bool = False, several: bool = True) -> None:
    """A number beside each line, or with `letters` one letter or `several` in a stack.

    With `bank`, what is no clue at the right or the bottom is left for the fleet or the word list.
    """
    reader.has_outside = True
    if not bank:
        claim_ruling(reader)
    for side in SIDES:
        found = [[item for item in lane if reader.owns(item.box)] for lane in lanes(reader, side)]
        depths = [
            item.distance
            for lane in found
            for item in lane
            if item.distance < CLUE_DEPTH and not item.in_prose
        ]
        for lane in found:
            lane = [i for i in lane if not i.in_prose or (depths and abs(i.distance - median(depths)) < 0.15)]
            if (
                lane
                and lane[0].distance < CLUE_DEPTH
                and not (bank and _may_be_bank(reader, lane[0], letters))
            ):
                _read_lane(reader, lane if several else lane[:1], letters)


def _read_lane(reader: Reader, lane: list[Item], letters: bool) -> None:
    clue, cell = lane[0], lane[0].cell(reader)
    stack = [item for k, item in enumerate(lane) if item.distance < CLUE_DEPTH + k] if letters else [clue]
    odds = glyphs.spell(*map(_letters, stack)) if letters else number_or_unknown(clue.marks, is_coded(reader))
    if not letters and len(clue.marks) == 1 and any(isinstance(it, OutsideLetters) for it in reader.kinds):
        odds = glyphs.among(clue.marks[0], (*labels.DIGITS, *labels.LETTERS))
    reader.claim(mark for item in stack for mark in item.marks)
    if not odds or abs(clue.offset) > 0.33:
        reader.doubt(f"The mark {reader.place(cell)} is no clue of this genre.", cell, readings=odds)
    else:
        reader.settle(cell, odds)
    if any(item not in stack and item.box.gap(clue.box) < THIN and item.box.width > THIN for item in lane):
        reader.suspect(f"The clue {reader.place(cell)} may have lost a part that is printed apart.", cell)


def _is_clue_like(mark: Mark) -> bool:
    return mark.chance(*labels.DIGITS, *labels.LETTERS, "disc", "ring") > 0.8


def _is_in_word(item: Item, marks: list[Mark]) -> bool:
    """As in a title over the grid: a letter stands right beside it."""
    if len(item.marks) > 1 and all(it.chance(*labels.DIGITS) < 0.1 for it in item.marks):
        return True
    letters = (it for it in marks if it not in item.marks and it.chance(*labels.LETTERS) > 0.8)
    abreast = (it.box for it in letters if it.box.y0 < item.box.centre[1] < it.box.y1)
    return any(box.gap(item.box) < 0.35 * item.box.height for box in abreast)


def _is_in_broken_line(item: Item, marks: list[Mark]) -> bool:
    """An upright line that a scan has broken up looks like a column of ones."""
    thin = [it for it in marks if it.box.width < THIN and it.box.gap(item.box) < 2 * THIN]
    return item.box.width < THIN and any(
        it not in item.marks and abs(it.box.x0 - item.box.x0) < THIN for it in thin
    )


def doubt_leftovers(reader: Reader) -> None:
    """Ink beside the grid that nothing explains: a doubt where it looks like a clue, else a note."""
    rest = [mark for mark in reader.unclaimed() if not mark.in_prose and reader.owns(mark.box)]
    near = [mark for mark in rest if reader.board.lattice.span.gap(mark.box) < CLUE_DEPTH]
    slanted = [mark for mark in near if mark.chance(*labels.SLANTED_ARROWS) > 0.5]
    if sum(any(_is_clue_like(it) and it.box.gap(arrow.box) < 0.4 for it in near) for arrow in slanted) > 1:
        reader.doubt("Numbers with slanted arrows stand round the grid, but the rules have no use for them.")
    decorated = []
    for side in SIDES:
        for item in (item for lane in lanes(reader, side) for item in lane if item.marks[0] in rest):
            if item.distance > (1.6 if reader.has_outside else CLUE_DEPTH):
                continue
            in_text = any(not _is_clue_like(other) and other.box.gap(item.box) < 0.5 for other in rest)
            in_text = in_text or _is_in_word(item, rest) or _is_in_broken_line(item, rest)
            aligned = abs(item.offset) < 0.2 and item.box.height > 0.2
            if aligned and not in_text and len(item.marks) <= 2 and all(map(_is_clue_like, item.marks)):
                cell = item.cell(reader)
                reader.doubt(
                    f"The mark {reader.place(cell)} looks like a clue, but the rules have no use for it.",
                    cell,
                )
            else:
                decorated.append(side)
    if decorated:
        sides = " and ".join(dict.fromkeys(decorated))
        reader.notes.append(f"Ink at the {sides} of the grid was taken for decoration.")
