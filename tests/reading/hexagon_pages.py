"""Reads a generated page of hexagons as far as its puzzle, and judges that."""

from dataclasses import astuple

from puzzlekeys.extract.document import open_booklet
from puzzlekeys.extract.text.page_text import read_text
from puzzlekeys.recognize.board.build import read_boards
from puzzlekeys.recognize.clues.reader import Hints
from puzzlekeys.recognize.grids.finder import find_grids
from puzzlekeys.recognize.read import read_puzzle
from puzzlekeys.solve.model.puzzle import Puzzle


def readings_of(document, truth, folder):
    document.save(path := folder / "page.pdf")
    page = open_booklet(path, None).page(1)
    lattices = find_grids(page)
    prose = () if page.scanned else read_text(page, [it.box for it in lattices]).prose
    stated = {name: it for name, it in truth["params"].items() if name in ("letters", "range")}
    hints = Hints(truth.get("stated", stated), key_marks=frozenset(["lines"] * ("marked" in truth)))
    return [read_puzzle(board, truth["genre"], hints) for board in read_boards(page, lattices, prose)]


def facts(puzzle):
    return {**puzzle.clues, **puzzle.outside_tokens(), **puzzle.params, "regions": puzzle.regions}


def differences(reading, truth):
    read, wanted = facts(reading.puzzle), facts(Puzzle.from_json(truth))
    if "marked" in truth:
        read["marked"], wanted["marked"] = set(map(astuple, reading.marks.lines)), truth["marked"]
    return {it: (read.get(it), wanted.get(it)) for it in read | wanted if read.get(it) != wanted.get(it)}


def verdict(readings, truth):
    """`right`; `asked` about; `suspected`, or open to a choice, if wrong; else `WRONG`."""
    if len(readings) != 1 or readings[0].doubts or readings[0].key_doubts:
        return "asked"
    (reading,) = readings
    if not (wrong := differences(reading, truth)):
        return "right"
    if "marked" in wrong:  # No proof would show it.
        return "WRONG"
    open_places = {place for choice in reading.choices for place in choice.ways[0]}
    return "suspected" if reading.suspicions or open_places >= wrong.keys() else "WRONG"
