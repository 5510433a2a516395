"""The memory of `fellowship simulate` as its games grow tenfold, on two cores and on Dask.

    python benchmarks/simulate_memory.py [GAMES]

Each run writes a checkpoint and a CSV. The figures are the peak resident memory of the command
and, summed, of the processes that play for it. Each Dask run has a new cluster on loopback.
"""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil
from distributed import Client

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")

# The options that choose where games are played, and the processes already started for that.
Place = tuple[list[str], list[psutil.Popen]]


def start(module: str, *arguments: str, **options: object) -> psutil.Popen:
    return psutil.Popen([sys.executable, "-m", module, *arguments], **options)


@contextmanager
def two_cores() -> Iterator[Place]:
    yield ["--workers", "2"], []


@contextmanager
def dask_cluster() -> Iterator[Place]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    address = f"tcp://127.0.0.1:{port}"
    worker = ("worker", address, "--nthreads", "1", "--no-nanny")
    commands = (("scheduler", "--port", str(port)), worker, worker)
    cluster = [start("dask", *command, *LOOPBACK, **QUIET) for command in commands]
    try:
        with Client(address) as client:  # or a short run would end before the second had played
            client.wait_for_workers(2)
        yield ["--scheduler", address], cluster
    finally:
        for process in cluster:
            process.kill()
            process.wait()


def peaks(games: int, place: Place) -> tuple[float, float]:
    """In megabytes: the command's, and that of all the rest."""
    options, cluster = place
    peak: dict[int, int] = {}
    with tempfile.TemporaryDirectory() as folder:
        options += ["--games", str(games), "--seed", "1", "--checkpoint", "run", "--csv", "games"]
        command = start("fellowship", "simulate", *options, cwd=folder, stdout=subprocess.DEVNULL)
        while command.poll() is None:
            with suppress(psutil.NoSuchProcess):
                for process in (command, *command.children(), *cluster):
                    peak[process.pid] = max(peak.get(process.pid, 0), process.memory_info().rss)
            time.sleep(0.1)
    if command.returncode:
        sys.exit("the simulation failed")
    return peak.pop(command.pid) / 1e6, sum(peak.values()) / 1e6


def main(games: int = 500) -> None:
    print(f"{'':14}{'games':>8}{'command, MB':>14}{'the rest, MB':>14}")
    for where in (two_cores, dask_cluster):
        for count in (games, 10 * games):
            with where() as place:
                command, rest = peaks(count, place)
            print(f"{where.__name__:14}{count:8}{command:14.1f}{rest:14.1f}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
