"""Which numbers round a grid of hexagons follow each other from the end of a line."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, combinations, pairwise
from statistics import mean
from typing import NamedTuple

import cv2
import numpy as np

from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.clues import glyphs
from puzzlekeys.recognize.clues.hexagons.line_ends import Aim, aims_at, is_stroke_along, marks_near
from puzzlekeys.recognize.clues.reader import Choice, Odds, Reader
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.solve.model.puzzle import EMPTY, Cell

# In cells. A depth is measured from the centre of a line's first cell.
LONGEST = 12.0
POINTER_DEPTH, FIRST_DEPTH = 0.95, 1.6
WIDEST_STEP = 1.25  # from one number to the next
OFF_LINE = 0.36  # from a digit to its line
AS_NEAR = 0.05  # lines that are on average no further off by this much may be meant too
SMALLEST, SHORTEST_RULE = 0.12, 0.65


class Stack(NamedTuple):
    place: Cell
    side: str  # in which it looks
    marks: tuple[Mark, ...]  # from the grid outwards
    offset: float  # their mean


def _lists(aims: dict[Mark, list[Aim]], deepest: float) -> list[Stack]:
    """For each end of each line, the marks that follow each other from there."""
    lanes: dict[tuple[Cell, str], list[tuple[Aim, Mark]]] = {}
    for mark, own in aims.items():
        for aim in own:
            lanes.setdefault((aim.place, aim.side), []).append((aim, mark))
    found = []
    for (place, side), lane in lanes.items():
        lane.sort(key=lambda it: it[0].depth)
        depths = [deepest - WIDEST_STEP, *(aim.depth for aim, _ in lane)]
        gap = next((n for n, (a, b) in enumerate(pairwise(depths)) if b - a > WIDEST_STEP), None)
        if kept := lane[:gap]:
            found.append(Stack(place, side, tuple(it for _, it in kept), mean(it.offset for it, _ in kept)))
    return found


def _layouts(lists: list[Stack]) -> list[tuple[Stack, ...]]:
    """The sets of directions whose lists share no mark and take in the most; the best centred first."""
    sides = sorted({it.side for it in lists})
    tries = chain.from_iterable(combinations(sides, count) for count in range(1, len(sides) + 1))
    sizes = {}
    for chosen in tries:
        layout = tuple(it for it in lists if it.side in chosen)
        marks = [mark for it in layout for mark in it.marks]
        sizes[layout] = len(marks) - 2 * (len(marks) - len(set(marks)))
    offsets = {
        layout: mean(it.offset for it in layout for _ in it.marks)
        for layout, size in sizes.items()
        if size == max(sizes.values())
    }
    best = min(offsets.values(), default=0)
    return sorted((it for it in offsets if offsets[it] < best + AS_NEAR), key=offsets.__getitem__)


def _is_pointer(mark: Mark, aims: list[Aim], usual: float) -> bool:
    """A small arrow or a tick between the grid and a list."""
    if not any(aim.depth < POINTER_DEPTH for aim in aims):
        return False
    thickness = 2 * cv2.distanceTransform(np.pad(mark.ink > 128, 1).view(np.uint8), cv2.DIST_L2, 3).max()
    is_arrow = mark.chance(*labels.ARROWS, *labels.SLANTED_ARROWS) > 0.5
    return mark.size < 0.7 * usual or is_arrow or bool(thickness > 0.5 * max(mark.ink.shape))


def _claim_ruling(reader: Reader) -> None:
    """The lines between the lists."""
    ways = [reader.board.lattice.towards(side) for side in "ESD"]
    long = (it for it in marks_near(reader, LONGEST / 2) if it.size > SHORTEST_RULE)
    reader.claim([mark for mark in long if any(is_stroke_along(mark, way) for way in ways)])


def _has_size(mark: Mark, usual: float) -> bool:
    """Of a digit. Those that lie on their side may have been joined, or parted."""
    return (0.4 if mark.parted or mark.chance("*", "?") > 0.5 else 0.65) < mark.size / (usual or 1) < 1.9


def _numbers(reader: Reader) -> dict[Mark, list[Aim]]:
    """The marks that are about as large as most next to the grid, with the lines that pass them."""
    lattice = reader.board.lattice
    near = [it for it in reader.unclaimed() if it.size > SMALLEST and lattice.span.gap(it.box) < LONGEST]
    aims = {mark: aims_at(lattice, mark.box, LONGEST, OFF_LINE) for mark in near}
    firsts = [it for it in marks_near(reader, 2 * FIRST_DEPTH) if aims.get(it)]
    usual = float(np.percentile([it.size for it in firsts] or [0], 60))
    pointers = [mark for mark in near if _is_pointer(mark, aims[mark], usual)]
    if 2 * len(pointers) < lattice.rows + lattice.cols:  # A few are digits that lie on their side.
        pointers = []
    reader.claim(pointers)
    return {mark: own for mark, own in aims.items() if mark not in pointers and _has_size(mark, usual)}


def _doubt_ends(reader: Reader, layout: Sequence[Stack], aims: dict[Mark, list[Aim]]) -> None:
    """What stands in line just beyond a list, or amid it, may be a part of it."""
    lattice, known = reader.board.lattice, reader.board.beside
    unseen = (it for it in reader.board.prose if not any(it.holds(*mark.box.centre) for mark in known))
    boxes = [*(it.box for it in reader.unclaimed() if it.size > SMALLEST), *unseen]
    others = [aim for box in boxes for aim in aims_at(lattice, box, LONGEST, OFF_LINE)]
    for it in layout:
        end = max(aim.depth for aim in aims[it.marks[-1]] if aim.place == it.place)
        if any(aim.place == it.place and aim.depth < end + WIDEST_STEP for aim in others):
            reader.suspect(f"A mark in the list {reader.place(it.place)} was not understood.", it.place)
    listed = [mark for it in layout for mark in it.marks]
    if len(set(listed)) < len(listed):
        place = next(it.place for it in layout if any(listed.count(mark) > 1 for mark in it.marks))
        reader.doubt(f"The list {reader.place(place)} runs into another.", place)
    for mark in (it for it in reader.unclaimed() if it in aims and it.chance(*labels.DIGITS) > 0.8):
        if any(mark.box.gap(it.box) < WIDEST_STEP / 2 for it in listed):
            reader.doubt("A number beside the grid belongs to no line for sure.")
            return


def read_stacks(
    reader: Reader,
    read: Callable[[Sequence[Stack]], Iterable[tuple[Cell, Odds]]],
    deepest: float = FIRST_DEPTH,
) -> None:
    """`read` gives the tokens of one layout. No list starts further out than `deepest`."""
    reader.has_outside = True
    _claim_ruling(reader)
    aims = _numbers(reader)
    if not (layouts := _layouts(_lists(aims, deepest))):
        reader.doubt("No numbers were found beside the grid.")
        return
    reader.claim(mark for it in layouts[0] for mark in it.marks)
    first, *others = (dict(read(layout)) for layout in layouts)
    tokens = {place: reader.settle(place, odds) for place, odds in first.items()}
    _doubt_ends(reader, layouts[0], aims)
    if others:
        ways = [tokens, *({place: glyphs.best(odds) or EMPTY for place, odds in it.items()} for it in others)]
        blank = {place: EMPTY for way in ways for place in way}
        place = next((it for it in first if any(it not in way for way in ways)), layouts[0][0].place)
        reader.suspect(
            f"The list {reader.place(place)} may belong to another of the lines that pass it.", place
        )
        reader.choices.append(Choice(place, tuple(blank | it for it in ways), (1 / len(ways),) * len(ways)))
