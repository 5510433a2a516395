"""Searches and battles."""

import pytest

from tests.kit import seat, table


def search(nazgul, to="bree", goods="", others=(), **keys):
    game = table(seat("frodo_sam@sarn_ford", goods), *others, nazgul={"eriador": nazgul}, **keys)
    return game.play(f"travel frodo_sam {to}")


def attack(dice, at="bree", goods="", troops=None, shadow=3, others=(), **keys):
    troops = {at: troops or {"elven": 3}}
    game = table(seat(f"gimli@{at}", goods), *others, troops=troops, shadow={at: shadow}, **keys)
    return game.play(f"attack gimli {dice}")


@pytest.mark.parametrize(("nazgul", "shadow", "dice"), [(1, 3, 4), (0, 1, 1), (5, 5, 7)])
def test_a_search_has_a_die_for_each_nazgul_and_shadow_troop_up_to_seven(nazgul, shadow, dice):
    assert search(nazgul, shadow={"bree": shadow, "tharbad": 2}).play("decline").dice == dice


def test_with_no_dice_there_is_no_roll():
    assert search(0).game.at_rest


@pytest.mark.parametrize(
    ("face", "to", "hope"),
    [
        ("slip", "bree", 6),
        ("weary", "bree", 5),
        ("exposed", "bree", 5),
        ("recall", "bree", 6),
    ],
)
def test_what_a_search_die_costs(face, to, hope):
    assert search(1, to).roll(face).hope == hope


def test_a_haven_hides_frodo_from_exposed_but_not_from_weary():
    assert search(2, "the_shire").roll("exposed", "weary").hope == 5


def test_recall_sends_to_mordor_only_the_nazgul_that_are_there():
    game = search(1, shadow={"bree": 1}).play("decline").roll("recall", "recall")
    assert game["nazgul"] == {"mordor": 1}


def test_resistance_rerolls_a_die_as_often_as_it_is_spent():
    game = search(1, goods="resistance resistance").play("weary")
    game.play("reroll frodo_sam weary", "exposed", "reroll frodo_sam exposed", "slip")
    assert (game.hope, game.tokens(), game.game.at_rest) == (6, {}, True)


def test_only_players_with_frodo_may_reroll_and_the_current_player_accepts():
    others = seat("gimli@bree", "resistance"), seat("arwen@tharbad", "resistance")
    game = search(1, others=others).play("weary")
    assert (game.seats("reroll"), game.seats("accept_roll")) == ({1}, {0})


def test_valor_is_of_no_use_in_a_search():
    game = search(0, goods="valor", shadow={"bree": 1}).play("decline", "weary")
    assert game.game.at_rest


def test_the_game_is_lost_the_moment_that_hope_is_gone():
    game = search(2, hope=1).roll("weary", "weary")
    assert (game.game.outcome, game.hope, game.moves) == ("lost", 0, [])


@pytest.mark.parametrize(
    ("face", "at", "nazgul", "shadow", "friends"),
    [
        ("rout", "bree", 0, 2, 3),
        ("exchange", "bree", 0, 2, 2),
        ("exchange", "the_shire", 0, 2, 2),
        ("overrun", "bree", 0, 3, 2),
        ("overrun", "the_shire", 0, 3, 3),
        ("nazgul", "bree", 0, 3, 3),
        ("nazgul", "the_shire", 2, 3, 1),
    ],
)
def test_what_a_battle_die_removes(face, at, nazgul, shadow, friends):
    game = attack(1, at, nazgul={"eriador": nazgul, "rohan": 1}).roll(face)
    assert (game.shadow_at(at), game.troops_at(at)) == (shadow, {"elven": friends})


def test_losses_beyond_the_troops_there_are_ignored():
    game = attack(3, shadow=1, nazgul={"eriador": 1}).roll("exchange", "exchange", "nazgul")
    assert (game["shadow"], game["troops"], game.hope) == ({}, {}, 6)


def test_the_dice_apply_even_after_valor_has_removed_the_last_shadow_troop():
    game = attack(1, goods="valor valor", shadow=1).play("overrun", "show_valor gimli")
    assert (game["shadow"], game.troops_at("bree")) == ({}, {"elven": 2})
    assert game.tokens() == {"valor": 1}


def test_any_player_there_may_spend_valor_or_resistance_in_a_battle():
    others = seat("arwen@bree", "valor resistance"), seat("frodo_sam", "valor resistance")
    game = attack(1, others=others).play("overrun")
    assert game.seats("show_valor") == game.seats("reroll") == {1}


def test_the_current_player_picks_which_troops_fall():
    game = attack(1, troops={"elven": 1, "gondor": 1}).roll("overrun")
    assert (game.options("lose_troop"), game.seats()) == ({"elven bree", "gondor bree"}, {0})
    assert game.play("lose_troop gondor bree").troops_at("bree") == {"elven": 1}


def test_casualties_are_not_asked_when_all_must_fall():
    game = attack(2, troops={"elven": 1, "gondor": 1}).roll("overrun", "overrun")
    assert (game["troops"], game.game.at_rest) == ({}, True)


@pytest.mark.parametrize(("shadow", "site", "hope"), [(2, "stronghold", 3), (1, "haven", 6)])
def test_a_haven_falls_after_a_battle_only_if_shadow_troops_remain(shadow, site, hope):
    game = attack(1, "erebor", troops={"elven": 1}, shadow=shadow).roll("exchange")
    assert (game.site("erebor"), game.hope) == (site, hope)


def test_no_event_is_played_inside_a_roll():
    assert not attack(1, goods="valor orc_infighting").play("overrun").can("play")
