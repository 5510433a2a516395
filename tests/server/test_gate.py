"""Letting the home network in, for which other addresses of loopback stand."""

import socket
import sys

import pytest

from tests.table.tables import QUIET
from tests.web.hosts import (
    PATIENCE,
    Device,
    at_home,
    client_at,
    close_code,
    heard,
    online_pair,
    refusal,
    running,
    without_key,
)

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="its loopback has one address")

HOME, OTHER = "127.0.0.2", "127.0.0.3"
BY_NAME = {"Host": "laptop.local"}


@pytest.fixture
def api(tmp_path, monkeypatch):
    at_home(monkeypatch, HOME, OTHER)
    with running(tmp_path) as client:
        yield client


def let_in(api, address=HOME):
    return api.put("/api/network", json={"address": address}).raise_for_status().json()["origin"]


def is_free(api, address):
    """Whether nothing listens there."""
    try:
        socket.create_server((address, api.base_url.port)).close()
    except OSError:
        return False
    return True


def is_cut(line):
    try:
        return line.recv(1) == b""
    except ConnectionResetError:
        return True


def test_links_and_names_follow_the_gate(api):
    host, _ = online_pair(api)

    def assert_shut():
        assert is_free(api, HOME)
        assert not host.ask("POST", "/invite").json()["reachable"]
        assert refusal(api.get("/api/health", headers=BY_NAME)) == (400, "bad_host")

    assert_shut()
    for _ in range(2):
        origin = let_in(api)
        assert origin == let_in(api) == f"http://{HOME}:{api.base_url.port}"
        link = host.ask("POST", "/invite").json()
        assert link["reachable"]
        assert link["url"].startswith(f"{origin}/join/")
        with client_at(origin, BY_NAME) as phone:
            assert phone.get("/api/health").is_success
            assert refusal(phone.get("/api/games")) == (403, "owner_only")
        assert api.delete("/api/network").json()["origin"] is None
        assert_shut()
    assert api.delete("/api/network").is_success


def test_shutting_cuts_off_the_network_and_nobody_else(api):
    host, guest = online_pair(api)
    there = (HOME, api.base_url.port)
    with (
        client_at(let_in(api)) as phone,
        Device(phone, guest.id, guest.token).screen() as far,
        host.screen() as near,
        socket.create_connection(there, PATIENCE) as silent,
        socket.create_connection(there, PATIENCE) as sending,
    ):
        sending.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n")
        heard(far)
        api.delete("/api/network").raise_for_status()
        assert close_code(far) is None
        assert is_cut(silent)
        assert is_cut(sending)
        host.play(QUIET)
        heard(near, "state", lambda state: state["version"] == 1)
    with client_at(let_in(api)) as phone:
        assert Device(phone, guest.id, guest.token).get()["version"] == 1


def test_an_owner_who_shuts_themselves_out_is_answered(api):
    with client_at(let_in(api), api.headers) as phone:
        answer = phone.delete("/api/network")
    assert answer.json()["origin"] is None
    assert answer.headers["connection"] == "close"


def test_one_network_is_let_in_at_a_time(api):
    let_in(api)
    let_in(api, OTHER)
    assert (is_free(api, HOME), is_free(api, OTHER)) == (True, False)


def test_only_the_owner_turns_it(api):
    host, _ = online_pair(api)
    asking = {"json": {"address": HOME}, "headers": {"Authorization": f"Bearer {host.token}"}}
    for method in ("GET", "PUT", "DELETE"):
        assert refusal(without_key(api, method, "/api/network", **asking)) == (403, "owner_only")
    assert is_free(api, HOME)


def test_only_an_address_of_a_home_is_offered(api, monkeypatch):
    at_home(monkeypatch, "1.2.3.4", HOME)
    assert api.get("/api/network").json()["choices"] == [{"address": HOME, "adapter": "wlan1"}]
    for address in (OTHER, "", "nonsense"):
        assert refusal(api.put("/api/network", json={"address": address})) == (409, "not_at_home")


def test_a_taken_port_changes_nothing(api):
    origin = let_in(api)
    with socket.create_server((OTHER, api.base_url.port)):
        answer = api.put("/api/network", json={"address": OTHER})
    assert refusal(answer) == (409, "cannot_listen")
    assert f"{OTHER}:{api.base_url.port}" in answer.json()["detail"]
    assert api.get("/api/network").json()["origin"] == origin


def test_it_ends_with_the_server_and_begins_shut(tmp_path, monkeypatch):
    at_home(monkeypatch, HOME)
    with running(tmp_path) as api:
        let_in(api)
    assert is_free(api, HOME)
    with running(tmp_path) as api:
        assert api.get("/api/network").json()["address"] is None


@pytest.mark.parametrize("option", [{"host": "0.0.0.0"}, {"public_url": "https://game.example"}])
def test_a_server_that_was_started_for_others_has_none(tmp_path, option):
    with running(tmp_path, **option) as api:
        assert not api.get("/api/server").json()["gate"]
        assert refusal(api.delete("/api/network")) == (409, "no_gate")
