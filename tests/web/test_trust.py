import re
import socket
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import pytest

import fellowship
from fellowship.cli.serve import owner
from fellowship.table.keys import digest
from fellowship.table.store import Store
from fellowship.text import LANGUAGES, wording
from fellowship.web.errors import STATUS
from fellowship.web.guard import OWNER_KEY
from fellowship.web.settings import Limits, Rate
from tests.web.forwarder import forwarded
from tests.web.hosts import PATIENCE, Device, client_at, online_pair, refusal, running, without_key

JSON = {"Content-Type": "application/json"}
SLOWLY = 0.001


def owners_requests(game):
    yield from (("GET", "/api/games"), ("GET", f"{game}/review"))
    yield from (("GET", f"{game}/export"), ("GET", f"{game}/summary"), ("POST", f"{game}/open"))
    yield from (("PATCH", game), ("DELETE", game))


def assert_closed(api, game, headers=None):
    """`api` is a client with no key."""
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


def test_neither_this_computer_nor_a_forwarders_visitor_is_the_owner(api):
    game, as_if_local = Device.found(api), {"Host": api.base_url.netloc.decode()}
    with client_at(api.base_url) as local, forwarded(api) as visitor:
        for client in (local, visitor):
            for headers in ({}, as_if_local, {OWNER_KEY: ""}, {OWNER_KEY: game.token}):
                assert_closed(client, game.path, headers)
        assert "link" in visitor.get("/api/games").json()["detail"]
        assert visitor.get("/api/games", headers={OWNER_KEY: api.headers[OWNER_KEY]}).is_success
        own = Device.found(visitor)
        assert own.play(own.get()["moves"][0]["text"]).is_success
        assert refusal(Device(visitor, game.id, own.token).ask("DELETE")) == (403, "wrong_token")
        assert own.ask("DELETE").is_success


def test_the_key_serves_beside_a_token_that_no_longer_does(api):
    stale = {"Authorization": "Bearer from-before-a-restore"}
    assert api.delete(Device.found(api).path, headers=stale).is_success


def test_without_a_key_file_nobody_is_the_owner(tmp_path):
    with running(tmp_path) as api:
        (tmp_path / "owner.key").unlink()
        for headers in ({}, {OWNER_KEY: ""}):
            assert refusal(api.get("/api/games", headers=headers)) == (403, "owner_only")


def test_on_a_network_a_link_names_the_computer(tmp_path, monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "192.168.1.20"]
    adapter = SimpleNamespace(nice_name="wlan0", ips=[SimpleNamespace(ip=ip) for ip in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    with running(tmp_path, host="0.0.0.0") as api:
        host, _ = online_pair(api)
        asked = without_key(api, "GET", "/api/games", headers={"Host": "192.168.1.20"})
        assert refusal(asked) == (403, "owner_only")
        link = host.ask("POST", "/invite").json()
        assert link["url"].startswith(f"http://192.168.1.20:{api.base_url.port}/join/")
        assert link["reachable"]


def test_a_new_key_ends_the_former_ones(tmp_path, capsys):
    with closing(Store(tmp_path)) as store, store.connection as db:
        db.execute("INSERT INTO settings VALUES ('owner_key', ?)", (digest("of-schema-1"),))
    with running(tmp_path, public_url="https://game.example") as api:
        host, _ = online_pair(api)
        assert host.ask("POST", "/invite").json()["url"].startswith("https://game.example/join/")
        former = [api.headers.pop(OWNER_KEY), "of-schema-1"]
        assert all(api.get("/api/games", headers={OWNER_KEY: key}).is_success for key in former)
        owner("https://Game.example:443/", tmp_path)
        key = capsys.readouterr().out.strip().removeprefix("https://game.example/#owner=")
        for headers in ({}, {"Host": "game.example"}, *({OWNER_KEY: each} for each in former)):
            assert_closed(api, host.path, headers)
        headers = {OWNER_KEY: key, "Origin": "https://game.example"}
        for method, path in owners_requests(host.path):
            assert api.request(method, path, headers=headers, json={"title": ""}).is_success


def test_no_secret_is_stored(api, data):
    host, guest = online_pair(api)
    secrets = [host.token, guest.token, host.link().token, guest.link("handover").token]
    secrets.append(api.headers[OWNER_KEY])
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


def test_where_a_body_stops_being_json_is_said_in_polish_too(api):
    answer = api.post("/api/games?lang=pl", content=b'{"seed": }', headers=JSON)
    assert answer.json()["detail"].endswith("od znaku nr 10")


def statuses(client, method, path, addresses):
    """Of one request in the name of each address."""
    marks = [{"X-Forwarded-For": f"203.0.113.{n}"} if n else {} for n in addresses]
    return [client.request(method, path, headers=headers).status_code for headers in marks]


@pytest.mark.parametrize("public_url", [None, "https://game.example"])
def test_a_visitors_own_forwarded_for_lifts_no_limit(tmp_path, public_url):
    limits = Limits(requests=Rate(5, SLOWLY), new_games=Rate(1, SLOWLY))
    with running(tmp_path, limits=limits, public_url=public_url) as api, forwarded(api) as visitor:
        assert statuses(visitor, "POST", "/api/games", [1, 2, None]) == [200, 429, 429]
        assert statuses(visitor, "GET", "/api/health", [3, 4, 5, None]) == [200, 200, 429, 429]
        assert int(visitor.get("/api/health").headers["retry-after"]) > 0


def test_a_named_proxy_tells_its_visitors_apart(tmp_path):
    limits = Limits(new_games=Rate(1, SLOWLY))
    with running(tmp_path, "127.0.0.1", limits=limits) as api, client_at(api.base_url) as proxy:
        assert statuses(proxy, "POST", "/api/games", [1, 1, 2]) == [200, 429, 200]


def test_a_local_program_needs_no_key_to_play_many_games(tmp_path):
    few = Rate(1, SLOWLY)
    limits = Limits(requests=few, new_games=few, programs_games=Rate(3, SLOWLY))
    with running(tmp_path, limits=limits) as api, client_at(api.base_url) as program:
        assert all(Device.found(program).get() for _ in range(3))
        assert refusal(program.post("/api/games")) == (429, "too_fast")


def test_the_owner_is_bound_only_by_the_limits_of_the_whole_server(tmp_path):
    few = Rate(1, SLOWLY)
    limits = Limits(
        games=3, requests=few, new_games=few, programs_games=few, remarks=few, body_seconds=0.5
    )
    with running(tmp_path, limits=limits) as api:
        assert statuses(api, "POST", "/api/games", [1, 1]) == [200, 200]
        device = Device.found(api)
        assert refusal(api.post("/api/games")) == (429, "too_many_games")
        assert [device.ask("POST", "/chat", {"text": "a"}).status_code for _ in "12"] == [204, 429]
        unfinished = b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{"
        assert b" 408 " in raw(api, unfinished)


def test_every_refusal_has_a_status_and_words():
    source = "".join(f.read_text("utf-8") for f in Path(fellowship.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'\bRefusal\("(\w+)"', source)) <= set(STATUS)
    for language in LANGUAGES:
        assert all(wording(language).has(f"server-{code.replace('_', '-')}") for code in STATUS)
