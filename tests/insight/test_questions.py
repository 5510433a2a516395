"""What the page, the terminal and the bots ask about a game."""

import pytest

from fellowship import Game, IllegalMove, insight
from fellowship.engine.plugs import OBJECTIVES
from tests.kit import position, seat, table


def concerned(game, text):
    return insight.concerned(game.game, game.game.moves()[game.moves.index(text)])


def test_the_prompt_names_who_must_answer():
    game = table(seat("gimli"), seat("frodo_sam", "eagles"))
    assert insight.prompt(game.game)[:2] == ("actions", 0)
    assert insight.prompt(game.play("play eagles").game).seat == 1
    assert insight.prompt(table(seat("gimli"), phase="draw").game).seat is None
    assert insight.prompt(table(seat("gimli"), hope=0).game) is None


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_every_objective_starts_with_something_left_to_do(objective):
    parts = insight.progress(Game.new(objectives=[objective], seed=1))[objective]
    assert all(0 <= part.have <= part.need for part in parts)
    assert any(part.have < part.need for part in parts)


def test_progress_counts_each_army_up_to_what_is_needed():
    troops = {"north_ithilien": {"gondor": 2, "elven": 3}}
    game = table(seat("gimli"), objectives="challenge_sauron", troops=troops)
    parts = insight.progress(game.game)["challenge_sauron"]
    armies = {part.subject: (part.have, part.need) for part in parts if part.kind == "troops"}
    assert armies == {"rohirrim": (0, 2), "elven": (2, 2), "gondor": (2, 3)}


def test_progress_counts_the_symbols_of_the_player_who_must_pay():
    game = table(seat("gimli", "resistance " * 4), seat("frodo_sam", "resistance dale_resistance"))
    assert insight.progress(game.game)["destroy_the_ring"][-1][:3] == ("symbols", 2, 5)


def test_a_completed_objectives_parts_stay_met():
    parts = insight.progress(table(seat("gimli"), done="avenge_balin").game)["avenge_balin"]
    assert [part.have for part in parts] == [1, 2]


def test_allowances_follow_four_plus_one():
    game = table(seat("gimli eomer")).play("dwarven_craft gimli", "muster gimli 1")
    assert insight.allowances(game.game) == {"gimli": (2, 2, 0, False), "eomer": (0, 1, 0, True)}
    assert list(insight.allowances(game.play("travel eomer edoras").game)) == ["eomer"]
    assert insight.allowances(game.play("end_actions").game) == {}


def test_obstacles_say_why_an_action_is_not_open():
    game = table(seat("gimli@bree legolas")).play("walk_silently legolas", "dwarven_craft gimli")
    assert insight.obstacles(game.game, "gimli") == {
        "travel": None,
        "fellowship": "no_partner",
        "prepare": "not_in_haven",
        "muster": "no_muster_here",
        "attack": "no_shadow_troops",
        "capture": "no_stronghold",
        "dwarven_craft": "used",
    }
    assert insight.obstacles(game.game, "legolas")["travel"] == "shut_out"
    assert insight.obstacles(game.game, "frodo_sam")["travel"] == "not_their_turn"


def test_a_fellowship_or_moving_anothers_character_needs_their_agreement():
    game = table(seat("gimli@the_shire merry_pippin", "eriador_valor"))
    assert concerned(game, "fellowship gimli eriador_valor frodo_sam") == {1}
    assert concerned(game, "travel gimli bree") == set()
    game.play("travel gimli bree")
    assert concerned(game, "bring frodo_sam") == concerned(game, "bring_all") == {1}
    assert concerned(game, "bring merry_pippin") == set()


def test_an_event_that_moves_anothers_character_needs_their_agreement():
    game = table(seat("gimli", "eagles")).play("play eagles")
    assert concerned(game, "pick_character frodo_sam") == {1}
    assert concerned(game, "pick_character gimli") == set()


def test_a_real_table_may_show_a_card_whose_back_we_thought_was_another():
    game = table(seat("gimli"), phase="shadow", shadow_deck=[{"back": "banner"}])
    assert not game.can("umbar_pink_eye")
    assert insight.insist(game.game, "umbar_pink_eye")[0].card == "umbar_pink_eye"


def test_a_real_table_cannot_show_a_card_that_is_in_a_hand():
    game = table(seat("gimli", "dale_valor"), phase="draw").game
    with pytest.raises(IllegalMove, match="unknown result"):
        insight.insist(game, "dale_valor")
    assert insight.conceivable(table(seat("gimli")).game) == []


def test_spending_anothers_goods_needs_their_agreement():
    friend = seat("frodo_sam@hollin arwen", "friendship valor")
    game = table(seat("gimli", "elven_cloaks"), friend)
    game.play("play elven_cloaks", "pick_character frodo_sam")
    assert concerned(game, "pick_location moria") == {1}
    assert concerned(game, "pick_location tharbad") == set()

    game = table(seat("gimli", "council_of_elrond"), friend)
    game.play("play council_of_elrond", "bring gimli", "set_out")
    assert concerned(game, "give_token valor player_2 player_1") == {1}

    game = table(seat("gimli"), friend, phase="shadow").flip("wheels_of_saruman")
    assert concerned(game, "give_up_goods player_2") == {1}
    assert concerned(game, "give_up_hope") == set()


def test_a_real_table_may_show_a_shadow_card_that_we_thought_discarded():
    game = table(seat("gimli"), phase="shadow", shadow_discard=["umbar_pink_eye"])
    insight.insist(game.game, "umbar_pink_eye")
    assert (game["shadow_discard"], game["turn"]["flipped"]) == ([], ["umbar_pink_eye"])


def test_a_card_insisted_on_takes_the_seen_back_with_it():
    written = position(turn={"phase": "shadow"}, shadow_discard=["umbar_pink_eye"])
    game = Game.from_position(written | {"shadow_deck": [{"back": "banner"}]}, manual_chance=True)
    insight.insist(game, "umbar_pink_eye")
    assert [str(move) for move in game.moves()] == ["flag", "banner"]
