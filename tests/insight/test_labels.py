"""A label says what its move will do in the position at hand."""

import pytest

from fellowship import insight
from fellowship.game import legal_move
from fellowship.text import wording
from tests.kit import seat, table


def label(at, text, language="en"):
    move = legal_move(at.game, text)
    fields = insight.label_fields(at.game, move)
    return wording(language).move(move.verb, fields, insight.prompt(at.game), bare=True)


@pytest.mark.parametrize(
    ("card", "english", "polish"),
    [
        ("rhudaur_valor", "Give Rhudaur (Valor) to Arwen", "Oddaj kartę „{}” Arwenie"),
        ("rhudaur_stealth", "Take Rhudaur (Stealth) from Arwen", "Weź kartę „{}” od Arweny"),
    ],
)
def test_fellowship_says_who_gets_the_card(card, english, polish):
    at = table(seat("legolas@rivendell", "rhudaur_valor"), seat("arwen", "rhudaur_stealth"))
    move = f"fellowship legolas {card} arwen"
    assert label(at, move) == english
    assert label(at, move, "pl") == polish.format(wording("pl").name(card))


def test_bringing_everyone_names_those_who_are_still_to_join():
    troops = {"bree": {"elven": 2, "gondor": 1}}
    at = table(seat("legolas@bree"), seat("frodo_sam@bree"), troops=troops)
    at.play("travel legolas tharbad")
    assert label(at, "bring_all") == (
        "Bring everyone: Frodo & Sam, with 2 Elven troops and 1 Gondor troop"
    )
    at.play("bring frodo_sam")
    assert label(at, "bring_all") == "Bring everyone: 2 Elven troops and 1 Gondor troop"


@pytest.mark.parametrize(
    ("place", "expected"),
    [("tharbad", "Risk a search"), ("the_shire", "Go openly, as nobody searches there")],
)
def test_a_search_is_risked_only_where_there_would_be_one(place, expected):
    at = table(seat("frodo_sam@bree", "stealth"), shadow={"tharbad": 1})
    assert label(at.play(f"travel frodo_sam {place}"), "risk_search") == expected


def test_a_muster_names_its_army():
    assert label(table(seat("arwen")), "muster arwen 1") == "Muster 1 Elven troop"


def test_a_pledge_names_the_card_that_it_costs():
    at = table(seat("merry_pippin@rivendell", "rhudaur_friendship"), objectives="hobbits_pledge")
    assert label(at, "pledge merry_pippin") == "Pledge loyalty, discarding Rhudaur (Friendship)"


def test_a_cloaked_step_names_its_toll_and_a_ride_its_riders():
    cards = "elven_cloaks rohan_lends_horses stealth stealth friendship"
    at = table(seat("legolas@hollin", cards), seat("arwen@hollin"))
    cloaked = at.fork().play("play elven_cloaks", "pick_character legolas")
    assert label(cloaked, "pick_location moria").startswith("Travel to Moria, for a toll of 1 ")
    at.play("play rohan_lends_horses")
    assert label(at, "pick_location hollin") == "Horses for Legolas and Arwen in Hollin"


def test_tom_bombadil_says_which_of_his_gifts_it_is():
    at = table(
        seat("legolas@bree", "tom_bombadil"), troops={"bree": {"elven": 1}}, shadow={"bree": 1}
    )
    assert label(at, "play tom_bombadil").endswith("to raise hope")
    assert label(at.play("attack legolas 1", "rout"), "play tom_bombadil").endswith("reroll dice")
