"""Takes each cell's ink apart into background, circle or square, diagonals and marks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from puzzlekeys.recognize.board.lines import DARK_CELL, Lines
from puzzlekeys.recognize.board.model import CellInk, Circle, Mark, Shade
from puzzlekeys.recognize.board.outlines import Round, find_circle, find_diagonal, find_square
from puzzlekeys.recognize.board.pieces import LEVEL, Piece, cut, halves, identify, join, legibility, resolve
from puzzlekeys.recognize.board.straighten import CELL, MARGIN, tile
from puzzlekeys.recognize.glyphs.labels import INDEX, LABELS
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.puzzle import Cell

MAX_PIECES = 24  # more than this is hatching or a picture
BLUR_OF_CIRCLE = 25  # grey levels by which a large circle darkens the little paper around it
PALE = 110
CRUMB = 36  # pixels
GRAIN = 28  # grey levels over which a scanned tint varies
PALEST_FILL = 170  # a lighter grey may be paper in shadow
HAIRLINE = 4  # pixels by which faint strokes reach beyond a glyph, and its blur does not
ROUND_DIGIT, ROUND_ZERO = 0.33, 0.31  # the largest radii, in cells, of circles that may be those
RING_AS_ZERO = 0.99  # the chance that such a ring is a zero, where it is no clue of its own
HATCH_DEPTH, FEWEST_STRIPES = 25, 3  # grey levels by which they darken a cell, and how many cross it
DOT_REACH = 15  # pixels from a lattice point
OTHER_LEVELS = (
    0.15,
    0.24,
    0.58,
)  # the low ones keep hairlines whole, the high one keeps blurred glyphs apart


@dataclass(frozen=True)
class Print:
    """What counts as ink on this page."""

    paper: float
    floor: float  # the least contrast
    speck: float  # the largest size of dirt, in pixels

    def shade(self, tone: float) -> Shade:
        if tone < DARK_CELL:
            return "black"
        return "white" if tone > self.paper - 0.6 * self.floor else "grey"


@dataclass
class Dissection:
    circle: Circle | None = None
    diagonals: str = ""
    pieces: list[Piece] = field(default_factory=list)
    whole: Piece | None = None
    # A contrast and the area to cut pieces from: first as it was done, then up to the very lines.
    sources: tuple[tuple[np.ndarray, np.ndarray], ...] = ()
    square: Shade | None = None


def _contrast(grey: np.ndarray, tone: float, free: np.ndarray) -> np.ndarray:
    darker, lighter = cv2.subtract(tone, grey) * free, cv2.subtract(grey, tone) * free
    return lighter if cv2.sumElems(lighter)[0] > cv2.sumElems(darker)[0] and tone < 200 else darker


def _depth(free: np.ndarray) -> np.ndarray:
    return cv2.distanceTransform(free, cv2.DIST_L1, 3, dstType=cv2.CV_8U)


def _peak(contrast: np.ndarray, depth: np.ndarray) -> float:
    return float(cv2.minMaxLoc(contrast, (depth > 3).view(np.uint8))[1])


def _is_ringing(pieces: list[Piece], peak: float) -> bool:
    """What JPEG leaves beside a line: pale, and in crumbs."""
    return peak < PALE and all(piece.area < CRUMB for piece in pieces)


def _is_filling(pale: Piece, outline: Piece) -> bool:
    around = join([pale, outline])
    return (
        around.ink.shape == outline.ink.shape
        and pale.area > 0.4 * pale.ink.size
        and outline.size > 0.4 * CELL
    )


def _pieces(contrast: np.ndarray, free: np.ndarray, style: Print) -> list[Piece]:
    """The strong ink, and then any paler ink that lies apart from it."""
    depth = _depth(free)
    peak = _peak(contrast, depth)
    if peak < style.floor:
        return []
    pieces = cut(contrast, peak, depth)
    if _is_ringing(pieces, peak):  # or a hairline digit, whose crumbs join at a lower level
        pieces = cut(contrast, peak, depth, OTHER_LEVELS[1])
        whole = [piece for piece in pieces if piece.height > 0.2 * CELL and piece.width > 3]
        is_central = all(abs(it.y + it.height / 2 - CELL / 2) < 5 and it.size < 0.6 * CELL for it in whole)
        return (
            whole if is_central and len(whole) <= 2 and all(12 < it.x < CELL / 2 + 4 for it in whole) else []
        )
    apart = free & (1 - cv2.dilate((contrast > LEVEL * peak).view(np.uint8), np.ones((7, 7), np.uint8)))
    depth = _depth(apart)
    pale = _peak(contrast, depth)
    if pale >= max(style.floor, 0.2 * peak):
        paler = [piece for piece in cut(contrast * apart, pale, depth) if piece.size > 1.5 * style.speck]
        paler = [piece for piece in paler if not any(_is_filling(piece, other) for other in pieces)]
        pieces += [] if _is_ringing(paler, pale) else paler
    return pieces if len(pieces) <= MAX_PIECES else [join(pieces)]


def _inside(circle: Round, grey: np.ndarray, tone: float, style: Print) -> Dissection:
    radii = circle.radius - np.arange(0, 0.45 * circle.radius)
    rings = np.median(circle.sample(grey, radii), axis=1)
    fill = float(np.median(rings[len(rings) // (3 if circle.radius > 0.33 * CELL else 2) :]))
    if fill > DARK_CELL:  # A wide number, and its blur, darken most rings.
        fill = max(fill, float(np.percentile(grey[circle.distances() < 0.8 * circle.radius], 80)))
    heart = grey[circle.distances() < 0.45 * circle.radius]
    if heart.min() > fill + 15:  # A heavy ring round nothing; writing would leave some of the fill between.
        shown: Shade = "white" if np.median(heart) > min(tone, style.paper) - 28 else "grey"
        return Dissection(Circle(circle.radius / CELL, shown))
    rim = np.flatnonzero(np.abs(rings - fill) > max(20, 0.2 * np.ptp(rings)))
    gaps = np.flatnonzero(np.diff(rim, prepend=0) > 2)
    rim = rim[: gaps[0]] if len(gaps) else rim  # Further in, it is a wide number that fills the ring.
    free = (circle.distances() < circle.radius - rim.max(initial=0) - 1.5).view(np.uint8)
    shade: Shade = "black" if fill < DARK_CELL else "white" if fill > min(tone, style.paper) - 28 else "grey"
    contrast = _contrast(grey, fill, free)
    return Dissection(
        Circle(circle.radius / CELL, shade), "", _pieces(contrast, free, style), None, ((contrast, free),)
    )


def _inside_square(
    box: tuple[slice, slice], grey: np.ndarray, tone: float, style: Print
) -> Dissection | None:
    """None for a plain black square, which is a mark."""
    inner = grey[box]
    frames = [
        np.concatenate([inner[k, k:-k], inner[-k - 1, k:-k], inner[k:-k, k], inner[k:-k, -k - 1]])
        for k in range(1, 9)
    ]
    fill = float(np.median(np.concatenate(frames[4:])))
    rim = next((k for k, it in enumerate(frames, 1) if np.percentile(abs(it - fill), 75) < 20), 5) + 1
    free = np.zeros((CELL, CELL), np.uint8)
    free[box][rim:-rim, rim:-rim] = 1
    shade: Shade = "black" if fill < DARK_CELL else "white" if fill > min(tone, style.paper) - 20 else "grey"
    contrast = _contrast(grey, fill, free)
    pieces = _pieces(contrast, free, style)
    return (
        Dissection(None, "", pieces, None, ((contrast, free),), shade) if pieces or shade != "black" else None
    )


def _enclosure(
    mask: np.ndarray, depth: np.ndarray, grey: np.ndarray, tone: float, style: Print
) -> Dissection | None:
    if circle := find_circle(mask, depth):
        return _inside(circle, grey, tone, style)
    box = find_square(mask)
    return _inside_square(box, grey, tone, style) if box else None


def _is_hatched(grey: np.ndarray) -> bool:
    """Stripes or a coarse screen: much ink, evenly spread, in many strokes."""
    inner = grey[6:-6, 6:-6]
    patches = cv2.resize(inner, (3, 3), interpolation=cv2.INTER_AREA)
    depth = int(inner.max()) - float(patches.mean())
    if depth < HATCH_DEPTH or np.ptp(patches) > 0.6 * depth:
        return False
    inked = inner < patches.mean()
    return bool(max(np.diff(inked, axis=axis).sum(axis=axis).mean() for axis in (0, 1)) > 2 * FEWEST_STRIPES)


def _dissect(grey: np.ndarray, tone: float, free: np.ndarray, style: Print) -> Dissection:
    contrast, depth = _contrast(grey, tone, free), _depth(free)
    peak = _peak(contrast, depth)
    if peak < style.floor:
        return Dissection()
    everything = cut(contrast, max(0.55 * peak, style.floor), depth)
    everything = [piece for piece in everything if piece.size > style.speck]
    if not everything or _is_ringing(everything, peak):
        return Dissection()
    whole = join(everything)
    mask = np.zeros((CELL, CELL), np.uint8)
    mask[whole.y : whole.y + whole.height, whole.x : whole.x + whole.width] = whole.ink > LEVEL * 255
    whole.ink = contrast[whole.y : whole.y + whole.height, whole.x : whole.x + whole.width] * (whole.ink > 0)
    whole.ink = cv2.convertScaleAbs(whole.ink, alpha=255 / peak)
    enclosure = _enclosure(mask, depth, grey, tone, style)
    # A pale circle or square does not reach the level that a black clue in it sets.
    faint = (contrast > 0.7 * style.floor).view(np.uint8)
    is_larger = min(cv2.boundingRect(faint)[2:]) > max(min(whole.ink.shape) + HAIRLINE, 0.5 * CELL)
    if not enclosure and (is_larger or cv2.countNonZero(faint) > 1.5 * cv2.countNonZero(mask)):
        enclosure = _enclosure(faint, depth, grey, tone, style)
        enclosure = enclosure if enclosure and enclosure.pieces else None
    if enclosure:
        return replace(enclosure, whole=whole)
    diagonals, wide = "", cv2.dilate(free, np.ones((5, 5), np.uint8))
    if min(cv2.boundingRect((contrast > 0.5 * style.floor).view(np.uint8))[2:]) > 0.74 * CELL:
        found = {sign: find_diagonal(contrast, 0.5 * style.floor, sign == "\\") for sign in "\\/"}
        strongest = max((line[0] for line in found.values() if line), default=0)
        for sign, line in found.items():
            if line and line[0] > 0.55 * strongest:  # A far paler one is the blur of digits in a row.
                diagonals, free, wide = diagonals + sign, free * ~line[1], wide * ~line[1]
    sources = [(contrast * free, free)]
    if diagonals:  # Sums are crowded into the corners.
        lighter = cv2.subtract(grey, tone)[contrast > 0].any()
        sources.append(((cv2.subtract(grey, tone) if lighter else cv2.subtract(tone, grey)) * wide, wide))
    return Dissection(None, diagonals, _pieces(*sources[0], style), whole, tuple(sources))


def _lacks_hairlines(part: Dissection, pieces: list[Piece]) -> bool:
    """The cell's ink is wider than its glyphs: a 4 without its thin strokes is a clear 1."""
    if not (part.whole and pieces) or part.circle or part.square or part.diagonals:
        return False
    width = max(it.x + it.width for it in pieces) - min(it.x for it in pieces)
    return part.whole.width > width + HAIRLINE


def _cut_again(parts: list[Dissection], style: Print) -> None:
    """Where glyphs came out broken or run together, tries other thresholds and keeps a far clearer cut."""
    trials = []
    for part in parts:
        pieces = [piece for piece in part.pieces if piece.size > style.speck]
        is_shape = len(pieces) == 1 and pieces[0].soundness > 0.9 and pieces[0].size > 0.4 * CELL
        is_unclear = legibility(pieces, CELL) < 0.9 and not is_shape
        if 0 < len(pieces) < 9 and (is_unclear or _lacks_hairlines(part, pieces)):
            extent = join(pieces)
            for contrast, free in part.sources:
                depth = _depth(free)
                peak = _peak(contrast, depth)
                trials += [(part, extent, cut(contrast, peak, depth, level)) for level in OTHER_LEVELS]
    resolve([pieces for _, _, pieces in trials], CELL)
    for part, extent, pieces in trials:
        pieces = [piece for piece in pieces if piece.size > style.speck]
        kept = [piece for piece in part.pieces if piece.size > style.speck]
        before, after = legibility(kept, CELL), legibility(pieces, CELL)
        is_fuller = after > 0.97 and _lacks_hairlines(part, kept) and not _lacks_hairlines(part, pieces)
        if after > max(0.8, before + 0.2) or (is_fuller and len(pieces) <= len(kept)):
            whole = join(pieces)
            if whole.width >= extent.width - 4 and whole.height >= extent.height - 4:  # Nothing was lost.
                part.pieces = pieces


def _lattice_dots(picture: np.ndarray, rows: int, cols: int, paper: float) -> np.ndarray:
    """The pixels of a cell that dots on the lattice points take up."""
    half = DOT_REACH
    points = [(MARGIN + CELL * r, MARGIN + CELL * c) for r in range(rows + 1) for c in range(cols + 1)]
    patches = [picture[y - half : y + half, x - half : x + half] for y, x in points[:: len(points) // 60 + 1]]
    usual = np.sort(patches, axis=0)[len(patches) // 3] < paper - 50
    tile = np.zeros((CELL, CELL), np.uint8)
    tile[: 2 * half, : 2 * half] = cv2.dilate(usual.view(np.uint8), np.ones((5, 5), np.uint8))
    return np.roll(tile, (-half, -half), axis=(0, 1))


def _weigh_round_digit(part: Dissection) -> None:
    """A small circle may be a digit. Whether a bare ring is a zero, only the genre can tell."""
    circle, whole = part.circle, part.whole
    if not (circle and whole and circle.radius < ROUND_DIGIT):
        return
    if circle.shade == "black" and any(sum(it.odds[INDEX[n]] for n in "2345679") > 0.9 for it in part.pieces):
        return  # No hollow of a heavy digit looks like these.
    is_letter = LABELS[int(whole.odds.argmax())] in ("C", "D", "G", "Q")
    if sum(whole.odds[INDEX[digit]] for digit in ("689" if circle.shade == "white" else "0689")) > 0.9:
        part.circle, part.pieces = None, [whole]
    elif circle.shade == "white" and circle.radius < ROUND_ZERO and not (part.pieces or is_letter):
        whole.odds = (1 - RING_AS_ZERO) * whole.odds
        whole.odds[INDEX["0"]] += RING_AS_ZERO


def _weigh_lone_diagonal(part: Dissection) -> None:
    """In a coarse picture, a digit and the ripples round it may pass for one."""
    if part.whole and legibility([part.whole], CELL) > 0.99 and part.whole.width < 0.6 * CELL:
        part.diagonals, part.pieces = "", [part.whole]


def _tones(picture: np.ndarray, lines: Lines) -> np.ndarray:
    """The grain of a scanned tint has white spots, which pass for paper. Most of the cell tells better."""
    rows, cols = lines.tones.shape
    cells = picture[MARGIN:-MARGIN, MARGIN:-MARGIN].reshape(rows, CELL, cols, CELL)[:, 7:-7:2, :, 7:-7:2]
    middle, light = np.percentile(cells, (55, 90), axis=(1, 3))
    return np.where((light - middle < GRAIN) & (middle > PALEST_FILL), middle, lines.tones)


def _mark(piece: Piece, cell: Cell, picture: np.ndarray) -> Mark:
    under = tile(picture, cell)[piece.y : piece.y + piece.height, piece.x : piece.x + piece.width]
    samples = np.sort(tile(picture, cell)[8:-8:3, 8:-8:3], axis=None)
    low, high, _, _ = cv2.minMaxLoc(under, (piece.ink >= 0.8 * piece.ink.max()).view(np.uint8))
    (mark,), around = as_marks([piece], cell[1], cell[0]), int(samples[len(samples) // 2])
    mark.contrast = int(max(around - low, high - around))
    return mark


def as_marks(pieces: Sequence[Piece], x: float, y: float) -> list[Mark]:
    """From left to right. The pieces' pixels are counted from that point, in grid units."""
    identify(pieces)
    marks = []
    for it in sorted(pieces, key=lambda piece: piece.x):
        left, top = x + it.x / CELL, y + it.y / CELL
        marks.append(Mark(Box(left, top, left + it.width / CELL, top + it.height / CELL), it.ink, it.odds))
    return marks


def marks_in(contrast: np.ndarray, cell: Cell) -> list[Mark]:
    """The glyphs in a cell's picture, in which ink is light."""
    pieces = [it for it in cut(contrast, max(float(contrast.max()), 1)) if it.size < 0.6 * CELL]
    resolve([pieces], CELL)
    return as_marks(pieces, cell[1], cell[0])


def halves_of(mark: Mark) -> Iterator[list[Mark]]:
    """The ways to cut a cell's mark in two at a thin place."""
    return (as_marks(pair, mark.box.x0, mark.box.y0) for pair in halves(Piece(0, 0, mark.ink)))


def read_cells(
    picture: np.ndarray, lines: Lines, dotted: bool, scanned: bool, only: Iterable[Cell] | None = None
) -> dict[Cell, CellInk]:
    rows, cols = lines.tones.shape
    tones = _tones(picture, lines) if scanned else lines.tones.copy()
    paper = float(np.percentile(tones, 85))
    style = Print(paper if paper > 190 else 255, floor=48 if scanned else 28, speck=6 if scanned else 3)
    clear = 1 - _lattice_dots(picture, rows, cols, paper) if dotted else np.ones((CELL, CELL), np.uint8)
    parts: dict[Cell, Dissection] = {}
    for row, col in np.ndindex(rows, cols) if only is None else only:
        y, x, tone = MARGIN + row * CELL, MARGIN + col * CELL, float(tones[row, col])
        left, right, top, bottom = lines.insets[row, col].tolist()
        grey, inner = picture[y : y + CELL, x : x + CELL], np.s_[top : CELL - bottom, left : CELL - right]
        low, high, _, _ = cv2.minMaxLoc(grey[inner][3:-3, 3:-3], clear[inner][3:-3, 3:-3])
        parts[row, col] = Dissection()
        if high - low >= style.floor and _is_hatched(grey):
            tones[row, col] = min(grey.mean(), style.paper - style.floor)
        elif max(tone - low, high - tone) >= style.floor:
            free = np.zeros((CELL, CELL), np.uint8)
            free[inner] = clear[inner]
            parts[row, col] = _dissect(grey, tone, free, style)
    resolve([part.pieces for part in parts.values()], CELL)
    _cut_again(list(parts.values()), style)
    for part in parts.values():
        part.pieces = sorted((p for p in part.pieces if p.size > style.speck), key=lambda piece: piece.x)
        if (
            part.whole
            and not (part.circle or part.square or part.diagonals)
            and len(part.pieces) == 1
            and part.whole.size <= part.pieces[0].size + 3
        ):
            part.whole = part.pieces[0]  # the same picture: spare a classification
    identify([part.whole for part in parts.values() if part.whole])
    for part in parts.values():
        _weigh_round_digit(part)
    if len(slashed := [part for part in parts.values() if part.diagonals]) == 1 and only is None:
        _weigh_lone_diagonal(slashed[0])
    return {
        cell: CellInk(
            cell,
            style.shade(tones[cell] + BLUR_OF_CIRCLE * bool(part.circle and part.circle.radius > 0.42)),
            int(tones[cell]),
            part.circle,
            part.diagonals,
            tuple(_mark(piece, cell, picture) for piece in part.pieces),
            _mark(part.whole, cell, picture) if part.whole else None,
            part.square,
        )
        for cell, part in parts.items()
    }
