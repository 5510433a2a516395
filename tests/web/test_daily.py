"""Today's deal over HTTP: what is told, when, and to whom."""

import time
from datetime import date, timedelta

import pytest

from fellowship.daily import deal_of
from tests.web.hosts import PATIENCE, Browser, refusal

TODAY = date.today()
DAY = f"/api/daily/{TODAY}"


@pytest.fixture(autouse=True)
def quick_computer(monkeypatch):
    monkeypatch.setattr("fellowship.table.daily.BOT", "random")
    monkeypatch.setattr("fellowship.daily.is_today", TODAY.__eq__)


def with_the_computer(browser):
    deadline = time.monotonic() + PATIENCE
    while (day := browser.get(DAY))["thinking"] and time.monotonic() < deadline:
        time.sleep(0.05)
    return day


def test_the_computers_result_is_told_only_to_who_has_finished(api):
    ann, bob = Browser(api), Browser(api)
    game = ann.start(DAY)
    assert (ann.get(DAY)["under_way"], bob.get(DAY)["tries"]) == (game.id, [])
    end, day = game.lose(), with_the_computer(ann)
    [mine] = day["tries"]
    assert (mine["result"]["turns"], day["streak"]["days"]) == (end["turn"], 1)
    own, its = ((each["done"], each["turns"]) for each in (mine["result"], day["computer"]))
    assert mine["standing"] == ("level" if own == its else "ahead" if own > its else "behind")
    bob.start(DAY)
    assert (bob.get(DAY)["computer"], bob.get(DAY)["streak"]["days"]) == (None, 0)


def test_neither_seed_nor_luck_is_ever_sent(api):
    ann = Browser(api)
    game = ann.start(DAY)
    for _ in range(2):
        told = [ann.get(DAY), *map(game.get, ("", "/summary", "/review", "/export"))]
        assert str(deal_of(TODAY).setup.seed) not in str(told)
        assert game.get("/export")["luck"] is None
        game.lose()


def test_help_is_marked_or_waits_for_the_end(api):
    game = Browser(api).start(DAY)
    assert refusal(game.ask("PUT", "/computers/0")) == (409, "daily_alone")
    assert refusal(game.ask("POST", "/share", {"name": "Ann"})) == (409, "daily_alone")
    assert refusal(game.ask("GET", "/review/verdict", version=0)) == (409, "daily_unfinished")
    assert refusal(game.ask("POST", "/branches", {"step": 0})) == (409, "daily_unfinished")
    assert refusal(game.ask("POST", "/review/retries", {"moment": 0})) == (409, "daily_unfinished")
    assert not game.get()["table"]["daily"]["hinted"]
    game.get("/hint")
    assert game.lose()["table"]["daily"]["hinted"]
    assert game.ask("POST", "/branches", {"step": 0}).is_success


def test_a_check_of_a_turn_is_a_hint_too(api):
    game = Browser(api).start(DAY)
    game.ask("POST", "/check", {"version": 0, "then": ["end_actions"]}).raise_for_status()
    assert game.get()["table"]["daily"]["hinted"]


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_another_date_is_neither_shown_nor_dealt(api, method):
    for day in (TODAY + timedelta(3), TODAY - timedelta(3), date.min, date.max):
        assert refusal(Browser(api).ask(method, f"/api/daily/{day}")) == (409, "not_today")
    assert refusal(Browser(api).ask(method, "/api/daily/2027-02-30")) == (422, "invalid")


def test_a_try_that_another_version_dealt_is_not_compared(api):
    ann, moved = Browser(api), Browser(api)
    ann.start(DAY).lose()
    [page] = ann.get("/api/record/pages")
    page["results"][0]["daily"]["code"] = "ELSE"
    moved.ask("POST", "/api/record/pages", json=page).raise_for_status()
    day = with_the_computer(moved)
    assert (day["tries"][0]["standing"], day["streak"]["days"]) == (None, 1)
    assert day["computer"]
