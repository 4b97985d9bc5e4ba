"""Reads small writing that no cell holds: a cage's clue, or a number on a corner."""

import re
from collections.abc import Callable, Sequence
from functools import partial, reduce

import cv2
import numpy as np

from puzzlekeys.recognize.board.agreement import VOUCHED, compare_with_redrawn
from puzzlekeys.recognize.board.cells import HAIRLINE
from puzzlekeys.recognize.board.model import Mark
from puzzlekeys.recognize.board.pieces import Piece, clusters, cut, identify, join, resolve
from puzzlekeys.recognize.board.straighten import CELL, MARGIN
from puzzlekeys.recognize.clues import glyphs
from puzzlekeys.recognize.clues.reader import PLAUSIBLE, SURE, Odds, Reader
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.solve.model.geometry import Box

Parser = Callable[[Sequence[Mark]], Odds]

LEVELS = (0.42, 0.58, 0.28, 0.7)  # of the strongest contrast: where a stroke may end; the usual one first
FAINTEST = 45  # grey levels
FAINT_DOT = 0.16  # of the strongest contrast
LEGIBLE, LEGIBLE_SCANNED = 9, 15  # pixels of the page, for the height of a digit
MOST_PIECES = 14
PARTIAL = 0.1  # the weight of a cut that loses hairlines
FALLEN_APART = 0.05  # and of one that has a further bare stem among letters
_OPERATORS = {"+": "+", "-": "-", "X": "*", "*": "*", "/": "/", "÷": "/"}
_TYPED = str.maketrans("×xX·∗−–—÷:", "*****---//")


def _in_one_column(a: Piece, b: Piece) -> bool:
    """As the parts of ÷, or of a broken digit."""
    return min(a.x + a.width, b.x + b.width) - max(a.x, b.x) > 0.6 * min(a.width, b.width)


def _faint_dots(ink: np.ndarray, level: float) -> list[Piece]:
    """Those of ÷ and : are so small that blur leaves them paler than a stroke."""
    peak = float(ink.max())
    tops = (ink >= cv2.dilate(ink, np.ones((3, 3), np.uint8))) & (ink > max(FAINT_DOT * peak, 28))
    strong = (ink > level * peak).view(np.uint8)
    tops &= cv2.dilate(strong, np.ones((3, 3), np.uint8)) == 0
    dots = [Piece(x - 1, y - 1, np.full((2, 2), 200, np.uint8)) for y, x in np.argwhere(tops).tolist()]
    stats = cv2.connectedComponentsWithStats(strong)[2]
    rights = [x + w for x, _, w, h, _ in stats[1:].tolist() if h > 0.6 * stats[1:, 3].max()]
    return [dot for dot in dots if dot.x > max(rights, default=0) and dot.y >= 0]


def _cut(patch: Piece, level: float) -> list[Piece]:
    pieces = cut(patch.ink, float(patch.ink.max()), level=level)
    pieces += _faint_dots(patch.ink, level)
    if len(pieces) > MOST_PIECES:
        return []
    whole = [join(group) for group in clusters(pieces, _in_one_column)]
    return [it for it in whole if it.size > 0.22 * max(other.height for other in whole)]


def _marks(patch: Piece, pieces: list[Piece]) -> list[Mark]:
    marks = []
    for it in sorted(pieces, key=lambda piece: piece.x):
        x, y = (patch.x + it.x - MARGIN) / CELL, (patch.y + it.y - MARGIN) / CELL
        marks.append(
            Mark(Box(x, y, x + it.width / CELL, y + it.height / CELL), it.ink, it.odds, parted=it.parted)
        )
    return marks


def _surety(odds: Odds) -> float:
    return max(odds.values(), default=0)


def read_patches(reader: Reader, patches: Sequence[Piece], parse: Parser) -> list[Odds]:
    """What each patch of contrast spells. One that is not plain is cut at other levels too."""
    coded = any(kind.is_coded for kind in reader.kinds)

    def is_plain(patch: Piece, marks: Sequence[Mark]) -> bool:
        faint = cv2.boundingRect((patch.ink > min(LEVELS) * patch.ink.max()).view(np.uint8))[2]
        return not coded and _surety(parse(marks)) >= SURE and faint <= _width(marks) + HAIRLINE

    readings: list[list[list[Mark]]] = [[] for _ in patches]
    for level in LEVELS:
        open_ones = [k for k, tried in enumerate(readings) if not tried or not is_plain(patches[k], tried[0])]
        batches = [_cut(patches[k], level) for k in open_ones]
        resolve(batches, 0.7 * CELL)
        identify([piece for batch in batches for piece in batch])
        for k, batch in zip(open_ones, batches):
            readings[k].append(_marks(patches[k], batch))
        if level == LEVELS[0]:
            compare_with_redrawn([mark for tried in readings for mark in tried[0]])
    height = reader.board.lattice.pitch * np.median(
        [it.box.height for tried in readings for it in tried[0]] or [1]
    )
    if height < (LEGIBLE_SCANNED if reader.board.scanned else LEGIBLE):
        reader.suspect("The small numbers are printed too coarsely to be sure of.")
    pooled = [_pooled(tried, parse, coded) for tried in readings]
    texts = [_printed(reader, tried[0], odds) for tried, odds in zip(readings, pooled)]
    allowed = [odds.get(text, 0) > 0.002 for text, odds in zip(texts, pooled)]
    # Small letters run together. Where the pixels bear out most of the text layer, it settles the illegible.
    is_proven = coded and sum(allowed) >= max(3, VOUCHED * len(texts))
    return [
        {text: 1.0} if text and (fits or (is_proven and glyphs.mass(odds) < PLAUSIBLE)) else odds
        for text, odds, fits in zip(texts, pooled, allowed)
    ]


def _width(marks: Sequence[Mark]) -> float:
    """In pixels."""
    return CELL * reduce(Box.union, (mark.box for mark in marks)).width if marks else 0


def _pooled(cuts: Sequence[Sequence[Mark]], parse: Parser, coded: bool) -> Odds:
    """The clearer and fuller a cut, the more it counts; where clear cuts differ, each stays in play."""
    readings, widths = [parse(marks) for marks in cuts], np.array([_width(marks) for marks in cuts])
    is_full = widths + HAIRLINE >= widths.max()
    weights = np.array([_surety(odds) for odds in readings]) ** 4 * np.where(is_full, 1, PARTIAL) + 1e-9
    if coded:  # The stems of a letter without its hairlines are clear letters too.
        weights *= [FALLEN_APART ** sum(it.chance("I", "1") > 0.5 for it in marks[1:]) for marks in cuts]
    pooled: Odds = {}
    for weight, odds in zip((weights / weights.sum()).tolist(), readings):
        for token, chance in odds.items():
            pooled[token] = pooled.get(token, 0) + weight * chance
    return pooled


def _printed(reader: Reader, marks: Sequence[Mark], odds: Odds) -> str:
    """The clue that the text layer has there, if any."""
    if not marks:
        return ""
    box = reduce(Box.union, (mark.box for mark in marks)).grown(0.06)
    words = sorted((place.x0, text) for text, place in reader.board.words if box.holds(*place.centre))
    text = "".join(text for _, text in words)
    text = text if text in odds else text.translate(_TYPED)  # An X may be a letter.
    return text if re.fullmatch(r"[\dA-Z]+\D?", text) else ""


def _is_slash(mark: Mark) -> bool:
    """One straight stroke that leans to the right, as no upright 1 does."""
    ys, xs = np.nonzero(mark.ink > 130)
    if len(ys) < 6 or not np.ptp(ys):
        return False
    slope, start = np.polyfit(ys, xs, 1)
    widths = np.bincount(ys)[ys.min() :]
    return bool(-0.8 < slope < -0.1 and np.abs(xs - start - slope * ys).max() < 0.5 * np.median(widths) + 1.1)


def number(marks: Sequence[Mark], coded: bool = False) -> Odds:
    """Of up to five digits, which are all about as high; or a question mark."""
    heights = [mark.box.height for mark in marks]
    if not 0 < len(marks) <= 5 or min(heights) < 0.72 * max(heights):
        return {}
    return glyphs.spell(glyphs.numeral(marks, coded, "?"), {"": 0.02 if _is_slash(marks[-1]) else 1})


def circled_numbers(reader: Reader, patches: Sequence[Piece], coded: bool) -> list[Odds]:
    """What stands in each circle. An empty one is a question mark."""
    written = {n: patch for n, patch in enumerate(patches) if patch.ink.max() > FAINTEST}
    found = dict(zip(written, read_patches(reader, list(written.values()), partial(number, coded=coded))))
    return [found.get(n, {"?": 1.0}) for n in range(len(patches))]


def _operator(mark: Mark, digit_height: float) -> Odds:
    width, height = mark.box.width, mark.box.height
    if height < 0.33 * digit_height and width > 1.3 * height:
        return {"-": 1.0}
    if _is_slash(mark) and height > 0.85 * digit_height:
        return {"/": 1.0}
    rows = (mark.ink > 110).any(axis=1)
    parts = int((np.diff(rows.astype(int), prepend=0) > 0).sum())
    is_barred = (mark.ink > 110).mean(axis=1).max() > 0.85
    if (
        parts > 1
        and mark.chance("X") < 0.9
        and height < digit_height
        and (is_barred or width < 0.45 * height)
    ):  # "÷" or ":"
        return {"/": 0.9, "*": 0.07, "+": 0.03} if mark.chance("X", "+", "*") > 0.3 else {"/": 1.0}
    odds: Odds = {}
    for label, chance in glyphs.among(mark, [it for it in _OPERATORS if it in labels.INDEX]).items():
        odds[_OPERATORS[label]] = odds.get(_OPERATORS[label], 0) + chance
    if height < 0.85 * digit_height and glyphs.mass(odds) > 0.05:  # Too low for a digit.
        odds = {sign: chance / glyphs.mass(odds) for sign, chance in odds.items()}
    return odds


def number_with_operator(operators: str, coded: bool) -> Parser:
    """The operator may follow, lead or be missing."""

    def parse(marks: Sequence[Mark]) -> Odds:
        odds = number(marks, coded)
        for sign, digits in ((marks[-1], marks[:-1]), (marks[0], marks[1:])) if len(marks) > 1 else ():
            signs = _operator(sign, max(mark.box.height for mark in digits))
            odds |= glyphs.spell(number(digits, coded), {it: signs[it] for it in signs if it in operators})
        total = max(glyphs.mass(odds), 1)
        return {token: chance / total for token, chance in odds.items()}

    return parse
