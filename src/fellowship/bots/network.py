"""The learned correction to the scripted score."""

from typing import Final, NamedTuple, Protocol

import numpy as np

from fellowship.bots.sight import Description, inputs
from fellowship.bots.sight.arrays import Array

ACTION: Final = 0.07  # what an action is worth, in log-odds
# The two outputs, both log-odds. Promise also credits a lost game for how far it got.
PROMISE, WIN = range(2)


class Network(NamedTuple):
    """Two hidden layers, beside paths straight from the inputs and the scripted score."""

    mean: Array
    scale: Array
    hand_share: Array  # the say that the scripted score keeps in a choice; a single number
    bias: Array
    by_hand: Array  # what that score counts for in each output
    straight: Array
    first: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array

    def layers(self, first: Array, straight: Array, by_hand: Array) -> tuple[Array, Array, Array]:
        """Both hidden layers and the outputs, from each position's sums along the three paths."""
        one = np.maximum(first + self.first_bias, 0)
        two = np.maximum(one @ self.second + self.second_bias, 0)
        return one, two, self.bias + by_hand[:, None] * self.by_hand + straight + two @ self.last

    def readings(self, features: Array) -> tuple[Array, Array]:
        """For features by position and input: the scaled inputs, and the scripted score."""
        centred = features - self.mean
        return centred * self.scale, centred @ (ACTION * inputs().worth).astype(centred.dtype)

    def run(self, scaled: Array, by_hand: Array) -> tuple[Array, Array, Array]:
        return self.layers(scaled @ self.first, scaled @ self.straight, by_hand)

    def outputs(self, features: Array) -> Array:
        return self.run(*self.readings(features))[-1]

    def cast(self, dtype: type) -> "Network":
        return Network._make(array.astype(dtype) for array in self)


class Mind(Protocol):
    def scores(self, seen: Description) -> Array:
        """How good each position is, in log-odds."""


class ByHand:
    def scores(self, seen: Description) -> Array:
        return ACTION * inputs().worth.take(seen.inputs) @ seen.values


class Trained:
    """A network, with its scaling folded into its weights so that absent inputs cost nothing."""

    def __init__(self, network: Network) -> None:
        self._network = network = network.cast(np.float64)
        learned = np.hstack((network.first, network.straight)) * network.scale[:, None]
        self._paths = np.column_stack((learned, ACTION * inputs().worth))
        self._average = network.mean @ self._paths

    def _judged(self, seen: Description) -> tuple[Array, Array]:
        sums = seen.values.T @ self._paths.take(seen.inputs, axis=0) - self._average
        width, by_hand = len(self._network.first_bias), sums[:, -1]
        return self._network.layers(sums[:, :width], sums[:, width:-1], by_hand)[-1], by_hand

    def outputs(self, seen: Description) -> Array:
        """By position and output."""
        return self._judged(seen)[0]

    def scores(self, seen: Description) -> Array:
        outputs, by_hand = self._judged(seen)
        log_odds: Array = outputs[:, PROMISE] + self._network.hand_share * by_hand
        return log_odds
