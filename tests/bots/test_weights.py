import io
import zipfile
from pathlib import Path

import numpy as np
import pytest

from fellowship import Game
from fellowship.bots import weights
from fellowship.bots.judge import look_at
from fellowship.bots.network import Trained
from fellowship.bots.sight import inputs
from fellowship.game import state_of

BY_INPUT = ("mean", "scale", "straight", "first")


def stored(**changes):
    """The arrays of the shipped file."""
    with weights.SHIPPED.open("rb") as file, np.load(file) as arrays:
        return dict(arrays) | changes


def loaded(arrays):
    file = io.BytesIO()
    np.savez(file, **arrays)
    return weights.load(file)


def judged(network):
    return Trained(network).outputs(look_at(state_of(Game.new(2, scenario="first_game", seed=1))))


def test_the_order_of_a_files_rows_does_not_matter():
    arrays = stored()
    backwards = {name: arrays[name][::-1] for name in ("inputs", *BY_INPUT)}
    assert all(map(np.array_equal, loaded(arrays | backwards), weights.shipped()))


def test_a_renamed_character_starts_at_zero_and_shifts_nothing_else():
    names = stored()["inputs"]
    network = loaded(stored(inputs=np.char.replace(names, b".gimli", b".gloin")))
    his = np.array([".gimli" in name for name in inputs().names])
    assert weights.shipped().first[his].any()
    assert not network.first[his].any()
    assert not network.straight[his].any()
    assert (network.scale[his] > 0).all()  # so that they can be learned
    assert np.array_equal(network.first[~his], weights.shipped().first[~his])


def test_the_quick_way_of_judging_agrees_with_the_one_that_training_uses():
    seen = look_at(state_of(Game.new(2, scenario="first_game", seed=1)))
    network = weights.shipped()
    np.testing.assert_allclose(judged(network), network.outputs(seen.in_full()), atol=1e-5)


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("baseline", 0),
        ("sheltered", 59),
        ("road_hope", 98),
        ("falls_later", 34),
        ("work_left.subdue_umbar", 169),
        ("shadow_at.hollin.3", 254),
    ],
)
def test_format_1_is_read_by_the_names_of_its_fixed_rows(name, row):
    sample = zipfile.Path(Path(__file__).parents[1] / "training/folder_1.zip", "weights.npz")
    network, raw = weights.load(io.BytesIO(sample.read_bytes())), np.load(sample.open("rb"))
    for field, array in network._asdict().items():
        if field in BY_INPUT:
            assert np.array_equal(array[inputs().number[name]], raw[field][row])
        else:
            assert np.array_equal(array, raw[field])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 3}, "newer version"),
        ({"mean": np.zeros(5)}, "5 rows"),
        ({"second": np.zeros((3, 3))}, "damaged"),
        ({"bias": np.array([np.nan, 0])}, "no numbers"),
        ({"bias": np.array([None, 0])}, "damaged"),  # which would need unpickling
    ],
)
def test_weights_that_cannot_play_are_refused(changes, cause):
    with pytest.raises(weights.BadWeights, match=cause):
        loaded(stored(**changes))


def test_a_file_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(weights, "LARGEST_FILE", 1000)
    with pytest.raises(weights.BadWeights, match="unpacks"):
        weights.shipped()
