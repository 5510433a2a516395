from random import Random

from fellowship.bots.judge import Judge
from fellowship.bots.lookahead import LEAST_BUDGET, best_for_the_next, handed_on, next_turns
from fellowship.bots.search import Search
from fellowship.bots.sight import Positions
from fellowship.bots.sight.atlas import PLACE
from fellowship.game import state_of
from tests.kit import seat, table


class OnlyHope(Judge):
    def _fresh_scores(self, rows):
        return (Positions(self._outlook, rows).hope / 10).tolist()


def besieging():
    """Aragorn, who is next, can Capture Isengard with the troop that Gimli stands by."""
    return table(
        seat("gimli@fords_of_isen"),
        seat("aragorn@edoras", "valor valor valor"),
        troops={"fords_of_isen": {"rohirrim": 1}},
        hope=3,
    ).game


def test_the_turn_is_handed_on_with_no_cards_drawn_and_the_first_left_as_it_was():
    state = state_of(besieging())
    after = handed_on(state)
    assert (state.player, after.player) == (0, 1)
    assert (after.hands, after.player_deck) == (state.hands, state.player_deck)


def gains(*ends, leaders):
    found = next_turns(OnlyHope(None, ends[0]), Random(0), 600, ends, leaders)
    return [round(gain, 6) for _, gain in found]


def test_each_leader_gets_a_next_turn_of_its_own_and_a_follower_only_tries_theirs():
    armed = state_of(besieging())
    unarmed = armed.copy()
    unarmed.troops.clear()
    assert gains(unarmed, armed, unarmed, leaders=3) == [0, 0.2, 0]
    assert gains(armed, unarmed, armed, leaders=1) == [0.2, 0, 0.2]
    assert gains(unarmed, armed, leaders=1) == [0, 0]


class Aimless(OnlyHope):
    """Likes it a little when the troop wanders off to Sarn Ford, too far for Aragorn."""

    def _fresh_scores(self, rows):
        batch = Positions(self._outlook, rows)
        return (batch.hope / 10 + 0.05 * batch.troops[PLACE["sarn_ford"]]).tolist()


def chosen(budget, seats):
    game = besieging()
    state = state_of(game)
    search = Search(Aimless(None, state), Random(0), budget, seats)
    return best_for_the_next(search, state, search.best(state, game.moves())).state


def test_a_small_gain_now_is_given_up_for_the_next_players_greater_one():
    assert "sarn_ford" in chosen(LEAST_BUDGET - 1, [0, 1]).troops
    assert "sarn_ford" not in chosen(2 * LEAST_BUDGET, [0, 1]).troops


def test_it_looks_ahead_to_a_turn_that_somebody_else_will_play():
    assert "sarn_ford" not in chosen(2 * LEAST_BUDGET, [0]).troops
