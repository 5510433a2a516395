"""All the tables of one server. A game is in memory only while it is in use."""

import asyncio
import logging
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Final
from weakref import WeakValueDictionary

from fellowship.history import Chronicle
from fellowship.puzzles import Task
from fellowship.table import calls
from fellowship.table.clerk import Clerk
from fellowship.table.company import HOST, Attempt, Retry
from fellowship.table.presence import Look, Patience, Presence
from fellowship.table.refusal import Refusal
from fellowship.table.seating import seat_computer
from fellowship.table.sitting import Sitting
from fellowship.table.store import ChatLine, Store
from fellowship.table.table import Listener, Table

MOST_UNWATCHED: Final = 300  # tables kept in memory only because they were used lately

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, clerk: Clerk, patience: Patience, most_games: int) -> None:
        self.clerk = clerk
        # These hear every table: once when it comes into memory, and then as its own listeners.
        self.listeners: list[Listener] = []
        self._patience = patience
        self._most_games = most_games
        self._opened = time.monotonic()
        # Whoever still holds a table keeps it here, so one game never has two.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._last_used: dict[Table, float] = {}

    def __len__(self) -> int:
        """How many games are in memory."""
        return len(self._tables)

    async def create(
        self,
        chronicle: Chronicle,
        online: bool = False,
        language: str = "en",
        *,
        lesson: str | None = None,
        player: str | None = None,
        imported: bool = False,
        retry: Retry | None = None,
        puzzle: Task | None = None,
        daily: Attempt | None = None,
    ) -> tuple[Table, str]:
        """Store a new game. Returns its table and the host's token."""
        sitting = Sitting.begin(chronicle, online)
        sitting.company.member(HOST).player = player
        sitting.company.imported, sitting.company.daily = imported, daily
        if lesson:  # the coach has something to say at every pause
            sitting.company.lesson, sitting.company.member(HOST).stop = lesson, "always"
        sitting.company.retry, sitting.company.puzzle = retry, puzzle
        for seat in chronicle.computers:
            seat_computer(sitting, seat, language)
        token = sitting.company.member(HOST).new_token()
        calls.note(sitting, self._presence(sitting))
        await self.clerk.run(Store.add, sitting, self._most_games)
        return self._used(self._lay(sitting, (), {})), token

    async def table(self, game: str) -> Table:
        if (table := self._tables.get(game)) is None:
            stored = await self.clerk.run(
                lambda store: (store.load(game), store.chat(game), store.looks(game))
            )
            table = self._tables.get(game) or self._lay(*stored)
        return self._used(table)

    async def delete(self, game: str) -> None:
        await self.clerk.run(Store.delete, game)
        self._clear_away(game)

    async def reread(self) -> None:
        """Take up what another program has done to the database, as another tab may."""
        for game, table in list(self._tables.items()):
            try:
                await table.reread()
            except Refusal as refusal:  # any other is told when the game is next changed
                if refusal.code == "no_game":
                    self._clear_away(game)

    def _clear_away(self, game: str) -> None:
        if table := self._tables.pop(game, None):
            self._last_used.pop(table, None)
            table.close()

    async def resume(self) -> None:
        """Let the listeners hear of each slow game, which goes on with nobody there to open it."""
        with suppress(Refusal):  # a fault of the disk is told to whoever next asks for a game
            for game in await self.clerk.run(Store.slow_games):
                with suppress(Refusal):
                    await self.table(game)

    async def keep_time(self) -> None:
        await self.resume()
        while True:
            await asyncio.sleep(self._patience.tick)
            await self.tick()

    async def tick(self) -> None:
        idle_since = time.monotonic() - self._patience.idle
        self._last_used = {t: used for t, used in self._last_used.items() if used > idle_since}
        ticks = [
            table.tick()
            for table in self._tables.values()
            if table.sitting.company.request or table.presence.connections
        ]
        for failure in filter(None, await asyncio.gather(*ticks, return_exceptions=True)):
            log.error("a held move could not be played", exc_info=failure)

    def _presence(self, sitting: Sitting) -> Presence:
        return Presence(self._patience, self._opened, sitting.updated)

    def _lay(self, sitting: Sitting, chat: Iterable[ChatLine], looks: Mapping[int, Look]) -> Table:
        table = Table(sitting, chat, self.clerk, self._presence(sitting))
        table.presence.looks.update(looks)
        self._tables[sitting.id] = table
        table.listeners += self.listeners
        table.announce(None)
        return table

    def _used(self, table: Table) -> Table:
        self._last_used.pop(table, None)
        self._last_used[table] = time.monotonic()
        if len(self._last_used) > MOST_UNWATCHED:
            del self._last_used[next(iter(self._last_used))]
        return table
