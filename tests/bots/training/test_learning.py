import numpy as np
import pytest

from fellowship.bots.network import PROMISE, WIN, load
from fellowship.bots.sight import slots
from fellowship.bots.training.learning import LAMBDA, blank_network, gradients, lambda_returns
from fellowship.bots.training.model.desk import KINDS_OF_LUCK, LOST
from fellowship.bots.training.run import Run
from fellowship.bots.training.selfplay import CONSOLATION, Episode, features_of


def episodes(count):
    """Games of three turns, which are won when Frodo is sheltered."""
    games = []
    for i in range(count):
        features = np.zeros((3, slots.COUNT), np.float32)
        features[:, slots.SHELTERED] = i % 2
        games.append(Episode.of(features, np.zeros((3, KINDS_OF_LUCK)), bool(i % 2)))
    return games


def test_the_gradients_are_those_of_the_loss():
    random = np.random.default_rng(1)
    features, targets = random.random((8, slots.COUNT)) / 10, random.random((8, 2))
    network = blank_network(features, random).cast(np.float64)
    network.last[:] = random.normal(size=network.last.shape)

    def loss():
        outputs = network.outputs(features)
        return (np.logaddexp(0, outputs) - targets * outputs).sum() / len(features)

    slopes = gradients(network, network.inputs(features), network.hand_score(features), targets)
    for name, slope in slopes.items():
        weights, before = getattr(network, name), loss()
        nudge = 1e-7 * random.normal(size=weights.shape)
        weights += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=1e-2, abs=1e-11)


def test_a_target_blends_the_next_turn_with_the_end_and_leaves_luck_out():
    won = episodes(2)[1]
    won.luck[2, WIN] = 0.25
    targets = lambda_returns([won, won], np.zeros((6, 2)))[:, WIN]  # log-odds of an even chance
    assert targets[1:3] == pytest.approx([(1 - LAMBDA) * 0.5 + LAMBDA * 0.75, 0.75])
    assert targets[3:] == pytest.approx(targets[:3])


def test_a_lost_game_is_consoled_only_as_far_as_the_loss_was_to_be_expected():
    lost = episodes(1)[0]
    assert lost.rewards()[-1] == pytest.approx([CONSOLATION, 0])
    lost.luck[-1, LOST] = 0.75
    assert lost.rewards()[-1] == pytest.approx([CONSOLATION / 4, 0])


def test_an_episode_keeps_its_features():
    features = np.random.default_rng(1).integers(2, size=(3, slots.COUNT)).astype(np.float32)
    features[:, slots.ROAD] = 12.5
    episode = Episode.of(features, np.zeros((3, KINDS_OF_LUCK)), False)
    assert np.array_equal(features_of([episode]), features)


def test_a_resumed_run_learns_just_what_an_unbroken_one_does(tmp_path):
    whole, broken = Run(tmp_path / "whole"), Run(tmp_path / "broken")
    for run in (whole, broken, whole, None):
        (run or Run(tmp_path / "broken")).learn_from(episodes(20))
    weights = [(tmp_path / name / "weights.npz") for name in ("whole", "broken")]
    with weights[0].open("rb") as one, weights[1].open("rb") as other:
        networks = load(one), load(other)
    assert all(map(np.array_equal, *networks))
    lost, won = (networks[0].outputs(features_of([each]))[0, PROMISE] for each in episodes(2))
    assert won > lost
