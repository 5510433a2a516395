"""The database as a file in memory, whose changed pages are put on the browser's shelf."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, Final, ParamSpec, Protocol, TypeVar

from fellowship.table.refusal import Refusal
from fellowship.table.schema import DATABASE, BadDatabase
from fellowship.table.store import Store

P = ParamSpec("P")
T = TypeVar("T")

# From SQLite's file format.
_SCHEMA_VERSION: Final = slice(60, 64)
_LOG_HEADER: Final = 32
_FRAME_HEADER: Final = 24  # which begins with the number of its page


class Shelf(Protocol):
    """Lasting storage, which every tab shares. Its stamp changes with each write."""

    async def stamp(self) -> str: ...

    async def take(self, path: str) -> str:
        """Write the database to this file, and give its stamp."""

    async def put(self, pages: list[tuple[int, bytes]], stamp: str) -> str:
        """Store all the pages and give the new stamp; or none and "", if that is not the stamp."""


class BrowserClerk:
    """A `Clerk` whose job is done again, on the new data, if another tab has written meanwhile."""

    def __init__(self, folder: Path, shelf: Shelf) -> None:
        self.takings = 0  # how often the file has been replaced by the shelf's
        self._file = folder / DATABASE
        self._log = folder / f"{DATABASE}-wal"
        self._shelf = shelf
        self._store: Store | None = None
        self._stamp = ""  # empty unless the file is as the shelf had it
        self._turn = asyncio.Lock()

    async def run(
        self, job: Callable[Concatenate[Store, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        async with self._turn:
            with _refusing():
                while True:
                    store = await self._opened()
                    result = job(store, *args, **kwargs)
                    if await self._shelve(store):
                        return result

    async def catch_up(self) -> None:
        """Take up what other tabs have written."""
        async with self._turn:
            with _refusing():
                with _asking_the_browser():
                    if await self._shelf.stamp() != self._stamp:
                        self._stamp = ""
                await self._opened()

    async def _opened(self) -> Store:
        while not (self._store and self._stamp):
            if self._store:
                self._store.close()
                self._store = None
            with _asking_the_browser():
                self._stamp = await self._shelf.take(str(self._file))
            self.takings += 1
            schema = self._schema()
            store = self._store = Store(self._file.parent)
            store.connection.execute("PRAGMA wal_autocheckpoint = 0")
            _fold_log(store)
            if self._schema() != schema:  # it was made, or migrated
                await self._put(store, range(1, _pragma(store, "page_count") + 1))
        return self._store

    async def _shelve(self, store: Store) -> bool:
        """SQLite's log names every page that was written since it was last folded in."""
        if not (log := self._log.read_bytes()):
            return True
        frames = range(_LOG_HEADER, len(log), _FRAME_HEADER + _pragma(store, "page_size"))
        return await self._put(store, {int.from_bytes(log[at : at + 4]) for at in frames})

    async def _put(self, store: Store, numbers: Iterable[int]) -> bool:
        stamp, self._stamp = self._stamp, ""
        _fold_log(store)
        size, count = _pragma(store, "page_size"), _pragma(store, "page_count")
        pages = []
        with self._file.open("rb") as file:
            for number in numbers:
                if number <= count:  # a job that was rolled back may have logged more
                    file.seek((number - 1) * size)
                    pages.append((number, file.read(size)))
        with _asking_the_browser():
            self._stamp = await self._shelf.put(pages, stamp)
        return bool(self._stamp)

    def _schema(self) -> bytes:
        with self._file.open("rb") as file:
            return file.read(_SCHEMA_VERSION.stop)[_SCHEMA_VERSION]


def _fold_log(store: Store) -> None:
    store.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def _pragma(store: Store, name: str) -> int:
    return int(store.connection.execute(f"PRAGMA {name}").fetchone()[0])


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, BadDatabase) as error:
        raise Refusal("browser_unreadable", cause=str(error.__cause__ or error)) from error


@contextmanager
def _asking_the_browser() -> Iterator[None]:
    """Its errors are all of one class, and differ by name."""
    try:
        yield
    except Exception as error:
        if getattr(error, "name", None) == "QuotaExceededError":
            raise Refusal("browser_full") from error
        raise Refusal("browser_refused") from error
