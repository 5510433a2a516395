"""A training run: rounds of self-play and study, in a folder from which it can be resumed."""

import multiprocessing
import os
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import IO, Any, Final, NamedTuple

import numpy as np

from fellowship.bots.network import Network
from fellowship.bots.sight import slots
from fellowship.bots.training.learning import Learner, blank_network
from fellowship.bots.training.model.setup import fold
from fellowship.bots.training.selfplay import Episode, features_of, play

FORMAT: Final = 1
ROUND: Final = 200  # games
MEMORY: Final = 40_000  # games
SHORTEST_MEMORY: Final = 2000  # beyond that, the older and worse half of the games is left out
LESSONS: Final = 2  # a round, each with its targets worked out afresh
LESSON_GAMES: Final = 600
_BY_TURN: Final = Episode._fields[:-1]
_UNTRAINED: Final = blank_network(np.zeros((1, slots.COUNT)), np.random.default_rng(0))
_PARTS: Final = ("network", "average", "momentum", "variance")


class Progress(NamedTuple):
    games: int
    won: float  # the share of the latest games


@contextmanager
def _replacing(path: Path) -> Iterator[IO[bytes]]:
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        yield file
    draft.replace(path)


class Run:
    """`weights.npz` in the folder is always the best so far, ready to ship."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.games = folder, 0
        self.learner: Learner | None = None
        self.memory: deque[Episode] = deque(maxlen=MEMORY)
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.npz").exists():
            self._resume()

    def train(self, games: int, workers: int) -> Iterator[Progress]:
        """Go on until so many games have been played in all. Yields after each round."""
        os.environ["OMP_NUM_THREADS"] = "1"  # for the workers: their matrices are small
        with multiprocessing.get_context("spawn").Pool(workers) as pool:
            while self.games < games:
                network = self.learner.average if self.learner else _UNTRAINED
                numbers = range(self.games, min(self.games + ROUND, games))
                self.learn_from(pool.map(partial(play, fold(network)), numbers, chunksize=10))
                latest = list(self.memory)[-5 * ROUND :]
                yield Progress(self.games, sum(episode.won for episode in latest) / len(latest))

    def learn_from(self, episodes: Sequence[Episode]) -> None:
        self._save_round(episodes)
        self.memory += episodes
        self.games += len(episodes)
        self._save(self._study())

    def _study(self) -> Learner:
        random, picker = np.random.default_rng(self.games), Random(self.games)
        memory = list(self.memory)[-max(self.games // 2, SHORTEST_MEMORY) :]
        if self.learner is None:
            self.learner = Learner.starting_from(blank_network(features_of(memory), random))
        for _ in range(LESSONS):
            self.learner.study(picker.sample(memory, min(LESSON_GAMES, len(memory))), random)
        return self.learner

    def _save_round(self, episodes: Sequence[Episode]) -> None:
        *by_turn, won = zip(*episodes, strict=True)
        arrays: dict[str, Any] = dict(zip(_BY_TURN, map(np.concatenate, by_turn), strict=True))
        with _replacing(self.folder / f"games-{self.games:07}.npz") as file:
            np.savez(file, turns=[len(episode.luck) for episode in episodes], won=won, **arrays)

    def _save(self, learner: Learner) -> None:
        arrays = {
            f"{part}.{name}": array
            for part in _PARTS
            for name, array in getattr(learner, part)._asdict().items()
        }
        with _replacing(self.folder / "checkpoint.npz") as file:
            np.savez(file, format=FORMAT, games=self.games, steps=learner.steps, **arrays)
        with _replacing(self.folder / "weights.npz") as file:
            learner.average.save(file)
        for first, path in self._rounds():
            if first + ROUND < self.games - MEMORY:
                path.unlink()

    def _rounds(self) -> list[tuple[int, Path]]:
        paths = sorted(self.folder.glob(f"games-{'[0-9]' * 7}.npz"))
        return [(int(path.stem.removeprefix("games-")), path) for path in paths]

    def _resume(self) -> None:
        with np.load(self.folder / "checkpoint.npz") as saved:
            if saved["format"] != FORMAT or len(saved["network.mean"]) != slots.COUNT:
                raise ValueError("its checkpoint was made by another version of the planner")
            network, average, momentum, variance = (
                Network._make(saved[f"{part}.{name}"] for name in Network._fields)
                for part in _PARTS
            )
            self.learner = Learner(network, average, momentum, variance, int(saved["steps"]))
            self.games = int(saved["games"])
        for first, path in self._rounds():
            if first < self.games:
                with np.load(path) as saved:
                    cuts = saved["turns"].cumsum()[:-1]
                    turns = (np.split(saved[name], cuts) for name in _BY_TURN)
                    self.memory += map(Episode, *turns, saved["won"].tolist())
