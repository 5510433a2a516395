"""The one thread that touches the database, so that no table waits for the disk of another."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Concatenate, Final, ParamSpec, TypeVar

from fellowship.table.refusal import Refusal
from fellowship.table.schema import DATABASE, BadDatabase
from fellowship.table.store import Store

P = ParamSpec("P")
T = TypeVar("T")

IDLE_SECONDS: Final = 0.5

log = logging.getLogger(__name__)


class ThreadClerk:
    """A `Clerk` that has the database open only while it is being written.

    Closing it makes SQLite fold its log into the one file, which people can then copy.
    """

    def __init__(self, folder: Path, idle_seconds: float = IDLE_SECONDS) -> None:
        """Creates or migrates the database, and so may raise `OSError`."""
        Store(folder).close()
        self._folder = folder
        self._idle_seconds = idle_seconds
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="clerk")
        self._store: Store | None = None
        self._written = False  # since the closing was last put off
        self._closing: asyncio.TimerHandle | None = None

    async def run(
        self, job: Callable[Concatenate[Store, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        work = self._thread.submit(self._do, lambda store: job(store, *args, **kwargs))
        try:
            return await asyncio.wrap_future(work)
        except (sqlite3.Error, BadDatabase) as error:
            log.error("the database failed: %s", error)
            # Its cause does not name the server's folders.
            raise Refusal("storage", cause=str(error.__cause__ or error)) from error
        finally:
            self._close_when_idle()

    def close(self) -> None:
        if self._closing:
            self._closing.cancel()
        self._thread.shutdown()
        self._close_store()

    def _do(self, job: Callable[[Store], T]) -> T:
        if not (self._folder / DATABASE).exists():  # an open file would go on taking moves
            self._close_store()
        store = self._store = self._store or Store(self._folder, create=False)
        changes = store.connection.total_changes
        result = job(store)
        if store.connection.total_changes != changes:
            self._written = True
        return result

    def _close_when_idle(self) -> None:
        if self._closing:
            if not self._written:  # or a monitor that only reads would keep it open for ever
                return
            self._closing.cancel()
        self._written = False
        self._closing = asyncio.get_running_loop().call_later(self._idle_seconds, self._rest)

    def _rest(self) -> None:
        self._closing = None
        self._thread.submit(self._close_store)

    def _close_store(self) -> None:
        if self._store:
            self._store.close()
            self._store = None
