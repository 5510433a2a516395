"""The public surface: moves, copies, manual chance and rest."""

import copy
import json
import pickle
import re
from fractions import Fraction
from pathlib import Path

import pytest

import fellowship
from fellowship import Game, IllegalMove, odds
from tests.kit import position, seat, table


def played_out(game):
    """The events of a game in which nobody does anything that they can avoid."""
    log = []
    while not game.outcome:
        moves = game.moves()
        idle = [move for move in moves if move.text in ("end_actions", "draw", "flip")]
        log += game.play((idle or moves)[0])
    return log


def searching():
    return table(seat("frodo_sam", "resistance"), nazgul={"eriador": 2}).play(
        "travel frodo_sam bree"
    )


def test_all_that_is_public_is_in_the_manual():
    manual = (Path(__file__).parent.parent / "docs" / "api.md").read_text(encoding="utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual))))
    records = (odds.Odds, odds.Result, odds.Forecast, odds.ComingCard, odds.Threat)
    public = {*fellowship.__all__, *odds.__all__, *(n for n in vars(Game) if n[0] != "_")}
    assert public.union(*(each.__annotations__ for each in records)) - named == set()


def test_one_seed_gives_one_game():
    assert (
        played_out(Game.new(seed=7)) == played_out(Game.new(seed=7)) != played_out(Game.new(seed=8))
    )


def test_a_move_is_played_by_itself_or_by_its_text():
    game, twin = Game.new(seed=1), Game.new(seed=1)
    move = game.moves()[0]
    assert (game.play(move), game.position()) == (twin.play(str(move)), twin.position())


@pytest.mark.parametrize("move", ["travel gimli nurn", "", None, 3, ["end_actions"]])
def test_an_illegal_move_changes_nothing(move):
    game = table(seat("gimli")).game
    before = game.position()
    with pytest.raises(IllegalMove, match="not a legal move"):
        game.play(move)
    assert game.position() == before


def test_a_mistyped_move_is_told_the_nearest():
    with pytest.raises(IllegalMove, match="the nearest is 'end_actions'"):
        Game.new(seed=1).play("end actions")


def test_a_finished_game_has_no_moves_and_stays_finished():
    game = Game.new(seed=1)
    assert played_out(game)[-1].kind == "game_ended"
    assert (game.moves(), game.is_chance) == ([], False)
    assert game.copy().outcome == Game.from_position(game.position()).outcome == "lost"
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play("end_actions")


def test_a_won_game_is_still_won_when_it_is_resumed():
    game = table(seat("frodo_sam@mount_doom", "resistance " * 5), hope=8)
    assert Game.from_position(game.play("destroy_the_ring frodo_sam").position).outcome == "won"


def test_what_a_game_hands_out_is_not_its_own():
    game = Game.new(seed=1)
    before = json.dumps(game.position())
    game.moves().clear()
    for value in game.position().values():
        if isinstance(value, dict | list):
            value.clear()
    assert game.moves()
    assert json.dumps(game.position()) == before


@pytest.mark.parametrize(
    "copied", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent_and_has_the_same_luck_ahead(copied):
    game = Game.new(seed=1)
    before, future = game.position(), played_out(copied(game))
    assert game.position() == before
    assert played_out(game) == future


def test_a_seeded_copy_knows_nothing_of_the_originals_luck():
    one, other = (Game.from_position(position(seat("gimli")), seed=seed) for seed in (1, 2))
    assert played_out(one.copy(seed=9)) == played_out(other.copy(seed=9)) != played_out(one)


def test_a_seeded_copy_of_a_manual_game_rolls_for_itself():
    game = searching().game
    assert (game.copy().is_chance, game.copy(seed=1).is_chance) == (True, False)


def test_a_manual_copy_stops_for_chance():
    game = Game.from_position(position(seat("gimli")), seed=1).copy(manual_chance=True)
    game.play("end_actions")
    assert game.is_chance


def test_chance_has_no_seat_and_dice_come_one_at_a_time():
    game = searching()
    odds = {
        str(move): Fraction(move.probability).limit_denominator() * 6 for move in game.game.moves()
    }
    assert (odds, game.seats()) == ({"slip": 2, "weary": 2, "exposed": 1, "recall": 1}, {None})
    assert game.play("slip").game.is_chance
    assert not game.play("slip").game.is_chance


def test_chance_stops_play_even_when_only_one_result_is_possible():
    game = table(seat("gimli"), phase="draw", player_deck_top=["eagles"]).game
    assert [(str(move), move.probability) for move in game.moves()] == [("eagles", 1)]


def test_a_manual_set_up_asks_for_every_card():
    game, asked = Game.new(2, manual_chance=True), 0
    while game.is_chance:
        assert sum(move.probability for move in game.moves()) == pytest.approx(1)
        game.play(game.moves()[0])
        asked += 1
    assert asked == 9 + 1 + 2 * 4  # shadow cards, the back that then shows, and the hands


def test_a_game_is_at_rest_before_the_first_player_card_and_each_shadow_card():
    game = table(seat("gimli"))
    moves = ("end_actions", "dale_valor", "rohan_valor", "umbar_pink_eye", "flag")
    assert [game.play(move).game.at_rest for move in moves] == [True, False, True, False, True]


def test_a_game_is_not_at_rest_inside_a_roll():
    game = searching()
    rests = [game.play(move).game.at_rest for move in ("slip", "weary", "accept_roll")]
    assert rests == [False, False, True]
