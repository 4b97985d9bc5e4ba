"""Hexagons whose outlines are not drawn: clues on the crossings of lines, or on nothing."""

import random
from dataclasses import replace

import pymupdf
import pytest

from puzzlekeys.pipeline.keys.request import Request
from puzzlekeys.pipeline.keys.run import read_round
from tests.keys.running import Inline
from tests.pages.hexagons import Honeycomb, onward, page_of, random_habits
from tests.pages.style import BLACK, WHITE, grey, random_style
from tests.reading.hexagon_pages import readings_of
from tests.reading.rounds import PLAIN, said

CELLS = [(r, c) for r in range(7) for c in range(7) if abs(r + c - 6) <= 3]
CIRCLES = {(1, 3): "W3", (1, 5): "B2", (2, 2): "B4", (3, 3): "W2", (4, 1): "W5", (4, 4): "B3", (5, 2): "W4"}


def _drawn(flat, circles, lines=None):
    """`lines` are the colour and the dashes of those from centre to centre."""
    rng = random.Random(0)
    comb = Honeycomb(
        {"cells": CELLS}, replace(random_style(rng), **PLAIN), replace(random_habits(rng), flat=flat)
    )
    for cell, way in ((cell, way) for cell in CELLS for way in "ESD" if lines):
        if onward(cell, way) in CELLS:
            comb.pen.line([comb.at(cell), comb.at(onward(cell, way))], 0.025, *lines, cap=0)
    for cell, token in circles.items():
        fill, ink = (BLACK, WHITE) if token[0] == "B" else (WHITE, BLACK)
        comb.pen.circle(*comb.at(cell), 0.36, fill, BLACK)
        comb.pen.text(*comb.at(cell), token[-1], 0.36, ink)
    return comb


def _read(comb, genre, folder):
    document = page_of(comb.pen, "1. Hexagons", random.Random(0))
    (reading,) = readings_of(document, {"genre": f"{genre}-hexagonal", "params": {}}, folder)
    return reading


def _cells(puzzle):
    return [(r, c) for r, row in enumerate(puzzle.cells) for c, it in enumerate(row) if it != "x"]


@pytest.mark.parametrize(
    ("flat", "lines"), [(False, [BLACK]), (True, [grey(0.7)]), (True, [BLACK, (0.08, 0.06)])]
)
def test_the_lines_tell_where_the_grid_ends(flat, lines, tmp_path):
    reading = _read(_drawn(flat, CIRCLES, lines), "shingoki", tmp_path)
    clues = {cell: it for cell, it in reading.puzzle.clues.items() if it != "x"}
    assert (reading.doubts, _cells(reading.puzzle), clues) == ((), CELLS, CIRCLES)
    assert reading.puzzle.params.get("flat_tops", False) == flat


def test_two_grids_side_by_side_are_told_apart(tmp_path):
    document, drawn = pymupdf.open(), _drawn(False, CIRCLES, [BLACK]).pen
    page, clip = document.new_page(), drawn.finish()
    for left, top in ((0, 100), (250, 107)):
        page.show_pdf_page(clip + (-clip.x0, -clip.y0) * 2 + (left, top) * 2, drawn.document, 0, clip=clip)
    readings = readings_of(document, {"genre": "shingoki-hexagonal", "params": {}}, tmp_path)
    assert [(it.doubts, _cells(it.puzzle)) for it in readings] == [((), CELLS)] * 2


def test_a_loop_needs_to_know_where_the_grid_ends(tmp_path):
    assert "No frame was found" in _read(_drawn(False, CIRCLES), "shingoki", tmp_path).doubts[0].text


@pytest.mark.parametrize("flat", [False, True])
def test_bare_digits_are_cells(flat, tmp_path):
    comb, wanted = _drawn(flat, {}), {cell: str(n % 7) for n, cell in enumerate(CELLS)}
    for cell, text in wanted.items():
        comb.pen.text(*comb.at(cell), text, 0.42)
    reading = _read(comb, "dominoes", tmp_path)
    assert {cell: reading.puzzle.clues[cell] for cell in _cells(reading.puzzle)} == wanted


def test_islands_without_lines_are_solved(tmp_path):
    islands = {(0, 3): "1", (0, 6): "3", (2, 6): "4", (3, 6): "3", (6, 3): "3", (6, 0): "2"}
    page = page_of(_drawn(False, islands).pen, "1. Hexagonal Hashi", random.Random(0))
    page.save(path := tmp_path / "page.pdf")
    (entry,) = read_round(Request(path), Inline()).entries
    assert (entry.status, said(entry)) == ("solved", "")
