"""Seeded layouts of any genre on hexagons or a torus, drawn as the product draws them and read back."""

import random
from contextlib import suppress
from dataclasses import replace

import pymupdf

from puzzlekeys.solve.model.checks import groups
from puzzlekeys.solve.model.clues.cells import InCells, SideSums, Symbols
from puzzlekeys.solve.model.clues.groups import Boxes, Cages, Paths, Regions, Rooms
from puzzlekeys.solve.model.clues.line_ends import line_ends
from puzzlekeys.solve.model.clues.marks import Edges, OnLines
from puzzlekeys.solve.model.clues.outside import Outside, OutsideLists
from puzzlekeys.solve.model.clues.settings import Fleet, Setting, Shapes, Words
from puzzlekeys.solve.model.puzzle import SpecError
from puzzlekeys.solve.model.sketch import Sketch
from puzzlekeys.solve.registry import composed, genre_ids
from puzzlekeys.solve.trial.puzzles import random_regions
from tests.pages.own_style import own_page
from tests.reading.hexagon_pages import readings_of

HEXAGON = "|".join("".join(".x"[abs(r + c - 6) > 3] for c in range(7)) for r in range(7))
POLYHEXES = [["###", "#.."], [".#", "##", "#."], ["####"]]
PRINTED = (Shapes, Fleet, Words)  # The other settings are in the rule text.


def fitting(variant):
    for genre in genre_ids():
        with suppress(SpecError):
            yield composed(f"{genre}-{variant}").name


def _blank(genre, rng):
    is_hexagonal = genre.topology == "hexagons"
    example = composed(genre.name.rpartition("-")[0]).example_puzzle()
    params = {it.param: example.params[it.param] for it in genre.clues if _is_set(it, example)}
    if is_hexagonal and any(isinstance(kind, Shapes) for kind in genre.clues):
        params["shapes"] = POLYHEXES
    params |= {"flat_tops": True} if is_hexagonal and rng.random() < 0.5 else {}
    is_latin = any(rule.name == "latin" for rule in genre.rules)
    size = f"{max(example.rows, 6)}x{max(example.rows, 6)}" if is_latin else "6x6"
    return Sketch(HEXAGON if is_hexagonal else size, **params).puzzle(genre.name)


def _is_set(kind, puzzle):
    return isinstance(kind, Setting) and kind.param in puzzle.params


def _with_regions(puzzle, grid, rng, blocks=()):
    """Blocks lie in none, and may part one."""
    rooms = Rooms(random_regions(rng, grid, len(grid.cells) // 5))
    beside = {cell: [it for it in grid.beside[cell] if not rooms.parted(cell, it)] for cell in grid.cells}
    index = Rooms(sorted(map(sorted, groups(set(grid.cells).difference(blocks), beside)))).index
    labels = [[index.get((r, c), -1) + 1 for c in range(grid.width)] for r in range(grid.height)]
    return replace(puzzle, regions=tuple(map(tuple, labels)))


def _paths(kind, grid, rng):
    free, steps, paths = set(grid.cells), grid.around if kind.diagonal else grid.beside, []
    for start in rng.sample(grid.cells, 5):
        path = [start] * (start in free)
        while 0 < len(path) < 4 and (onward := sorted(free.intersection(steps[path[-1]]) - set(path))):
            path.append(rng.choice(onward))
        if len(path) > 1:
            free -= set(path)
            paths.append([list(cell) for cell in path])
    return paths


def _cages(kind, grid, rng):
    falling = [[(k, col + k) for k in range(grid.width - col)] for col in (1, 3)]
    cages = falling if kind.look == "diagonal" else random_regions(rng, grid, len(grid.cells) // 3)
    return [{"cells": list(map(list, cells)), "clue": str(rng.randint(3, 20))} for cells in cages]


def _is_usable(kind, edit, puzzle, grid):
    """As a drawer would have it: no clue hides another, and each has something to speak of."""
    place = edit.clue.cell
    if isinstance(kind, Outside) and grid.is_hexagonal:
        ends = {it: end for end, it in line_ends(grid).items()}
        taken = {ends[it][0] for it in puzzle.outside_tokens()}
        return place in ends and ends[place][1] in "EDN" and ends[place][0] not in taken
    if isinstance(kind, Edges) and puzzle.regions:  # A wall within a region must not part it.
        return False
    if isinstance(kind, SideSums):
        return edit.change == kind.bare or all(grid.step(place, it) in grid for it in kind.read(edit.change))
    on_paths = [tuple(cell) for path in puzzle.params.get("lines", ()) for cell in path]
    return not (isinstance(kind, InCells) and place in on_paths)


def layout(name, seed):
    """It need not have a solution."""
    genre, rng = composed(name), random.Random(f"{name} {seed}")
    grid = genre.grid(puzzle := _blank(genre, rng))
    if name.startswith("dominoes"):
        return puzzle.with_tokens({cell: rng.choice("0123456") for cell in grid.cells})
    for kind in genre.clues:
        if isinstance(kind, Paths | Cages):
            puzzle = puzzle.with_params(
                **{kind.param: (_paths if isinstance(kind, Paths) else _cages)(kind, grid, rng)}
            )
    has_regions = any(isinstance(it, Regions) and not isinstance(it, Boxes) for it in genre.clues)
    puzzle = _with_regions(puzzle, grid, rng) if has_regions else puzzle
    for kind in (it for it in genre.clues if isinstance(it, InCells | Outside | OnLines | Edges)):
        for _ in range(16 if isinstance(kind, OutsideLists) else 3 if isinstance(kind, Symbols) else 8):
            edits = list(kind.additions(puzzle, grid))
            tries = (
                it for it in rng.sample(edits, min(len(edits), 40)) if _is_usable(kind, it, puzzle, grid)
            )
            puzzle = edit.apply(puzzle) if (edit := next(tries, None)) else puzzle
    blocks = [
        cell
        for cell, token in puzzle.clues.items()
        if token == "#" or name.startswith("makaro") and token.isalpha()
    ]
    return _with_regions(puzzle, grid, rng, blocks) if has_regions else puzzle


def _layer(kind, puzzle, grid):
    """What a kind of clue means, however it is listed."""
    layer = kind.parse(puzzle, grid)
    if isinstance(kind, Regions | Shapes):
        return sorted(map(sorted, layer))
    if isinstance(kind, Paths):
        return sorted(min(it, it[::-1]) if kind.look == "rope" else it for it in layer)
    if isinstance(kind, Cages | OnLines):
        return {frozenset(place.cells): it for place, it in layer.items()}
    if isinstance(kind, OutsideLists):
        return {lane.in_reading_order: it for lane, it in layer.items() if it != (None,) * len(kind.headings)}
    return sorted(layer) if isinstance(kind, Words | Fleet) else layer


def read_back(puzzle, folder):
    """The reading, if one grid is found; and the names of the kinds of clue that were misread."""
    genre = composed(puzzle.genre)
    stated = [it.param for it in genre.clues if _is_set(it, puzzle) and not isinstance(it, PRINTED)]
    page = own_page(
        replace(puzzle, params={name: it for name, it in puzzle.params.items() if name not in stated})
    )
    truth = {"genre": puzzle.genre, "params": {}, "stated": {name: puzzle.params[name] for name in stated}}
    readings = readings_of(pymupdf.open(stream=page), truth, folder)
    if len(readings) != 1:
        return None, ["grid"]
    found, wrong = readings[0].puzzle, []
    for kind in (it for it in genre.clues if not isinstance(it, Setting) or _is_set(it, puzzle)):
        try:
            if _layer(kind, found, genre.grid(found)) != _layer(kind, puzzle, genre.grid(puzzle)):
                wrong.append(kind.name)
        except SpecError:
            wrong.append(kind.name)
    return readings[0], wrong
