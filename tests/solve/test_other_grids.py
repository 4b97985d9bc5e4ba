"""Genres that change on hexagons or a torus: their clues, rules and solutions there."""

from dataclasses import replace

import pytest

from puzzlekeys.solve.model.puzzle import Puzzle
from puzzlekeys.solve.model.sketch import Sketch, table
from puzzlekeys.solve.prove import prove, solutions, violations
from puzzlekeys.solve.registry import composed
from puzzlekeys.solve.trial.compare import compare_genre
from puzzlekeys.solve.variants import little_killer
from tests.solve.boards import board
from tests.solve.other_grids import TRIALS
from tests.solve.test_brute_force import ROUNDS

SEVEN = "x..|...|..x"


@pytest.mark.parametrize(
    ("name", "sketch"),
    [
        ("kakuro-hexagonal", Sketch("#.#|..#|###")),
        ("kakuro-hexagonal", Sketch("x#.|#.x|.#x")),
        ("battleships-hexagonal", Sketch("3x4", fleet=[3, 1])),
        ("battleships-hexagonal", Sketch("3x3", fleet=[2, 1])),
        ("tents-hexagonal", Sketch("3x3")),
        ("masyu-hexagonal", Sketch("3x3")),
        ("masyu-hexagonal", Sketch("x...|....|...x")),
        ("easy-as-abc-hexagonal", Sketch(SEVEN, letters=["A", "B"])),
        ("nonogram-hexagonal", Sketch("x..|.x.|...")),
        ("coral-hexagonal", Sketch("3x3")),
        ("japanese-sums-hexagonal", Sketch("..x|.x.|.xx", range=[1, 3])),
        ("hashi-hexagonal", Sketch(".??|?.?|.?.")),
        ("hashi-toroidal", Sketch("?.?|...|?..")),
        ("spiral-galaxies-hexagonal", Sketch("2x3")),
        ("spiral-galaxies-toroidal", Sketch("3x3", marks="2.5,2.5,O")),
        ("mid-loop-hexagonal", Sketch("3x3")),
        ("thermometers-hexagonal", Sketch("3x3")),
        ("sukoro-hexagonal", Sketch(SEVEN)),
        ("balance-loop-hexagonal", Sketch("3x3")),
        ("geradeweg-hexagonal", Sketch("3x3")),
        ("kurochute-hexagonal", Sketch("...|.x.|...")),
        ("kaisu-hexagonal", Sketch("S..|..G")),
        ("mintonette-hexagonal", Sketch("?..|..?")),
        ("wataridori-hexagonal", Sketch("?..|..?")),
        ("stitches-hexagonal", Sketch("2x3")),
        ("slitherlink-toroidal", Sketch("3x3")),
        ("slitherlink-toroidal-knapp-daneben", Sketch("3x3")),
    ],
)
def test_the_encoding_agrees_with_the_checker(name, sketch):
    assert compare_genre(replace(composed(name), trials=(sketch,)), max(ROUNDS - 2, 1))


@pytest.mark.parametrize("name", TRIALS)
def test_a_genre_holds_on_its_other_grids(name):
    assert compare_genre(replace(composed(name), trials=TRIALS[name]), max(ROUNDS - 2, 1))


def test_a_sum_stands_at_either_end_of_a_run_in_any_direction():
    assert prove(board("kakuro-hexagonal", "x x D4|E3 . x|. . W2"), 60).status == "unsolvable"
    outcome = prove(board("kakuro-hexagonal", "x x D4|E3 . x|. . W9"), 60)
    assert outcome.solution == table("...|.3.|18.")


def test_a_sum_outside_is_that_of_the_first_run():
    puzzle = board("kakuro-hexagonal", "xx.|x#x|.xx", upper_right="..5..", lower_left="..7..")
    assert prove(puzzle, 60).solution == table("..5|...|7..")


def test_a_ship_lies_along_a_slanted_line_and_is_never_bent():
    puzzle = board("battleships-hexagonal", "3x3", fleet=[3], upper_right="..3..")
    assert prove(puzzle, 60).solution == table("..#|.#.|#..")
    assert prove(board("battleships-hexagonal", "..u|...|...", fleet=[3]), 60).solution == table(
        "..#|.#.|#.."
    )
    assert "bent" in violations(board("battleships-hexagonal", "3x3", fleet=[3]), table("##.|.#.|..."))[0]


def test_slanted_clues_are_stored_named_and_refused_on_squares():
    puzzle = board("battleships-hexagonal", "3x3", fleet=[3], lower_left=".3...")
    assert Puzzle.from_json(puzzle.to_json()) == puzzle
    assert "the 3 at the lower left of slanted line 2" in prove(puzzle, 60).note
    assert "only hexagons" in prove(replace(puzzle, genre="battleships"), 60).note
    assert prove(board("battleships", "..u|...|...", fleet=[3]), 60).status == "unreadable"


def test_a_list_runs_down_a_slanted_line_from_whichever_end_and_a_hole_ends_a_run():
    slant = "xxx.|xx.x|x.xx|.xxx"
    for side in ("upper_right", "lower_left"):
        puzzle = board("nonogram-hexagonal", slant, **{side: ". . . 1,2 . . ."})
        assert prove(puzzle, 60).solution == table("...#|....|.#..|#...")
    assert prove(board("nonogram-hexagonal", "..x.", left="2,1 "), 60).solution == table("##.#")
    assert prove(board("japanese-sums-hexagonal", ".x.", left="2,1 ", range=[1, 2]), 60).solution == table(
        "2.1"
    )


def test_bridges_run_along_slanted_lines_and_across_the_frame():
    assert prove(board("hashi-hexagonal", "..2|...|2.."), 60).solution == table(". . D2|. . .|U2 . .")
    assert prove(board("hashi-toroidal", "4.4|...|..."), 60).solution == table("E2W2 . E2W2|. . .|. . .")


def test_a_dot_with_two_halves_lies_on_a_slanted_side():
    puzzle = board("spiral-galaxies-hexagonal", "2x2", marks="0,0,O 0.5,0.5,O 1,1,O")
    assert prove(puzzle, 60).solution == table("12|23")


def test_a_dot_on_the_frame_of_a_torus_is_given_once():
    puzzle = board("spiral-galaxies-toroidal", "3x3", marks="1,-0.5,O 1,2.5,O")
    assert "must stand alone" in prove(puzzle, 60).note


def test_sharp_turns_are_an_open_rule():
    outcome = prove(board("masyu-hexagonal", SEVEN), 60)
    assert outcome.solution == ((".", "ED", "SW"), ("SU", ".", "ND"), ("NE", "WU", "."))
    assert "no sharp turn" in outcome.assumption
    assert prove(board("masyu-hexagonal", SEVEN, wide_turns=False), 60).status == "multiple"


def test_a_fence_may_go_all_round_a_torus():
    assert prove(board("slitherlink-toroidal", "111|000|111"), 60).solution == table("NNN|...|...")
    assert violations(board("slitherlink-toroidal", "3x3"), table("NNN|NNN|..."))
    # As many as there are cycles in the product of two triangles.
    assert len(solutions(board("slitherlink-toroidal", "3x3"), 1000, 60).found) == 312


def test_symbols_alternate_in_three_directions():
    """No tiny grid of hexagons has a solution with the regions too."""
    genre = composed("alternation-hexagonal")
    alone = replace(genre, rules=genre.rules[2:], trials=(Sketch("x..|.x.|..x"),))
    assert compare_genre(alone, 1)


@pytest.mark.parametrize(
    ("puzzle", "solution"),
    [
        # The sign on the frame compares the last cell of its row with the first.
        (board("futoshiki-toroidal", ".2.|2..|...", marks="0,2.5,<"), "321|213|132"),
        (board("thermometers-toroidal", "3x3", lines="02 00 01", left="200"), "#.#|...|..."),
        (board("mid-loop-toroidal", ".x.|.x.|xxx", marks="0,2.5,O"), "SW . ES|NW . NE|. . ."),
        (board("tasquare-toroidal", "4..|x..|xxx"), ".##|.##|..."),  # One square on both sides counts once.
        (
            board("hidden-words-toroidal", "..A.|xxxx|xxxx|xxxx", left="B...", words=["ABC"]),
            "C.AB|....|....|....",
        ),
        (board("castle-wall-hexagonal", "x..|.W.|..x"), ". ED SW|SU . ND|NE WU ."),
        (board("four-winds-hexagonal", "xx2|x.x|.xx", all_cells=True), "...|.D.|D.."),
        (board("aquarium-hexagonal", "..", "aa", top="1."), "##"),
        (board("aquarium-hexagonal", "..", "aa", left="1", flat_tops=True), ".#"),  # The right one is lower.
        (board("statue-park-hexagonal", "xx.|x.x|.xx", shapes=[["###"]]), "..#|.#.|#.."),
        (board("kakurasu", ".x.", left="3"), "..#"),
    ],
    ids=lambda it: getattr(it, "genre", ""),
)
def test_the_one_evident_meaning(puzzle, solution):
    assert prove(puzzle, 60).solution == table(solution)


def test_pieces_do_not_touch_at_the_corner_of_a_hole():
    assert violations(board("clouds", "....|..x.|....|...."), table("##..|##..|..##|..##"))
    assert violations(board("pentatouch", ".x|..", shapes=[["#"], ["#"]]), table("#.|.#"))


def test_a_diagonal_area_does_not_meet_itself_round_an_odd_torus():
    assert solutions(board("diagonal-fillomino-toroidal", "....|....|..x."), 60, 60).found


@pytest.mark.parametrize(
    ("puzzle", "note"),
    [
        (board("nura-knight-hexagonal", "3x3"), "no single meaning on hexagons"),
        (board("diagonal-fillomino-hexagonal", "3x3"), "no single meaning on hexagons"),
        (board("pentominoes-hexagonal", "3x3"), "shapes"),
        (board("ayeheya-hexagonal", "2x2", "aa|ab"), "no one centre"),
        (board("no-three", ".x."), "past the hole"),
        (board("myopia", "U ."), "only hexagons have"),
    ],
    ids=lambda it: getattr(it, "genre", ""),
)
def test_what_has_no_one_meaning_is_refused(puzzle, note):
    assert note in prove(puzzle, 60).note


@pytest.mark.parametrize(
    ("cells", "beyond"),
    [
        ([[0, 2], [1, 3]], {(2, 0), (3, 1)}),
        ([[0, 0]], {(1, 3), (2, 2), (3, 1)}),
        ([[0, 3]], {(1, 0), (2, 1), (3, 2)}),
    ],
)
def test_a_diagonal_on_a_torus_may_end_at_the_frame_or_go_round(cells, beyond):
    puzzle = board("little-killer-sudoku-toroidal", "4x4", diagonals=[{"cells": cells, "clue": "4"}])
    genre = composed(puzzle.genre)
    layers = (genre.parse(it.puzzle)[little_killer.DIAGONALS] for it in genre.interpretations(puzzle))
    short, long = ({cell for cage in layer for cell in cage.cells} for layer in layers)
    assert (short, long - short) == (set(map(tuple, cells)), beyond)
    assert not composed("little-killer-sudoku").interpretations(replace(puzzle, genre="little-killer-sudoku"))


@pytest.mark.parametrize(("total", "reading"), [("6", "ends at the frame"), ("11", "goes on across")])
def test_either_reading_of_a_diagonal_may_be_the_sound_one(total, reading):
    diagonals = [{"cells": [[0, 2], [1, 3]], "clue": total}]
    outcome = prove(board("little-killer-sudoku-toroidal", "1243|3412|2134|4321", diagonals=diagonals), 60)
    assert outcome.status == "solved" and reading in outcome.assumption
