"""The clues of hexagons that slant, or stand between the cells or beside them."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from puzzlekeys.solve.model.shapes import free_form
from tests.pages.hexagons import WAYS, Honeycomb, line_starts, onward, page_of, random_habits
from tests.pages.style import BLACK, WHITE, grey, random_style
from tests.reading.hexagon_pages import readings_of
from tests.reading.rounds import PLAIN

CELLS = [(r, c) for r in range(5) for c in range(5)]
PLACES = [(0, 1), (1, 3), (2, 0), (2, 2), (3, 4), (4, 1)]


def _comb(flat, rooms=False):
    habits = replace(random_habits(random.Random(0)), flat=flat, framed=True)
    layout = {"genre": "", "cells": CELLS, "tokens": {}, "outside": {}}
    layout["rooms"] = {it: 1 + (it[0] > 1) + 2 * (it[1] > 2) for it in CELLS} if rooms else None
    comb = Honeycomb(layout, replace(random_style(random.Random(0)), **PLAIN), habits)
    comb.draw()
    return comb


def _arrow(comb, cell, way, tail, tip, shaft, head, length, fill=BLACK):
    half = [(tip, 0), (tip - length, head), (tip - length, shaft), (tail, shaft)]
    points = [comb.at(cell, way, *it) for it in half + [(a, -b) for a, b in half[:0:-1]]]
    comb.pen.polygon(points, fill, BLACK if fill == WHITE else None, 0.02)


def _read_comb(comb, genre, folder, medium="vector"):
    document = page_of(comb.pen, "1. Hexagons", random.Random(0), medium, 34)
    (reading,) = readings_of(document, {"genre": f"{genre}-hexagonal", "params": {}}, folder)
    return reading


LOOKS = {"thin": (0.015, 0.1, 0.2), "fat": (0.07, 0.2, 0.28), "hollow": (0.08, 0.22, 0.28, WHITE)}


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("look", LOOKS)
def test_an_arrow_keeps_its_slant(look, flat, tmp_path):
    comb = _comb(flat, rooms=True)
    for cell, way in zip(PLACES, WAYS):
        _arrow(comb, cell, way, -0.3, 0.3, *LOOKS[look])
    reading = _read_comb(comb, "toichika", tmp_path)
    assert (reading.doubts, dict(reading.puzzle.clues)) == ((), dict(zip(PLACES, WAYS)))


@pytest.mark.parametrize("flat", [False, True])
def test_arrows_from_the_centre(flat, tmp_path):
    comb = _comb(flat)
    wanted = dict(zip(CELLS, [*WAYS, *map("".join, combinations("NESWUD", 2)), "NED", "ESWU", "NESWUD"]))
    for cell, ways in wanted.items():
        for way in ways:
            _arrow(comb, cell, way, 0, 0.36, 0.015, 0.065, 0.13)
    reading = _read_comb(comb, "myopia", tmp_path)
    assert (reading.doubts, dict(reading.puzzle.clues)) == ((), wanted)


def test_a_bare_triangle_is_asked_about(tmp_path):
    comb = _comb(False, rooms=True)
    comb.pen.polygon([comb.at((2, 2), "S", *it) for it in ((0.3, 0), (-0.15, 0.26), (-0.15, -0.26))], BLACK)
    assert [it.cell for it in _read_comb(comb, "toichika", tmp_path).doubts] == [(2, 2)]


def _track(comb, cell, way):
    other = list(WAYS)[(list(WAYS).index(way) + 2 + cell[0] % 2) % 6]
    for width, colour in ((0.26, BLACK), (0.2, WHITE)):
        comb.pen.line(
            [comb.at(cell, way, 0.5), comb.at(cell), comb.at(cell, other, 0.5)], width, colour, cap=0
        )
    return "".join(side for side in "NESWUD" if side in (way, other))


def _firefly(comb, cell, way):
    comb.pen.circle(*comb.at(cell), 0.33, WHITE, BLACK, 0.03)
    comb.pen.circle(*comb.at(cell, way, 0.33), 0.08, BLACK)
    comb.pen.text(*comb.at(cell), "2", 0.3)
    return f"2{way}"


def _outlined_number(comb, cell, way):
    _arrow(comb, cell, way, -0.33, 0.44, 0.18, 0.33, 0.33, WHITE)
    comb.pen.text(*comb.at(cell), "2", 0.22)
    return f"2{way}"


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize(
    ("genre", "draw"),
    [("train-tracks", _track), ("fireflies", _firefly), ("second-corner", _outlined_number)],
)
def test_a_clue_leads_to_any_of_six_sides(genre, draw, flat, tmp_path):
    comb = _comb(flat)
    wanted = {cell: draw(comb, cell, way) for cell, way in zip(PLACES, WAYS)}
    reading = _read_comb(comb, genre, tmp_path)
    assert (reading.doubts, dict(reading.puzzle.clues)) == ((), wanted)


def test_a_small_black_circle_with_a_number_is_no_zero(tmp_path):
    comb = _comb(False)
    for cell, text in zip(PLACES, "234567"):
        comb.pen.circle(*comb.at(cell), 0.35, BLACK)
        comb.pen.text(*comb.at(cell), text, 0.4, WHITE)
    assert list(_read_comb(comb, "shingoki", tmp_path).puzzle.clues.values()) == [
        f"B{n}" for n in range(2, 8)
    ]


@pytest.mark.parametrize(("fill", "ink"), [(WHITE, BLACK), (BLACK, WHITE)])
def test_numbers_on_corners(fill, ink, tmp_path):
    comb = _comb(fill == BLACK)
    wanted = [[-0.33, 0.67, "1"], [0.33, 0.33, "0"], [0.67, 0.67, "3"], [2.33, 3.33, "2"], [4.33, 4.33, "1"]]
    for *place, text in wanted:
        comb.pen.circle(*comb.at(place), 0.22, fill, BLACK, 0.02)
        comb.pen.text(*comb.at(place), text, 0.24, ink)
    reading = _read_comb(comb, "creek", tmp_path)
    assert (reading.doubts, reading.puzzle.params["marks"]) == ((), wanted)


@pytest.mark.parametrize(("radius", "doubts"), [(0.17, []), (0.28, ["regions"])])
def test_a_border_shows_beside_the_number_on_it(radius, doubts, tmp_path):
    comb = _comb(False, rooms=True)
    for place in ((1.5, 1), (3, 0.5), (3, 2.5)):
        comb.pen.circle(*comb.at(place), radius, WHITE, BLACK, 0.02)
        comb.pen.text(*comb.at(place), "4", 0.2)
    reading = _read_comb(comb, "kazunori", tmp_path)
    assert reading.puzzle.params["marks"] == [[1.5, 1, "4"], [3, 0.5, "4"], [3, 2.5, "4"]]
    assert [it.topic for it in reading.doubts][:1] == doubts
    assert doubts or reading.puzzle.regions == ((1, 1, 1, 2, 2),) * 2 + ((3, 3, 3, 4, 4),) * 3


def test_a_dot_on_a_corner_is_asked_about(tmp_path):
    comb = _comb(False)
    comb.pen.circle(*comb.at((1, 1)), 0.13, BLACK)
    comb.pen.circle(*comb.corners((2, 2))[2], 0.13, BLACK)
    assert _read_comb(comb, "kurarin", tmp_path).doubts


@pytest.mark.parametrize("flat", [False, True])
def test_a_bank_is_read_though_its_pieces_look_like_arrows(flat, tmp_path):
    comb = _comb(flat)
    shapes = [
        [(0, 0), (0, 1), (1, -1), (1, 0), (1, 1)],
        [(0, 0), (0, 1), (0, 2)],
        [(0, 0), (1, -1), (1, 0), (2, 0)],
    ]
    for n, shape in enumerate(shapes):
        for cell in shape:
            (x, y), (left, top) = comb.at((6 + 0.6 * flat, 2 * n - 1)), comb.at((0, 0))
            corners = [(x + (a - left) / 2, y + (b - top) / 2) for a, b in comb.corners(cell)]
            comb.pen.polygon(corners, grey(0.7), BLACK, 0.02)
    reading = _read_comb(comb, "statue-park", tmp_path)
    read = [
        {(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"}
        for rows in reading.puzzle.params["shapes"]
    ]
    assert (reading.doubts, reading.marks.lines) == ((), ())
    assert sorted(sorted(free_form(it, True)) for it in read) == sorted(
        sorted(free_form(set(it), True)) for it in shapes
    )


def _counts(habit):
    """Each row has its index of plus poles and 3 of minus poles, and each column the reverse."""
    comb = _comb(False, rooms=True)
    for cell, way in [*line_starts(CELLS, "ES"), ((-1, 0), "E"), ((0, 5), "S")]:
        for sign, depth in (("+", -1.7), ("–", -0.95)):
            count = str(max(cell) if (sign == "+") == (way == "E") else 3)
            place = onward(cell, way, 4) if habit == "opposite" and sign == "–" else cell
            middle = comb.at(place, way, depth if habit != "opposite" else 0.95 * (1 if sign == "–" else -1))
            if cell in CELLS:
                comb.pen.text(*middle, sign * (habit == "signed") + count, 0.3)
            elif habit == "tiers" or (habit == "opposite" and sign + way in ("+E", "–S")):
                comb.pen.circle(*middle, 0.27, WHITE, BLACK, 0.02)
                comb.pen.text(*middle, sign, 0.36)
    return comb


@pytest.mark.parametrize("habit", ["signed", "tiers"])
def test_counts_take_their_signs(habit, tmp_path):
    reading = _read_comb(_counts(habit), "magnets", tmp_path)
    wanted = {(n, -1): f"{n},3" for n in range(5)} | {(-1, n): f"3,{n}" for n in range(5)}
    assert (reading.doubts, reading.puzzle.outside_tokens()) == ((), wanted)


def test_counts_at_opposite_ends_take_the_sign_there(tmp_path):
    reading = _read_comb(_counts("opposite"), "magnets", tmp_path)
    tokens = reading.puzzle.outside_tokens()
    assert (reading.doubts, tokens[2, -1], tokens[2, 5], tokens[-1, 1], tokens[5, 1]) == (
        (),
        "2,?",
        "?,3",
        "3,?",
        "?,1",
    )


def test_counts_without_signs_are_asked_about(tmp_path):
    assert "which outside numbers count +" in _read_comb(_counts("bare"), "magnets", tmp_path).doubts[0].text


def test_plates_need_no_line_between_their_cells(tmp_path):
    habits = replace(random_habits(random.Random(0)), flat=False)
    cells = [(r, c) for r in range(4) for c in range(4)]
    rooms = {(r, c): 2 * r + c // 2 + 1 for r, c in cells}
    layout = {"genre": "", "cells": cells, "tokens": {}, "outside": {}, "rooms": rooms}
    comb = Honeycomb(
        layout, replace(random_style(random.Random(0)), **PLAIN | {"line_colour": WHITE}), habits
    )
    comb.draw()
    regions = _read_comb(comb, "suguru", tmp_path).puzzle.regions
    assert regions == tuple(tuple(rooms[r, c] for c in range(4)) for r in range(4))
