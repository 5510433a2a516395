from tests.table.tables import SEED, position
from tests.web.hosts import Device, heard, online_pair, refusal


def test_the_computer_says_what_it_is_after_and_plays(api):
    host = Device.found(api, scenario="first_game", seed=SEED, computers=[0, 1])
    assert host.get()["table"]["names"] == ["Computer", "Computer 2"]
    with host.screen() as socket:
        told = heard(socket, such_that=lambda state: state["table"]["computer"]["plan"])
        host.ask("PATCH", "/computers", {"pace": "instant"}).raise_for_status()
        heard(socket, such_that=lambda state: state["version"] > 0)
    host.ask("DELETE").raise_for_status()
    words = told["table"]["computer"]["plan"]["reasons"][0]["text"]
    assert words["en"] != words["pl"]


def test_a_seat_is_handed_over_and_taken_back(api):
    host = Device.found(api, position=position(), seed=SEED)
    state = host.ask("PUT", "/computers/1", lang="pl").json()
    assert (state["you"]["seats"], state["table"]["names"]) == ([0], ["", "Komputer"])
    assert refusal(host.play("play elven_cloaks")) == (403, "not_your_seat")
    state = host.ask("DELETE", "/computers/1").json()
    assert (state["you"]["seats"], state["table"]["names"]) == ([0, 1], ["", ""])
    assert refusal(host.ask("PUT", "/computers/2")) == (404, "no_seat")
    assert refusal(api.post("/api/games", json={"computers": [2]})) == (404, "no_seat")


def test_a_hint_changes_nothing_and_can_be_followed_step_by_step(api):
    host = Device.found(api, scenario="first_game", seed=SEED)
    hint = host.get("/hint")
    assert hint["version"] == host.get()["version"] == 0
    hint = hint["plans"][-1]
    assert 0 < hint["win_chance"] < 1
    assert hint["outlook"]
    assert hint["steps"][0]["causes"]
    assert any(step["legs"] for step in hint["steps"])
    for step in hint["steps"]:
        assert host.play(step["moves"]).status_code == 200


def test_a_hint_is_for_the_askers_own_seats(api):
    host, guest = online_pair(api)
    assert {step["seat"] for step in host.get("/hint")["plans"][0]["steps"]} == {0}
    assert {step["seat"] for step in guest.get("/hint")["plans"][0]["steps"]} <= {1}
    watcher = host.link().join(name="Watcher")
    assert refusal(watcher.ask("GET", "/hint")) == (403, "spectator")
    assert refusal(watcher.ask("PATCH", "/computers", {"paused": True})) == (403, "spectator")
