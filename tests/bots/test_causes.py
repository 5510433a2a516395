"""Causes of given moves, so that no test depends on what the planner would choose."""

import pytest

from fellowship import Game
from fellowship.bots import word_reason
from fellowship.bots.planning import are_equal, turns
from fellowship.bots.why import Explainer
from fellowship.bots.why.sieges import Siege
from tests.kit import seat, table
from tests.review.games import THROW, at_the_brink


def told(game, *moves):
    causes = Explainer(game.game).explain(moves).causes
    return [" ".join(map(word_reason, each)) for each in causes]


def test_a_distraction_is_for_the_searches_that_it_spares():
    hobbits = seat("frodo_sam merry_pippin@edoras", "friendship")
    game = table(hobbits, nazgul={"eriador": 2, "mordor": 7})
    lure = ("distract merry_pippin", "fly eriador rohan", "fly eriador rohan")
    assert "roll no dice rather than 2" in told(game, *lure, "travel frodo_sam bree")[0]


def test_a_shot_is_for_the_haven_that_its_line_leads_to():
    game = table(seat("legolas@woodland_realm", "stealth"), shadow={"old_forest_road": 1})
    assert "the Woodland Realm" in told(game, "sure_shot legolas old_forest_road")[0]


def test_a_passed_card_says_what_it_is_for():
    game = table(seat("gimli@bree", "eriador_resistance"), seat("frodo_sam@bree"))
    [cause] = told(game, "fellowship gimli eriador_resistance frodo_sam")
    assert "Frodo then has 1 of the 5 Resistance" in cause


def test_a_passed_card_is_said_to_be_with_the_character_who_got_it():
    game = table(seat("gimli@bree", "eriador_valor"), seat("boromir aragorn@bree"))
    [cause] = told(game, "fellowship gimli eriador_valor aragorn")
    assert "Aragorn then has 1 Valor" in cause


def test_a_card_may_be_passed_for_what_the_next_player_can_do_with_it():
    game = table(
        seat("gimli@edoras", "rohan_friendship"),
        seat("aragorn@edoras", "friendship resistance"),
        objectives="free_theoden",
    )
    [cause] = told(game, "fellowship gimli rohan_friendship aragorn")
    assert "if the cards allow, Aragorn can then complete “Free Théoden" in cause


def test_nothing_is_said_of_a_next_turn_that_would_be_the_same_without_the_step():
    game = table(
        seat("gimli@edoras", "rohan_friendship"),
        seat("aragorn@edoras", "friendship friendship resistance"),
        objectives="free_theoden",
    )
    assert "next turn" not in told(game, "dwarven_craft gimli")[0]


def test_a_step_that_another_needs_names_it():
    game = table(seat("merry_pippin@minas_tirith"))
    assert told(game, "loyal_friend merry_pippin", "muster merry_pippin 1")[0] == (
        "This Friendship pays for step 2."
    )


def test_what_troops_do_where_they_are_left_is_told_at_that_step():
    game = table(
        seat("gimli@osgiliath"), troops={"osgiliath": {"gondor": 1}}, objectives="challenge_sauron"
    )
    moves = ("travel gimli north_ithilien", "bring_troops 1 gondor", "travel gimli dagorlad")
    there, onward = told(game, *moves, "set_out")
    assert "1 of 3 Gondor troops in North Ithilien" in there
    assert "Gondor" not in onward


def test_only_the_step_that_completes_an_objective_says_so():
    game = table(
        seat("gimli@ered_luin"),
        troops={"ered_luin": {"dwarven": 2}},
        objectives="dwarven_lands",
    )
    first, second = told(game, "muster gimli 1", "muster gimli 1")
    assert first.startswith("Without it, step 2 would not complete “Lift Shadow")
    assert second.startswith("Completes “Lift Shadow")


def test_the_outlook_names_the_objective_served_and_what_it_still_takes():
    game = table(seat("gimli@bree"), shadow={"moria": 2}, objectives="avenge_balin")
    [aim] = Explainer(game.game).explain(["dwarven_craft gimli"]).outlook
    assert word_reason(aim).startswith(
        "Working towards “Avenge Balin!”: defeat 2 shadow troops in Moria, then capture it; "
    )


@pytest.mark.parametrize(("hope", "warned"), [(1, True), (8, False)])
def test_the_outlook_warns_when_this_turns_cards_may_lose_the_game(hope, warned):
    deck = [{"cards": 4, "skies_darken": True}]  # one draw in two, which costs 2 hope
    game = table(seat("gimli@bree"), hope=hope, eye="eriador", player_deck=deck)
    risk = Explainer(game.game).explain(["dwarven_craft gimli", "end_actions"]).outlook[-1]
    assert ("this turn's cards lose the game" in word_reason(risk)) == warned
    assert not warned or risk.amount >= 5


def test_a_turn_that_lets_a_haven_fall_overlooks_that_above_all():
    game = table(
        seat("eowyn@helms_deep"), troops={"helms_deep": {"rohirrim": 1}}, shadow={"helms_deep": 1}
    )
    away = ["travel eowyn edoras", "bring_troops 1 rohirrim"]
    lacks = Explainer(game.game).overlooked(away, ["muster eowyn 1"])
    assert word_reason(lacks) == "Keeps the haven in Helm's Deep, whose fall costs 3 hope."


def test_a_turn_that_could_win_overlooks_the_ring():
    lacks = Explainer(at_the_brink().game).overlooked(["end_actions"], [THROW])
    assert word_reason(lacks).startswith("Wins the game")


def test_one_lucky_try_makes_no_haven_safer():
    def siege(fell):
        return Siege(frozenset(range(fell)))

    assert siege(4).tenths < siege(5).tenths
    assert not siege(4).is_surely_safer_than(siege(5))
    assert siege(4).is_surely_safer_than(siege(12))


@pytest.mark.parametrize("seed", range(3))
def test_other_plans_differ_and_leave_the_first_as_it_is(seed):
    game = Game.new(3, "standard", seed=seed)
    found = turns(game, budget=450, most=3)
    assert found[0] == turns(game, budget=450)[0]
    assert 1 < len(found) == len({frozenset(turn.moves) for turn in found}) <= 3
    for turn in found:
        assert turn.win_chance <= found[0].win_chance or are_equal(
            turn.win_chance, found[0].win_chance
        )
        blind = game.copy(manual_chance=True)
        for move in turn.moves:
            blind.play(move)
        assert blind.is_chance


def test_the_same_gap_means_more_in_a_game_that_is_nearly_decided():
    assert are_equal(0.50, 0.52)
    assert not are_equal(0.96, 0.98)
