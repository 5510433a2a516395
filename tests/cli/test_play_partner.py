"""`fellowship play` beside the computer, whose choices most of these tests script."""

from dataclasses import replace

import pytest

from fellowship import Game, coach, insight
from fellowship.history import Chronicle, load_save, write_save
from tests.cli.typing_in import run

WITH_GIMLI = ("travel arwen weather_hills", "bring gimli")


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    return tmp_path / "game.json"


@pytest.fixture
def wishes(monkeypatch):
    """Series of moves that the computer makes if it can. Otherwise it lets play go on."""
    wanted = []

    def advise(position, seats, names, refused=(), harder=False):
        game = Game.from_position(position, manual_chance=True)
        own = {move.text: move for move in game.moves() if move.seat in seats}
        moves = [text for text, move in own.items() if move.verb in insight.CLOSING]
        if wanted and wanted[0][0] in own and set(refused).isdisjoint(wanted[0]):
            moves = wanted[0] if "bring gimli" in wanted[0] else wanted.pop(0)
        elif not moves and insight.prompt(game).seat in seats:
            moves = list(own)[:1]
        return {"steps": list(coach.steps_of(game, moves, names))}

    monkeypatch.setattr(coach, "advise", advise)
    return wanted


def seated(save, mine=(), its=(), turn=0, paused=False, **position):
    players = [
        {"characters": ["frodo_sam", "gimli"], "hand": list(mine)},
        {"characters": ["arwen"], "hand": list(its)},
    ]
    start = {"eye": "mordor", "hope": 4, "players": players, "turn": {"player": turn}}
    chronicle = Chronicle.from_position(start | position, 1)
    chronicle.computers = [1]
    chronicle.settings = replace(chronicle.settings, computer_paused=paused)
    write_save(chronicle, save)


def play(save, *typed, options=()):
    done = run("play", "--save", save, "--lang", "en", *options, typed=typed)
    assert (done.code, done.err) == (0, "")
    return done.text


def made(save):
    return [(entry["seat"], entry["text"]) for entry in load_save(save).entries]


def test_the_planner_plays_its_turn_and_keeps_its_seat_but_not_its_name(save):
    options = ("--scenario", "first_game", "--seed", 1, "--computer", 1, "--stop", "never")
    text = play(save, *["no"] * 9, options=options)
    assert "The computer plays seat 1." in text
    assert "Computer\N{RIGHT SINGLE QUOTATION MARK}s plan 1. " in text
    kept = load_save(save)
    assert (kept.computers, kept.names, made(save)[0][0]) == ([0], ["", ""], 0)
    assert kept.entries[-1]["reveals"]
    play(save, options=("--computer", "none"))
    assert load_save(save).computers == []


def test_with_every_seat_it_plays_to_the_end(save, wishes):
    assert "Defeat" in play(save, options=("--players", 3, "--seed", 1, "--computer", "1,2,3"))


@pytest.mark.parametrize(("answer", "place"), [("y", "weather_hills"), ("n", "rivendell")])
def test_it_moves_a_persons_character_only_with_their_consent(save, wishes, answer, place):
    seated(save, turn=1, characters={"gimli": "rivendell"})
    wishes.append(WITH_GIMLI)
    assert "Gimli, played by Player 1, goes to the Weather Hills." in play(save, "what", "cards")
    assert made(save) == []
    play(save, answer)
    assert (1, "end_actions") in made(save)
    assert load_save(save).position["characters"]["gimli"] == place


def test_it_waits_for_a_person_who_could_play_but_only_once_before_the_draw(save, wishes):
    seated(save, mine=["tom_bombadil"], turn=1)
    text = play(save, options=("--stop", "always"))
    assert "Computer is about to: End the actions" in text
    assert " Pass " in text
    assert "Travel" not in text
    assert made(save) == []
    play(save, "end_actions", options=("--stop", "always"))
    assert made(save) == [(1, "end_actions"), (1, "draw")]


def test_it_does_not_wait_for_one_who_asked_it_not_to(save, wishes):
    seated(save, mine=["tom_bombadil"], turn=1)
    play(save, options=("--stop", "never"))
    assert load_save(save).position["turn"]["player"] == 0


def test_its_cards_are_its_own_to_play_and_it_passes_unseen(save, wishes):
    seated(save, its=["tom_bombadil"])
    text = play(save, "play tom_bombadil", "end_actions", options=("--stop", "always"))
    assert "is not a choice" in text
    assert "Play Tom Bombadil" not in text
    assert made(save)[:2] == [(0, "end_actions"), (0, "draw")]


def test_it_steps_in_before_the_actions_end_and_undo_takes_back_both(save, wishes):
    seated(save, its=["tom_bombadil"])
    wishes.append(["play tom_bombadil"])
    play(save, "travel gimli iron_hills", "end_actions")
    assert made(save)[:2] == [(0, "travel gimli iron_hills"), (1, "play tom_bombadil")]
    assert (0, "end_actions") not in made(save)
    assert "nothing to take back" in play(save, "undo", "undo")
    assert made(save) == []


def test_it_objects_to_a_ruinous_use_of_its_character(save, wishes, monkeypatch):
    monkeypatch.setattr(coach, "is_ruinous", lambda *_: True)
    seated(save, characters={"gimli": "rivendell"})
    text = play(save, "travel gimli weather_hills", "2", "no")
    assert "would cost the game dearly" in text
    assert made(save) == [(0, "travel gimli weather_hills")]


def test_a_hint_leaves_the_computers_cards_alone(save):
    seated(save, its=["lembas", "tom_bombadil"])
    assert "Computer —" not in play(save, "hint")
    assert "Player 2 —" in play(save, "hint", options=("--computer", "none"))


def test_paused_in_the_browser_it_keeps_still_until_told(save, wishes):
    seated(save, turn=1, paused=True)
    play(save, "board")
    assert made(save) == []
    play(save, "")
    assert made(save)[0] == (1, "end_actions")


@pytest.mark.parametrize("seats", ["0", "3", "ann", "", "1,²"])
def test_a_seat_that_the_game_lacks_is_refused_and_nothing_is_written(save, seats):
    done = run("play", "--players", 2, "--save", save, "--computer", seats, "--lang", "en")
    assert (done.code, save.exists()) == (1, False)
    assert "seats from 1 to 2" in done.err
