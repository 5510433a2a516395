"""Messages to a table's group, from a real server to a mock."""

import sys
import time

import pytest

from fellowship.server import herald
from fellowship.server.backups import back_up
from fellowship.table.presence import Patience
from fellowship.web.settings import Rate
from tests.server.services import SECRET, mock_service
from tests.table.tables import FELLOWSHIP, QUIET
from tests.web.hosts import PATIENCE, Device, heard, online_pair, refusal, running

HASTY = Patience(away=0, tick=0.02)
PUBLIC = "https://game.example"


@pytest.fixture
def service():
    with mock_service() as service:
        yield service


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def api(data):
    with running(data, patience=HASTY, public_url=PUBLIC) as client:
        yield client


@pytest.fixture
def pair(api, service):
    host, guest = online_pair(api)
    yield host, guest
    api.delete(host.path)  # or it would go on writing to a mock that has gone


def direct(device, service, **more):
    body = {"address": service.address, **more}
    return device.api.put(f"{device.path}/messages", json=body).raise_for_status()


def until_failing(device, failing=True):
    deadline = time.monotonic() + PATIENCE
    while device.get("/messages")["failing"] != failing:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_each_wait_has_one_message_with_no_secret(api, pair, service):
    host, guest = pair
    guest.ask("PATCH", "/me", {"name": "@everyone"})
    api.patch(host.path, json={"title": "<!here>"})
    direct(host, service)
    assert service.next() == f"Waiting for Host to move.\nGame: ＜!here＞\n{PUBLIC}/game/{host.id}"
    host.play(QUIET).raise_for_status()
    with host.screen() as screen:
        heard(screen)
    assert host.play(FELLOWSHIP).status_code == 202
    assert service.next().startswith("Waiting for ＠everyone to agree to a move.\n")
    assert service.heard.empty()


def test_one_who_is_at_the_screen_is_named_only_when_idle(pair, service, monkeypatch):
    host, _ = pair
    with host.screen() as screen:
        heard(screen)
        direct(host, service, lang="pl")
        host.play(FELLOWSHIP)
        assert service.next().startswith("Czekamy na zgodę na ruch: Guest.\nPrzy stole: Host i ")
        monkeypatch.setattr(herald, "IDLE_SECONDS", 0)
        host.ask("DELETE", f"/requests/{host.get()['table']['request']['id']}")
        assert service.next().startswith("Czekamy na ruch: Host.")


def test_a_service_that_hangs_delays_no_move(pair, service):
    host, _ = pair
    service.answering.clear()
    direct(host, service)
    service.next()
    assert host.play(QUIET).json()["version"] == 1
    assert not host.get("/messages")["failing"]  # so the move did not wait for it to give up


def test_a_refused_message_is_tried_again(api, pair, service, monkeypatch):
    host, _ = pair
    monkeypatch.setattr(herald, "RETRY_SECONDS", (0.05,))
    service.status = 503
    service.answering.clear()
    direct(host, service)
    refused = service.next()
    service.status = 200
    service.answering.set()
    assert service.next() == refused
    until_failing(host, False)
    service.status = 404
    assert refusal(api.post(f"{host.path}/messages/test")) == (503, "not_delivered")


def test_a_game_cannot_flood_its_group(tmp_path, service, monkeypatch):
    monkeypatch.setattr(herald, "OF_A_GAME", Rate(1, 0.001))
    with running(tmp_path, patience=HASTY) as api:
        host, _ = online_pair(api)
        direct(host, service)
        service.next()
        host.play(FELLOWSHIP)
        until_failing(host)
    assert service.heard.empty()


def test_a_restart_sends_what_is_owed_and_no_more(tmp_path, service, capfd, caplog):
    with running(tmp_path, patience=HASTY) as api:
        (told, _), (owed, _) = online_pair(api), online_pair(api)
        owed.ask("PATCH", "/me", {"name": "Owed"})
        direct(told, service)
        assert service.next() == "Waiting for Host to move.\nAt the table: Host and Guest"
        service.status = 503
        direct(owed, service)
        service.next()
        until_failing(owed)
    service.status = 200
    with running(tmp_path, patience=HASTY) as api:
        assert service.next().startswith("Waiting for Owed to move.")
        Device(api, told.id, told.token).play(FELLOWSHIP)
        assert service.next().startswith("Waiting for Guest to agree")
    assert service.heard.empty()
    assert owed.id in caplog.text
    assert SECRET not in caplog.text + "".join(capfd.readouterr())


def test_only_the_owner_says_where_messages_go(api, pair, service):
    host, _ = pair
    for method, route in (("PUT", ""), ("DELETE", ""), ("POST", "/test")):
        answer = host.ask(method, f"/messages{route}", {"address": service.address})
        assert refusal(answer) == (403, "owner_only")
    assert refusal(Device(api, host.id, "a-stranger").ask("GET", "/messages"))[0] == 403
    assert refusal(api.post(f"{host.path}/messages/test")) == (409, "no_address")


def test_the_address_is_in_one_private_file_until_the_game_goes(api, data, pair, service, tmp_path):
    host, guest = pair
    answers = [direct(host, service)]
    service.next()
    for body in (
        {"address": f"nothing://{SECRET}"},
        {"address": [SECRET]},
        {"address": SECRET * 200},
    ):
        answers.append(api.put(f"{host.path}/messages", json=body))
        assert answers[-1].status_code == 422
    answers += [host.ask("GET", route) for route in ("", "/messages", "/export", "/summary")]
    assert guest.get("/messages") == {"installed": True, "service": "ntfy", "failing": False}
    assert not any(SECRET in answer.text for answer in answers)
    back_up(data, tmp_path / "backup")
    assert SECRET.encode() not in (tmp_path / "backup").read_bytes()

    book = data / "addresses.json"
    assert SECRET in book.read_text()
    assert sys.platform == "win32" or book.stat().st_mode & 0o077 == 0
    host.ask("DELETE").raise_for_status()
    assert SECRET not in book.read_text()


def test_a_damaged_file_of_addresses_stops_nothing_and_is_not_quoted(tmp_path, caplog):
    (tmp_path / "addresses.json").write_text(f'{{"1": "{SECRET}"')
    with running(tmp_path) as api:
        assert online_pair(api)[0].get("/messages")["service"] is None
    assert "addresses.json is damaged" in caplog.text
    assert SECRET not in caplog.text


def test_without_the_extra_it_says_how_to_get_it(api, pair, service, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    answer = api.put(f"{pair[0].path}/messages", json={"address": service.address})
    assert refusal(answer) == (409, "no_apprise")
    assert ".[apprise]" in answer.json()["detail"]
