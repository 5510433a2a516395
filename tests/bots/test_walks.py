from random import Random

import pytest

from fellowship import Game
from fellowship.bots.judge import Judge
from fellowship.bots.search import Search
from fellowship.bots.sight import Positions
from fellowship.bots.walks import walks
from fellowship.game import state_of
from tests.kit import seat, table
from tests.random_play.rich import rich_position


def ends(game, may=lambda move: True):
    return {
        (walk.who, walk.state.where[walk.who], walk.troops): len(walk.travels)
        for walk in walks(state_of(game), may)
    }


def test_a_walk_gathers_the_troops_on_its_way_or_goes_alone():
    troops = {"edoras": {"rohirrim": 2}, "druadan_forest": {"gondor": 1}}
    found = ends(table(seat("gimli@edoras"), troops=troops).game)
    assert found["gimli", "minas_tirith", 3] == found["gimli", "minas_tirith", 0] == 2
    assert max(found.values()) == 4


def test_no_walk_makes_a_move_that_is_not_allowed():
    game = table(seat("gimli@edoras"), troops={"edoras": {"rohirrim": 2}}).game
    assert {troops for *_, troops in ends(game, lambda move: move.verb != "bring_troops")} == {0}
    assert not ends(game, lambda move: False)


@pytest.mark.parametrize("seed", range(12))
def test_every_walk_can_be_played(seed):
    game = Game.from_position(rich_position(seed), manual_chance=True)
    state = state_of(game)
    for walk in walks(state, lambda move: True) if state.phase == "actions" else ():
        trial = game.copy()
        for travel in walk.travels:
            for move in travel:
                trial.play(move)
        assert state_of(trial).where == walk.state.where
        assert state_of(trial).troops == walk.state.troops


class OnlyHope(Judge):
    """It gives no hint of the way to a reward."""

    def _fresh_scores(self, rows):
        return Positions(self._outlook, rows).hope.astype(float).tolist()


def test_the_search_finds_a_reward_that_comes_only_with_the_fourth_action():
    game = table(
        seat("aragorn@edoras", "valor valor valor"),
        troops={"edoras": {"rohirrim": 1}},
        hope=3,
    ).game
    state = state_of(game)
    plain = Search(OnlyHope(None, state), Random(0), 600, seats=[0])
    errands = Search(OnlyHope(None, state), Random(0), 600, seats=[0])
    plain.beam.errand_width = 0
    assert plain.best(state, game.moves()).state.hope == 3
    assert errands.best(state, game.moves()).state.hope == 5
