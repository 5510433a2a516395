import gc
import os
import subprocess
import sys

import pytest

from fellowship import Game, IllegalMove
from fellowship.bots import BOTS, make_bot, plan
from fellowship.insight import prompt
from tests.kit import seat, table
from tests.random_play.rich import rich_position

THINKERS = ["scripted", "planner"]


def played(bot, game, moves):
    texts = []
    while len(texts) < moves and not game.outcome:
        texts.append(bot.choose(game).text)
        game.play(texts[-1])
    return texts


def test_an_unknown_bot_is_refused_with_the_nearest():
    with pytest.raises(ValueError, match="planner"):
        make_bot("planer")


def test_a_finished_game_has_no_move_to_choose():
    game, bot = Game.new(seed=1), make_bot("random", 1)
    played(bot, game, 10_000)
    with pytest.raises(IllegalMove, match="over"):
        bot.choose(game)


def test_dice_and_cards_are_chosen_when_they_are_left_to_the_table():
    game = Game.new(seed=1, manual_chance=True)
    drawn = {make_bot("planner", seed).choose(game) for seed in range(10)}
    assert len(drawn) > 1
    assert drawn <= set(game.moves())


@pytest.mark.parametrize("name", BOTS)
def test_the_luck_ahead_cannot_change_a_choice_nor_a_choice_the_game(name):
    game = Game.new(3, "standard", seed=4)
    position = game.position()
    copies = [game.copy(seed=1), game.copy(seed=2)]
    assert len({make_bot(name, 7).choose(copy) for copy in copies}) == 1
    assert [copy.position() for copy in copies] == [position] * 2
    assert played(make_bot("random", 1), copies[0], 40) == played(
        make_bot("random", 1), game.copy(seed=1), 40
    )


def test_a_seed_gives_the_same_moves_in_any_process():
    script = (
        "from fellowship import Game; from fellowship.bots import make_bot\n"
        "game, bot = Game.new(3, 'standard', seed=5), make_bot('scripted', 5)\n"
        "for _ in range(30): print(move := bot.choose(game)); game.play(move)"
    )
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    here = played(make_bot("scripted", 5), Game.new(3, "standard", seed=5), 30)
    assert elsewhere.stdout.splitlines() == here


@pytest.mark.parametrize("seed", range(12))
def test_it_plays_on_from_rich_positions_and_from_the_middle_of_effects(seed):
    game, stranger = Game.from_position(rich_position(seed), seed), make_bot("random", seed)
    for _ in range(3):
        played(stranger, game, 4)
        if not game.outcome:
            assert make_bot("scripted", seed).choose(game) in game.moves()


@pytest.mark.parametrize("seed", range(100, 108))
def test_beside_people_it_makes_only_its_own_moves_and_never_holds_them_up(seed):
    game = Game.from_position(rich_position(seed), seed)
    bot, person = make_bot("scripted", seed), make_bot("random", seed)
    people = range(1, len(game.position()["players"]))
    for _ in range(8):
        if game.outcome:
            break
        move = bot.choose_for(game, {0})
        assert move.seat == 0 if move else prompt(game).seat != 0
        game.play(move or person.choose_for(game, people))


def at_mount_doom(belongings="", **keys):
    return table(seat("frodo_sam@mount_doom", "resistance " * 5 + belongings), **keys)


@pytest.mark.parametrize("name", THINKERS)
def test_it_destroys_the_ring_when_it_can(name):
    game = at_mount_doom(hope=8).game
    played(make_bot(name, 1), game, 20)
    assert game.outcome == "won"


@pytest.mark.parametrize("name", THINKERS)
def test_it_calls_on_sam_to_survive_a_search(name):
    game = at_mount_doom("friendship", hope=2, nazgul={"eriador": 9})
    game.play("destroy_the_ring frodo_sam", "weary", "weary", *["slip"] * 4)
    played(make_bot(name, 1), game.game, 3)
    assert game.game.outcome == "won"


def test_out_of_turn_it_passes_rather_than_play_a_persons_event():
    game = table(seat("frodo_sam", "tom_bombadil"), seat("gimli"), hope=1).game
    assert make_bot("planner", 1).choose_for(game, {1}) is None


def test_out_of_turn_it_saves_a_haven_from_the_next_card():
    game = table(
        seat("frodo_sam"),
        seat("gimli", "orc_infighting"),
        phase="shadow",
        hope=3,
        shadow={"weather_hills": 2},
    ).game
    bot = make_bot("planner", 1)
    for _ in range(2):
        if move := bot.choose_for(game, {1}):
            game.play(move)
    assert "weather_hills" not in game.position()["shadow"]


def test_it_can_pay_for_the_last_change_to_a_roll_that_another_player_accepts():
    game = table(
        seat("frodo_sam@bree", "tom_bombadil"),
        seat("gimli@rivendell", "valor rohan_valor"),
        phase="shadow",
        shadow={"weather_hills": 1},
        troops={"rivendell": {"elven": 2}},
    )
    game.flip("moria_lime_eye").play("overrun", "show_valor gimli")
    assert make_bot("planner", 1).choose_for(game.game, {1}) in game.game.moves()


def assert_passes(game):
    assert game.seats() == {0, 1}
    assert make_bot("planner", 1).choose_for(game.game, {1}) is None
    assert plan(game.game, seats=[1]).moves == ()


def test_it_spends_nothing_on_another_players_roll_that_lies_well():
    game = table(
        seat("frodo_sam@bree"),
        seat("gimli@rivendell", "tom_bombadil"),
        phase="shadow",
        hope=8,
        shadow={"weather_hills": 1},
        troops={"rivendell": {"elven": 2}},
    )
    assert_passes(game.flip("moria_lime_eye").play("rout"))


def test_it_keeps_an_idle_event_between_another_players_two_darkenings():
    game = table(
        seat("gimli"),
        seat("frodo_sam", "tom_bombadil"),
        phase="draw",
        hope=8,
        player_deck=[{"cards": 1, "skies_darken": True}, {"cards": 9, "skies_darken": True}],
    )
    game.draw("darken_hollin", "darken_tharbad").play("resolve_first darken_tharbad")
    assert_passes(game)


def test_it_pays_to_reroll_another_players_search_that_would_lose_the_game():
    game = table(seat("frodo_sam"), seat("gimli@bree", "resistance"), hope=1, nazgul={"eriador": 1})
    game.play("travel frodo_sam bree", "weary")
    assert make_bot("planner", 1).choose_for(game.game, {1}).verb == "reroll"


def test_a_refused_move_is_left_out_of_the_plan():
    game = at_mount_doom(hope=8).game
    move = make_bot("scripted", 1).choose_for(game, {0}, refused={"destroy_the_ring frodo_sam"})
    assert move.verb != "destroy_the_ring"


@pytest.mark.parametrize("hope", [2, 4])
def test_with_the_deck_empty_it_throws_for_the_ring_rather_than_wait(hope):
    game = at_mount_doom(hope=hope, player_deck=[], nazgul={"eriador": 9}).game
    assert "destroy_the_ring frodo_sam" in played(make_bot("planner", 1), game, 6)


def test_thinking_leaves_the_garbage_collector_as_it_found_it():
    game = Game.new(2, "introductory", "first_game", seed=1)
    for collect, was_on in ((gc.disable, False), (gc.enable, True)):
        collect()
        make_bot("scripted", 1).choose(game)
        assert gc.isenabled() == was_on
