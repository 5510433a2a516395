"""A training run: rounds of self-play and study, with a gate every so often."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Final, NamedTuple, TypeVar

import numpy as np
from filelock import Timeout

from fellowship.bots import weights
from fellowship.bots.network import Network
from fellowship.sim.errors import SimulationError
from fellowship.sim.fingerprint import only_if_alike
from fellowship.sim.locks import lock_on
from fellowship.sim.pools import Pool
from fellowship.training.deals import gate_seeds, training_seeds
from fellowship.training.episodes import Episode, features_of
from fellowship.training.folder import Checkpoint, Folder, read
from fellowship.training.gate import Verdict, duel
from fellowship.training.learning import Learner, blank_network, untrained
from fellowship.training.selfplay import play
from fellowship.training.settling import settled

T = TypeVar("T")

ROUND: Final = 200  # games
GATE_AFTER: Final = 4000  # games
MEMORY: Final = 40_000  # games
SHORTEST_MEMORY: Final = 2000  # beyond that, the older and worse half of the games is left out
LESSONS: Final = 2  # a round, each with its targets worked out afresh
LESSON_GAMES: Final = 600
SETTLING_GAMES: Final = 15_000
LATELY: Final = 1000  # games


class Progress(NamedTuple):
    games: int
    won: float  # the share of the latest games


@contextmanager
def open_run(path: Path, start: Path | None = None) -> Iterator["Run"]:
    """Resume the run in a folder, or begin one from these weights or from nothing.

    Raises `SimulationError` or `BadWeights`.
    """
    given = read(start, weights.load) if start else None
    origin = hashlib.sha256(start.read_bytes()).hexdigest() if start else ""
    path.mkdir(parents=True, exist_ok=True)
    folder = Folder(path)
    try:
        held = lock_on(folder.checkpoint).acquire(blocking=False)
    except Timeout:
        raise SimulationError(f"another training is running in {path}") from None
    with held:
        checkpoint, best = folder.read_checkpoint(), folder.read_best()
        if start and (checkpoint.origin != origin if checkpoint else best):
            raise SimulationError(
                f"{path} holds a run that did not begin from those weights: "
                "leave out --from to resume it, or name a new folder"
            )
        if not checkpoint:
            trained = given or best
            learner = Learner.starting_from(trained or untrained(), is_trained=bool(trained))
            checkpoint = Checkpoint(learner, origin=origin)
            folder.write_checkpoint(checkpoint)
        if not best:
            folder.write_best(checkpoint.learner.average)
        yield Run(folder, checkpoint)


class Run:
    """The latest weights play the games; `folder.best` holds the last that passed the gate."""

    def __init__(self, folder: Folder, checkpoint: Checkpoint) -> None:
        self.folder, self._checkpoint = folder, checkpoint
        self._memory = deque(folder.read_episodes(self.games), MEMORY)

    @property
    def games(self) -> int:
        return self._checkpoint.games

    @property
    def ungated(self) -> int:
        """The games that have been learned from since the last gate."""
        return self.games - self._checkpoint.gated

    @property
    def latest(self) -> Network:
        learned, games = self._checkpoint.learner.average, list(self._memory)[-SETTLING_GAMES:]
        return settled(learned, games) if games else learned

    def train(
        self, pool: Pool, games: int, budget: int, gate_games: int
    ) -> Iterator[Progress | Verdict]:
        """Go on until so many games have been played in all. Yields after each round and gate."""
        while self.games < games or self.ungated:
            if self.games >= games or self.ungated >= GATE_AFTER:
                work = partial(duel, self.latest, read(self.folder.best, weights.load), budget)
                verdict = Verdict.of(_played(pool, work, gate_seeds(self.games, gate_games)))
                self.abide_by(verdict)
                yield verdict
            else:
                seeds = training_seeds(self.games, min(ROUND, games - self.games))
                self.learn_from(_played(pool, partial(play, self.latest, budget), seeds))
                latest = list(self._memory)[-LATELY:]
                yield Progress(self.games, fmean(episode.won for episode in latest))

    def learn_from(self, episodes: Sequence[Episode]) -> None:
        checkpoint = self._checkpoint
        self.folder.write_round(self.games, episodes)
        self._memory += episodes
        checkpoint.games += len(episodes)
        random, picker = np.random.default_rng(self.games), Random(self.games)
        if not checkpoint.learner.steps:
            blank = blank_network(features_of(episodes), random)
            checkpoint.learner = Learner.starting_from(blank, is_trained=False)
        memory = list(self._memory)[-max(self.games // 2, SHORTEST_MEMORY) :]
        for _ in range(LESSONS):
            checkpoint.learner.study(picker.sample(memory, min(LESSON_GAMES, len(memory))), random)
        self.folder.write_checkpoint(checkpoint)
        self.folder.forget_before(self.games - MEMORY)

    def abide_by(self, verdict: Verdict) -> None:
        if verdict.passed:
            self.folder.write_best(self.latest)
        self._checkpoint.gated = self.games
        self.folder.write_checkpoint(self._checkpoint)


def _played(pool: Pool, work: Callable[[int], T], seeds: range) -> list[T]:
    return list(pool.map(only_if_alike(["planner"], work), seeds))
