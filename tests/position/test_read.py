"""Positions written by hand, and those that are refused."""

import json

import pytest

from fellowship import Game, InvalidPosition
from fellowship.content.decks import BACK_OF
from tests.kit import position, seat, table

BARE = {"eye": "eriador", "players": [{"characters": ["frodo_sam"]}, {"characters": ["gandalf"]}]}
WRITTEN = {
    "hope": 4,
    "threat": 1,
    "difficulty": "heroic",
    "eye": "eriador",
    "nazgul": {"eriador": 2, "mordor": 7},
    "shadow": {"dunland": 3},
    "troops": {"helms_deep": {"rohirrim": 2, "elven": 1}},
    "sites": {"moria": "haven", "erebor": "stronghold"},
    "characters": {"frodo_sam": "tharbad", "legolas": "bree", "eowyn": "edoras"},
    "away": ["gandalf"],
    "objectives": {"confront_the_balrog": "done", "destroy_the_ring": "open"},
    "player_discard": ["eagles"],
    "shadow_discard": ["drums_of_war"],
    "player_deck": [{"cards": 3, "skies_darken": False}, {"cards": 13, "skies_darken": True}],
    "players": [
        {"characters": ["frodo_sam", "legolas"], "hand": ["rohan_valor"], "tokens": {"stealth": 1}},
        {"characters": ["gandalf", "eowyn"], "hand": [], "tokens": {}},
    ],
    "turn": {"player": 0, "phase": "actions", "actions": {"legolas": 2}, "acting": "legolas"},
}


def test_only_the_eye_and_the_players_are_required():
    read = Game.from_position(BARE).position()
    assert (read["hope"], read["threat"], read["difficulty"]) == (6, 0, "introductory")
    assert read["characters"] == {"frodo_sam": "the_shire", "gandalf": "tharbad"}
    assert read["objectives"] == {"destroy_the_ring": "open"}
    assert read["turn"] == {"player": 0, "phase": "actions", "actions": {}}
    assert not any(read[key] for key in ("nazgul", "shadow", "troops", "sites", "away"))


def test_a_position_is_written_back_in_the_same_way():
    read = Game.from_position(WRITTEN).position()
    assert {key: read[key] for key in WRITTEN} == WRITTEN


def test_the_default_deck_has_a_pile_for_each_skies_darken_to_come():
    game = table(seat("gimli", "eagles dale_valor"), threat=1)
    assert [pile["cards"] for pile in game["player_deck"]] == [19, 18, 18]  # 47 + 5 + 3 cards
    assert game["events_in_deck"] == 5


def test_an_objectives_set_up_troops_are_not_added_again():
    assert table(seat("gimli"), objectives="staff_is_broken")["shadow"] == {}


def test_a_position_with_no_hope_is_lost():
    assert table(seat("gimli"), hope=0).game.outcome == "lost"


def test_a_game_resumes_in_the_middle_of_a_roll():
    game = table(seat("frodo_sam", "resistance"), nazgul={"eriador": 2})
    game.play("travel frodo_sam bree", "weary")
    resumed = Game.from_position(json.loads(json.dumps(game.position)), manual_chance=True)
    resumed.play("slip")
    assert (resumed.position(), resumed.moves()) == (game.play("slip").position, game.game.moves())


@pytest.mark.parametrize(
    ("faces", "edit", "complaint"),
    [
        ([], {"pending": []}, "roll: no pending step"),
        (["rout"], {}, "roll.faces: unknown face 'rout'"),
        (["slip"] * 7, {}, "roll: 8 dice, but the box has 7"),
    ],
)
def test_a_roll_needs_dice_that_the_box_has_and_the_steps_that_end_it(faces, edit, complaint):
    rolling = table(seat("frodo_sam"), nazgul={"eriador": 1}).play("travel frodo_sam bree").position
    rolling["roll"]["faces"] = faces
    with pytest.raises(InvalidPosition, match=f"^{complaint}"):
        Game.from_position(rolling | edit)


def test_a_half_made_move_needs_the_pieces_that_it_is_about():
    game = table(seat("gimli@bree legolas@bree"), troops={"bree": {"elven": 1}})
    game.play("travel gimli tharbad", "bring_troops 1 elven")
    with pytest.raises(InvalidPosition, match=r"^pending: .* cannot be finished"):
        Game.from_position(game.position | {"troops": {}})


def test_places_repeated_in_a_step_do_not_multiply_its_moves():
    game = table(seat("gimli", "gwaihir"), troops={"bree": {"elven": 2}})
    rallying = game.play("play gwaihir", "pick_location tharbad").position
    rallying["pending"][0]["destinations"] *= 50
    assert Game.from_position(rallying).moves() == game.game.moves()


def test_a_game_resumes_in_the_middle_of_a_payment():
    game = table(seat("gimli@moria", "valor " * 3 + "dale_valor"), troops={"moria": {"elven": 1}})
    game.play("capture gimli valor+valor+valor")
    resumed = Game.from_position(json.loads(json.dumps(game.position)), manual_chance=True)
    resumed.play("spend_card dale_valor")
    assert resumed.position() == game.play("spend_card dale_valor").position


def players(*seats):
    return {"players": position(*seats)["players"]}


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"hoep": 6}, "position: unknown key 'hoep'; did you mean 'hope'"),
        ({"eye": None}, "eye: is missing"),
        ({"eye": "bree"}, "eye: unknown region"),
        ({"hope": 9}, "hope: must be a whole number from 0 to 8"),
        ({"hope": True}, "hope: must be a whole number"),
        ({"hope": 16**9999}, "hope: must be a whole number"),
        ({"threat": 7}, "threat: must be"),
        ({"difficulty": "easy"}, "difficulty: unknown"),
        ({"nazgul": {"mordor": 5, "dale": 5}}, "nazgul: 10 Nazgûl"),
        ({"nazgul": [1]}, "nazgul: must be a table"),
        ({"shadow": {"bre": 1}}, "shadow: unknown location 'bre'; did you mean 'bree'"),
        ({"shadow": {"bree": -1}}, "shadow.bree: must be"),
        ({"shadow": {"bree": 30, "nurn": 19}}, "shadow: 49 shadow troops"),
        ({"troops": {"bree": {"ents": 1}}}, "troops.bree: unknown army"),
        ({"troops": {"bree": {"elven": 5}, "nurn": {"elven": 5}}}, "troops: 10 elven troops"),
        ({"sites": {"bree": "inn"}}, "sites.bree: unknown site"),
        ({"characters": {"gimli": "bree"}}, "characters.gimli: gimli is not among"),
        ({"away": ["frodo_sam"]}, "away: frodo_sam never leaves"),
        ({"away": ["gandalf"], "characters": {"gandalf": "bree"}}, "away: gandalf is also on"),
        ({"away": "gandalf"}, "away: must be a list"),
        ({"objectives": {"avenge_balin": "won"}}, "objectives.avenge_balin: unknown status"),
        ({"progress": {"oathbreakers": ["ride"]}}, "progress.oathbreakers: .* not among"),
        ({"progress": {"destroy_the_ring": ["ride"]}}, "progress.destroy_the_ring.0: unknown mark"),
        ({"player_discard": ["eagles", "eagles"]}, "player_discard: duplicate eagles"),
        ({"player_discard": ["darken_hollin"]}, "player_discard.0: unknown"),
        ({"player_discard": ["eagles"] * 201}, "player_discard: has more than 200"),
        ({"shadow_discard": ["drums_of_war"] * 2}, "shadow_discard: duplicate"),
        ({"player_deck": [{"cards": 99}]}, "player_deck: 99 region cards and events"),
        ({"player_deck": [{"cards": 1, "skies_darken": True}] * 13}, "player_deck: 13 Skies"),
        ({"player_deck": [{"cards": 1, "skies_darken": 1}]}, "player_deck.0.skies_darken: must"),
        ({"players": []}, "players: must list from 1 to 5"),
        ({"players": [{"characters": ["gimli"]}]}, "players: one of them must have frodo_sam"),
        (players(seat("gimli"), seat("gimli")), "players.1.characters: duplicate gimli"),
        (players(seat("gimli arwen eomer")), "players.0.characters: must list from 1 to 2"),
        (players(seat("gimli", "eagles"), seat("arwen", "eagles")), "players.1.hand: duplicate"),
        (players(seat("gimli", "valor " * 5), seat("arwen", "valor " * 5)), "players: 10 valor"),
        ({"turn": {"player": 2}}, "turn.player: must be"),
        ({"turn": {"phase": "tea"}}, "turn.phase: unknown phase"),
        ({"turn": {"actions": {"gandalf": 5}}}, "turn.actions.gandalf: must be"),
        ({"turn": {"solo": "gandalf"}}, "turn.solo: the marker is only for a solo game"),
        ({"turn": {"used": ["keen_site"]}}, "turn.used.0: .* did you mean 'keen_sight'"),
        ({"shadow_removed": sorted(BACK_OF)[:26]}, "shadow_removed: too few"),
        ({"turn": {"round": 1}}, "turn: unknown key"),
        ({"pending": [{"step": "dance"}]}, "pending.0.step: unknown step"),
        ({"pending": [{"step": "throw", "dice": "two"}]}, "pending.0.dice: must be"),
        ({"pending": [{"step": "apply_battle"}]}, "pending: .* cannot be finished on this board"),
    ],
)
def test_a_faulty_position_is_refused_by_the_name_of_its_field(fault, complaint):
    with pytest.raises(InvalidPosition, match=f"^{complaint}"):
        Game.from_position(BARE | fault)


@pytest.mark.parametrize("junk", [None, 7, "position", []])
def test_what_is_no_table_is_no_position(junk):
    with pytest.raises(InvalidPosition):
        Game.from_position(junk)
