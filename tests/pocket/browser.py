"""Stand-ins for the browser's storage and its second worker."""

import asyncio
from pathlib import Path
from tempfile import mkdtemp

from fellowship.table.pool import outcome

PAGE = 4096


class BrowserError(Exception):
    def __init__(self, name):
        self.name = name


class Shelf:
    def __init__(self, folder, database=b""):
        self._folder = folder
        self.pages = {
            at // PAGE + 1: database[at : at + PAGE] for at in range(0, len(database), PAGE)
        }
        self.writes = []  # the number of pages in each
        self.failure = None
        self.open = asyncio.Event()
        self.open.set()

    def tab(self):
        """A folder that stands for one tab's memory."""
        return Path(mkdtemp(dir=self._folder))

    async def stamp(self):
        return f"after {len(self.writes)}"

    async def take(self, path):
        numbers = range(1, max(self.pages, default=0) + 1)
        Path(path).write_bytes(b"".join(self.pages.get(n, bytes(PAGE)) for n in numbers))
        return await self.stamp()

    async def put(self, pages, stamp):
        await self.open.wait()
        if self.failure:
            raise BrowserError(self.failure)
        if stamp != await self.stamp():
            return ""
        self.pages.update(pages)
        self.writes.append(len(pages))
        return await self.stamp()


class Thinker:
    def __init__(self):
        self.begun = self.stopped = 0
        self.free = asyncio.Event()
        self.free.set()

    async def start(self):
        pass

    async def think(self, call):
        self.begun += 1
        await self.free.wait()
        return outcome(call)

    async def stop(self):
        self.stopped += 1
