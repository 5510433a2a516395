"""The socket that keeps a screen up to date. Nothing sent on it can change a game."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Final, Literal, NoReturn, TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from fellowship.table.notices import Notice
from fellowship.table.refusal import Refusal
from fellowship.table.table import Table
from fellowship.web.access import Visit, site_of, visit
from fellowship.web.errors import STATUS
from fellowship.web.guard import address_of
from fellowship.web.models import Body, Language
from fellowship.web.rates import Throttle
from fellowship.web.settings import Limits
from fellowship.web.shown import State
from fellowship.web.state import Wanted, state_shown, telling_key

M = TypeVar("M", bound=Body)

# A socket is closed with 4000 plus the status that the refusal has over HTTP, but for these.
_CLOSE_CODES: Final = {"wrong_token": 4401, "no_member": 4401}

router = APIRouter()


class Hello(Body):
    type: Literal["hello"]
    token: str
    lang: Language | None = None
    since: int | None = None


class Ping(Body):
    type: Literal["ping"]


class StateMessage(State):
    type: Literal["state"]


Message = StateMessage | Notice  # all that the server sends


@router.websocket("/api/games/{id}/socket")
async def follow_game(socket: WebSocket, id: str) -> None:
    site = site_of(socket)
    limits, address = site.limits, address_of(socket, site.settings)
    site.sockets.append(address)
    try:
        await socket.accept()
        crowded = address and site.sockets.count(address) > limits.connections_an_address
        if crowded or len(site.sockets) > limits.connections:
            raise Refusal("too_many_connections")
        async with asyncio.timeout(limits.hello_seconds):
            hello = await _receive(socket, Hello)
        at = await visit(site, id, hello.token)
        if at.table.presence.connections >= limits.connections_a_table:
            raise Refusal("too_many_connections")
        await Screen(socket, at, Wanted(hello.lang, hello.since), limits).follow()
    except* Refusal as refusals:
        await _close(socket, refusals.exceptions[0], limits)
    except* TimeoutError:
        await _close(socket, Refusal("too_slow"), limits)
    except* WebSocketDisconnect:
        pass
    finally:
        site.sockets.remove(address)


class Screen:
    """The table only marks a screen as behind. A slow one skips states, and delays nobody."""

    def __init__(self, socket: WebSocket, at: Visit, wanted: Wanted, limits: Limits) -> None:
        self._socket = socket
        self._at = at
        self._wanted = wanted
        self._limits = limits
        self._notices: deque[Notice] = deque(maxlen=limits.unsent_notices)
        self._behind = asyncio.Event()
        self._revision: int | None = None
        self._told: object = None

    async def follow(self) -> None:
        table = self._at.table
        self._notices.append({"type": "chat", "lines": list(table.chat)})
        with table.watching(self._at.member.id, self._hear):
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._speak())
                tasks.create_task(self._listen())

    def _hear(self, _: Table, notice: Notice | None) -> None:
        if notice:
            self._notices.append(notice)
        self._behind.set()

    async def _listen(self) -> NoReturn:
        throttle = Throttle(self._limits.messages)
        while True:
            await _receive(self._socket, Ping)
            throttle.spend()
            self._hear(self._at.table, {"type": "pong"})

    async def _speak(self) -> NoReturn:
        table = self._at.table
        while True:
            await self._behind.wait()
            self._behind.clear()
            if self._revision != table.revision:
                await self._send(await self._state())
            if len(self._notices) == self._notices.maxlen:
                raise Refusal("too_slow")  # some were lost; it catches up when it connects again
            for _ in range(len(self._notices)):
                await self._send(self._notices.popleft())

    async def _state(self) -> StateMessage:
        table = self._at.table
        if table.deleted:
            raise Refusal("no_game")
        member = table.sitting.company.bearer_of(self._at.token)
        told, self._told = self._told, telling_key(table.sitting)
        self._revision = table.revision
        wanted = Wanted() if told == self._told else self._wanted
        state = await state_shown(table, member.id, wanted)
        self._wanted = self._wanted._replace(since=state["version"])
        return {"type": "state", **state}

    async def _send(self, message: Message) -> None:
        async with asyncio.timeout(self._limits.send_seconds):
            await self._socket.send_text(to_json(message).decode())


async def _receive(socket: WebSocket, kind: type[M]) -> M:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return kind.model_validate_json(message.get("text") or "")
    except ValidationError as error:
        raise Refusal("bad_request", cause=error.title) from None


async def _close(socket: WebSocket, refusal: BaseException, limits: Limits) -> None:
    assert isinstance(refusal, Refusal)
    code = _CLOSE_CODES.get(refusal.code, 4000 + STATUS[refusal.code])
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # it may have gone already
        async with asyncio.timeout(limits.send_seconds):
            await socket.close(code, refusal.code)
