"""Requests and sockets for an application that listens on no port."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Final, NamedTuple
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

NORMAL_CLOSE: Final = 1000


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


async def request(
    app: ASGIApp, method: str, target: str, headers: Mapping[str, str], body: bytes = b""
) -> Reply:
    unread: asyncio.Queue[Message] = asyncio.Queue()
    unread.put_nowait({"type": "http.request", "body": body})
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    await app({**_scope("http", target, headers), "method": method}, unread.get, send)
    start, *parts = sent
    return Reply(
        start["status"],
        [(name.decode("latin-1"), value.decode("latin-1")) for name, value in start["headers"]],
        b"".join(part.get("body", b"") for part in parts),
    )


class Socket:
    """The page's end of a WebSocket, which says one thing and then listens."""

    def __init__(self, hello: str) -> None:
        self._unread: asyncio.Queue[Message] = asyncio.Queue()
        self._unread.put_nowait({"type": "websocket.connect"})
        self._unread.put_nowait({"type": "websocket.receive", "text": hello})

    def close(self) -> None:
        self._unread.put_nowait({"type": "websocket.disconnect", "code": NORMAL_CLOSE})

    async def follow(
        self, app: ASGIApp, target: str, headers: Mapping[str, str], hear: Callable[[str], object]
    ) -> int:
        """Until either end closes it. Gives the code of the closing."""
        code = NORMAL_CLOSE

        async def send(message: Message) -> None:
            nonlocal code
            if message["type"] == "websocket.send":
                hear(message["text"])
            elif message["type"] == "websocket.close":
                code = message.get("code", NORMAL_CLOSE)

        await app(_scope("websocket", target, headers), self._unread.get, send)
        return code


def _scope(kind: str, target: str, headers: Mapping[str, str]) -> Scope:
    path, _, query = target.partition("?")
    lowered = {name.lower(): value for name, value in headers.items()} | {"host": "localhost"}
    return {
        "type": kind,
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "http_version": "1.1",
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode("latin-1")) for name, value in lowered.items()],
    }
