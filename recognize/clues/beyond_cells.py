"""The readers of all clues that do not simply stand in one cell, each table in its running order."""

from collections.abc import Callable
from typing import Any

from puzzlekeys.recognize.board.on_lines import marks_on_lines
from puzzlekeys.recognize.clues import (
    across_frame,
    banks,
    borders,
    cages,
    codes,
    listings,
    margins,
    marks,
    outside,
    paths,
    phrases,
    settings,
    stacks,
)
from puzzlekeys.recognize.clues.hexagons import across_cells
from puzzlekeys.recognize.clues.hexagons import outside as round_hexagons
from puzzlekeys.recognize.clues.hexagons.lists import read_lists
from puzzlekeys.recognize.clues.hexagons.sums import read_side_sums
from puzzlekeys.recognize.clues.outside_labels import read_labels
from puzzlekeys.recognize.clues.ownership import belongings
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.solve.model.clues.cells import SideSums
from puzzlekeys.solve.model.clues.groups import Boxes, Cages, Paths, Regions
from puzzlekeys.solve.model.clues.labels import OutsideLabels
from puzzlekeys.solve.model.clues.lists import Pegs, WordSums
from puzzlekeys.solve.model.clues.marks import Edges, MarkDigits, MarkNumbers, Marks, OnLines
from puzzlekeys.solve.model.clues.outside import OutsideLetters, OutsideLists, OutsideNumbers, Results
from puzzlekeys.solve.model.clues.settings import (
    Alphabet,
    Count,
    Fleet,
    LadenFleet,
    OptionalCount,
    Range,
    Setting,
    Shapes,
    Words,
)

Readers = dict[type, Callable[[Reader, Any], None]]

# These take their ink out of the cells, or change what the cells are.
BEFORE_CELLS: Readers = {
    Range: settings.read_range,
    Alphabet: settings.read_alphabet,
    Regions: cages.redraw_plates,
    MarkNumbers: marks.read_mark_numbers,
    MarkDigits: marks.read_mark_digits,
    Marks: marks.read_marks,
    Edges: marks.read_dotted_edges,
    Paths: paths.read_paths,
    Cages: cages.read_cages,
    Results: outside.read_results,
    WordSums: listings.read_word_sums,
}
AFTER_CELLS: Readers = {
    Boxes: borders.read_boxes,
    Regions: borders.read_regions,
    Edges: borders.read_given_borders,
    OutsideLists: stacks.read_lists,
    OutsideNumbers: outside.read_numbers,
    OutsideLetters: outside.read_letters,
    OutsideLabels: read_labels,
    Count: settings.read_count,
    OptionalCount: settings.read_count,
    Alphabet: lambda reader, kind: None,
    Setting: settings.read_stated,
    Range: settings.complete_range,
    Pegs: listings.read_pegs,
    Fleet: banks.read_fleet,
    LadenFleet: banks.read_laden_fleet,
    Shapes: banks.read_shapes,
    Words: phrases.read_words,
}


_ON_SQUARES = (OnLines, Paths, Cages)
_NOT_ON_HEXAGONS = (
    cages.redraw_plates,
    marks.read_dotted_edges,
    outside.read_numbers,
    outside.read_letters,
    stacks.read_lists,
)


def read_lists_round_hexagons(reader: Reader) -> None:
    """Before the caption is taken, since they reach to where that stands."""
    for kind in reader.kinds if reader.board.lattice.kind == "hexagons" else ():
        if isinstance(kind, OutsideLists):
            read_lists(reader, kind)
            if kind.headings:
                reader.doubt("It is not read which number outside hexagons counts what.", topic="outside")


def read_round_hexagons(reader: Reader) -> None:
    """Before the answer marks are taken, since a sum's triangle or a clue's arrow would pass for one."""
    for kind in reader.kinds:
        if isinstance(kind, SideSums):
            read_side_sums(reader, kind)
    round_hexagons.read_outside(reader)


def _doubt_bank(reader: Reader, kind: Shapes) -> None:
    """Shapes that the text names are made of squares, so they will not do either."""
    reader.claim(belongings(reader))
    reader.doubt("Shapes made of hexagons are not read.", topic="shapes")


def _on_hexagons(kind: object) -> Callable[[Reader, Any], None] | None:
    if isinstance(kind, Shapes):
        return _doubt_bank
    if isinstance(kind, Marks) and across_cells.are_dots(kind):
        return across_cells.read_dots
    is_thermometer = isinstance(kind, Paths) and kind.look in ("tube", "thermometer")
    return across_cells.read_thermometers if is_thermometer else None


def run_readers(reader: Reader, table: Readers) -> None:
    """Each kind goes to the reader of its nearest base class."""
    bases = {kind: next((it for it in type(kind).__mro__ if it in table), None) for kind in reader.kinds}
    on_hexagons = reader.board.lattice.kind == "hexagons"
    for base, read in table.items():
        for kind in (kind for kind in reader.kinds if bases[kind] is base):
            if reader.doubts and reader.hints.usual_looks:  # The guess has failed.
                return
            if on_hexagons and read in _NOT_ON_HEXAGONS:
                continue
            if on_hexagons and (own := _on_hexagons(kind)):
                own(reader, kind)
            elif (reader.board.straightened and not on_hexagons) or not isinstance(kind, _ON_SQUARES):
                read(reader, kind)
                if reader.wraps and (table is AFTER_CELLS or not isinstance(kind, Edges)):
                    across_frame.look_across(reader, kind)
            elif table is BEFORE_CELLS:
                reader.doubt(f"A {kind.name} cannot be read on a grid of this shape.")
    if table is AFTER_CELLS:
        codes.weigh_codes(reader)


def doubt_undeclared(reader: Reader) -> None:
    """Bold lines, marks on the lines and clues outside that no kind has explained."""
    board = reader.board
    if reader.wraps:
        across_frame.claim_copies(reader)
        across_frame.doubt_repeats(reader)
    if not reader.explains_borders:
        borders.doubt_borders(reader)
    left = board.on_lines
    if reader.edges is not board.edges:  # Some ink was painted out.
        left = marks_on_lines(reader.grey, reader.cells, board.scanned)
    if left and not reader.explains_marks_on_lines:
        reader.doubt(
            f"A mark on the edge of the cell {reader.place(left[0])} means nothing in this genre.",
            topic="marks" if "marks" in reader.params else "genre",
        )
    (round_hexagons if board.lattice.kind == "hexagons" else margins).doubt_leftovers(reader)
