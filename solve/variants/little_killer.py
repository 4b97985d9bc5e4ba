"""Little Killer: sums of diagonals."""

from collections.abc import Mapping

from puzzlekeys.solve.model.clues.groups import Cage, Cages
from puzzlekeys.solve.model.clues.settings import Occasional
from puzzlekeys.solve.model.grid import Grid
from puzzlekeys.solve.model.puzzle import Puzzle
from puzzlekeys.solve.rules.cages import cage_results
from puzzlekeys.solve.variant import Variant


def _all_round(grid: Grid, diagonal: Cage) -> Cage:
    """A single cell cuts a corner."""
    first, *others = diagonal.cells
    is_falling = others[0] in grid.beyond(first, "SE") if others else first[0] != first[1]
    return Cage(tuple(dict.fromkeys((*diagonal.cells, *grid.beyond(first, "SE" if is_falling else "SW")))))


class _Diagonals(Cages):
    def parse(self, puzzle: Puzzle, grid: Grid) -> Mapping[Cage, tuple[int | None, str]]:
        diagonals, go_on = super().parse(puzzle, grid), grid.wraps and GO_ROUND.parse(puzzle, grid)
        return {_all_round(grid, cage) if go_on else cage: clue for cage, clue in diagonals.items()}


DIAGONALS = _Diagonals(look="diagonal", param="diagonals")
GO_ROUND = Occasional(
    "diagonals_go_round",
    "a diagonal goes on across the frame of the torus",
    "a diagonal ends at the frame",
    narrows=False,
    arises=lambda spec: spec.grid.wraps and any(len(it.cells) < spec.grid.height for it in spec[DIAGONALS]),
)
_SENTENCE = (
    "A number with an arrow outside the grid is the sum of the diagonal that it points along. "
    "Numbers may repeat there."
)

VARIANT = Variant(
    "little-killer",
    leads=True,
    needs=("latin",),
    clues=(DIAGONALS, GO_ROUND),
    adds=(cage_results(DIAGONALS).saying(_SENTENCE),),
)
