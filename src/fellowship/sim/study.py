"""What a run plays: one set-up or a grid of them, each by one entrant or two, on the same seeds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Final

from fellowship.sim.playing import Entrant, Round

AXES: Final = ("players", "difficulty")

# A set-up's entrant, and the one that it is compared with if there is one.
Cell = tuple[Entrant, ...]


@dataclass(frozen=True)
class Study:
    cells: Sequence[Cell]  # by number of players, and then by difficulty

    @property
    def is_grid(self) -> bool:
        return len(self.cells) > 1

    @property
    def entrants(self) -> list[Entrant]:
        """In the order of a round's games."""
        return [entrant for cell in self.cells for entrant in cell]

    @property
    def axes(self) -> dict[str, list[object]]:
        return {
            axis: list(dict.fromkeys(getattr(cell[0].setup, axis) for cell in self.cells))
            for axis in AXES
        }

    def by_cell(self, results: Round) -> list[Round]:
        size = len(self.cells[0])
        return [results[start : start + size] for start in range(0, len(results), size)]

    def neighbours(self) -> Iterator[tuple[int, int]]:
        """The cells that are one step apart: first in difficulty, and then in players."""
        width, count = len(self.axes["difficulty"]), len(self.cells)
        yield from ((cell - 1, cell) for cell in range(count) if cell % width)
        yield from ((cell - width, cell) for cell in range(width, count))


def place_of(entrant: Entrant) -> dict[str, object]:
    """Where it stands in a grid."""
    return {axis: getattr(entrant.setup, axis) for axis in AXES}
