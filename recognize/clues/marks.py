"""Reads the marks on edges, corners and centres: dots, bars, signs and circled numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import floor
from statistics import median

import cv2
import numpy as np

from puzzlekeys.recognize.board import signs
from puzzlekeys.recognize.board.dots import JAGGED, Dot, find_dots, written_in
from puzzlekeys.recognize.board.pieces import Piece
from puzzlekeys.recognize.board.ruling import (
    DARKEST,
    LIGHTEST,
    Site,
    added_ink,
    bare_grid,
    painted_out,
    pixel,
    sites,
    window,
)
from puzzlekeys.recognize.board.straighten import CELL, MARGIN
from puzzlekeys.recognize.clues import glyphs, small_print, torus
from puzzlekeys.recognize.clues.gaps import close_gaps, read_gaps
from puzzlekeys.recognize.clues.phrases import printed_text, text_lines
from puzzlekeys.recognize.clues.reader import RUNNER_UP, Odds, Reader
from puzzlekeys.recognize.clues.sign_tokens import FOREIGN_SHAPES, shapes_of, sign_odds
from puzzlekeys.recognize.glyphs import labels
from puzzlekeys.solve.model.clues.cells import InCells
from puzzlekeys.solve.model.clues.marks import Edges, MarkDigits, MarkNumbers, Marks, OnLines, spot
from puzzlekeys.solve.model.geometry import Box
from puzzlekeys.solve.model.puzzle import Cell

Found = dict[Site, Odds]

LIGHTNESS = {"black-dot": (0, 0.3), "grey-dot": (0.42, 0.86), "white-dot": (0.95, 1)}  # of a dot's inside
SIZE_SPREAD = 1.35  # a dot that is this much larger or smaller than the others is something else


def cell_at(reader: Reader, site: Site) -> Cell:
    """The first of the cells that a site touches."""
    return min(max(floor(site[0]), 0), reader.size[0] - 1), min(max(floor(site[1]), 0), reader.size[1] - 1)


def _usual_dots(dots: list[Dot]) -> list[Dot]:
    """Those on the lines set the size, since a centre may hold a round digit or a circle."""
    on_lines = [dot.radius for dot in dots if dot.site[0] % 1 or dot.site[1] % 1]
    usual = median(on_lines or [dot.radius for dot in dots] or [1])
    return [dot for dot in dots if 1 / SIZE_SPREAD < dot.radius / usual < SIZE_SPREAD]


def _dot_odds(dot: Dot, tokens: Mapping[str, str], lightest: float) -> Odds:
    """`tokens` by look. Where all dots mean the same, their colour is the producer's taste."""
    if len(set(tokens.values())) == 1:
        return dict.fromkeys(tokens.values(), 1.0)
    lightness = dot.lightness / lightest
    odds: Odds = {}
    for look, token in tokens.items():
        low, high = LIGHTNESS[look]
        if look == "black-dot" and "grey-dot" not in tokens and dot.fill < dot.rim + 25:
            high = 0.6  # It is filled, and no other dot is.
        miss = max(low - lightness, lightness - high, 0)
        odds[token] = odds.get(token, 0) + float(np.exp(-((miss / 0.04) ** 2) / 2)) + 0.002 * (miss < 0.4)
    total = sum(odds.values()) + 0.002
    return {token: chance / total for token, chance in odds.items()}


def _read_dots(
    reader: Reader,
    where: Sequence[Site],
    tokens: Mapping[str, str],
    mask: np.ndarray,
    has_signs: bool = False,
) -> Found:
    dots = find_dots(reader.grey, where)
    if reader.board.lattice.kind == "dots":  # A mark on a corner is larger than the lattice's own dots.
        corners = [dot.radius for dot in dots if dot.site[0] % 1 and dot.site[1] % 1]
        if len(corners) > 0.6 * (reader.size[0] - 1) * (reader.size[1] - 1):
            dots = [dot for dot in dots if dot.radius > SIZE_SPREAD * median(corners)]
    smooth = {dot.site for dot in dots}
    jagged = find_dots(reader.grey, [it for it in where if sum(it) % 1 and it not in smooth], slack=JAGGED)
    if reader.board.lattice.kind == "ruled" and (dots or not has_signs):  # as in a coarse picture
        usual = median([dot.radius for dot in _usual_dots(dots) or jagged] or [0])
        dots += [dot for dot in jagged if abs(dot.radius - usual) < JAGGED]
    dots = _usual_dots(dots)
    if len({dot.lightness > 0.6 for dot in dots}) > 1 and len(set(tokens.values())) == 1 == len(tokens):
        reader.doubt("The dots are of two colours, but the rules know only one.", topic="marks")
    tells_grey = "grey-dot" in tokens and len(set(tokens.values())) > 1
    if reader.board.scanned and tells_grey and not any(0.4 < dot.lightness < 0.88 for dot in dots):
        reader.suspect("No dot is grey; the scan may have turned grey into white.", topic="marks")
    # In a coarse picture the rim of a small white dot greys its inside.
    lightest = max([dot.lightness for dot in dots if dot.fill > dot.rim + 40] or [1])
    lightest = max(lightest, 0.93 if "grey-dot" in tokens else 0.6)
    for dot in dots:
        dot.paint(mask)
    return {dot.site: _dot_odds(dot, tokens, lightest) for dot in dots}


def _with_text(reader: Reader, site: Site, odds: Odds) -> Odds:
    """The text layer settles what the pixels allow."""
    x, y = site[1] + 0.5, site[0] + 0.5
    typed = printed_text(reader, Box(x, y, x, y).grown(0.15)).replace("×", "x").lower()
    return next(({it: 1.0} for it in odds if it.lower() == typed and odds[it] > RUNNER_UP), odds)


def _read_signs(reader: Reader, kind: Marks, where: Sequence[Site], mask: np.ndarray) -> Found:
    where = [site for site in where if (site[0] + site[1]) % 1]
    ink, visible = signs.sign_ink(reader.grey, where)
    neighbours = np.zeros_like(ink)
    for dot in find_dots(reader.grey, list(sites(reader.grey, ("centres",)))):
        dot.paint(neighbours, 1.5)
    rings = {dot.site: dot for dot in find_dots(reader.grey, where) if dot.radius > 9 and dot.lightness > 0.7}
    for ring in rings.values():  # A sign may stand in one, which hides the line.
        patch, area = written_in(reader.grey, ring), window(ring.site, CELL // 2)
        covered = np.zeros_like(ink)
        ring.paint(covered)
        ink[area] = np.where(covered[area], patch.ink, ink[area])
        visible[area][covered[area] > 0] = 255
    ink[neighbours > 0] = visible[neighbours > 0] = 0
    found, boxes = {}, signs.cell_boxes(reader.grey)
    worst = signs.WORST_FIT * (1 if boxes is None else 0.7)  # The boxes hide much of a sign.
    has_bars = any("bar" in kind.looks(token) for token in kind.tokens)
    bars = {site: bar for site in where if has_bars and (bar := signs.hollow_bar(reader.grey, site))}
    for site in (it for it in where if it in bars or signs.is_marked(ink, it)):
        looks = [(token, look) for token in kind.tokens for look in kind.looks(token) if "dot" not in look]
        tokens = {shape: token for token, look in looks for shape in shapes_of(token, look, site)}
        sign = bars.get(site) or signs.match_sign(ink, visible, site, sorted({*tokens, *FOREIGN_SHAPES}))
        if max((sign.fits.get(shape, 0) for shape in tokens), default=0) > worst:
            found[site] = _with_text(reader, site, sign_odds(sign, tokens))
            sign.paint(mask)
            for ring in (
                [rings[site]] if site in rings else list(rings.values())[:1]
            ):  # All have one, or none.
                (x, y), (x0, y0) = pixel(site), pixel(ring.site)
                replace(ring, x=ring.x + x - x0, y=ring.y + y - y0).paint(mask)
        elif signs.is_astride(ink, site):
            cell = cell_at(reader, site)
            text = f"A mark on the edge of the cell {reader.place(cell)} is not legible."
            if reader.hints.usual_looks:  # The guess has failed, and matching the other signs is slow.
                reader.doubt(text, cell, "marks")
                return {}
            reader.suspect(text, cell, "marks")
    mask[neighbours > 0] = 0
    if boxes is not None:
        mask |= cv2.dilate((boxes < int(boxes.max()) - 30).view(np.uint8), np.ones((5, 5), np.uint8))
        reader.explains_borders = True
    return found


def _enter(reader: Reader, found: Found) -> None:
    """Later kinds append theirs, so that the paths to these stay true."""
    entries = reader.params.setdefault("marks", [])
    found = torus.each_once(reader, found) if reader.wraps else found
    for site in sorted(found):
        token = reader.settle(cell_at(reader, site), found[site], ("marks", len(entries), 2))
        entries.append([*site, token])


def _claim_rim(reader: Reader, mask: np.ndarray) -> None:
    """What juts out of the frame was also collected as ink beside the grid."""
    inside = Box(0, 0, *mask.shape[::-1]).grown(-1)
    middles = {it: [MARGIN + CELL * k for k in it.box.centre] for it in reader.unclaimed() if it.size < 1.1}
    reader.claim(it for it, (x, y) in middles.items() if inside.holds(x, y) and mask[int(y), int(x)])


def _claim_captions(reader: Reader, found: Found) -> None:
    """Such as IN and OUT, by a mark on the frame."""
    inside = reader.board.lattice.span.grown(-0.1)
    spots = [Box(c, r, c + 1, r + 1) for r, c in found if not inside.holds(c + 0.5, r + 0.5)]
    letters = [mark for mark in reader.unclaimed() if mark.chance(*labels.LETTERS, "0", "1") > 0.5]
    for word in text_lines(letters):
        if 1 < len(word.marks) < 6 and any(spot.gap(word.box) < 0.6 for spot in spots):
            reader.claim(word.marks)


def _where(reader: Reader, kind: OnLines[object]) -> list[Site]:
    return list(sites(reader.grey, kind.places, kind.on_rim or reader.wraps))


def read_marks(reader: Reader, kind: Marks) -> None:
    if reader.board.lattice.kind == "spaced":
        found = read_gaps(reader, kind)
        close_gaps(reader)
        _enter(reader, found)
        return
    where, mask, found = _where(reader, kind), np.zeros_like(reader.grey), {}
    looks: dict[str, str] = {look: token for token in kind.tokens for look in kind.looks(token)}
    if dots := {look: token for look, token in looks.items() if look in LIGHTNESS}:
        found = _read_dots(reader, where, dots, mask, len(dots) < len(looks))
    if len(dots) < len(looks) or (len(kind.tokens) == 1 and kind.places == ("edges",) and not found):
        found |= _read_signs(reader, kind, [site for site in where if site not in found], mask)
    _enter(reader, found)
    if found:
        _claim_rim(reader, mask)
        _claim_captions(reader, found)
        reader.repaint(painted_out(reader.grey, mask))


def _look_alikes(reader: Reader, found: Sequence[Dot]) -> list[Dot]:
    """On dashed lines a 1 hardly adds ink, and its gap hardly shows. But it is like another number."""
    known = {dot.site for dot in found}
    rest = [site for site in sites(reader.grey, ("corners",)) if site not in known]
    if not (found and rest):
        return []
    blurred = cv2.GaussianBlur(reader.grey, (0, 0), 1.5).astype(np.float32)
    numbers, crossings = (
        np.array([blurred[window(site, 16)] for site in group]) for group in ([it.site for it in found], rest)
    )
    plain, alike = np.median(crossings, axis=0), []
    for site, patch in zip(rest, crossings):
        misses = np.abs(numbers - patch).mean(axis=(1, 2))
        if misses.min() < 0.5 * np.abs(plain - patch).mean():
            x, y = pixel(site)
            alike.append(replace(found[int(misses.argmin())], site=site, x=x - 0.5, y=y - 0.5))
    return alike


def _clearings(reader: Reader, kind: MarkNumbers) -> list[Dot]:
    """Where the lines stop short of a corner, for a number that has no circle."""
    grey, dots = reader.grey, []
    bare = bare_grid(grey, np.arange(26, CELL - 26), DARKEST)
    missing, ink = cv2.subtract(grey, bare), added_ink(grey, bare)
    broken = cv2.subtract(grey, bare_grid(grey, np.arange(26, CELL - 26), LIGHTEST)) > 50  # of solid lines
    for site in _where(reader, kind):
        gaps = missing[window(site, CELL // 2 - 4)]
        middle = np.s_[len(gaps) // 2 - 1 : len(gaps) // 2 + 1]
        steps = np.abs(
            np.nonzero(np.stack([gaps[middle].min(axis=0), gaps.T[middle].min(axis=0)]) > 50)[1]
            - len(gaps) / 2
        )
        is_inked = (ink[window(site, 12)] > small_print.FAINTEST).sum() > 25
        if len(steps) > 6 and (is_inked or broken[window(site, 16)].sum() > 60):
            (x, y), paper = pixel(site), float(bare[window(site, 12)].max())
            dots.append(Dot(site, x - 0.5, y - 0.5, float(steps.max()), paper, paper, paper))
    dots += _look_alikes(reader, dots)
    if dots:
        reader.suspect(
            "The numbers stand in gaps of the lines, where a 1 may pass for a dash.", topic="marks"
        )
    radius = median([dot.radius for dot in dots] or [0])
    return [replace(dot, radius=radius + 1.5) for dot in dots]


def read_mark_numbers(reader: Reader, kind: MarkNumbers) -> None:
    dots = [dot for dot in find_dots(reader.grey, _where(reader, kind)) if dot.radius > 0.16 * CELL]
    dots = _usual_dots(dots) or _clearings(reader, kind)
    numbers = small_print.circled_numbers(reader, [written_in(reader.grey, it) for it in dots], kind.is_coded)
    _enter(reader, {dot.site: odds for dot, odds in zip(dots, numbers)})
    _paint_out(reader, dots)


def _paint_out(reader: Reader, dots: list[Dot]) -> None:
    mask = np.zeros_like(reader.grey)
    for dot in dots:
        dot.paint(mask)
    if dots:
        _claim_rim(reader, mask)
        reader.repaint(painted_out(reader.grey, mask))


def _rows_in(patch: Piece) -> list[Piece]:
    """Digits in a circle may stand in two rows."""
    load = np.where(patch.ink > 0.45 * patch.ink.max(), patch.ink, 0).sum(axis=1)
    top, bottom = np.flatnonzero(load)[[0, -1]].tolist()
    third = (bottom - top) // 3
    gap = top + third + int(load[top + third : bottom - third + 1].argmin())
    if load[gap]:
        return [patch]
    return [Piece(patch.x, patch.y, patch.ink[:gap]), Piece(patch.x, patch.y + gap, patch.ink[gap:])]


def read_mark_digits(reader: Reader, kind: MarkDigits) -> None:
    dots = _usual_dots([it for it in find_dots(reader.grey, _where(reader, kind)) if it.radius > 0.16 * CELL])
    patches = {dot.site: written_in(reader.grey, dot) for dot in dots}
    rows = [
        (at, row) for at, it in patches.items() if it.ink.max() > small_print.FAINTEST for row in _rows_in(it)
    ]
    read = small_print.read_patches(reader, [row for _, row in rows], small_print.number)
    found: Found = {site: {} for site in patches}
    for site in found:
        for text, chance in glyphs.spell(*(it for (at, _), it in zip(rows, read) if at == site)).items():
            if kind.has(token := "".join(sorted(text))):
                found[site][token] = found[site].get(token, 0) + chance
    _enter(reader, found)
    _paint_out(reader, dots)


def read_dotted_edges(reader: Reader, kind: Edges) -> None:
    if kind.look != "dot" or not reader.board.straightened:
        return
    mask = np.zeros_like(reader.grey)
    where = list(sites(reader.grey, ("edges",), reader.wraps))
    found = _read_dots(reader, where, {"white-dot": "", "black-dot": ""}, mask)
    pairs = {spot(reader.grid, *site).cells for site in found}
    reader.params[kind.param] = [[list(a), list(b)] for a, b in sorted(pairs)]
    if found:
        _claim_rim(reader, mask)
        reader.repaint(painted_out(reader.grey, mask))


def has_writing(reader: Reader) -> bool:
    """Whether the genre has clues in its cells."""
    return any(isinstance(kind, InCells) for kind in reader.kinds)
