"""Where work is done: in this process, on this machine's cores, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import islice
from typing import Any, Final, NamedTuple, Protocol, TypeVar

from fellowship.engine.errors import quoted
from fellowship.sim.errors import SimulationError

J = TypeVar("J")
R = TypeVar("R")

BATCH_SECONDS: Final = 0.25  # long beside the cost of a message, short beside a person's patience
LARGEST_BATCH: Final = 200
BATCHES_A_WORKER: Final = 8  # queued ahead, so that one long job leaves nobody idle
CLUSTER_PATIENCE: Final = 15  # seconds
ATTEMPTS: Final = 3  # at a batch whose worker dies
MOST_ON_WINDOWS: Final = 61  # it can wait for no more processes at once


class Workers(Protocol):
    def count(self) -> int:
        """How many there are at present: a cluster's come and go."""

    def start(self, task: Callable[[], R]) -> Callable[[], R]:
        """Hand out a task. Returns what waits for its result."""


class Pool(NamedTuple):
    workers: Workers | None  # None works in this process

    def map(self, work: Callable[[J], R], jobs: Iterable[J]) -> Iterator[R]:
        """Each job's result, in the order of the jobs. Only a few batches are held at a time.

        The work, jobs and results are pickled. A dead worker's jobs are done again by another.
        """
        if self.workers is None:
            yield from map(work, jobs)
            return
        waiting: deque[Callable[[], tuple[list[R], float]]] = deque()
        jobs, size = iter(jobs), 1
        while True:
            room = max(self.workers.count(), 1) * BATCHES_A_WORKER
            while len(waiting) < room and (batch := list(islice(jobs, size))):
                waiting.append(self.workers.start(partial(_timed, work, batch)))
            if not waiting:
                return
            results, seconds = waiting.popleft()()
            fitting = int(BATCH_SECONDS * len(results) / seconds) if seconds else LARGEST_BATCH
            size = max(1, min(fitting, LARGEST_BATCH))
            yield from results


def _timed(work: Callable[[J], R], batch: Sequence[J]) -> tuple[list[R], float]:
    began = time.perf_counter()
    return [work(job) for job in batch], time.perf_counter() - began


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_pool(workers: int) -> Iterator[Pool]:
    if workers == 1:
        yield Pool(None)
        return
    if sys.platform == "win32":
        workers = min(workers, MOST_ON_WINDOWS)
    others = set(multiprocessing.active_children())
    with closing(_Processes(workers)) as processes:
        try:
            yield Pool(processes)
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # rather than wait for results that nobody will count
            raise


class _Processes:
    """An executor is of no more use once one of its workers has died, so it is then replaced."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._executor = self._new_executor()
        self._under_way: dict[Callable[[], Any], Future[Any]] = {}

    def count(self) -> int:
        return self._count

    def start(self, task: Callable[[], R]) -> Callable[[], R]:
        try:
            self._under_way[task] = self._executor.submit(task)
        except BrokenProcessPool:
            self._executor.shutdown()
            self._executor = self._new_executor()
            self._under_way[task] = self._executor.submit(task)
        return partial(self._result, task)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _result(self, task: Callable[[], R]) -> R:
        attempts = 1
        while _was_lost(self._under_way[task]):
            if attempts == ATTEMPTS:
                raise SimulationError(f"a worker process died {ATTEMPTS} times over the same games")
            attempts += 1
            for each, future in list(self._under_way.items()):
                if future.done() and _was_lost(future):
                    self.start(each)
        result: R = self._under_way.pop(task).result()
        return result

    def _new_executor(self) -> ProcessPoolExecutor:
        spawn = multiprocessing.get_context("spawn")
        executor = ProcessPoolExecutor(self._count, spawn, _start_worker)
        # Start them all at once: Python 3.11 hangs if a worker dies while it starts another.
        vars(executor)["_safe_to_dynamically_spawn_children"] = False
        return executor


def _was_lost(future: Future[Any]) -> bool:
    return isinstance(future.exception(), BrokenProcessPool)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to deal with
    sys.stdout = sys.stderr  # what a bot prints must not spoil the results
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    """Dask plays a lost worker's batches again elsewhere, and the seeds make them the same."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise SimulationError("--scheduler needs Dask: pip install 'dask[distributed]'") from None

    for logger in ("distributed", "distributed.client"):  # they log what Dask also raises
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    cluster = f"the cluster at {quoted(address)}"
    with ExitStack() as stack:
        try:
            client: Any = Client(address, timeout=CLUSTER_PATIENCE)  # type: ignore[no-untyped-call]
            stack.enter_context(client)
        except (OSError, ValueError) as error:
            raise SimulationError(f"cannot reach {cluster}: {error}") from None
        try:
            client.wait_for_workers(1, timeout=CLUSTER_PATIENCE)
        except TimeoutError:
            raise SimulationError(f"{cluster} has no workers") from None
        try:
            yield Pool(_Cluster(client))
        except SimulationError as error:
            raise SimulationError(f"on {cluster}, {error}") from error
        except KilledWorker:
            raise SimulationError(f"one batch of games kills every worker of {cluster}") from None
        except CancelledError:
            raise SimulationError(f"lost touch with {cluster}") from None


class _Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client

    def count(self) -> int:
        try:
            return sum(self._client.nthreads().values())
        except OSError:
            raise CancelledError from None

    def start(self, task: Callable[[], R]) -> Callable[[], R]:
        # Not `get_executor`, which fails if a worker dies just as its result is fetched.
        result: Callable[[], R] = self._client.submit(_unprofiled, task, pure=False).result
        return result


def _unprofiled(task: Callable[[], R]) -> R:
    """Dask keeps an hour of its task threads' call stacks, which for games is hundreds of MB."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(task).result()
