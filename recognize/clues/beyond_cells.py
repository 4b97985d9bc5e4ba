"""The readers of all clues that do not simply stand in one cell, each table in its running order."""

from collections.abc import Callable, Iterator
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
from puzzlekeys.recognize.clues.hexagons import on_lines, rim_dots, tracks
from puzzlekeys.recognize.clues.hexagons import outside as round_hexagons
from puzzlekeys.recognize.clues.hexagons import paths as hexagon_paths
from puzzlekeys.recognize.clues.hexagons.counts import read_counts
from puzzlekeys.recognize.clues.hexagons.lists import read_lists
from puzzlekeys.recognize.clues.hexagons.shapes import set_bank_aside
from puzzlekeys.recognize.clues.hexagons.sums import read_side_sums
from puzzlekeys.recognize.clues.outside_labels import read_labels
from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.solve.model.clues.cells import Directions, Pointers, SideSums
from puzzlekeys.solve.model.clues.groups import Boxes, Cages, Paths, Regions
from puzzlekeys.solve.model.clues.kind import Kind
from puzzlekeys.solve.model.clues.labels import OutsideLabels
from puzzlekeys.solve.model.clues.lists import Pegs, WordSums
from puzzlekeys.solve.model.clues.marks import Edges, MarkDigits, MarkNumbers, Marks, OnLines
from puzzlekeys.solve.model.clues.outside import (
    Outside,
    OutsideLetters,
    OutsideLists,
    OutsideNumbers,
    Results,
)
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


# On hexagons these come before the answer marks, for which a sum's triangle or a clue's arrow would pass.
FIRST_ON_HEXAGONS: Readers = {
    SideSums: read_side_sums,
    Shapes: set_bank_aside,
    MarkNumbers: on_lines.read_numbers,
    Marks: on_lines.read_dots,
    Paths: hexagon_paths.read_paths,
    Directions: tracks.read_pieces,
    Pointers: rim_dots.read_rim_dots,
}
_READ_FIRST_ON_HEXAGONS = (OnLines, Paths, Outside)
_ONLY_ON_SQUARES = (cages.redraw_plates, marks.read_dotted_edges)
_NEED_SQUARES = (OnLines, Paths, Cages)


def read_lists_round_hexagons(reader: Reader) -> None:
    """Before the caption is taken, since they reach to where that stands."""
    for kind in reader.kinds if reader.grid.is_hexagonal else ():
        if isinstance(kind, OutsideLists):
            (read_counts if kind.headings else read_lists)(reader, kind)


def read_first_on_hexagons(reader: Reader) -> None:
    for kind, read in _in_order(reader, FIRST_ON_HEXAGONS):
        read(reader, kind)
    round_hexagons.read_outside(reader)


def _in_order(reader: Reader, table: Readers) -> Iterator[tuple[Kind[Any], Callable[[Reader, Any], None]]]:
    """Each kind goes to the reader of its nearest base class."""
    bases = {kind: next((it for it in type(kind).__mro__ if it in table), None) for kind in reader.kinds}
    return ((kind, read) for base, read in table.items() for kind in reader.kinds if bases[kind] is base)


def run_readers(reader: Reader, table: Readers) -> None:
    for kind, read in _in_order(reader, table):
        if reader.doubts and reader.hints.usual_looks:  # The guess has failed.
            return
        if reader.grid.is_hexagonal and (
            isinstance(kind, _READ_FIRST_ON_HEXAGONS) or read in _ONLY_ON_SQUARES
        ):
            continue
        if (reader.board.straightened and not reader.grid.is_hexagonal) or not isinstance(
            kind, _NEED_SQUARES
        ):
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
