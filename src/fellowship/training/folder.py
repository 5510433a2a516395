"""A training run's files. Each is written whole, so a run that is killed can be resumed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import IO, Final, TypeVar

import numpy as np

from fellowship.bots import weights
from fellowship.bots.network import Network
from fellowship.bots.weights import BadWeights
from fellowship.history import replacing
from fellowship.training.episodes import Episode, load_round, save_round
from fellowship.training.learning import Learner

T = TypeVar("T")

_PARTS: Final = ("network", "average", "momentum", "variance")


@dataclass
class Checkpoint:
    learner: Learner
    games: int = 0
    gated: int = 0  # the games that had been played at the last gate
    origin: str = ""  # a digest of the weights that the run began from, if any


class Folder:
    """Reading raises `BadWeights`, naming the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.best = path / "weights.npz"
        self.checkpoint = path / "checkpoint.npz"

    def read_checkpoint(self) -> Checkpoint | None:
        return read(self.checkpoint, _load_checkpoint) if self.checkpoint.exists() else None

    def write_checkpoint(self, checkpoint: Checkpoint) -> None:
        learner = checkpoint.learner
        arrays = weights.heading() | {
            f"{part}.{name}": array
            for part in _PARTS
            for name, array in getattr(learner, part)._asdict().items()
        }
        arrays |= {"games": checkpoint.games, "gated": checkpoint.gated, "steps": learner.steps}
        with replacing(self.checkpoint) as file:
            np.savez(file, origin=checkpoint.origin, **arrays)

    def read_best(self) -> Network | None:
        return read(self.best, weights.load) if self.best.exists() else None

    def write_best(self, network: Network) -> None:
        with replacing(self.best) as file:
            weights.save(network, file)

    def read_episodes(self, played: int) -> Iterator[Episode]:
        """Not those of a round that the checkpoint missed, for it is played again."""
        for first, path in self._rounds():
            if first < played:
                yield from read(path, load_round)

    def write_round(self, first: int, episodes: Sequence[Episode]) -> None:
        with replacing(self.path / f"round-{first:09}.npz") as file:
            save_round(episodes, file)

    def forget_before(self, game: int) -> None:
        for (_, path), (following, _) in pairwise(self._rounds()):
            if following <= game:
                path.unlink()

    def _rounds(self) -> list[tuple[int, Path]]:
        paths = sorted(self.path.glob(f"round-{'[0-9]' * 9}.npz"))
        return [(int(path.stem.removeprefix("round-")), path) for path in paths]


def read(path: Path, load: Callable[[IO[bytes]], T]) -> T:
    with path.open("rb") as file:
        try:
            return load(file)
        except BadWeights as error:
            raise BadWeights(f"cannot use {path}: {error}") from error


def _load_checkpoint(file: IO[bytes]) -> Checkpoint:
    with weights.arrays_in(file) as arrays:
        network, average, momentum, variance = (
            weights.network_in(arrays, f"{part}.") for part in _PARTS
        )
        games = int(arrays["games"])
        return Checkpoint(
            Learner(network, average, momentum, variance, int(arrays["steps"])),
            games,
            # Format 1 had no gate: its best weights were always its latest.
            gated=int(arrays.get("gated", games)),
            origin=str(arrays.get("origin", "")),
        )
