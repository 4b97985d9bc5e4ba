"""Pages of a torus: what goes on across the frame is read, or asked about."""

import random
from dataclasses import replace
from itertools import product

import pytest

from puzzlekeys.solve.model.sketch import table
from tests.pages.hexagons import page_of
from tests.pages.pen import Pen
from tests.pages.style import BLACK, WHITE, grey, random_style
from tests.reading.hexagon_pages import readings_of
from tests.reading.rounds import PLAIN

SIDE = 6
BOXES = table("122331|122331|122331|455664|455664|455664")


def _ruled(regions=None):
    pen = Pen(replace(random_style(random.Random(0)), **PLAIN), SIDE, SIDE)
    for r, c, (down, right) in product(range(-1, SIDE), range(-1, SIDE), ((0, 1), (1, 0))):
        if (r if right else c) >= 0:
            parted = regions and regions[r][c] != regions[(r + down) % SIDE][(c + right) % SIDE]
            pen.line([(c + right, r + down), (c + 1, r + 1)], 0.09 if parted else 0.02)
    return pen


def _read(pen, genre, folder, **more):
    document = page_of(pen, "1. A torus", random.Random(0))
    (reading,) = readings_of(document, {"genre": f"{genre}-toroidal", "params": {}, **more}, folder)
    return reading


@pytest.mark.parametrize("genre", ["irregular-sudoku", "suguru"])
def test_a_region_goes_on_where_the_frame_is_thin(genre, tmp_path):
    pen = _ruled(BOXES)
    pen.text(2.5, 2.5, "3")
    reading = _read(pen, genre, tmp_path)
    assert (reading.doubts, reading.puzzle.regions) == ((), tuple(tuple(map(int, row)) for row in BOXES))


def test_a_frame_that_is_bold_on_one_side_only_is_asked_about(tmp_path):
    pen = _ruled(BOXES)
    pen.line([(0, 1), (0, 2)], 0.09)
    assert "thin opposite" in _read(pen, "suguru", tmp_path).doubts[0].text


def test_a_dot_on_both_sides_of_the_frame_is_one(tmp_path):
    pen = _ruled()
    for x, y in ((0, 1.5), (SIDE, 1.5), (3, 0), (2.5, 3.5), (4, 4)):
        pen.circle(x, y, 0.17, WHITE, BLACK)
    reading = _read(pen, "spiral-galaxies", tmp_path)
    wanted = [[1, 5.5, "O"], [3, 2, "O"], [3.5, 3.5, "O"], [5.5, 2.5, "O"]]
    assert (reading.doubts, reading.puzzle.params["marks"]) == ((), wanted)


@pytest.mark.parametrize("inner", [[], [[[2, 2], [2, 3]]]])
def test_a_wall_on_the_frame_is_read(inner, tmp_path):
    pen = _ruled()
    for ends in ([(0, 1), (0, 2)], [(SIDE, 1), (SIDE, 2)], *[[(3, 2), (3, 3)]] * len(inner)):
        pen.line(ends, 0.09)
    pen.circle(4.5, 4.5, 0.3, BLACK)
    reading = _read(pen, "masyu-walls", tmp_path)
    assert (reading.doubts, reading.puzzle.params["walls"]) == ((), [[[1, 0], [1, 5]], *inner])


def test_a_wall_on_one_side_of_the_frame_is_asked_about(tmp_path):
    pen = _ruled()
    pen.line([(0, 1), (0, 2)], 0.09)
    pen.circle(4.5, 4.5, 0.3, BLACK)
    assert "thin opposite" in _read(pen, "masyu-walls", tmp_path).doubts[0].text


@pytest.mark.parametrize(
    ("genre", "parts", "path"),
    [
        ("thermo-sudoku", [[(1.5, 1.5), (0, 1.5)], [(6, 1.5), (5.5, 1.5)]], [[1, 1], [1, 0], [1, 5]]),
        (
            "thermo-sudoku",
            [[(1.5, 1.5), (0.5, 1.5), (-0.2, 0.8)], [(6.2, 1.2), (5.5, 0.5)]],
            [[1, 1], [1, 0], [0, 5]],
        ),
        ("renban-sudoku", [[(1.5, 1.5), (1.5, -0.3)], [(1.5, 6.3), (1.5, 5.5)]], [[1, 1], [0, 1], [5, 1]]),
        ("renban-sudoku", [[(1.5, 1.5), (1.5, 0.5)]], [[0, 1], [1, 1]]),
    ],
)
def test_a_line_goes_on_across_the_frame(genre, parts, path, tmp_path):
    pen = _ruled(BOXES)
    for points in ([(3.5, 3.5), (4.5, 3.5), (4.5, 4.5)], *parts):
        pen.line(points, 0.22, grey(0.75), cap=0)
    for bulb in ((3.5, 3.5), parts[0][0]) if genre == "thermo-sudoku" else ():
        pen.circle(*bulb, 0.38, grey(0.75))
    reading = _read(pen, genre, tmp_path)
    assert (reading.doubts, reading.puzzle.params["lines"]) == ((), [path, [[3, 3], [3, 4], [4, 4]]])


def _caged(outlines, clued):
    pen = _ruled(BOXES)
    for x, y in ((2, 2), (1, 4), (3, 0)):
        corners = [(x + 0.1, y + 0.1), (x + 1.9, y + 0.1), (x + 1.9, y + 0.9), (x + 0.1, y + 0.9)]
        outlines = [*outlines, [*corners, corners[0]]]
    for points in outlines:
        pen.line(points, 0.02, BLACK, (0.08, 0.06), cap=0)
    for x, y in ((2, 2), (1, 4), (3, 0), *clued):
        pen.text(x + 0.28, y + 0.3, "9", 0.2)
    return pen


@pytest.mark.parametrize("clued", [[(4, 1)], [(0, 1), (4, 1)]])
def test_a_dashed_cage_goes_on_where_it_is_open(clued, tmp_path):
    parts = [[(6, 1.1), (4.1, 1.1), (4.1, 1.9), (6, 1.9)], [(0, 1.1), (0.9, 1.1), (0.9, 1.9), (0, 1.9)]]
    reading = _read(_caged(parts, clued), "killer-sudoku", tmp_path)
    assert not reading.doubts
    assert {"cells": [[1, 0], [1, 4], [1, 5]], "clue": "9"} in reading.puzzle.params["cages"]


def test_a_closed_cage_without_a_clue_at_the_frame_is_asked_about(tmp_path):
    parts = [[(x, 1.1), (x + 0.8, 1.1), (x + 0.8, 1.9), (x, 1.9), (x, 1.1)] for x in (0.1, 5.1)]
    (doubt,) = _read(_caged(parts, [(5, 1)]), "killer-sudoku", tmp_path).doubts
    assert "may go on across the frame" in doubt.text


def test_a_tinted_cage_goes_on_across_the_frame(tmp_path):
    pen = _ruled(BOXES)
    for cage in ([(2, 1), (3, 1)], [(1, 4), (2, 4)], [(5, 1), (0, 1)]):
        for x, y in cage:
            pen.box(x + 0.04, y + 0.04, 0.92, 0.92, grey(0.8))
        pen.text(cage[0][0] + 0.25, cage[0][1] + 0.25, "9", 0.22)
    reading = _read(pen, "killer-sudoku", tmp_path)
    assert (reading.doubts, reading.puzzle.params["cages"][0]) == (
        (),
        {"cells": [[1, 0], [1, 5]], "clue": "9"},
    )


def test_a_dot_on_the_frame_joins_the_cells_on_both_sides(tmp_path):
    pen = _ruled()
    for x, y in ((0, 1.5), (SIDE, 1.5), (3, 3.5)):
        pen.circle(x, y, 0.12, BLACK)
    assert _read(pen, "kropki", tmp_path).puzzle.params["marks"] == [[1, 5.5, "B"], [3, 2.5, "B"]]
    assert _read(pen, "letter-pairs", tmp_path).puzzle.params["dots"] == [[[1, 0], [1, 5]], [[3, 2], [3, 3]]]


def test_two_dots_that_should_be_one_must_agree(tmp_path):
    pen = _ruled()
    for x, fill in ((0, BLACK), (SIDE, WHITE)):
        pen.circle(x, 1.5, 0.14, fill, BLACK)
    assert "differs from that opposite" in _read(pen, "kropki", tmp_path).doubts[0].text


def test_a_sign_beyond_the_last_box_is_no_answer_arrow(tmp_path):
    pen = Pen(replace(random_style(random.Random(0)), **PLAIN), 8, 8)
    for x, y in product(range(5), repeat=2):
        pen.box(1.6 * x, 1.6 * y, 1, 1, None, BLACK)
    pen.line([(0.33, 7.8), (0.5, 7.58), (0.67, 7.8)], 0.06, cap=1)
    pen.line([(1.2, 1.93), (1.4, 2.1), (1.2, 2.27)], 0.06, cap=1)
    pen.arrow(-0.7, 3.7, "E", 0.7, 0.2, 0.4)
    reading = _read(pen, "futoshiki", tmp_path, marked=())
    assert (reading.doubts, reading.puzzle.params["marks"]) == ((), [[1, 0.5, ">"], [4.5, 0, "<"]])
    assert [(it.axis, it.index) for it in reading.marks.lines] == [("row", 2)]


@pytest.mark.parametrize(("copy", "doubts"), [("3", 0), ("4", 1)])
def test_a_copy_beyond_the_frame_is_no_clue(copy, doubts, tmp_path):
    pen = _ruled()
    for at in range(SIDE + 1):
        for ends in ([(at, -0.3), (at, SIDE + 0.3)], [(-0.3, at), (SIDE + 0.3, at)]):
            pen.line(ends, 0.02)
    pen.text(0.5, 2.5, "3")
    pen.text(SIDE + 0.5, 2.5, copy, colour=grey(0.6))
    reading = _read(pen, "nurikabe", tmp_path)
    assert (len(reading.doubts), dict(reading.puzzle.clues)) == (doubts, {(2, 0): "3"})


def test_a_block_at_the_frame_leaves_it_even(tmp_path):
    pen = _ruled(BOXES)
    pen.box(0, 1, 1, 1, BLACK)
    assert _read(pen, "double-back", tmp_path).doubts == ()


def test_rows_repeated_round_a_torus_are_asked_about(tmp_path):
    pen = _ruled()
    for (x, y), text in {
        (0, 2): "1",
        (5, 2): "1",
        (0, 4): "2",
        (5, 4): "2",
        (1, 0): "3",
        (1, 5): "3",
        (3, 0): "4",
        (3, 5): "4",
    }.items():
        pen.text(x + 0.5, y + 0.5, text)
    assert any("repeat" in it.text for it in _read(pen, "nurikabe", tmp_path).doubts)


@pytest.mark.parametrize("touches", [True, False])
def test_a_given_that_touches_a_cages_clue_is_suspected(touches, tmp_path):
    pen = _caged([], [])
    pen.text(2.45, 2.3, "5", 0.2)
    pen.text(2.62, 2.58 if touches else 2.66, "7", 0.42 if touches else 0.3)
    suspicions = _read(pen, "killer-sudoku", tmp_path).suspicions
    assert any("hide a part" in it.text and it.cell == (2, 2) for it in suspicions) == touches


def test_lines_that_end_in_cells_opposite_each_other_stay_two(tmp_path):
    pen = _ruled(BOXES)
    for points in ([(1.5, 1.5), (1.5, 0.5)], [(1.5, 5.5), (1.5, 4.5)]):
        pen.line(points, 0.22, grey(0.75), cap=0)
    reading = _read(pen, "renban-sudoku", tmp_path)
    assert (reading.doubts, reading.puzzle.params["lines"]) == ((), [[[0, 1], [1, 1]], [[4, 1], [5, 1]]])


def test_a_tinted_cage_that_only_touches_the_frame_ends_there(tmp_path):
    pen = _ruled(BOXES)
    for cage in ([(2, 1), (3, 1)], [(1, 4), (2, 4)], [(5, 1), (5, 2)]):
        for x, y in cage:
            pen.box(x + 0.04, y + 0.04, 0.92, 0.92, grey(0.8))
        pen.text(cage[0][0] + 0.25, cage[0][1] + 0.25, "9", 0.22)
    reading = _read(pen, "killer-sudoku", tmp_path)
    assert not reading.doubts
    assert {"cells": [[1, 5], [2, 5]], "clue": "9"} in reading.puzzle.params["cages"]
