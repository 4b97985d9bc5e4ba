"""Joins the steps that were found between cells into paths."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from puzzlekeys.recognize.clues.reader import Reader
from puzzlekeys.solve.model.clues.groups import Paths
from puzzlekeys.solve.model.grid import Grid, Pair, pair
from puzzlekeys.solve.model.puzzle import Cell

MOST_STEPS = 10_000  # of all walks from one start


def listed_as(reader: Reader, kind: Paths) -> str:
    return kind.own_param if sum(isinstance(it, Paths) for it in reader.kinds) > 1 else kind.param


class Network:
    def __init__(self, grid: Grid, steps: Iterable[Pair]) -> None:
        self.grid, self.links = grid, dict[Cell, list[Cell]]()
        for a, b in steps:
            self.links.setdefault(a, []).append(b)
            self.links.setdefault(b, []).append(a)

    def where(self, count: int) -> list[Cell]:
        """The cells in which so many steps meet."""
        return sorted(cell for cell, around in self.links.items() if len(around) == count)

    def _onward(self, before: Cell, here: Cell) -> list[Cell]:
        """Where two lines cross in a cell, one of them straight, each goes on; elsewhere a line forks."""
        ahead = [cell for cell in self.links[here] if cell != before]

        def opposite(cell: Cell) -> Cell:
            return self.grid.moved(here, here[0] - cell[0], here[1] - cell[1])

        if len(ahead) == 3 and opposite(before) in ahead:
            return [opposite(before)]
        bent = [cell for cell in ahead if opposite(cell) not in ahead]
        return bent if len(ahead) == 3 and len(bent) == 1 else ahead

    def walks(self, start: Cell, stops: Collection[Cell] = ()) -> Iterator[list[Cell]]:
        todo = [[start, cell] for cell in sorted(self.links[start], reverse=True)]
        for _ in range(MOST_STEPS):
            if not todo:
                return
            path = todo.pop()
            ahead = [] if path[-1] in stops or path[-1] in path[:-1] else self._onward(*path[-2:])
            todo += [[*path, cell] for cell in sorted(ahead, reverse=True)]
            if not ahead:
                yield path

    def between_ends(self) -> list[list[Cell]]:
        """Each once."""
        return [path for end in self.where(1) for path in self.walks(end) if path[0] < path[-1]]


def enter_paths(
    reader: Reader,
    kind: Paths,
    steps: Collection[Pair],
    bulbs: Collection[Cell],
    unclear: Iterable[Cell] = (),
) -> list[list[Cell]]:
    """A step that is on no path is a doubt, and so is an `unclear` cell."""
    network, faults, topic = Network(reader.grid, steps), list(unclear), listed_as(reader, kind)
    if kind.look == "rope":
        paths = network.between_ends()
        faults += network.where(3)
    else:
        paths = [
            path for bulb in sorted(bulbs) if bulb in network.links for path in network.walks(bulb, bulbs)
        ]
        two_ended = kind.look == "dumbbell"
        faults += [it[-1] for it in paths if (it[-1] in bulbs) != two_ended or it[-1] in it[:-1]]
        if two_ended:
            paths = [path for path in paths if path[0] < path[-1]]
            faults += [cell for cell in network.where(3) if cell not in bulbs]
        else:
            paths += [[bulb] for bulb in sorted(bulbs) if bulb not in network.links]
    walked = {pair(*step) for path in paths for step in pairwise(path)}
    faults += [a for a, b in steps if (a, b) not in walked]
    if faults:
        text = f"The {kind.name} through the cell {reader.place(min(faults))} cannot be traced."
        reader.doubt(text, min(faults), topic)
    if not paths:
        reader.doubt(f"No {kind.name} was found in the grid.", topic=topic)
    reader.params[topic] = [[list(cell) for cell in path] for path in paths]
    return paths
