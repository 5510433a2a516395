"""A run: the same seeds played by one entrant or two, from its checkpoint onwards."""

from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fellowship.sim.outputs import save_games
from fellowship.sim.playing import Entrant, Round, play_round
from fellowship.sim.pools import Pool


@dataclass(frozen=True)
class Run:
    entrants: Sequence[Entrant]
    seeds: range
    checkpoint: Path | None = None
    saves: Path | None = None

    def rounds(
        self, open_pool: Callable[[], AbstractContextManager[Pool]]
    ) -> Generator[Round, None, None]:
        """Every seed's games in order. The pool is opened only if some are left to play."""
        left, checkpoint = self.seeds, None
        if self.checkpoint:
            from fellowship.sim.checkpoint import Checkpoint  # pydantic is slow to import

            checkpoint = Checkpoint(self.checkpoint, self.entrants, left.start)
            for results in checkpoint.rounds():
                yield results
                if not (left := left[1:]):
                    return
        if self.saves:
            self.saves.mkdir(exist_ok=True)
        with open_pool() as pool:
            for results in pool.map(partial(play_round, self.entrants, bool(self.saves)), left):
                if self.saves:
                    save_games(self.saves, self.entrants, results)
                if checkpoint:
                    checkpoint.add(results)
                yield results
