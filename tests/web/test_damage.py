"""A damaged game is named, harms no other, and can be deleted."""

import sqlite3
from contextlib import closing

import pytest

from fellowship.history import Chronicle
from fellowship.table.company import HOST
from fellowship.table.schema import DATABASE
from fellowship.table.sitting import Sitting
from fellowship.table.store import Store
from tests.table.tables import QUIET, SEED, position
from tests.web.hosts import Device, refusal, running

RUBBISH = ["'{'", "'{}'", "'null'", "'[1]'", "x'ff00'", "CAST(x'ff' AS TEXT)"]
PLACES = {
    "games.summary": "summary",
    "games.company": "list of players",
    "games.setup": "set-up",
    "games.position": "position",
    "games.luck": "position",
    "entries.entry": "history",
}
HARMLESS = {("games.setup", "'{}'"), ("games.luck", "'null'")}


def stored(api, folder):
    """The host of a game that is on disk and not in memory."""
    chronicle = Chronicle.from_position(position(), SEED)
    chronicle.play(QUIET)
    sitting = Sitting.begin(chronicle, online=False)
    token = sitting.company.member(HOST).new_token()
    with closing(Store(folder)) as store:
        store.add(sitting, most_games=10**6)
        store.add_chat(sitting.id, {"id": 1, "member": 0, "name": "", "text": "hello", "at": 0})
    return Device(api, sitting.id, token)


def damage(folder, host, place, rubbish):
    table, column = place.split(".")
    key = "id" if table == "games" else "game"
    with closing(sqlite3.connect(folder / DATABASE)) as db, db:
        db.execute(f"UPDATE {table} SET {column} = {rubbish} WHERE {key} = ?", (host.id,))


@pytest.mark.parametrize("place", PLACES)
def test_it_is_listed_refused_by_name_and_deleted(api, data, place):
    sound = stored(api, data)
    for rubbish in (each for each in RUBBISH if (place, each) not in HARMLESS):
        damage(data, host := stored(api, data), place, rubbish)
        games = {game["id"]: game for game in api.get("/api/games").raise_for_status().json()}
        assert games[sound.id]["players"] == 2
        assert ("damaged" in games[host.id]) == (place == "games.summary")
        for answer in (host.ask("GET", lang="en"), api.post(f"{host.path}/open")):
            assert refusal(answer) == (409, "damaged_game"), rubbish
            assert f"its {PLACES[place]} is damaged" in answer.json()["detail"]
        assert api.get("/api/health").is_success
        assert Device(api, host.id, sound.token).ask("DELETE").is_client_error
        # With its players unreadable, nobody can be known for its host.
        deleted = api.delete(host.path) if place == "games.company" else host.ask("DELETE")
        assert deleted.status_code == 204
        assert refusal(host.ask("GET")) == (404, "no_game")


def test_a_damaged_line_of_chat_keeps_nobody_from_the_game(api, data):
    for rubbish in RUBBISH:
        damage(data, host := stored(api, data), "chat.line", rubbish)
        assert host.ask("POST", "/chat", {"text": "again"}).is_success


def test_the_server_is_not_healthy_when_no_game_can_be_read(tmp_path):
    with running(tmp_path) as api:
        for host in [stored(api, tmp_path) for _ in range(2)]:
            assert api.get("/api/health").is_success
            damage(tmp_path, host, "games.position", "'{}'")
        assert refusal(api.get("/api/health")) == (503, "no_readable_game")


def test_a_failure_that_nobody_foresaw_has_words_too(tmp_path, monkeypatch):
    monkeypatch.setattr(Store, "check", lambda _: 1 / 0)
    with running(tmp_path) as api:
        assert refusal(api.get("/api/health")) == (500, "failed")
