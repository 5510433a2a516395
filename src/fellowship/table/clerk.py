"""The one thread that touches the database, so that no table waits for the disk of another."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from fellowship.table.refusal import Refusal
from fellowship.table.store import Store

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)


class Clerk:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="clerk")

    async def run(
        self, job: Callable[Concatenate[Store, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Have a method of `Store` called."""
        try:
            return await asyncio.wrap_future(self._thread.submit(job, self._store, *args, **kwargs))
        except sqlite3.Error as error:
            log.error("the database failed: %s", error)
            raise Refusal("storage", cause=str(error)) from error

    def close(self) -> None:
        self._thread.shutdown()
        self._store.close()
