"""The application in one tab. Whoever sits there owns every game."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from fellowship.pocket import asgi
from fellowship.pocket.clerk import BrowserClerk, Shelf
from fellowship.pocket.pool import Thinker, WorkerPool
from fellowship.table.keys import new_secret
from fellowship.table.refusal import Refusal
from fellowship.web.app import create_app
from fellowship.web.guard import OWNER_KEY
from fellowship.web.settings import Settings


class Host:
    def __init__(self, folder: str, shelf: Shelf, thinker: Thinker) -> None:
        key = new_secret()
        self._as_owner = {OWNER_KEY: key}
        self._clerk = BrowserClerk(Path(folder), shelf)
        self._app = create_app(
            Settings(lambda: key, online=False), self._clerk, WorkerPool(thinker)
        )
        self._takings = 0

    async def live(self) -> None:
        """Keep the tables' clocks running."""
        async with self._app.router.lifespan_context(self._app):
            await asyncio.Future()

    async def catch_up(self) -> None:
        """Show what was played in other tabs. If storage fails, the next request says so."""
        with suppress(Refusal):
            await self._clerk.catch_up()
            if self._takings != self._clerk.takings:
                self._takings = self._clerk.takings
                await self._app.state.site.hall.reread()

    async def request(
        self, method: str, target: str, headers: Mapping[str, str], body: bytes = b""
    ) -> asgi.Reply:
        await self.catch_up()
        return await asgi.request(self._app, method, target, {**headers, **self._as_owner}, body)

    async def follow(self, socket: asgi.Socket, target: str, hear: Callable[[str], object]) -> int:
        await self.catch_up()
        return await socket.follow(self._app, target, self._as_owner, hear)
