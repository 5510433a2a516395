"""A game over days."""

import random

from fellowship.table.presence import Patience
from tests.table.tables import FELLOWSHIP, QUIET
from tests.web.hosts import Device, heard, online_pair, refusal, running

NAMES = ("Ann", "Bea", "Cy")
HASTY = Patience(away=0, wait=0, tick=0.01)  # a table that skipped anyone would do so at once
VISITS_A_RUN = 8  # of the server


def is_wanted(device):
    return any(call["yours"] for call in device.get("/glance")["wanted"])


def visit(device, rng, seen, asked):
    """Come alone, catch up, and play for as long as one is wanted. Returns what was last seen."""
    with device.screen(lang="en") as socket:
        state = heard(socket)
        present = [member["id"] for member in state["table"]["members"] if member["present"]]
        assert (present, state["you"]["seen"]) == ([state["you"]["member"]], seen)
        while is_wanted(device):
            if request := state["table"]["request"]:
                asked.add(request["kind"])
                answer = device.ask("POST", f"/requests/{request['id']}/answer", {"agree": True})
            else:
                own = [move for move in state["moves"] if move["seat"] in state["you"]["seats"]]
                answer = device.play(rng.choice(own)["text"], state["version"])
            state = answer.raise_for_status().json()
        device.ask("PUT", "/seen", {"version": state["version"]}).raise_for_status()
    while any(member["present"] for member in device.get()["table"]["members"]):
        pass  # until the server has noticed the goodbye
    return state["version"]


def test_three_players_who_never_meet_finish_a_game(tmp_path):
    with running(tmp_path) as api:
        setup = {"players": 3, "scenario": "first_game", "difficulty": "legendary", "seed": 28}
        host = Device.found(api, online=True, names=NAMES[:1], **setup)
        host.ask("PUT", "/tempo", {"slow": True}).raise_for_status()
        devices = [host, *(host.link().join(name=NAMES[seat], seat=seat) for seat in (1, 2))]
        host.ask("POST", "/start").raise_for_status()
        devices[2].ask("PATCH", "/me", {"answers": {"rolls": "pass", "cards": "yes"}})
        left = host.get("/glance")
    rng, seen, asked, runs = random.Random(1), dict.fromkeys(devices, 0), set(), 0
    while not left["summary"]["outcome"]:
        runs += 1
        with running(tmp_path, patience=HASTY) as api:
            for device in devices:
                device.api = api
            assert host.get("/glance") == left
            for _ in range(VISITS_A_RUN):
                if not host.get()["outcome"]:
                    device = next(filter(is_wanted, devices))
                    seen[device] = visit(device, rng, seen[device], asked)
            left, news = host.get("/glance"), [each.get("/glance")["news"] for each in devices]
    assert (runs > 1, asked, left["wanted"]) == (True, {"wait", "consent"}, [])
    assert sorted(news) == [False, True, True]  # two have yet to see the end


def test_only_the_host_of_an_online_game_sets_its_tempo(api):
    _, guest = online_pair(api)
    slow = "PUT", "/tempo", {"slow": True}
    assert refusal(guest.ask(*slow)) == (403, "host_only")
    assert refusal(Device.found(api).ask(*slow)) == (409, "not_online")
    assert refusal(guest.ask("PATCH", "/me", {"answers": {"cards": "maybe"}})) == (422, "invalid")


def test_a_glance_says_who_is_wanted_and_the_past_can_be_recalled(api):
    host, guest = online_pair(api)
    before = guest.get(lang="en")
    host.play(QUIET)
    host.play(FELLOWSHIP)
    [call] = host.get("/glance")["wanted"]
    assert (call["name"], call["purpose"], call["yours"]) == ("Guest", "consent", False)
    assert guest.get("/past/0") == {key: before[key] for key in ("turn", "position", "view")}
    assert refusal(guest.ask("GET", "/past/2")) == (422, "invalid")


def test_the_owner_can_list_the_online_games_alone(api):
    (online, _), alone = online_pair(api), Device.found(api)
    listed = [game["id"] for game in api.get("/api/games?only_online=true").json()]
    assert (online.id in listed, alone.id in listed) == (True, False)
