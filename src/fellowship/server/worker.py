"""One process of the pool. It starts when it is first needed, and again after it has died."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Final

from fellowship.table.pool import outcome
from fellowship.table.refusal import Refusal

NICENESS: Final = 5

log = logging.getLogger(__name__)


class Worker:
    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="worker")  # waits on the pipe

    async def call(self, function: Callable[..., Any], args: tuple[Any, ...]) -> Any:
        """What the function returns there. One call at a time."""
        if not (self._pipe and self._process and self._process.is_alive()):
            self._pipe = self._start()
        try:
            exchange = self._thread.submit(_exchange, self._pipe, (function, args))
            result, failure = await asyncio.wrap_future(exchange)
        except (EOFError, OSError) as error:
            self.stop()
            raise Refusal("thinking_failed") from error
        if failure:
            log.error("%s failed:\n%s", function.__name__, failure)
            raise Refusal("thinking_failed")
        return result

    def stop(self) -> None:
        if self._process:
            self._process.kill()
        self._process = self._pipe = None

    def _start(self) -> Connection:
        # A fork would inherit the database, the sockets and every game's luck.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
        self._process = process
        return ours


def _exchange(pipe: Connection, call: object) -> Any:
    pipe.send(call)
    return pipe.recv()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(EOFError, OSError):  # the server has gone, however it went
        while True:
            pipe.send_bytes(outcome(pipe.recv_bytes()))
