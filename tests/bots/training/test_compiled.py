import numpy as np
import pytest

from fellowship import Game
from fellowship.bots import judge
from fellowship.bots.network import shipped
from fellowship.bots.sight import slots
from fellowship.bots.sight.brief import make_brief
from fellowship.bots.sight.packing import pack
from fellowship.bots.training import compiled, selfplay
from fellowship.bots.training.model.desk import KINDS_OF_LUCK, think
from fellowship.bots.training.model.setup import fold, lay_out
from fellowship.bots.training.translate import Program
from fellowship.game import state_of
from tests.random_play.rich import rich_position

needs_a_compiler = pytest.mark.skipif(not compiled.compiler(), reason="there is no C++ compiler")
pytestmark = pytest.mark.xdist_group("compiled")  # one process builds for all


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(compiled, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(compiled, "_FAST", ("-O1",))  # quicker to build


@needs_a_compiler
def test_the_compiled_features_are_the_plain_ones_to_the_last_bit():
    games = [Game.new(seed % 5 + 1, "legendary", seed=seed) for seed in range(40)]
    games += [Game.from_position(rich_position(seed)) for seed in range(80)]
    for state in (state_of(game) for game in games if not game.outcome):
        brief, rows = make_brief(state), [pack(state)]
        assert np.array_equal(compiled.describer(brief)(rows), judge.describer(brief)(rows))


@needs_a_compiler
def test_the_compiled_model_plays_whole_games_and_wins_some():
    folded = fold(shipped())
    episodes = [selfplay.play(folded, number) for number in range(25)]
    assert {episode.won for episode in episodes} == {False, True}
    for episode in episodes:
        assert (np.diff(episode.measures[:, slots.TURNS]) <= 0).all()


@needs_a_compiler
def test_the_compiled_network_thinks_as_the_plain_one_does():
    desk = lay_out(state_of(Game.new(seed=1)), fold(shipped()), 1)
    features, luck = np.zeros((2, slots.COUNT), np.float32), np.zeros((2, KINDS_OF_LUCK))
    compiled.play_compiled(desk, features, luck)
    outputs = desk.outputs.copy()  # from sums that were updated thousands of times
    think(desk)
    assert outputs == pytest.approx(desk.outputs, abs=0.01)


def lookup(key: int) -> int:
    return {1: 2}[key]


def test_what_cannot_be_translated_is_an_error():
    with pytest.raises(SyntaxError, match="lookup"):
        Program().refer(lookup)
