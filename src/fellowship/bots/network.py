"""The learned correction to the hand-written score."""

from functools import cache
from importlib.resources import files
from typing import IO, Final, NamedTuple

import numpy as np

from fellowship.bots.sight import slots
from fellowship.bots.sight.brief import Floats

FORMAT: Final = 1
WORTH: Final = np.array(slots.WORTH)
ACTION: Final = 0.07  # what an action is worth, in log-odds
# The two outputs, both log-odds. Promise also credits a lost game for how far it got.
PROMISE, WIN = range(2)


class Network(NamedTuple):
    """Two hidden layers, beside paths straight from the features and the hand-written score."""

    mean: Floats
    scale: Floats
    hand_share: Floats  # the say that the hand-written score keeps in a choice; a single number
    bias: Floats
    by_hand: Floats  # what that score counts for in each output
    straight: Floats
    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats

    def inputs(self, features: Floats) -> Floats:
        inputs = features - self.mean
        inputs *= self.scale
        return inputs

    def layers(self, inputs: Floats, hand_score: Floats) -> tuple[Floats, Floats, Floats]:
        """For each row of inputs: both hidden layers and the outputs."""
        one = np.maximum(inputs @ self.first + self.first_bias, 0)
        two = np.maximum(one @ self.second + self.second_bias, 0)
        outputs = self.bias + hand_score[:, None] * self.by_hand
        return one, two, outputs + inputs @ self.straight + two @ self.last

    def hand_score(self, features: Floats) -> Floats:
        """In log-odds, and against that of an average position."""
        worth = (ACTION * WORTH).astype(self.mean.dtype)
        scores: Floats = features @ worth - self.mean @ worth
        return scores

    def outputs(self, features: Floats) -> Floats:
        return self.layers(self.inputs(features), self.hand_score(features))[-1]

    def cast(self, dtype: type) -> "Network":
        return Network._make(array.astype(dtype) for array in self)

    def save(self, file: IO[bytes]) -> None:
        np.savez(file, format=FORMAT, **self.cast(np.float32)._asdict())


def load(file: IO[bytes]) -> Network:
    with np.load(file) as arrays:
        if arrays["format"] != FORMAT or len(arrays["mean"]) != slots.COUNT:
            raise ValueError("these weights were trained for another version of the planner")
        return Network._make(arrays[name] for name in Network._fields).cast(np.float64)


@cache
def shipped() -> Network:
    with (files(__package__) / "weights.npz").open("rb") as file:
        return load(file)
