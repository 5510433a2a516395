import asyncio
import inspect
import json

import pytest
from fastapi.routing import APIRoute

from fellowship.pocket.asgi import Socket
from fellowship.pocket.host import Host
from fellowship.web.routes import ROUTERS
from tests.pocket.browser import Shelf, Thinker
from tests.table.tables import QUIET, position, until

pytestmark = pytest.mark.anyio


class Tab:
    def __init__(self, shelf, game=None):
        self.thinker = Thinker()
        self.host = Host(shelf.tab(), shelf, self.thinker)
        self.game, self.heard = game, []

    async def ask(self, method, path, **body):
        headers = {"Content-Type": "application/json"}
        if self.game:
            headers["Authorization"] = f"Bearer {self.game['token']}"
            path = path.replace("GAME", f"/api/games/{self.game['id']}")
        reply = await self.host.request(method, path, headers, json.dumps(body).encode())
        return json.loads(reply.body or "null")

    async def watch(self):
        self.socket = Socket(json.dumps({"type": "hello", "token": self.game["token"]}))
        target = f"/api/games/{self.game['id']}/socket"
        self.following = asyncio.create_task(self.host.follow(self.socket, target, self._hear))
        await until(lambda: self.heard)

    def _hear(self, text):
        if "version" in (message := json.loads(text)):
            self.heard.append(message["version"])


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path)


@pytest.fixture
async def tab(shelf):
    tab = Tab(shelf)
    tab.game = await tab.ask("POST", "/api/games", position=position())
    await tab.watch()
    yield tab
    tab.socket.close()
    await tab.following


async def test_a_move_is_shown_only_once_it_is_stored(tab, shelf):
    shelf.open.clear()
    moving = asyncio.create_task(tab.ask("POST", "GAME/moves", version=0, move=QUIET))
    await asyncio.wait([moving], timeout=0.2)
    assert (moving.done(), tab.heard) == (False, [0])
    shelf.open.set()
    assert (await moving)["version"] == 1
    await until(lambda: 1 in tab.heard)


async def test_a_tab_takes_up_another_tabs_moves_and_deletions(tab, shelf):
    other = Tab(shelf, tab.game)
    await other.ask("POST", "GAME/moves", version=0, move=QUIET)
    assert (await tab.ask("POST", "GAME/moves", version=0, move="end_actions"))["code"] == "stale"
    await until(lambda: 1 in tab.heard)
    await other.ask("DELETE", "GAME")
    await tab.host.catch_up()
    assert await tab.following == 4404


async def test_of_two_moves_at_the_same_instant_one_is_refused(tab, shelf):
    other = Tab(shelf, tab.game)
    shelf.open.clear()
    moves = [each.ask("POST", "GAME/moves", version=0, move=QUIET) for each in (tab, other)]
    racing = asyncio.gather(*moves)
    await asyncio.wait([racing], timeout=0.2)
    shelf.open.set()
    assert {answer.get("code") for answer in await racing} == {None, "stale"}


async def test_thinking_holds_up_no_move_and_undo_cancels_it(tab):
    await tab.ask("POST", "GAME/moves", version=0, move=QUIET)
    tab.thinker.free.clear()
    hint = asyncio.create_task(tab.ask("GET", "GAME/hint"))
    await until(lambda: tab.thinker.begun)
    assert (await tab.ask("POST", "GAME/undo", version=1))["version"] == 2
    assert await hint is None


async def test_online_play_is_refused_with_the_way_to_it(tab):
    assert not (await tab.ask("GET", "/api/server"))["online"]
    for path, body in (("/api/games", {"online": True}), ("GAME/share", {"name": "Ann"})):
        assert "make play" in (await tab.ask("POST", path, **body))["detail"]


def test_no_route_needs_a_thread():
    """FastAPI would start one for whatever is not a coroutine, and a browser has none."""

    def calls(dependant):
        yield dependant.call
        for each in dependant.dependencies:
            yield from calls(each)

    routes = [route for router in ROUTERS for route in router.routes if isinstance(route, APIRoute)]
    found = {call for route in routes for call in calls(route.dependant)}
    functions = {call if inspect.isfunction(call) else type(call).__call__ for call in found}
    assert len(functions) > len(routes)
    assert not [each for each in functions if not inspect.iscoroutinefunction(each)]
