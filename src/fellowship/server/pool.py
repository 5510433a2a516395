"""The processes that think, so that the server itself never does."""

import asyncio
import os
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Final, TypeVar

from fellowship.server.worker import Worker
from fellowship.table.refusal import Refusal

T = TypeVar("T")

# Two at the least, because one is always kept free of background work.
PROCESSES: Final = max(2, min(8, os.cpu_count() or 1))
MOST_WAITING: Final = 200
MOST_WAITING_AN_OWNER: Final = 20
# Seconds that an abandoned job may run on: most end sooner than a new process would start.
GRACE: Final = 2.0


@dataclass(eq=False)
class _Job:
    owner: Hashable
    background: bool
    call: tuple[Callable[..., Any], tuple[Any, ...]]
    result: asyncio.Future[Any] = field(default_factory=asyncio.Future)


class ProcessPool:
    """A `Pool` in which each owner has one job running at a time, and one in the background."""

    def __init__(self, processes: int = PROCESSES, grace: float = GRACE) -> None:
        self._workers = [Worker() for _ in range(processes)]
        self._idle = list(self._workers)
        self._grace = grace
        self._waiting: list[_Job] = []
        self._running: dict[_Job, asyncio.Task[None]] = {}

    async def run(
        self, owner: Hashable, function: Callable[..., T], *args: Any, background: bool = False
    ) -> T:
        theirs = sum(job.owner == owner for job in self._waiting)
        if len(self._waiting) >= MOST_WAITING or theirs >= MOST_WAITING_AN_OWNER:
            raise Refusal("too_much_thinking")
        job = _Job(owner, background, (function, args))
        self._waiting.append(job)
        self._dispatch()
        try:
            result: T = await job.result
        finally:
            if job in self._waiting:
                self._waiting.remove(job)
        return result

    def close(self) -> None:
        for job in (*self._waiting, *self._running):
            job.result.cancel()
        for task in self._running.values():
            task.cancel()
        self._waiting.clear()
        for worker in self._workers:
            worker.stop()

    def _dispatch(self) -> None:
        for job in sorted(self._waiting, key=lambda job: job.background):
            if self._idle and not job.result.done() and self._may_start(job):
                self._waiting.remove(job)
                self._running[job] = asyncio.create_task(self._work(job, self._idle.pop()))

    def _may_start(self, job: _Job) -> bool:
        alike = [other.owner for other in self._running if other.background == job.background]
        full = job.background and len(alike) >= len(self._workers) - 1
        return job.owner not in alike and not full

    async def _work(self, job: _Job, worker: Worker) -> None:
        call = asyncio.ensure_future(worker.call(*job.call))
        try:
            await asyncio.wait([call, job.result], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([call], timeout=self._grace)
        except asyncio.CancelledError:  # the pool is closing, which is no failure to be logged
            call.cancel()
            raise
        if not call.done():
            worker.stop()
            await asyncio.wait([call])
        failure = call.exception()
        if failure and not job.result.done():
            job.result.set_exception(failure)
        elif not job.result.done():
            job.result.set_result(call.result())
        del self._running[job]
        self._idle.append(worker)
        self._waiting.sort(key=lambda other: other.owner == job.owner)  # the others' turn
        self._dispatch()
