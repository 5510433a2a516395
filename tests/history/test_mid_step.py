"""Saves that commit 96ecc81 wrote in the middle of a rule that is played differently today."""

from pathlib import Path

import pytest

from fellowship import Game
from fellowship.history import load_save

SAVES = Path(__file__).with_name("mid_step")


def played_to_rest(game):
    game.play(game.moves()[0])
    return game if game.at_rest else played_to_rest(game)


@pytest.mark.parametrize("name", ["battle", "drums", "entmoot", "horses"])
def test_it_plays_on_from_each_of_its_moments(name):
    for position in load_save(SAVES / f"{name}.json").positions():
        game = Game.from_position(position, manual_chance=True)
        assert played_to_rest(game).position()["hope"] > 0


def test_a_half_chosen_company_of_riders_is_chosen_again():
    game = load_save(SAVES / "horses.json").game
    game.play("pick_location bree")
    assert set(game.position()["characters"].values()) == {"bree"}


def test_characters_who_were_to_march_without_an_ent_stay():
    game = load_save(SAVES / "entmoot.json").game
    assert (game.at_rest, game.position()["characters"]["gimli"]) == (True, "fangorn_forest")
