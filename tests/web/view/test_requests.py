"""A request says what is asked, and whose things it would use."""

import random

from fellowship import insight
from fellowship.history import Chronicle
from fellowship.table.company import Request
from fellowship.text import wording
from fellowship.web.view.requests import MOST_NAMED, request_told
from tests.kit import position, seat
from tests.random_play import harness

GAMES = 25


def chronicle_of(*seats, **keys):
    names = ["Computer", "Ann"]
    return Chronicle.from_position(position(*seats, **keys), manual_chance=True, names=names)


def asking(chronicle, *moves, absent=()):
    request = Request(kind="consent", by=None, seat=0, moves=moves, seats=[1])
    return request_told(chronicle, request, absent)


def undoing(chronicle, steps):
    told = request_told(chronicle, Request(kind="undo", by=1, steps=steps, seats=[0]), ())
    return told["count"], told["words"]["en"]["moves"]


def hobbits(belongings=""):
    return chronicle_of(
        seat("merry_pippin@bree", belongings),
        seat("frodo_sam@bree", "eriador_valor"),
        troops={"bree": {"elven": 1}},
        shadow={"tharbad": 1},
    )


JOURNEY = ("travel merry_pippin tharbad", "bring_all")


def test_a_journey_names_whose_characters_go_and_the_search():
    words = asking(hobbits(), *JOURNEY)["words"]
    assert words["en"]["moves"] == [
        "Merry & Pippin: Travel to Tharbad · Bring everyone: Frodo & Sam, with 1 Elven troop"
    ]
    assert words["en"]["effects"] == [
        "Frodo & Sam, played by Ann, go to Tharbad.",
        "Merry & Pippin, played by Computer, go to Tharbad.",
        "Frodo will face a search.",
    ]
    assert words["pl"]["effects"][0] == "Frodo i Sam (gra: Ann) ruszają do Tharbadu."


def test_a_search_that_stealth_may_avoid_or_does_is_told_so():
    assert "may face" in asking(hobbits("stealth"), *JOURNEY)["words"]["en"]["effects"][-1]
    assert asking(hobbits("stealth"), *JOURNEY, "sneak")["words"]["en"]["effects"][-2:] == [
        "Computer uses up a Stealth token.",
        "Frodo will face no search.",
    ]


def test_a_haven_that_the_journey_abandons_is_told():
    chronicle = chronicle_of(
        seat("eowyn@helms_deep"),
        seat("frodo_sam@helms_deep"),
        hope=3,
        troops={"helms_deep": {"rohirrim": 1}},
        shadow={"helms_deep": 1},
    )
    *_, loss, end = asking(chronicle, "travel eowyn edoras", "bring_all")["words"]["en"]["effects"]
    assert loss.startswith("The haven in Helm's Deep will fall")
    assert end == "This loses the game."


def test_a_card_that_is_taken_is_told_so():
    told = asking(hobbits(), "fellowship merry_pippin eriador_valor frodo_sam", absent=[1])
    assert told["words"]["en"] == {
        "moves": ["Merry & Pippin: Take Eriador (Valor) from Frodo & Sam"],
        "effects": ["Ann gives the card Eriador (Valor) to Computer."],
        "instead": [],
    }
    assert not told["can_leave_behind"]


def test_a_flight_whose_end_is_not_chosen_says_so():
    chronicle = hobbits("eagles")
    chronicle.play("play eagles")
    words = asking(chronicle, "pick_character frodo_sam")["words"]["en"]
    assert words["moves"] == ["Have the Eagles carry Frodo & Sam"]
    assert words["effects"][0].startswith("Frodo & Sam, played by Ann, will be moved.")


def test_going_on_without_the_absent_is_told_beforehand():
    told = asking(hobbits(), *JOURNEY, absent=[1])
    assert told["can_leave_behind"]
    assert told["words"]["en"]["instead"] == ["Merry & Pippin, played by Computer, go to Tharbad."]


def test_an_undo_counts_and_names_actions_and_not_their_choices():
    chronicle = hobbits()
    trade = "fellowship merry_pippin eriador_valor frodo_sam"
    for move in (trade, JOURNEY[0], "bring_troops 1 elven", "set_out"):
        chronicle.play(move)
    journey = "Computer — Merry & Pippin: Travel to Tharbad · Bring 1 Elven troop"
    assert undoing(chronicle, 3) == (1, [journey])
    assert undoing(chronicle, 4) == (
        2,
        ["Computer — Merry & Pippin: Take Eriador (Valor) from Frodo & Sam", journey],
    )


def test_a_long_undo_is_counted_in_full_and_named_in_part():
    chronicle = hobbits()
    for hope in range(1, 9):
        chronicle.replace_position(chronicle.position | {"hope": hope})
    assert undoing(chronicle, 8) == (8, ["A correction of the position"] * MOST_NAMED)


def test_every_request_of_random_games_can_be_told():
    asked = 0
    for seed in range(GAMES):
        game, rng = harness.start(seed), random.Random(seed)
        chronicle = Chronicle.from_position(game.position(), seed)
        while not (game := chronicle.game).outcome:
            move = harness.pick(game, rng)
            if seats := insight.to_be_asked(game, move):
                words = asking(chronicle, move.text, absent=seats)["words"]["en"]
                owners = [wording("en").player(seat, chronicle.names) for seat in seats]
                assert all(owner in " ".join(words["effects"]) for owner in owners), words
                asked += 1
            chronicle.play(move)
        _, moves = undoing(chronicle, min(len(chronicle.entries), 10))
        assert not any("A move" in each for each in moves)
    assert asked >= GAMES
