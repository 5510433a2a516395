"""Fitting the network to remembered games: TD(λ), Adam, and a running average of the weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from fellowship.bots.network import Network
from fellowship.bots.sight import inputs
from fellowship.bots.sight.arrays import Array
from fellowship.training.episodes import Episode, features_of

LAYERS: Final = (128, 32)
LAMBDA: Final = 0.7
BATCH: Final = 512
RATE: Final = 5e-4
# These must settle first, or their errors would be spread over every feature.
_OVERALL: Final = ("bias", "by_hand")
BRISK: Final = 30
DECAY: Final = 0.2  # pulls the network back towards the scripted score
SLOWING: Final = 20_000  # the steps after which the rate is halved
AVERAGING: Final = 0.0015
TINY: Final = 1e-15  # keeps a dead unit's momentum from the subnormal numbers, which are slow


def sigmoid(log_odds: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-log_odds.clip(-30, 30)))
    return chances


def blank_network(features: Array, random: np.random.Generator) -> Network:
    """One that adds nothing yet to the scripted score, scaled for features like these."""
    (one, two), count = LAYERS, len(inputs().names)
    return Network(
        mean=features.mean(axis=0),
        scale=np.minimum(inputs().doubt, 1.2 / np.maximum(features.std(axis=0), 1e-3)),
        hand_share=np.array([0.2]),
        bias=np.array([-1.5, -3.0]),
        by_hand=np.array([0.2, 0.35]),
        straight=np.zeros((count, 2)),
        first=random.normal(0, 0.5 * count**-0.5, (count, one)),
        first_bias=np.zeros(one),
        second=random.normal(0, one**-0.5, (one, two)),
        second_bias=np.zeros(two),
        last=np.zeros((two, 2)),
    ).cast(np.float32)


def untrained() -> Network:
    """For the games that come before there are any to scale a network by."""
    return blank_network(np.zeros((1, len(inputs().names))), np.random.default_rng(0))


def lambda_returns(episodes: Sequence[Episode], outputs: Array) -> Array:
    """What each turn's outputs should be: a blend of the later turns' and the game's end.

    Taking each turn's luck off leaves the mean as it was, and makes one game teach like several.
    """
    values = sigmoid(outputs)
    lengths = np.array([len(episode.rewards) for episode in episodes])
    lasts = lengths.cumsum() - 1
    targets = np.concatenate([episode.rewards for episode in episodes])
    for back in range(1, lengths.max()):
        rows = lasts[lengths > back] - back
        targets[rows] += (1 - LAMBDA) * values[rows + 1] + LAMBDA * targets[rows + 1]
    return targets


def gradients(network: Network, scaled: Array, by_hand: Array, targets: Array) -> dict[str, Array]:
    """Of the mean cross-entropy, for each array that is learned."""
    one, two, outputs = network.run(scaled, by_hand)
    error = (sigmoid(outputs) - targets) / len(scaled)
    at_two = (error @ network.last.T) * (two > 0)
    at_one = (at_two @ network.second.T) * (one > 0)
    return {
        "bias": error.sum(axis=0),
        "by_hand": by_hand @ error,
        "straight": scaled.T @ error,
        "first": scaled.T @ at_one,
        "first_bias": at_one.sum(axis=0),
        "second": one.T @ at_two,
        "second_bias": at_two.sum(axis=0),
        "last": two.T @ error,
    }


@dataclass
class Learner:
    network: Network
    average: Network  # the one that plays
    momentum: Network
    variance: Network
    steps: int = 0

    @classmethod
    def starting_from(cls, network: Network, *, is_trained: bool) -> "Learner":
        """A trained one learns at a late rate, or its first few games would undo it."""
        momentum, variance = (Network._make(map(np.zeros_like, network)) for _ in range(2))
        own, average = (network.cast(np.float32) for _ in range(2))
        return cls(own, average, momentum, variance, SLOWING if is_trained else 0)

    def study(self, episodes: Sequence[Episode], random: np.random.Generator) -> None:
        """Go once through their turns."""
        scaled, by_hand = self.network.readings(features_of(episodes))
        targets = lambda_returns(episodes, self.average.run(scaled, by_hand)[-1])
        for rows in np.array_split(random.permutation(len(scaled)), len(scaled) // BATCH + 1):
            self._step(gradients(self.network, scaled[rows], by_hand[rows], targets[rows]))

    def _step(self, slopes: dict[str, Array]) -> None:
        self.steps += 1
        rate = RATE * min(self.steps / 200, 1) / (1 + self.steps / SLOWING)
        for name, slope in slopes.items():
            weights, average, momentum, variance = (
                getattr(each, name)
                for each in (self.network, self.average, self.momentum, self.variance)
            )
            momentum += 0.1 * (slope + TINY - momentum)
            variance += 0.01 * (slope * slope + TINY**2 - variance)
            step = momentum / (np.sqrt(variance) + 1e-7)
            weights -= rate * (BRISK * step if name in _OVERALL else step + DECAY * weights)
            average += max(AVERAGING, 6 / (self.steps + 6)) * (weights - average)
