"""A run: the same seeds played by one entrant or two, from its checkpoint onwards."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from fellowship.sim.fingerprint import only_if_alike
from fellowship.sim.outputs import SaveFolder
from fellowship.sim.playing import Entrant, Round, play_round
from fellowship.sim.pools import Pool

if TYPE_CHECKING:  # pydantic is slow to import
    from fellowship.sim.checkpoint import Checkpoint


@dataclass(frozen=True)
class Run:
    entrants: Sequence[Entrant]
    seeds: range
    checkpoint: Checkpoint | None = None
    saves: SaveFolder | None = None

    def rounds(
        self, open_pool: Callable[[], AbstractContextManager[Pool]]
    ) -> Generator[Round, None, None]:
        """Every seed's games in order. The pool is opened only if some are left to play."""
        left, checkpoint, saves = self.seeds, self.checkpoint, self.saves
        for results in checkpoint.rounds() if checkpoint else ():
            yield results
            if not (left := left[1:]):
                return
        if saves:
            # A run may have been stopped between a seed's saves and its line in the checkpoint.
            saves.prepare(left[1:] if checkpoint and checkpoint.begun else left)
        if checkpoint:
            checkpoint.prepare()
        bots = [entrant.bot for entrant in self.entrants]
        play = only_if_alike(bots, partial(play_round, self.entrants, bool(saves)))
        with open_pool() as pool:
            for results in pool.map(play, left):
                if saves:
                    saves.add(results)
                if checkpoint:
                    checkpoint.add(results)
                yield results
