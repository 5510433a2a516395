"""Shadow cards: advancing, reinforcing, and the three orders."""

import pytest

from fellowship.content.decks import BACK_OF
from tests.kit import seat, table

ELF = {"elven": 1}


def shadow(**keys):
    return table(seat("gimli"), phase="shadow", **keys)


@pytest.mark.parametrize(("threat", "cards"), list(enumerate([2, 2, 3, 3, 4, 4, 5])))
def test_the_threat_rate_counts_the_shadow_cards(threat, cards):
    assert shadow(threat=threat)["turn"]["shadow_cards_left"] == cards


def test_flipped_cards_are_discarded_once_all_are_resolved_and_the_next_seat_plays():
    game = shadow().flip("umbar_pink_eye")
    assert game["shadow_discard"] == []
    game.flip("rhun_pink_hunt")
    assert game["shadow_discard"] == ["umbar_pink_eye", "rhun_pink_hunt"]
    assert game["turn"] == {"player": 1, "phase": "actions", "actions": {}}


def test_the_next_card_has_the_back_that_was_showing():
    game = shadow().flip("umbar_pink_eye", "reinforce")
    assert {BACK_OF[card] for card in game.moves} == {"banner"}


def test_an_empty_shadow_deck_is_formed_again_from_the_discard_pile():
    game = shadow(shadow_discard=sorted(BACK_OF.keys() - {"umbar_pink_eye"}))
    game.flip("umbar_pink_eye")
    assert game["shadow_discard"] == []
    assert "umbar_pink_eye" not in game.moves


def test_an_advance_moves_every_troop_on_the_line_one_step_and_no_other():
    game = shadow(shadow={"moria": 4, "hollin": 1, "dunland": 2}, troops={"moria": ELF})
    game.flip("moria_lime_eye")
    assert game["shadow"] == {"hollin": 4, "tharbad": 1, "dunland": 2}
    assert (game.dice, game["eye"]) == (0, "mordor")


def test_troops_at_the_end_of_the_line_stay_and_fight():
    game = shadow(shadow={"rivendell": 2}, troops={"rivendell": ELF}).flip("moria_lime_eye")
    assert (game.shadow_at("rivendell"), game.dice, game["eye"]) == (2, 2, "mordor")


def test_battles_are_fought_from_the_end_of_the_line_with_three_dice_at_most():
    game = shadow(shadow={"moria": 5, "bree": 1}, troops={"hollin": ELF, "weather_hills": ELF})
    game.flip("moria_lime_eye").roll("rout")
    fought = [(roll.location, roll.dice) for roll in game.events("roll_began")]
    assert fought == [("weather_hills", 1), ("hollin", 3)]


def test_an_undefended_haven_falls_at_once_if_there_is_no_battle():
    game = shadow(shadow={"weather_hills": 1}).flip("moria_lime_eye")
    assert (game.site("rivendell"), game.hope) == ("stronghold", 3)


def test_an_undefended_haven_falls_when_the_first_battle_ends():
    game = shadow(
        shadow={"weather_hills": 1, "hollin": 1, "moria": 1}, troops={"tharbad": ELF, "hollin": ELF}
    ).flip("moria_lime_eye")
    assert game.site("rivendell") == "haven"
    assert (game.roll("rout").site("rivendell"), game.dice) == ("stronghold", 1)


def test_reinforcing_adds_a_troop_and_fights_before_the_order():
    game = shadow(troops={"umbar": ELF}).flip("umbar_pink_eye", "reinforce")
    assert (game["shadow"], game.dice, game["eye"]) == ({"umbar": 1}, 1, "mordor")
    assert game.roll("rout")["eye"] == "eriador"


@pytest.mark.parametrize("card", ["umbar_pink_eye", "dunland_lime_eye"])
def test_a_haven_is_not_reinforced_but_the_order_is_still_given(card):
    game = shadow(sites={card.split("_")[0]: "haven"}).flip(card, "reinforce")
    assert (game["shadow"], game["eye"]) == ({}, "eriador")


@pytest.mark.parametrize(("eye", "dice"), [("eriador", 2), ("rohan", 0)])
def test_the_eye_searches_only_if_it_was_already_on_frodo(eye, dice):
    assert shadow(eye=eye, nazgul={"eriador": 2}).flip("umbar_pink_eye", "reinforce").dice == dice


def hunt(**nazgul):
    return shadow(nazgul=nazgul).flip("rhun_pink_hunt", "reinforce")


def test_a_hunt_moves_the_two_nearest_nazgul_outside_frodos_region():
    game = hunt(eriador=1, rhudaur=1, gondor=1, mordor=1)
    assert game["nazgul"] == {"eriador": 2, "enedwaith": 1, "mordor": 1}


def test_a_hunt_never_moves_one_nazgul_twice():
    assert hunt(gondor=1)["nazgul"] == {"enedwaith": 1}


def test_the_current_player_settles_a_hunts_ties():
    game = hunt(misty_mountains=1, rhovanion=1, haradwaith=1)
    assert game.options("fly misty_mountains") == {"enedwaith", "rhudaur"}
    game.play("fly misty_mountains rhudaur")
    assert (game.options("fly"), game.seats()) == ({"rhovanion rohan", "haradwaith gondor"}, {0})


def deploy(eye, **nazgul):
    return shadow(eye=eye, nazgul=nazgul).flip("umbar_pink_deploy", "reinforce")


def test_three_nazgul_deploy_from_mordor():
    assert deploy("dale", mordor=4, rohan=5)["nazgul"] == {"dale": 3, "mordor": 1, "rohan": 5}


def test_once_mordor_is_empty_they_deploy_from_the_region_that_then_has_most():
    game = deploy("gondor", mordor=1, rohan=4, dale=3, rhudaur=1)
    assert game.options("fly") == {"rohan gondor", "dale gondor"}


def test_nazgul_never_deploy_from_the_eyes_own_region():
    assert deploy("dale", dale=5, rohan=1)["nazgul"] == {"dale": 6}


def test_with_the_eye_in_mordor_they_are_called_home():
    game = deploy("mordor", mordor=3, rohan=5, dale=1)
    assert game["nazgul"] == {"mordor": 6, "rohan": 2, "dale": 1}
