"""Reads the fleet or the bank of shapes beside a grid."""

import re
from itertools import pairwise
from statistics import median

import cv2
import numpy as np

from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.board.pieces import cut, identify
from puzzlekeys.recognize.clues import glyphs
from puzzlekeys.recognize.clues.hexagons.shapes import bank_pieces, polyhexes
from puzzlekeys.recognize.clues.ownership import belongings, collage, shared_belongings
from puzzlekeys.recognize.clues.reader import SURE, Reader
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.solve.model.clues.settings import Fleet, LadenFleet, Shapes
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.puzzle import SIDES

SCALE = 96  # pixels to a cell of the grid
SEGMENT_GAPS = (0.28, 0.5, 0.12)  # within a ship, in its beam; the usual one first
LARGEST_SHAPE = 12  # squares


def _silhouettes(marks: list[Mark], gap: tuple[int, int]) -> list[np.ndarray]:
    return [shape for shape, _ in _placed_silhouettes(marks, gap)]


def _placed_silhouettes(marks: list[Mark], gap: tuple[int, int]) -> list[tuple[np.ndarray, tuple[int, int]]]:
    """Filled outlines in reading order, with the thin gaps between segments closed; and their corners."""
    mask = (collage(marks, SCALE)[0] > 70).view(np.uint8)
    cv2.drawContours(mask, cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, 1, -1)
    mask = np.pad(mask, max(gap))
    # One direction at a time, so that shapes which meet at a corner stay apart.
    across, down = (np.ones(size, np.uint8) for size in ((1, gap[0] | 1), (gap[1] | 1, 1)))
    mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, across) | cv2.morphologyEx(mask, cv2.MORPH_CLOSE, down)
    cv2.drawContours(mask, cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, 1, -1)
    _, owners, stats, _ = cv2.connectedComponentsWithStats(mask, connectivity=4)
    places = enumerate(stats.tolist()[1:], 1)
    return [
        (owners[y : y + h, x : x + w] == i, (x - max(gap), y - max(gap))) for i, (x, y, w, h, _) in places
    ]


def _solids(reader: Reader, marks: list[Mark], topic: str) -> list[Mark]:
    """Those that are no text. A number among them, as in "× 3", is a doubt about `topic`."""
    above, rest = ([it for it in marks if (it.box.y1 < 0) == is_above] for is_above in (True, False))
    if above and rest and median(it.box.height for it in above) < 0.6 * median(it.box.height for it in rest):
        marks = rest  # The others are print that was not known for text.
    loose = [a for a in marks if all(a is b or a.box.gap(b.box) > 0.04 for b in marks)]
    specks = [mark for mark in loose if min(mark.box.width, mark.box.height) < 0.13]
    lettering = [mark for mark in loose if _is_character(mark)]
    solids = [mark for mark in marks if mark not in lettering and mark not in specks]
    numbers = [mark for mark in lettering if mark.chance(*labels.DIGITS) > 0.9 and mark.size > 0.2]
    if topic and any(number.box.gap(solid.box) < 0.8 for number in numbers for solid in solids):
        reader.doubt(f"A number stands among the {topic}; what it counts is not understood.", topic=topic)
    return solids


def _is_character(mark: Mark) -> bool:
    oval = (
        mark.label in "0689" and mark.box.width < 0.85 * mark.box.height
    )  # solid, once its holes are filled
    return mark.chance(*labels.DIGITS, *labels.LETTERS) > 0.8 and (oval or _solidity(mark) < 0.72)


def _solidity(mark: Mark) -> float:
    """How boxy the outline is: high for squares and polyominoes, even hollow ones, and low for glyphs."""
    mask = np.pad((mark.ink > 100).view(np.uint8), 1)
    cv2.drawContours(mask, cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, 1, -1)
    side = max(3, round(0.24 * max(mask.shape)))
    return float(cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((side, side), np.uint8)).sum() / mask.sum())


def _lengths(ships: list[np.ndarray]) -> list[int] | None:
    """Each length from the ship's proportions: so many steps longer than the beam."""
    beam = median(min(ship.shape) for ship in ships)
    if any(not 0.7 < min(ship.shape) / beam < 1.3 or ship.mean() < 0.65 for ship in ships):
        return None
    extra = np.array([max(ship.shape) / beam - 1 for ship in ships])
    long = extra > 0.35
    step, lead = (it.ravel() for it in np.meshgrid(np.arange(0.8, 1.5, 0.02), np.linspace(-0.2, 0.2, 5)))
    fits = (extra[long] - lead[:, None]) / step[:, None]
    errors = np.abs(fits - np.round(fits)).max(axis=1, initial=0)
    best = (errors + 0.25 * abs(step - 1.05) + 0.3 * abs(lead)).argmin()
    error, steps = errors[best], np.round(fits[best])
    return (
        sorted([int(n) + 1 for n in steps] + [1] * int((~long).sum()), reverse=True) if error < 0.17 else None
    )


def _segment(mark: Mark) -> str:
    """By its square corners: "o" has none and "m" all; "<" and "^" begin a ship, ">" and "v" end one."""
    ink = cv2.resize(
        max(_silhouettes([mark], (1, 1)), key=np.size).astype(np.float32),
        (10, 10),
        interpolation=cv2.INTER_AREA,
    )
    corners = "".join(
        "#" if it[:2, :2].mean() > 0.68 else "." for it in (ink, ink[:, ::-1], ink[::-1], ink[::-1, ::-1])
    )
    return {"....": "o", "####": "m", ".#.#": "<", "#.#.": ">", "..##": "^", "##..": "v"}.get(corners, "?")


def _assembled(marks: list[Mark]) -> list[list[Mark]]:
    """Ships of separate segments with rounded ends, however far these stand apart."""
    beam = median(mark.size for mark in marks)
    if any(not 0.7 < side / beam < 1.3 for mark in marks for side in (mark.box.width, mark.box.height)):
        return []
    left, ships = {mark: _segment(mark) for mark in marks}, []
    for first, sign in list(left.items()):
        if sign in "<^":
            axis, start = "<^".index(sign), first.box.centre
            ahead = [it for it in left if abs(it.box.centre[1 - axis] - start[1 - axis]) < 0.3 * beam]
            ahead = sorted(
                (it for it in ahead if it.box.centre[axis] >= start[axis]), key=lambda it: it.box.centre[axis]
            )
            if not (ship := re.match("<m*>|\\^m*v", "".join(left[it] for it in ahead))):
                return []
            ships.append(ahead[: ship.end()])
            left = {it: left[it] for it in left if it not in ahead[: ship.end()]}
    return ships + [[it] for it in left] if ships and set(left.values()) <= {"o"} else []


def _fleets(marks: list[Mark]) -> list[list[int]]:
    """What the marks may show, the likeliest first."""
    if not marks:
        return []
    beam = SCALE * median(min(mark.box.width, mark.box.height) for mark in marks)
    fleets: list[list[int] | None] = [sorted(map(len, _assembled(marks)), reverse=True)]
    for gap in (round(share * beam) for share in SEGMENT_GAPS):
        tries = (_lengths(_silhouettes(marks, way)) for way in ((gap, 1), (1, gap)))
        fleets.append(min(filter(None, tries), key=len, default=None))
    return [fleet for fleet in fleets if fleet]


def _multiplied(marks: list[Mark]) -> list[int] | None:
    """Each kind of ship once, with how many there are, as "2 ×" before it or "× 2" after it."""
    figures = [mark for mark in marks if _is_character(mark) or mark.box.width < 0.7 * mark.box.height]
    numbers = [mark for mark in figures if mark.chance(*labels.DIGITS) > 0.9]
    signs = [mark for mark in marks if mark.chance("X", "*") > 0.5]
    least = 0.8 * max((mark.box.height for mark in numbers), default=0)
    hulls = [mark for mark in marks if mark not in figures + signs and mark.size > least]
    if not numbers or not hulls:
        return None
    fleet: list[int] = []
    for number in numbers:
        level = [
            mark for mark in hulls if abs(mark.box.centre[1] - number.box.centre[1]) < 0.5 * mark.box.height
        ]
        ships = next(iter(_fleets(level)), [])
        if len(ships) != 1:
            return None
        fleet += ships * int(glyphs.best(glyphs.among(number, labels.DIGITS)))
        hulls = [mark for mark in hulls if mark not in level]
    return sorted(fleet, reverse=True) if not hulls else None


def _counted_cells(reader: Reader) -> set[int]:
    """What the outside clues add up to, along each side where every line has one."""
    puzzle = reader.puzzle()
    sides = [[reader.tokens.get(cell, "") for cell in puzzle.margin(side)] for side in SIDES]
    return {sum(map(int, tokens)) for tokens in sides if all(map(str.isdigit, tokens))}


def _is_usual(fleet: list[int]) -> bool:
    """Every length up to the longest, and never more of a longer ship."""
    counts = [fleet.count(length) for length in range(1, max(fleet) + 1)]
    return len(counts) > 1 and all(a >= b > 0 for a, b in pairwise(counts))


def read_fleet(reader: Reader, kind: Fleet | LadenFleet) -> None:
    """A fleet may serve several grids. The clues' sum tells whether the one that was found is whole."""
    own = belongings(reader)
    counted = _multiplied(own)
    own = own if counted else _solids(reader, own, "fleet")
    shared = _solids(reader, shared_belongings(reader), "")
    found = [(fleet, marks) for marks in (own, shared) for fleet in _fleets(marks)]
    found = [(counted, own)] if counted else found
    if stated := reader.hints.params.get("fleet"):
        found.insert(len(found) * bool(own), (stated, own))
    totals = _counted_cells(reader)
    if not found:
        reader.claim(own)
        if own:
            reader.doubt("The fleet beside the grid could not be made out.", topic="fleet")
        else:
            reader.parameter("fleet", None, "the fleet")
        return
    fleet, marks = max(found, key=lambda it: (sum(it[0]) in totals, not totals and _is_usual(it[0])))
    reader.claim(marks)
    reader.params["fleet"] = fleet
    if totals and sum(fleet) not in totals:
        text = f"The fleet was read as {sum(fleet)} cells of ships, but the clues count {min(totals)}."
        reader.doubt(text, topic="fleet")
    elif not totals and not _is_usual(fleet) and marks:
        reader.suspect(f"The fleet was read as ships of {', '.join(map(str, fleet))} cells.", topic="fleet")


def read_laden_fleet(reader: Reader, kind: LadenFleet) -> None:
    """Ships that lie flat, with a digit on each segment; or else a plain fleet."""
    marks, cargoes = belongings(reader), []
    if marks and (ships := _assembled(marks)):
        cargoes = [[_digit_on(collage([it], SCALE)[0][4:-6, 4:-6]) for it in ship] for ship in ships]
    elif marks:
        picture = collage(marks, SCALE)[0]
        gap = round(0.28 * SCALE * max(mark.box.height for mark in marks))
        for ship, (x, y) in _placed_silhouettes(marks, (gap, 1)):
            hull = picture[y : y + len(ship), x : x + ship.shape[1]]
            segments = np.array_split(hull, max(1, round(0.95 * ship.shape[1] / len(ship))), axis=1)
            cargoes.append([_digit_on(segment) for segment in segments])
    digits = [digit for cargo in cargoes for digit in cargo]
    if not any(digits):
        read_fleet(reader, kind)
        return
    reader.claim(marks)
    if all(digit.isdigit() for digit in digits):
        reader.params["fleet"] = [list(map(int, cargo)) for cargo in cargoes]
    else:
        reader.doubt("The digits on the fleet could not be made out.", topic="fleet")


def _digit_on(segment: np.ndarray) -> str:
    """Empty if there is none, and "?" if it is not legible."""
    side, middle = len(segment), segment.shape[1] // 2
    core = segment[
        round(0.14 * side) : round(0.86 * side), middle - round(0.28 * side) : middle + round(0.28 * side)
    ]
    contrast = cv2.absdiff(core, float(np.median(core[:, [0, -1]])))
    pieces = [it for it in cut(contrast, 255) if it.height > 0.3 * side] if core.size else []
    if not pieces:
        return ""
    identify(pieces)
    odds = glyphs.number([Mark(Box(0, 0, 1, 1), pieces[0].ink, pieces[0].odds)]) if len(pieces) == 1 else {}
    return glyphs.best(odds) if max(odds.values(), default=0) > SURE else "?"


def _as_squares(shape: np.ndarray, unit: float) -> list[str] | None:
    counts = np.array(shape.shape) / unit
    rows, cols = np.maximum(np.round(counts), 1).astype(int).tolist()
    if np.abs(counts - (rows, cols)).max() > 0.28:
        return None
    fine = cv2.resize(shape.astype(np.float32), (8 * cols, 8 * rows), interpolation=cv2.INTER_AREA)
    cover = fine.reshape(rows, 8, cols, 8)[:, 1:-1, :, 1:-1].mean(axis=(1, 3))
    if ((cover > 0.25) & (cover < 0.8)).any():
        return None
    return ["".join("#" if full else "." for full in row) for row in cover > 0.5]


def _polyominoes(shapes: list[np.ndarray]) -> list[list[str]] | None:
    """At the largest size of square that explains every shape."""
    largest = min(min(shape.shape) for shape in shapes)
    for unit in largest * 1.2 * 0.97 ** np.arange(55):
        found = [_as_squares(shape, unit) for shape in shapes]
        if all(found):
            return [rows for rows in found if rows]
    return None


def _likeliest_bank(reader: Reader, marks: list[Mark], smallest: int = 3) -> list[list[str]] | None:
    """Squares may stand apart, and shapes close together: so each width of gap is tried."""
    side = SCALE * median(min(mark.box.width, mark.box.height) for mark in marks)
    banks, made_out = [], polyhexes if reader.grid.is_hexagonal else _polyominoes
    for gap in dict.fromkeys(max(3, round(share * side)) | 1 for share in (0, 0.1, 0.16, 0.22, 0.3, 0.38)):
        if bank := made_out(_silhouettes(marks, (gap, gap))):
            sizes = {"".join(shape).count("#") for shape in bank}
            if len(sizes) == 1 and 1 < min(sizes) <= LARGEST_SHAPE:
                return bank
            if min(sizes) >= smallest and 1 < max(sizes) <= LARGEST_SHAPE:
                banks.append(bank)
    # Shapes of mixed sizes are believed only if the width of the gap makes no difference to them.
    return next((bank for bank, following in pairwise(banks) if bank == following), None)


def read_shapes(reader: Reader, kind: Shapes) -> None:
    """A bank that stands between two grids, or beside only one of them, serves both."""
    reader.release(pieces := bank_pieces(reader))
    own = belongings(reader)
    solids = _solids(reader, own, "shapes")
    marks = [it for it in own if it in pieces or it in solids]
    shapes = (_likeliest_bank(reader, marks) or _likeliest_bank(reader, marks, 1)) if marks else None
    # Shapes that the text names are made of squares, and so are the usual ones.
    named, usual = (
        (None, ()) if reader.grid.is_hexagonal else (reader.hints.params.get("shapes"), kind.default)
    )
    known = named or usual
    shared = [] if marks or known else _solids(reader, shared_belongings(reader), "")
    if shared and (shapes := _likeliest_bank(reader, shared)):
        reader.presume("The grid has no shapes of its own; those of the grid beside it were taken.")
    reader.claim(marks)
    if shapes:
        reader.params["shapes"] = shapes
        if len({"".join(shape).count("#") for shape in shapes}) > 1 or 0 < len(usual) - len(shapes) < 3:
            reader.suspect(f"The bank beside the grid was read as {len(shapes)} shapes.", topic="shapes")
        return
    if marks:
        ask = reader.suspect if named else reader.doubt
        ask("The shapes beside the grid could not be made out.", topic="shapes")
    if named:
        reader.params["shapes"] = named
    elif not (marks or usual):
        reader.doubt("Neither the rules nor anything beside the grid gives the shapes.", topic="shapes")
