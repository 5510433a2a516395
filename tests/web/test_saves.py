import json

import pytest

from fellowship.history import Chronicle, decode_save, encode_save, limits
from tests.table.tables import ATTACK, QUIET, SEED, position
from tests.web.hosts import Device, online_pair, refusal

AWKWARD = "<b>Żaba</b>'); DROP TABLE games;--"


def test_the_local_player_lists_opens_renames_and_deletes(api):
    device = Device.found(api, players=3, names=[AWKWARD], title="first")
    [listed] = api.get("/api/games", params={"limit": 1}).json()
    assert (listed["id"], listed["names"]) == (device.id, [AWKWARD, "", ""])
    assert api.patch(device.path, json={"title": "new\x1b[2J"}).json()["title"] == "new [2J"
    opened = Device(api, **api.post(f"{device.path}/open").json())
    assert opened.get()["you"]["seats"] == device.get()["you"]["seats"] == [0, 1, 2]
    assert api.delete(device.path).status_code == 204
    assert refusal(device.ask("GET")) == refusal(api.delete(device.path)) == (404, "no_game")


def test_a_guest_can_export_but_neither_rename_nor_delete(api):
    _, guest = online_pair(api)
    assert guest.get("/export")["names"] == ["Host", "Guest"]
    assert refusal(guest.ask("DELETE")) == (403, "host_only")
    assert refusal(guest.ask("PATCH", body={"title": "mine"})) == (403, "host_only")


@pytest.mark.parametrize("as_saved", [bytes, lambda save: b"\xef\xbb\xbf" + save + b"\r\n"])
def test_a_save_from_the_terminal_opens_here_and_goes_back(api, as_saved):
    chronicle = Chronicle.from_position(position(), SEED)
    chronicle.play(QUIET)
    made = api.post("/api/imports", content=as_saved(encode_save(chronicle))).json()
    device = Device(api, **made)
    assert device.undo().status_code == device.play(ATTACK).status_code == 200
    chronicle.undo()
    chronicle.play(ATTACK)
    back = decode_save(device.ask("GET", "/export").content)
    assert (back.position, back.entries) == (chronicle.position, chronicle.entries)


@pytest.mark.parametrize("content", [b"", b"{}", b"\xff\xfe", b"[" * 100_000])
def test_a_damaged_save_is_refused(api, content):
    assert refusal(api.post("/api/imports", content=content)) == (422, "bad_save")


def test_a_save_and_a_branch_keep_the_seats_that_the_computer_holds_now(api):
    device = Device.found(api, position=position(), seed=SEED, computers=[0])
    device.ask("DELETE", "/computers/0").raise_for_status()
    device.ask("PUT", "/computers/1").raise_for_status()
    imported = api.post("/api/imports", content=device.ask("GET", "/export").content)
    for made in (imported, device.ask("POST", "/branches", {"step": 0})):
        copy = Device(api, **made.json())
        table = copy.get()["table"]
        assert [seat["computer"] for seat in table["seats"]] == [None, "planner"]
        assert table["names"] == ["", "Computer"]
        assert copy.ask("DELETE", "/computers/1").json()["table"]["names"] == ["", ""]


def test_a_branch_leaves_the_original_whole(api):
    device = Device.found(api, position=position(), seed=SEED)
    earlier = device.play(QUIET).json()
    latest = device.play(ATTACK).json()
    branch = Device(api, **device.ask("POST", "/branches", {"step": 1}).json())
    assert (branch.get()["position"], branch.get()["seed"]) == (earlier["position"], None)
    assert device.get() == latest
    assert refusal(device.ask("POST", "/branches", {"step": 3})) == (422, "invalid")


def test_a_save_and_a_branch_wait_where_the_game_did(api):
    device = Device.found(api, position=position(), seed=SEED, computers=[1])
    device.ask("PATCH", "/me", {"stop": "always"}).raise_for_status()
    device.ask("PATCH", "/computers", {"pace": "slow", "paused": True}).raise_for_status()
    imported = api.post("/api/imports", content=device.ask("GET", "/export").content)
    for made in (imported, device.ask("POST", "/branches", {"step": 0})):
        state = Device(api, **made.json()).get()
        computer = state["table"]["computer"]
        assert (state["you"]["stop"], computer["pace"], computer["paused"]) == (
            "always",
            "slow",
            True,
        )


def test_a_save_of_several_players_stops_for_the_most_careful(api):
    host, guest = online_pair(api)
    host.ask("PATCH", "/me", {"stop": "never"}).raise_for_status()
    guest.ask("PATCH", "/me", {"stop": "always"}).raise_for_status()
    assert host.get("/export")["settings"]["stop"] == "always"


def test_a_save_with_a_flood_of_events_is_refused_in_the_players_language(api):
    chronicle = Chronicle.from_position(position(), SEED)
    entry = chronicle.play(QUIET)
    save = json.loads(encode_save(chronicle))
    save["history"] = [entry | {"events": [{"kind": "back_shown", "back": "flag"}] * 1000}] * 100
    answer = api.post("/api/imports?lang=pl", json=save)
    assert refusal(answer) == (422, "bad_save")
    assert "na jeden ruch wynosi 500" in answer.json()["detail"]


def test_a_move_that_no_save_could_hold_is_refused(api, monkeypatch):
    device = Device.found(api, position=position(), seed=SEED)
    latest = device.play(QUIET).json()
    monkeypatch.setattr(limits, "MOST_ENTRIES", 1)
    assert refusal(device.play(ATTACK)) == (409, "too_many_moves")
    assert device.get() == latest
