import json

import pytest

from fellowship import Game, odds
from fellowship.text import LANGUAGES, wording
from fellowship.web.view import describe
from tests.kit import seat, table
from tests.web.view.decisions import KINDS, waiting_games, wander


def view(game, language="en", names=()):
    return describe(game, wording(language), names)


def move(game, text):
    return next(each for each in view(game)["moves"] if each["text"] == text)


def actor(game, who):
    return next(each for each in view(game)["actors"] if each["id"] == who)


@pytest.fixture
def opening():
    return Game.new(2, scenario="first_game", seed=1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_decision_has_a_prompt_and_all_its_moves(language):
    assert sorted(waiting_games()) == KINDS
    for kind, game in waiting_games().items():
        told = json.loads(json.dumps(view(game, language)))
        assert told["prompt"]["kind"] == kind
        assert told["prompt"]["text"]
        assert [each["text"] for each in told["moves"]] == list(map(str, game.moves()))
        assert all(each["label"] for each in told["moves"])


def test_the_windows_that_are_open_to_any_time_plays():
    windows = {kind for kind, game in waiting_games().items() if view(game)["open_window"]}
    assert windows == {"actions", "before_draw", "before_shadow_card", "between_darkenings"}


def test_describing_a_game_leaves_it_as_it_was():
    for seed in range(4):
        for game in wander(seed):
            before = game.position()
            view(game)
            assert game.position() == before


def test_the_luck_ahead_changes_nothing_that_the_page_is_told(opening):
    assert view(opening.copy(seed=1)) == view(opening.copy(seed=2))


def test_a_finished_game_asks_nothing(opening):
    while not opening.outcome:
        opening.play(opening.moves()[-1])
    told = view(opening)
    assert (told["prompt"], told["moves"], told["forecast"]) == (None, [], None)
    assert len(told["objectives"]) == 4


def test_a_die_to_be_entered_has_its_chance():
    game = table(seat("frodo_sam legolas"), nazgul={"eriador": 1, "mordor": 8}).game
    game.play("travel frodo_sam bree")
    assert move(game, "weary")["probability"] == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("taken", "main", "side"),
    [
        ({}, 4, 1),
        ({"actions": {"legolas": 1}, "acting": "legolas"}, 3, 1),
        ({"actions": {"legolas": 4}, "acting": "legolas"}, 0, 1),
        (
            {
                "actions": {"frodo_sam": 1, "legolas": 1},
                "acting": "legolas",
                "shut_out": "frodo_sam",
            },
            3,
            0,
        ),
    ],
)
def test_pips_count_down_four_and_one(opening, taken, main, side):
    position = opening.position()
    position["turn"] |= taken
    assert view(Game.from_position(position))["pips"] == {"main": (main, 4), "side": (side, 1)}


def test_in_a_solo_game_frodo_has_the_one_pip():
    game = Game.new(1, scenario="first_game", seed=1)
    game.play("travel frodo_sam bree")
    while view(game)["prompt"]["kind"] != "actions":
        game.play(game.moves()[0])
    assert view(game)["pips"] == {"main": (4, 4), "side": (0, 1)}


def test_an_action_that_is_not_open_says_why(opening):
    reasons = {each["id"]: each["why_not"] for each in actor(opening, "frodo_sam")["actions"]}
    assert reasons["travel"] is None
    assert reasons["attack"] == "There are no shadow troops here."
    assert "destroy_the_ring" not in reasons


def test_reach_ends_with_the_actions_and_at_tolls_that_cannot_be_paid(opening):
    reach = actor(opening, "frodo_sam")["reach"]
    assert reach["rivendell"] == ["bree", "weather_hills", "rivendell"]
    assert "the_shire" not in reach
    assert "helms_deep" not in reach  # five steps
    assert "dol_amroth" not in reach  # two Friendship for the ship


def test_the_ride_to_erech_is_an_action_and_no_way_to_travel():
    game = table(seat("aragorn@edoras"), objectives="oathbreakers").game
    ride = next(each for each in actor(game, "aragorn")["actions"] if each["id"] == "ride_to_erech")
    assert (ride["card"], ride["travels"], ride["why_not"]) == ("oathbreakers", False, None)


def test_an_attack_carries_its_exact_odds(opening):
    position = opening.position()
    position["shadow"]["woodland_realm"] = 2
    game = Game.from_position(position)
    figures = move(game, "attack legolas 1")["odds"]
    exact = odds.battle(game, "woodland_realm", 1)
    assert dict(figures["shadow"]) == exact.spread("shadow_lost")
    assert figures["haven_falls"] == exact.mean("haven_falls") > 0


def test_only_a_certain_loss_is_marked_as_one(opening):
    position = opening.position() | {"player_deck": [], "events_in_deck": 0}
    position["players"][1]["hand"] = []
    assert move(Game.from_position(position | {"hope": 2}), "end_actions")["loses"]
    assert not move(Game.from_position(position | {"hope": 3}), "end_actions")["loses"]


def test_a_flight_is_aimed_from_one_region_at_another():
    flight = view(waiting_games()["hunt"])["moves"][0]
    ends = [flight["fields"][end] for end in ("origin", "destination")]
    assert flight["targets"] == [{"kind": "region", "id": region} for region in ends]


def test_a_solo_game_shows_no_fellowship_action(opening):
    def shown(game):
        return {action["id"] for each in view(game)["actors"] for action in each["actions"]}

    assert "fellowship" in shown(opening)
    assert "fellowship" not in shown(Game.new(1, scenario="first_game", seed=1))
