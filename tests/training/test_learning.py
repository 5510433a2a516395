import io

import numpy as np
import pytest

from fellowship.bots.network import WIN
from fellowship.bots.sight import inputs
from fellowship.training.episodes import Episode, features_of, load_round, save_round
from fellowship.training.learning import LAMBDA, blank_network, gradients, lambda_returns

COUNT = len(inputs().names)


def test_the_gradients_are_those_of_the_loss():
    random = np.random.default_rng(1)
    features, targets = random.random((8, COUNT)) / 10, random.random((8, 2))
    network = blank_network(features, random).cast(np.float64)
    network.last[:] = random.normal(size=network.last.shape)

    def loss():
        outputs = network.outputs(features)
        return (np.logaddexp(0, outputs) - targets * outputs).sum() / len(features)

    for name, slope in gradients(network, *network.readings(features), targets).items():
        weights, before = getattr(network, name), loss()
        nudge = 1e-7 * random.normal(size=weights.shape)
        weights += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=1e-2, abs=1e-11)


def test_a_target_blends_the_next_turn_with_the_end():
    won = Episode.of(np.zeros((3, COUNT)), np.array([[0, 0], [0, 0], [1, 0.75]]), True)
    targets = lambda_returns([won, won], np.zeros((6, 2)))[:, WIN]  # log-odds of an even chance
    assert targets[1:3] == pytest.approx([(1 - LAMBDA) * 0.5 + LAMBDA * 0.75, 0.75])
    assert targets[3:] == pytest.approx(targets[:3])


def test_a_round_keeps_its_games():
    random = np.random.default_rng(1)
    features = random.integers(2, size=(5, COUNT)).astype(np.float32)
    features[:, inputs().number["road_length"]] = 12.5
    rewards, file = random.random((5, 2), np.float32), io.BytesIO()
    parts = [(slice(2), True), (slice(2, 5), False)]
    save_round([Episode.of(features[rows], rewards[rows], won) for rows, won in parts], file)
    first, second = load_round(file)
    assert np.array_equal(features_of([first, second]), features)
    assert np.array_equal(second.rewards, rewards[2:])
    assert (first.won, second.won) == (True, False)
