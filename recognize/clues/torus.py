"""What goes on across the frame of a torus: regions and cages, and the marks that stand on it."""

from collections.abc import Collection, Iterable, Mapping
from statistics import median

import numpy as np

from puzzlekeys.recognize.clues import glyphs
from puzzlekeys.recognize.clues.reader import Odds, Reader
from puzzlekeys.solve.model.grid import Pair

Regions = tuple[tuple[int, ...], ...]
Site = tuple[float, float]

_BOLD = 1.6  # against the thin lines, where no bold one is inside
_MOST_UNEVEN = 0.1  # of the pieces of the frame


def frame_pairs(reader: Reader) -> list[Pair]:
    """Each two cells that meet across the frame: those of the rows, then those of the columns."""
    rows, cols = reader.size
    return [((r, 0), (r, cols - 1)) for r in range(rows)] + [((0, c), (rows - 1, c)) for c in range(cols)]


def _frame_weights(reader: Reader) -> np.ndarray:
    """At both cells of each of `frame_pairs`."""
    return np.vstack([reader.edges.vertical[:, [0, -1]], reader.edges.horizontal[[0, -1]].T])


def has_even_frame(reader: Reader) -> bool:
    """Nearly each piece of it weighs as much as that opposite, which is not so if a side was cut off."""
    sides = _frame_weights(reader)
    return bool(sides.size and (sides.max(axis=1) > _BOLD * sides.min(axis=1)).mean() < _MOST_UNEVEN)


def thin_sides(reader: Reader, weights: Mapping[Pair, float], bold: Collection[Pair]) -> dict[Pair, int]:
    """On how many of its two sides each piece of the frame is thin. Beside a block, that cannot be told."""
    heavy, light = ([it for edge, it in weights.items() if (edge in bold) == way] for way in (True, False))
    limit = (median(heavy) + median(light)) / 2 if heavy and light else _BOLD * median(light or [0])
    pieces = zip(frame_pairs(reader), _frame_weights(reader))
    return {pair: int((both < limit).sum()) for pair, both in pieces if not np.isnan(both).any()}


def joined(regions: Regions, pairs: Iterable[Pair]) -> Regions:
    """With the regions of each pair's cells made one."""
    first = {label: label for row in regions for label in row}  # of the parts that are one with it
    for cells in pairs:
        low, high = sorted(first[regions[row][col]] for row, col in cells)
        if low:
            first = {label: low if it == high else it for label, it in first.items()}
    numbers = sorted({0, *first.values()})
    return tuple(tuple(numbers.index(first[label]) for label in row) for row in regions)


def doubt_frame(reader: Reader, weights: Mapping[Pair, float], bold: Collection[Pair], topic: str) -> None:
    counts = thin_sides(reader, weights, bold)
    if odd := [cell for (cell, _), count in counts.items() if count == 1]:
        reader.doubt(
            f"The frame {reader.place(odd[0])} is bold on one side, and thin opposite.", odd[0], topic
        )
    elif not any(counts.values()):
        reader.suspect(
            "The frame is bold all round, so it does not show what goes on across it.", topic=topic
        )


def each_once(reader: Reader, marks: Mapping[Site, Odds]) -> dict[Site, Odds]:
    """A mark on the frame may be printed on both sides of it. It is listed at the bottom or the right."""
    (rows, cols), found = reader.size, dict[Site, Odds]()
    for (row, col), odds in marks.items():
        twin = found.setdefault(site := (row % rows, col % cols), odds)
        if twin and odds and glyphs.best(twin) != glyphs.best(odds):
            cell = int(site[0]), int(site[1])
            reader.doubt(
                f"The mark on the frame {reader.place(cell)} differs from that opposite.", cell, "marks"
            )
        found[site] = max(twin, odds, key=lambda it: max(it.values(), default=0))
    return found
