"""Tells a table's group when someone is wanted, once for each wait. No move waits for it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from fellowship.server import courier, messages
from fellowship.server.addresses import AddressBook, Group
from fellowship.server.pool import ProcessPool
from fellowship.table.clerk import Clerk
from fellowship.table.company import Call
from fellowship.table.hall import Hall
from fellowship.table.notices import Notice
from fellowship.table.refusal import Refusal
from fellowship.table.store import Store
from fellowship.table.table import Table
from fellowship.web.host import Messages
from fellowship.web.models import Language
from fellowship.web.rates import Throttle
from fellowship.web.settings import Rate

COURIERS: Final = 3  # processes, each started only when the others are busy
IDLE_SECONDS: Final = 120  # after which a screen that is open counts as unwatched
RETRY_SECONDS: Final = (10, 60, 600, 3600)  # the last is repeated while the wait lasts
OF_A_GAME: Final = Rate(60, 1 / 60)  # or a guest could flood the group, asking and withdrawing
PARTING_SECONDS: Final = 2  # for messages that are on their way when the server stops

log = logging.getLogger(__name__)


def _wait_of(call: Call) -> tuple[int, int]:
    return call.member, call.number


class AppriseHerald:
    """A `Herald`."""

    def __init__(self, folder: Path, clerk: Clerk, origin: Callable[[], str | None]) -> None:
        """`origin` says where other devices reach the server just now, if they do."""
        self._book = AddressBook(folder)
        self._clerk = clerk
        self._origin = origin
        self._couriers = ProcessPool(COURIERS)
        self._watches: dict[str, asyncio.Task[None]] = {}
        self._failing: set[str] = set()  # games whose last message did not go well
        self._throttle = Throttle(OF_A_GAME)
        self._sending = 0

    def about(self, game: str) -> Messages:
        group = self._book.groups.get(game)
        return {
            "installed": find_spec("apprise") is not None,
            "service": group.service if group else None,
            "failing": game in self._failing,
        }

    async def direct(self, table: Table, address: str, language: Language) -> None:
        game = table.sitting.id
        self._need_apprise(game)
        service = await self._couriers.run(None, courier.hushed, courier.name_of_service, address)
        if not service:
            raise Refusal("bad_address")
        await self._book.enter(game, Group(address=address, service=service, language=language))
        self._failing.discard(game)
        self.hear(table, None)

    async def forget(self, game: str) -> None:
        await self._book.enter(game, None)
        self._failing.discard(game)

    async def greet(self, table: Table) -> None:
        game = table.sitting.id
        self._need_apprise(game)
        if not (group := self._book.groups.get(game)):
            raise Refusal("no_address")
        text = messages.greeting(table.sitting, group.language, self._origin())
        if await self._deliver(None, group, text) != "sent":
            raise Refusal("not_delivered", service=group.service)
        self._failing.discard(game)

    async def resume(self, hall: Hall) -> None:
        for game in list(self._book.groups):
            with suppress(Refusal):  # it is damaged, or a restored backup lacks it
                await hall.table(game)

    def hear(self, table: Table, notice: Notice | None) -> None:
        game = table.sitting.id
        if notice is None and game in self._book.groups and game not in self._watches:
            self._watches[game] = asyncio.create_task(self._watch(table))

    async def close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PARTING_SECONDS):
                while self._sending:
                    await asyncio.sleep(0.05)
        for watch in self._watches.values():
            watch.cancel()
        self._couriers.close()

    def _need_apprise(self, game: str) -> None:
        if not self.about(game)["installed"]:
            raise Refusal("no_apprise")

    async def _watch(self, table: Table) -> None:
        """Until all who are wanted have been named."""
        game, told = table.sitting.id, set[tuple[int, int]]()
        failures, retry_at, tried = 0, 0.0, None
        try:
            while calls := [call for call in self._wanted(table) if _wait_of(call) not in told]:
                waits = {_wait_of(call) for call in calls}
                if (attempt := (waits, self._book.groups[game])) != tried:
                    failures, retry_at, tried = 0, 0.0, attempt
                if time.monotonic() >= retry_at and _is_time(table, calls):
                    try:
                        await self._tell(table, calls)
                        told |= waits
                        continue
                    except Refusal as refusal:
                        pause = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
                        failures, retry_at = failures + 1, time.monotonic() + pause
                        self._failing.add(game)
                        log.warning("a message about game %s must wait: %s", game, refusal.code)
                await asyncio.sleep(table.presence.patience.tick)
        finally:
            del self._watches[game]

    def _wanted(self, table: Table) -> list[Call]:
        return [] if table.deleted or table.sitting.id not in self._book.groups else table.wanted()

    async def _tell(self, table: Table, calls: list[Call]) -> None:
        """Raises `Refusal` if it is to be tried again."""
        game, run = table.sitting.id, self._clerk.run
        if not (untold := {_wait_of(c) for c in calls if not await run(Store.is_sent, game, c)}):
            return
        self._throttle.spend(game)
        # Starting a courier takes seconds, in which a stop must not lose the message.
        if not await self._couriers.run(game, courier.hushed, courier.is_ready):
            raise Refusal("no_apprise")
        if not (calls := [call for call in self._wanted(table) if _wait_of(call) in untold]):
            return
        group = self._book.groups[game]
        text = messages.summons(table.sitting, calls, group.language, self._origin())
        self._sending += 1
        try:
            await run(Store.note_sent, game, calls)  # first, so that no crash can double it
            delivery = await self._deliver(game, group, text)
            if delivery == "failed":
                await run(Store.note_unsent, game, calls)
                raise Refusal("not_delivered", service=group.service)
        finally:
            self._sending -= 1
        if delivery == "sent":
            self._failing.discard(game)
        else:
            self._failing.add(game)
            log.warning("a message about game %s may not have arrived", game)

    async def _deliver(self, game: str | None, group: Group, text: str) -> courier.Delivery:
        return await self._couriers.run(game, courier.hushed, courier.deliver, group.address, text)


def _is_time(table: Table, calls: list[Call]) -> bool:
    """Those who are playing just now need no message."""
    idle = time.time() - max(table.sitting.updated, *(call.since for call in calls))
    return idle >= IDLE_SECONDS or any(table.presence.away(call.member) for call in calls)
