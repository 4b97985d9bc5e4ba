"""Each kind of clue is read back from our own drawing, on hexagons and on a torus."""

import pytest

from tests.reading.other_layouts import layout, read_back
from tests.solve.boards import board

HEXAGONAL = (
    "easy-as-abc fireflies hashi kazunori nibunnogo number-rope pentopia statue-park train-tracks yajilin"
)
TOROIDAL = "arrow-sudoku futoshiki killer-sudoku little-killer-sudoku number-rope thermometers"


@pytest.mark.parametrize(
    "genre", [f"{it}-hexagonal" for it in HEXAGONAL.split()] + [f"{it}-toroidal" for it in TOROIDAL.split()]
)
def test_a_layout_is_read_back(genre, tmp_path):
    reading, wrong = read_back(layout(genre, 0), tmp_path)
    assert (reading.doubts, wrong) == ((), [])


def test_an_empty_island_beyond_the_others_is_suspected(tmp_path):
    reading, wrong = read_back(board("hashi", "?.....|......|..72..|64....|7.....|6.7..."), tmp_path)
    assert wrong and "An empty circle" in reading.suspicions[0].text
