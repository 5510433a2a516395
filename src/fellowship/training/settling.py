"""Setting what each measure counts for by Newton's method, on top of what Adam has learned.

Adam's small steps hardly move a trained network in a few thousand games.
"""

from collections.abc import Sequence
from typing import Final

import numpy as np

from fellowship.bots.network import Network
from fellowship.bots.sight import inputs
from fellowship.training.episodes import Episode, features_of
from fellowship.training.learning import lambda_returns, sigmoid

CAUTION: Final = 3000  # the penalty on a change's square, for a measure of spread 1
BIAS_CAUTION: Final = 30  # or its error would be spread over every measure
LEAST_SPREAD: Final = 0.3  # or a rare measure could change by any amount
LEAST_CURVATURE: Final = 0.02  # keeps a step short where the games seem decided
STEPS: Final = 12  # each carries what the games' ends teach a few turns further back
GAMES_AT_A_TIME: Final = 500


def settled(network: Network, episodes: Sequence[Episode]) -> Network:
    """The network with its straight path from the measures, and its bias, fitted to these games."""
    starts, count = range(0, len(episodes), GAMES_AT_A_TIME), inputs().measures
    outputs = np.concatenate(
        [network.outputs(features_of(episodes[i : i + GAMES_AT_A_TIME])) for i in starts]
    )
    measures = np.concatenate([episode.measures for episode in episodes], dtype=np.float32)
    mean, spread = measures.mean(axis=0), np.maximum(measures.std(axis=0), LEAST_SPREAD)
    terms = np.column_stack(((measures - mean) / spread, np.ones(len(measures), np.float32)))

    chances = sigmoid(outputs)
    curvature = np.maximum((chances * (1 - chances)).max(axis=1), LEAST_CURVATURE)
    caution = np.diag([*[CAUTION] * count, BIAS_CAUTION])
    inverse = np.linalg.inv(terms.T * curvature @ terms + caution)
    change = np.zeros((count + 1, outputs.shape[1]), np.float32)
    for _ in range(STEPS):
        now = outputs + terms @ change
        errors = lambda_returns(episodes, now) - sigmoid(now)
        change += inverse @ (terms.T @ errors - caution @ change)

    slopes, straight = change[:-1] / spread[:, None], network.straight.copy()
    straight[:count] += slopes / network.scale[:count, None]
    bias = network.bias + change[-1] + (network.mean[:count] - mean) @ slopes
    return network._replace(straight=straight, bias=bias)
