"""Checking a turn, and finding a better one from the review."""

from tests.review.games import THROW, at_the_brink, idled
from tests.web.hosts import Device, online_pair, refusal, without_key
from tests.web.test_review import imported, verdict_of

AWAY = "travel frodo_sam barad_dur"


def check(device, *then):
    return device.ask("POST", "/check", {"version": device.get()["version"], "then": then})


def test_a_turn_is_checked_before_the_move_that_would_draw_the_cards(api):
    host = imported(api, at_the_brink(manual_chance=False))
    assert not host.get()["checkable"]
    assert refusal(check(host)) == (409, "nothing_to_check")
    assert refusal(check(host, "fly away")) == (422, "illegal_move")
    verdict = check(host, "end_actions").json()
    assert (verdict["rating"], verdict["steps"], host.get()["version"]) == ("worse", 0, 0)

    host.play(AWAY).raise_for_status()
    assert host.get()["checkable"]
    assert check(host, "end_actions").json()["steps"] == host.get()["undoable"] == 1
    assert host.ask("POST", "/check", {"version": 0}).json() is None


def test_a_spectator_checks_nothing(api):
    watcher = online_pair(api)[0].link().join(name="Watcher")
    assert refusal(check(watcher, "end_actions")) == (403, "spectator")


def test_a_mistake_is_tried_again_at_a_table_that_no_list_shows(api):
    host = imported(api, idled(at_the_brink(manual_chance=False)))
    [mistake] = verdict_of(host)["swings"][0]["mistakes"]
    assert mistake["points"] < -40
    again = Device(api, **host.ask("POST", "/review/retries", {"moment": mistake["moment"]}).json())
    assert again.get()["retry"] == {"game": host.id, "moment": 0, "turn": 1, "over": False}
    assert again.id not in api.get("/api/games").text

    state = again.play(THROW).json()
    assert (state["retry"]["over"], state["outcome"]) == (True, None)
    verdict = check(again).json()
    assert verdict["rating"] != "worse"
    assert verdict["former"]["rating"] == "better"
    assert host.get()["outcome"] == "lost"


def test_only_who_may_review_may_retry_and_only_where_a_player_moved(api):
    host = imported(api, idled(at_the_brink(manual_chance=False)))
    path = f"/api/games/{host.id}/review/retries"
    assert without_key(api, "POST", path, json={"moment": 0}).status_code in (401, 403)
    for moment in (-1, 999):
        assert refusal(host.ask("POST", "/review/retries", {"moment": moment})) == (422, "invalid")


def test_thinking_harder_stays_with_a_computer_seat_through_a_save(api):
    host = imported(api, at_the_brink(manual_chance=False))
    host.ask("PUT", "/computers/1")
    assert host.ask("PATCH", "/computers", {"harder": True}).json()["table"]["computer"]["harder"]
    save = host.ask("GET", "/export").content
    twin = Device(api, **api.post("/api/imports", content=save).json())
    assert twin.get()["table"]["computer"]["harder"]
