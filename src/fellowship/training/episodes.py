"""What is remembered of a training game, and rounds of them in files."""

from collections.abc import Sequence
from typing import IO, NamedTuple

import numpy as np

from fellowship.bots.sight import inputs
from fellowship.bots.sight.arrays import Array
from fellowship.bots.weights import arrays_in, by_name, heading, input_names


class Episode(NamedTuple):
    """Each array has a row for every turn, as its actions ended."""

    measures: Array
    signs: Array  # eight to a byte
    rewards: Array  # by output: the result in the last turn, less the luck until the next row
    won: bool

    @classmethod
    def of(cls, features: Array, rewards: Array, won: bool) -> "Episode":
        measures, signs = np.hsplit(features, [inputs().measures])
        packed = np.packbits(signs > 0, axis=1)
        return cls(measures.astype(np.float16), packed, rewards.astype(np.float32), won)


def features_of(episodes: Sequence[Episode]) -> Array:
    """By turn and input."""
    measures = np.concatenate([episode.measures for episode in episodes])
    packed = np.concatenate([episode.signs for episode in episodes])
    signs = np.unpackbits(packed, axis=1, count=len(inputs().names) - inputs().measures)
    return np.hstack((measures, signs), dtype=np.float32)


def save_round(episodes: Sequence[Episode], file: IO[bytes]) -> None:
    np.savez_compressed(
        file,
        **heading(),
        features=features_of(episodes).T.astype(np.float16),
        rewards=np.concatenate([episode.rewards for episode in episodes]),
        turns=[len(episode.rewards) for episode in episodes],
        won=[episode.won for episode in episodes],
    )


def load_round(file: IO[bytes]) -> list[Episode]:
    """Raises `BadWeights`."""
    with arrays_in(file) as arrays:
        cuts = arrays["turns"].cumsum()[:-1]
        features = np.split(by_name(arrays["features"], input_names(arrays)).T, cuts)
        games = zip(
            features, np.split(arrays["rewards"], cuts), arrays["won"].tolist(), strict=True
        )
        return [Episode.of(*game) for game in games]
