import re
import socket
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import pytest

import fellowship
from fellowship.table.store import Store
from fellowship.text import LANGUAGES, wording
from fellowship.web.errors import STATUS
from fellowship.web.settings import Limits, Rate
from tests.web.hosts import PATIENCE, REMOTE, Device, online_pair, refusal, running

JSON = {"Content-Type": "application/json"}


def owners_requests(game):
    yield "GET", "/api/games"
    yield from (("GET", f"{game}/export"), ("GET", f"{game}/summary"), ("POST", f"{game}/open"))
    yield from (("PATCH", game), ("DELETE", game))


def assert_closed(api, game, headers):
    for method, path in owners_requests(game):
        response = api.request(method, path, headers=headers, json={"title": "mine"})
        assert response.status_code in (401, 403), path
    assert not api.get("/api/server", headers=headers).json()["owner"]


def raw(api, request):
    with socket.create_connection(("127.0.0.1", api.base_url.port), PATIENCE) as line:
        line.sendall(request)
        return line.recv(4096)


@pytest.mark.parametrize("path", ["/", "/game/1", "/static/lib/api.js", "/api/health", "/nothing"])
def test_every_answer_has_the_strict_policy(api, path):
    response = api.get(path)
    assert response.status_code == (404 if path == "/nothing" else 200)
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy
    assert response.headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize("path", ["/api/words/pl", "/api/box/en", "/api/setup"])
def test_what_every_game_needs_comes_compressed(api, path):
    response = api.get(path)
    assert response.json()
    assert response.headers["content-encoding"] == "gzip"


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "10.0.0.1", "[", ""])
def test_another_host_name_is_refused(api, host):
    assert refusal(api.get("/api/games", headers={"Host": host})) == (400, "bad_host")


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null"])
def test_another_origin_is_refused(api, origin):
    assert refusal(api.post("/api/games", headers={"Origin": origin})) == (403, "bad_origin")


@pytest.mark.parametrize("headers", [REMOTE, {"X-Forwarded-For": "127.0.0.1"}, {"Via": "1.1 a"}])
def test_an_undeclared_proxy_is_not_taken_for_the_local_player(api, headers):
    assert_closed(api, Device.found(api).path, headers)


def test_nor_is_one_that_adds_no_header(api):
    assert b" 403 " in raw(api, b"GET /api/games HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")


def test_on_a_network_only_the_servers_own_computer_has_the_list(tmp_path, monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "192.168.1.20"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    with running(tmp_path, host="0.0.0.0") as api:
        host, _ = online_pair(api)
        assert_closed(api, host.path, {"Host": "192.168.1.20"})
        assert_closed(api, host.path, REMOTE)
        assert len(api.get("/api/games").json()) == 1
        link = host.ask("POST", "/invite").json()
        assert link["url"].startswith(f"http://192.168.1.20:{api.base_url.port}/join/")
        assert link["reachable"]


def test_behind_a_declared_proxy_only_the_owners_key_opens_the_list(tmp_path):
    with running(tmp_path, public_url="https://game.example") as api:
        host, _ = online_pair(api)
        assert host.ask("POST", "/invite").json()["url"].startswith("https://game.example/join/")
        with closing(Store(tmp_path)) as store:
            former, key = store.new_owner_key(), store.new_owner_key()
        for headers in ({}, {"Host": "game.example"}, {"X-Owner-Key": former}):
            assert_closed(api, host.path, headers)
        headers = {"X-Owner-Key": key, "Origin": "https://game.example"}
        for method, path in owners_requests(host.path):
            assert api.request(method, path, headers=headers, json={"title": ""}).is_success


def test_no_secret_is_stored(api, data):
    host, guest = online_pair(api)
    secrets = [host.token, guest.token, host.link().token, guest.link("handover").token]
    # The server shares this process, and closing one of its files would drop SQLite's locks.
    with closing(Store(data)) as store:
        stored = "".join(store.connection.iterdump())
    assert host.id in stored
    assert not any(secret in stored for secret in secrets)


def test_a_body_past_a_limit_is_refused(api):
    large = b" " * (Limits.body + 1)
    for content in (large, iter([large])):
        assert refusal(api.post("/api/games", content=content, headers=JSON)) == (413, "too_large")
    announced = b"POST /api/imports HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
    assert b" 413 " in raw(api, announced % (Limits.save + 1))
    deep = b"[" * (Limits.nesting + 1)
    assert refusal(api.post("/api/games", content=deep, headers=JSON)) == (422, "too_deep")
    assert api.post("/api/games", json={"title": '"' + deep.decode()}).is_success


@pytest.mark.parametrize(
    "content",
    [b"{", b"\xff", b"[1]", b'{"seed": NaN}', b'{"\\ud800": 1}', b'{"difficulty": "\\ud800"}'],
)
def test_a_malformed_body_is_refused(api, content):
    assert api.post("/api/games", content=content, headers=JSON).status_code in (400, 422)


def test_rates_bind_strangers_and_never_the_local_player(tmp_path):
    slowly = 0.001
    limits = Limits(
        games=4,
        requests=Rate(5, slowly),
        new_games=Rate(1, slowly),
        remarks=Rate(1, slowly),
        body_seconds=0.5,
    )
    with running(tmp_path, limits=limits) as api:
        assert [api.post("/api/games", headers=REMOTE).status_code for _ in "12"] == [200, 429]
        asked = [api.get("/api/health", headers=REMOTE) for _ in range(4)]
        assert [each.status_code for each in asked] == [200, 200, 200, 429]
        assert int(asked[-1].headers["retry-after"]) > 0
        assert api.get("/api/health", headers={"X-Forwarded-For": "203.0.113.8"}).is_success
        device, *_ = [Device.found(api) for _ in range(3)]
        assert all(device.get() for _ in range(10))
        assert refusal(api.post("/api/games")) == (429, "too_many_games")
        assert [device.ask("POST", "/chat", {"text": "a"}).status_code for _ in "12"] == [204, 429]
        unfinished = b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{"
        assert b" 408 " in raw(api, unfinished)


def test_every_refusal_has_a_status_and_words():
    source = "".join(f.read_text("utf-8") for f in Path(fellowship.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'\bRefusal\("(\w+)"', source)) <= set(STATUS)
    for language in LANGUAGES:
        assert all(wording(language).has(f"server-{code.replace('_', '-')}") for code in STATUS)
