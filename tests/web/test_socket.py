import asyncio
import json
from contextlib import ExitStack

import pytest
from websockets import InvalidStatus

from fellowship.table.company import HOST
from fellowship.table.presence import Patience
from fellowship.table.refusal import Refusal
from fellowship.web.access import Visit
from fellowship.web.routes.socket import Screen
from fellowship.web.settings import Limits, Rate
from fellowship.web.state import Wanted
from tests.table import tables
from tests.table.tables import ATTACK, FELLOWSHIP, QUIET
from tests.web.hosts import Device, close_code, heard, online_pair, refusal, running


def at_version(version):
    return lambda state: state["version"] == version


def test_every_screen_follows_each_move_in_its_own_language(api):
    host, guest = online_pair(api)
    with host.screen(lang="en") as english, guest.screen(lang="pl") as polish:
        heard(english)
        heard(polish)
        host.play(QUIET)
        for device, screen, lang in ((host, english, "en"), (guest, polish, "pl")):
            pushed, asked = heard(screen, "state", at_version(1)), device.get(lang=lang, since=0)
            assert pushed == {"type": "state", **asked}
    assert host.get(lang="en")["view"]["prompt"] != host.get(lang="pl")["view"]["prompt"]


def test_a_screen_that_comes_back_gets_what_it_missed(api):
    host, guest = online_pair(api)
    host.play(QUIET)
    host.play(ATTACK)
    host.ask("POST", "/chat", {"text": "<i>where</i> are you?"})
    with guest.screen(lang="en", since=1) as screen:
        log = heard(screen)["log"]
        assert (log["start"], [item["move"] for item in log["entries"]]) == (1, [ATTACK])
        [line] = heard(screen, "chat")["lines"]
        assert (line["name"], line["text"]) == ("Host", "<i>where</i> are you?")


def test_presence_chat_and_pointing_reach_the_others(api):
    host, guest = online_pair(api)
    with host.screen() as screen:
        assert heard(screen, "chat")["lines"] == []
        with guest.screen():
            heard(screen, "state", lambda state: state["table"]["members"][1]["present"])
        assert not heard(screen)["table"]["members"][1]["present"]
        guest.ask("POST", "/chat", {"text": "here"})
        guest.ask("POST", "/point", {"location": "moria"})
        assert [line["text"] for line in heard(screen, "chat")["lines"]] == ["here"]
        point = {"type": "point", "member": 1, "name": "Guest", "location": "moria"}
        assert heard(screen, "point") == point
        screen.send('{"type": "ping"}')
        heard(screen, "pong")
    assert refusal(guest.ask("POST", "/point", {"location": "narnia"})) == (422, "invalid")
    assert refusal(guest.ask("POST", "/chat", {"text": "\n"})) == (422, "nothing_said")


def test_a_request_is_shown_and_so_is_its_refusal(api):
    host, guest = online_pair(api)
    with host.screen() as hosts, guest.screen() as guests:
        heard(hosts)
        assert host.play(FELLOWSHIP).status_code == 202
        request = heard(guests, "state", lambda s: s["table"]["request"])["table"]["request"]
        assert (request["move"], request["awaited"]) == (FELLOWSHIP, [1])
        guest.ask("POST", f"/requests/{request['id']}/answer", {"agree": False})
        assert heard(hosts, "refused")["name"] == "Guest"
    again = host.play(FELLOWSHIP).json()["table"]["request"]["id"]
    state = host.ask("DELETE", f"/requests/{again}").json()
    assert (state["version"], state["table"]["request"]) == (0, None)


def test_a_held_move_is_played_when_the_awaited_screen_goes(tmp_path):
    with running(tmp_path, patience=Patience(away=0, tick=0.01)) as api:
        host, guest = online_pair(api)
        host.play(ATTACK)
        with host.screen() as screen:
            with guest.screen() as leaving:
                heard(leaving)
                assert host.play("accept_roll").status_code == 202
            assert "roll" not in heard(screen, "state", at_version(2))["position"]


def test_a_stranger_hears_nothing_and_a_deleted_game_closes_its_sockets(api):
    host, _ = online_pair(api)
    with Device(api, host.id, "guess").screen() as screen:
        assert close_code(screen) == 4401
    with pytest.raises(InvalidStatus, match="403"), host.socket(origin="https://other.example"):
        pass
    with host.screen() as screen:
        heard(screen)
        host.ask("DELETE")
        assert close_code(screen) == 4404


MALFORMED = {
    "empty": ("", 4400),
    "not JSON": ("{", 4400),
    "binary": (b"\xff\x00", 4400),
    "a list": ("[]", 4400),
    "deep": ("[" * 3000, 4400),
    "unknown": ('{"type": "move", "move": "end_actions"}', 4400),
    "mistyped": ('{"type": "hello", "token": 7}', 4400),
    "half a character": ('{"type": "hello", "token": "\\ud800"}', 4400),
    "too large": ("x" * (Limits.message + 1), 1009),
}


@pytest.mark.parametrize(("message", "code"), MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_message_ends_that_socket_and_harms_nobody_else(api, caplog, message, code):
    host, guest = online_pair(api)
    with host.screen() as bystander, guest.socket() as ungreeted, guest.screen() as greeted:
        heard(greeted, "chat")
        for socket in (ungreeted, greeted):
            socket.send(message)
            assert close_code(socket) == code
        host.play(QUIET)
        heard(bystander, "state", at_version(1))
    assert "Traceback" not in caplog.text


def test_sockets_are_limited_in_number_in_rate_and_in_silence(tmp_path):
    limits = Limits(connections=3, connections_a_table=2, messages=Rate(2, 0.01), hello_seconds=2)
    with running(tmp_path, limits=limits) as api, ExitStack() as stack:
        (host, guest), other = online_pair(api), Device.found(api)
        screens = [stack.enter_context(device.screen()) for device in (host, guest)]
        assert all(map(heard, screens))
        with host.screen() as third_at_the_table:
            assert close_code(third_at_the_table) == 4429
        silent = stack.enter_context(other.socket())
        with other.socket() as fourth_of_all:
            assert close_code(fourth_of_all) == 4429
        for _ in range(3):
            screens[0].send('{"type": "ping"}')
        assert (close_code(screens[0]), close_code(silent)) == (4429, 4408)


class Line:
    """A socket whose other end reads only while it is open."""

    def __init__(self):
        self.open, self.sent = asyncio.Event(), asyncio.Queue()

    async def send_text(self, text):
        await self.open.wait()
        self.sent.put_nowait(json.loads(text))

    async def receive(self):
        await asyncio.Future()

    async def versions_until(self, last):
        versions = []
        while last not in versions:
            if (message := await self.sent.get())["type"] == "state":
                versions.append(message["version"])
        return versions


def test_a_screen_that_reads_nothing_delays_nobody_and_then_skips_to_the_present(tmp_path):
    async def scene(hall):
        table, token = await hall.create(tables.Chronicle.from_position(tables.position()))
        at, limits = Visit(table, table.sitting.company.member(HOST), token), Limits()
        slow, quick = Line(), Line()
        quick.open.set()
        tasks = [
            asyncio.create_task(Screen(line, at, Wanted(), limits).follow())
            for line in (slow, quick)
        ]
        await quick.versions_until(0)
        for version in range(1, 6):
            await (tables.play(table, HOST, QUIET) if version % 2 else tables.undo(table, HOST))
            await quick.versions_until(version)
        slow.open.set()
        assert await slow.versions_until(5) == [0, 5]
        for _ in range(limits.unsent_notices + 1):
            table.announce({"type": "point"})
        for overflow in await asyncio.gather(*tasks, return_exceptions=True):
            assert overflow.subgroup(Refusal)
        assert table.presence.connections == 0

    hall = tables.open_hall(tmp_path)
    asyncio.run(asyncio.wait_for(scene(hall), 30))
    hall.clerk.close()
