"""The public routes, undo and the log."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from fellowship import Game
from tests.table.tables import ATTACK, QUIET, SEED, position
from tests.web.hosts import Device, refusal, running


@pytest.fixture
def device(api):
    return Device.found(api, position=position(), seed=SEED)


@pytest.mark.parametrize(
    "setup",
    [
        {"players": 1, "scenario": "first_game", "seed": 7},
        {"players": 4, "difficulty": "legendary", "seed": -8},
        {"characters": [["frodo_sam", "gimli"], ["arwen", "eomer"]], "objectives": [], "seed": 9},
    ],
)
def test_a_whole_game_at_one_screen_keeps_in_step_with_the_engine(api, setup):
    device, game, rng = Device.found(api, **setup), Game.new(**setup), random.Random(0)
    state = device.get()
    while True:
        assert state["position"] == game.position()
        assert state["moves"] == [{"text": m.text, "seat": m.seat} for m in game.moves()]
        assert state["outcome"] == game.outcome
        if game.outcome:
            break
        game.play(move := rng.choice(game.moves()))
        response = device.play(move.text, state["version"])
        assert (response.status_code, response.json()["version"]) == (200, state["version"] + 1)
        state = response.json()
    assert "the game is over" in device.play("draw").json()["detail"]
    turns = sum(
        event["kind"] == "turn_began"
        for entry in device.get("/export")["history"]
        for event in entry["events"]
    )
    assert device.get("/summary")["turn"] == 1 + turns


def test_chance_can_be_entered_by_hand(api):
    device = Device.found(api, position=position(), manual_chance=True)
    die = device.play(ATTACK).json()["moves"][0]
    assert die["seat"] is None
    assert device.play(die["text"]).json()["position"]["roll"]["faces"] == [die["text"]]


def test_a_refused_move_changes_nothing(api, device):
    before, move = device.get(), {"version": 0, "move": QUIET}
    stranger = Device(api, device.id, Device.found(api).token)
    assert refusal(api.post(f"{device.path}/moves", json=move)) == (401, "no_token")
    assert refusal(stranger.play(QUIET, 0)) == (403, "wrong_token")
    assert refusal(stranger.ask("GET")) == (403, "wrong_token")
    assert refusal(Device(api, "nowhere", device.token).ask("GET")) == (404, "no_game")
    assert refusal(device.play(QUIET, 1)) == (409, "stale")
    assert refusal(device.play("walk_silently gimli")) == (422, "illegal_move")
    assert refusal(device.play(QUIET, "0")) == (422, "invalid")
    assert device.get() == before


def test_a_double_click_plays_once(device):
    with ThreadPoolExecutor(4) as pool:
        statuses = pool.map(lambda _: device.play(ATTACK, 0).status_code, range(4))
    assert (sorted(statuses), device.get()["version"]) == ([200, 409, 409, 409], 1)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"players": 6}, "players must be from 1 to 5"),
        ({"players": True}, "players: Input should be a valid integer"),
        ({"dificulty": "epic"}, "dificulty: Extra inputs"),
        ({"difficulty": "legendry"}, "did you mean 'legendary'"),
        ({"seed": 2**70}, "the seed must be"),
        ({"names": ["a", "b", "c"]}, "too many"),
        ({"position": position(eye="mordr")}, "eye"),
        ({"position": position(), "players": 3}, "players: cannot be given"),
    ],
)
def test_a_bad_set_up_is_told_its_cause(api, setup, cause):
    response = api.post("/api/games", json=setup)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_refusals_are_in_the_callers_language(device):
    assert device.play(QUIET, 5, lang="pl").json()["detail"].startswith("Inny ruch")


def test_the_luck_ahead_stays_on_the_server_until_the_end(api):
    device = Device.found(api, position=position(hope=1, player_deck=[]))
    state, save = device.get(lang="en"), device.get("/export")
    assert [state["seed"], state["setup"]["seed"], device.get("/summary")["seed"]] == [None] * 3
    assert (save["luck"], save["setup"]["seed"]) == (None, None)
    device.play("end_actions")
    seed = device.play("draw").json()["seed"]
    told = json.dumps([state, save])
    assert not any(secret in told for secret in (str(seed), *device.get("/export")["luck"]))


def test_a_chosen_seed_is_shown_but_the_generator_is_not(device):
    assert (device.get()["seed"], device.get("/export")["luck"]) == (SEED, None)


def test_a_screen_that_missed_an_undo_is_told_where_its_log_went_wrong(device):
    device.play(QUIET)
    version = device.play("travel legolas gladden_fields").json()["version"]
    device.undo()
    device.play(ATTACK)
    whole, news = (device.get(lang="en", **since)["log"] for since in ({}, {"since": version}))
    assert [(item["move"], item["version"]) for item in whole["entries"]] == [
        (QUIET, 1),
        (ATTACK, 4),
    ]
    assert news == {"start": 1, "entries": whole["entries"][1:]}


def test_a_restart_resumes_in_the_roll_with_the_same_luck_ahead(tmp_path):
    game = Game.from_position(position(), SEED)
    with running(tmp_path) as api:
        device = Device.found(api, position=position(), seed=SEED)
        reroll = device.play(ATTACK).json()["moves"][-1]["text"]
    game.play(ATTACK)
    game.play(reroll)
    with running(tmp_path) as device.api:
        assert device.play(reroll, 1).json()["position"] == game.position()
