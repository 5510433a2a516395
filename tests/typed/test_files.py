"""A typed position must be one that a game could reach; a save is taken as it is."""

import json

import pytest

from fellowship import InvalidPosition
from fellowship.history import Chronicle, write_save
from fellowship.typed import load_game
from tests.kit import position, seat

SEVEN_ACTIONS = position(
    seat("frodo_sam legolas"), turn={"actions": {"frodo_sam": 3, "legolas": 4}}
)


def test_an_impossible_position_is_refused_when_typed_and_opens_as_a_save(tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(SEVEN_ACTIONS))
    with pytest.raises(InvalidPosition, match=r"turn.actions: 4 \+ 3, but a turn allows"):
        load_game(file)
    write_save(Chronicle.from_position(SEVEN_ACTIONS, manual_chance=True), file)
    assert load_game(file).position["turn"]["actions"] == {"frodo_sam": 3, "legolas": 4}
