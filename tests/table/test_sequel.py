"""The game that is offered when one is over."""

from dataclasses import replace

import pytest

from fellowship import Game
from fellowship.history import Chronicle
from fellowship.table.sequel import sequel
from tests.kit import position, seat


def begun(*seats, **keys):
    return Chronicle.from_position(position(*seats, **keys), manual_chance=True)


def ended(chronicle, outcome):
    over = {"hope": 0} if outcome == "lost" else {"objectives": {"destroy_the_ring": "done"}}
    chronicle.replace_position(chronicle.position | over)
    assert chronicle.game.outcome == outcome
    return chronicle


def test_there_is_none_while_the_game_goes_on():
    assert sequel(begun()) is None


@pytest.mark.parametrize(
    ("level", "harder", "scenario"),
    [("introductory", "standard", "first_game"), ("standard", "heroic", None)],
)
def test_a_win_leads_to_the_next_difficulty_and_keeps_a_scenario_meant_for_it(
    level, harder, scenario
):
    chronicle = ended(begun(difficulty=level), "won")
    chronicle.setup = replace(chronicle.setup, scenario="first_game")
    told = {"difficulty": harder, "scenario": scenario, "objectives": None, "characters": None}
    assert sequel(chronicle) == told


@pytest.mark.parametrize(("level", "outcome"), [("standard", "lost"), ("legendary", "won")])
def test_a_loss_or_the_hardest_win_leads_to_the_same_set_up(level, outcome):
    chronicle = begun(seat("frodo_sam gimli"), seat("eowyn legolas"), difficulty=level)
    assert sequel(ended(chronicle, outcome)) == {
        "difficulty": level,
        "scenario": None,
        "objectives": ["destroy_the_ring"],
        "characters": [["frodo_sam", "gimli"], ["eowyn", "legolas"]],
    }


def test_whoever_was_replaced_has_their_seat_again():
    seats = seat("boromir gimli"), seat("frodo_sam eowyn")
    chronicle = begun(*seats, away=["boromir"], done="boromirs_honor", objectives="shieldmaiden")
    chronicle.play("dwarven_craft gimli")
    chronicle.play("faramir")
    again = Game.new(**sequel(ended(chronicle, "lost"))).position()
    assert [each["characters"] for each in again["players"]] == [s["characters"] for s in seats]
