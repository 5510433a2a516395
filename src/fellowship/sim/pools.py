"""Where games are played: in this process, on this machine's cores, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, Final, NamedTuple, Protocol

from fellowship.engine.errors import quoted
from fellowship.sim.errors import SimulationError
from fellowship.sim.playing import Entrant, Round, play_rounds

BATCH_SECONDS: Final = 0.25  # long beside the cost of a message, short beside a person's patience
LARGEST_BATCH: Final = 200
BATCHES_A_WORKER: Final = 8  # queued ahead, so that one long game leaves nobody idle
CLUSTER_PATIENCE: Final = 15  # seconds


class Batch(Protocol):
    def result(self) -> list[Round]: ...


class Pool(NamedTuple):
    submit: Callable[..., Batch] | None  # None plays in this process
    workers: Callable[[], int]  # a cluster's come and go

    def play(self, entrants: Sequence[Entrant], seeds: range, with_moves: bool) -> Iterator[Round]:
        """Each seed's games, in the order of the seeds. Only a few batches are held at a time."""
        if self.submit is None:
            for seed in seeds:
                yield from play_rounds(entrants, range(seed, seed + 1), with_moves)
            return
        waiting: deque[Batch] = deque()
        size = 1
        while seeds or waiting:
            room = max(self.workers(), 1) * BATCHES_A_WORKER
            while seeds and len(waiting) < room:
                batch, seeds = seeds[:size], seeds[size:]
                waiting.append(self.submit(play_rounds, entrants, batch, with_moves))
            rounds = waiting.popleft().result()
            size = _batch_size(rounds)
            yield from rounds


def _batch_size(last: Sequence[Round]) -> int:
    seconds = sum(result.cpu_seconds for results in last for result in results)
    fitting = int(BATCH_SECONDS * len(last) / seconds) if seconds else LARGEST_BATCH
    return max(1, min(fitting, LARGEST_BATCH))


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_pool(workers: int) -> Iterator[Pool]:
    if workers == 1:
        yield Pool(None, lambda: 1)
        return
    context = multiprocessing.get_context("spawn")
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, context, _start_worker) as executor:
        try:
            yield Pool(executor.submit, lambda: workers)
        except BrokenProcessPool:
            raise SimulationError("a worker process died in the middle of a game") from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # rather than wait for games that nobody will count
            raise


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

        def threads() -> int:
            try:
                return sum(client.nthreads().values())
            except OSError:
                raise CancelledError from None

        try:
            # Not `get_executor`, which fails if a worker dies just as its result is fetched.
            yield Pool(partial(client.submit, _unprofiled, pure=False), threads)
        except SimulationError as error:
            raise SimulationError(f"on {cluster}, {error}") from error
        except KilledWorker:
            raise SimulationError(f"one batch of games kills every worker of {cluster}") from None
        except CancelledError:
            raise SimulationError(f"lost touch with {cluster}") from None


def _unprofiled(job: Callable[..., list[Round]], *arguments: object) -> list[Round]:
    """Dask keeps an hour of its task threads' call stacks, which for games is hundreds of MB."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(job, *arguments).result()
