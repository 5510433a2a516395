"""Thinking in a second worker, so that it never holds up a move."""

import asyncio
import logging
import pickle
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Final, Protocol, TypeVar

from fellowship.table.refusal import Refusal

T = TypeVar("T")

# Seconds that an abandoned job may run on: most end sooner than a new worker would start.
GRACE: Final = 2.0

log = logging.getLogger(__name__)


class Thinker(Protocol):
    async def start(self) -> None:
        """Have a worker ready."""

    async def think(self, call: bytes) -> bytes:
        """What `table.pool.outcome` gives there."""

    async def stop(self) -> None:
        """End the worker: without shared memory, nothing else can interrupt it."""


@dataclass(eq=False)
class _Job:
    call: bytes
    background: bool
    outcome: asyncio.Future[tuple[Any, str | None]] = field(default_factory=asyncio.Future)


class WorkerPool:
    """A `Pool` of one. All its jobs are one person's, so owners need not take turns."""

    def __init__(self, thinker: Thinker, grace: float = GRACE) -> None:
        self._thinker = thinker
        self._grace = grace
        self._waiting: list[_Job] = []
        self._working: asyncio.Task[None] | None = None

    async def run(
        self, owner: Hashable, function: Callable[..., T], *args: Any, background: bool = False
    ) -> T:
        job = _Job(pickle.dumps((function, args)), background)
        self._waiting.append(job)
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())
        result: T
        result, failure = await job.outcome
        if failure:
            log.error("%s failed:\n%s", function.__name__, failure)
            raise Refusal("thinking_failed")
        return result

    async def _work(self) -> None:
        while self._waiting:
            job = min(self._waiting, key=lambda job: job.background)
            self._waiting.remove(job)
            try:
                await self._thinker.start()
                if not job.outcome.done():
                    await self._do(job)
            except Exception as error:  # the worker died, or never started
                if not job.outcome.done():
                    job.outcome.set_result((None, repr(error)))
                await self._thinker.stop()

    async def _do(self, job: _Job) -> None:
        call = asyncio.ensure_future(self._thinker.think(job.call))
        either: list[asyncio.Future[Any]] = [call, job.outcome]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.wait([call], timeout=self._grace)
        if not call.done():
            call.cancel()
            await self._thinker.stop()
            await self._thinker.start()
            return
        outcome = pickle.loads(call.result())
        if not job.outcome.done():
            job.outcome.set_result(outcome)
