"""Where JavaScript's values become Python's. `workers/application.js` is the other side."""

import asyncio
from functools import partial
from typing import Any

from pyodide.ffi import to_js  # type: ignore[import-not-found]

from fellowship.pocket.asgi import Socket
from fellowship.pocket.host import Host


class Browser:
    """The `Shelf` and the `Thinker`."""

    def __init__(self, worker: Any) -> None:
        self._worker = worker

    async def stamp(self) -> str:
        return str(await self._worker.stamp())

    async def take(self, path: str) -> str:
        return str(await self._worker.take(path))

    async def put(self, pages: list[tuple[int, bytes]], stamp: str) -> str:
        return str(await self._worker.put(to_js(pages), stamp))

    async def start(self) -> None:
        await self._worker.startThinking()

    async def think(self, call: bytes) -> bytes:
        return bytes((await self._worker.think(to_js(call))).to_bytes())

    async def stop(self) -> None:
        await self._worker.stopThinking()


class Entrance:
    def __init__(self, worker: Any) -> None:
        browser = Browser(worker)
        self._worker = worker
        self._host = Host(".", browser, browser)
        self._living = asyncio.ensure_future(self._host.live())
        self._sockets: dict[int, Socket] = {}

    async def request(self, method: str, target: str, headers: Any, body: Any) -> Any:
        reply = await self._host.request(method, target, headers.to_py(), body.to_bytes())
        return to_js(list(reply))

    def follow(self, number: int, target: str, hello: str) -> asyncio.Future[int]:
        """The socket is known at once, for the very next call may be to hang it up."""
        socket = self._sockets[number] = Socket(hello)
        hear = partial(self._worker.hear, number)
        following = asyncio.ensure_future(self._host.follow(socket, target, hear))
        following.add_done_callback(lambda _: self._sockets.pop(number))
        return following

    def hang_up(self, number: int) -> None:
        if socket := self._sockets.get(number):
            socket.close()

    async def catch_up(self) -> None:
        await self._host.catch_up()
