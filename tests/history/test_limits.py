import json
from dataclasses import replace

import pytest

from fellowship.history import (
    BadSave,
    Chronicle,
    HistoryFull,
    Settings,
    decode_save,
    encode_save,
    limits,
)
from tests.history.playing import first_game, play_at_random


def test_move_10_001_is_refused_and_an_undo_makes_room():
    chronicle = first_game()
    entry = chronicle.play("travel legolas lake_town")
    full = Chronicle.resume(chronicle.setup, chronicle.position, chronicle.luck, [entry] * 10_000)
    with pytest.raises(HistoryFull, match="at most 10,000 moves"):
        full.copy().play(full.game.moves()[0])
    full.undo()
    full.play("travel legolas lake_town")
    assert len(full.entries) == 10_000


@pytest.mark.parametrize(
    ("limit", "most"),
    [
        ("MOST_ENTRIES", 20),
        ("MOST_EVENTS", 50),
        ("MOST_EVENTS_AT_ONCE", 5),
        ("LARGEST_SAVE", 106_000),
    ],
)
def test_a_game_stops_at_a_limit_whole_and_its_save_opens(monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    chronicle = first_game()
    with pytest.raises(HistoryFull):
        play_at_random(chronicle, 1)
    opened = decode_save(encode_save(chronicle))
    monkeypatch.undo()
    unhindered = first_game()
    play_at_random(unhindered, 1, moves=len(chronicle.entries))
    assert encode_save(opened) == encode_save(chronicle) == encode_save(unhindered)
    assert chronicle.game.moves() == unhindered.game.moves()


def test_the_longest_heading_fits_in_the_room_that_is_kept_for_it():
    chronicle = first_game(players=5, seed=-(2**53 - 1))
    position = chronicle.position
    seats = [player["characters"] for player in position["players"]]
    chronicle.setup = replace(
        chronicle.setup, objectives=list(position["objectives"]) * 3, characters=seats
    )
    chronicle.title, chronicle.names = "🌋" * 100, ["🌋" * 40] * 5
    chronicle.computers, chronicle.settings = [0, 1, 2, 3, 4], Settings("always")
    assert len(encode_save(chronicle)) - len(limits.as_json(position)) < limits._HEADING


def test_a_terse_save_is_refused_if_it_could_not_be_written_out_again(monkeypatch):
    document = json.loads(encode_save(first_game()))
    document["history"] = [{"text": "", "verb": "draw", "before": {}}] * 200
    terse = json.dumps(document).encode()
    assert len(decode_save(terse).entries) == 200
    monkeypatch.setattr(limits, "LARGEST_SAVE", len(terse) + 5000)
    with pytest.raises(BadSave, match="too long"):
        decode_save(terse)
