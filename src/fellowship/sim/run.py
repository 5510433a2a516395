"""A run: the same seeds played by every entrant of a study, from its checkpoint onwards."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from fellowship.sim.fingerprint import only_if_alike
from fellowship.sim.outputs import SaveFolder
from fellowship.sim.playing import Round, play_round
from fellowship.sim.pools import Pool
from fellowship.sim.study import Study

if TYPE_CHECKING:  # pydantic is slow to import
    from fellowship.sim.checkpoint import Checkpoint


@dataclass(frozen=True)
class Run:
    study: Study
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
        bots, cells = [entrant.bot for entrant in self.study.entrants], len(self.study.cells)
        play = only_if_alike(bots, partial(_play_cell, self.study, bool(saves)))
        with open_pool() as pool:
            played = pool.map(play, range(left.start * cells, left.stop * cells))
            for games in zip(*[played] * cells, strict=True):
                results = tuple(chain(*games))
                if saves:
                    saves.add(results)
                if checkpoint:
                    checkpoint.add(results)
                yield results


def _play_cell(study: Study, with_moves: bool, job: int) -> Round:
    """A job is one seed of one set-up, so that a large grid of few seeds fills every worker."""
    seed, cell = divmod(job, len(study.cells))
    return play_round(study.cells[cell], with_moves, seed)
