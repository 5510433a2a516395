import numpy as np
import pytest

from fellowship.bots import weights
from fellowship.bots.network import WIN
from fellowship.bots.sight import inputs
from fellowship.training.episodes import Episode, features_of
from fellowship.training.learning import sigmoid, untrained
from fellowship.training.settling import settled


def game(sheltered, result):
    features, rewards = np.zeros((2, len(inputs().names))), np.zeros((2, 2))
    features[:, inputs().number["sheltered"]], rewards[-1] = sheltered, result
    return Episode.of(features, rewards, result > 0.5)


def chances(network):
    return sigmoid(network.outputs(features_of([game(0, 0), game(1, 0)]))[::2, WIN])


def test_many_games_bring_the_chances_near_to_how_they_ended_and_few_change_little():
    start = untrained()._replace(bias=np.zeros(2, np.float32))
    games = [game(0, 0.4), game(1, 0.8)]
    without, with_it = chances(settled(start, games * 10))
    assert 0 < with_it - without < 0.01
    assert chances(settled(start, games * 20_000)) == pytest.approx([0.4, 0.8], abs=0.08)


def test_games_that_were_all_lost_leave_finite_weights_and_the_hidden_layers_as_they_were():
    start = weights.shipped()
    network = settled(start, [game(1, 0)] * 50)
    assert all(np.isfinite(array).all() for array in network)
    assert chances(network)[1] < chances(start)[1]
    assert np.array_equal(network.first, start.first)
