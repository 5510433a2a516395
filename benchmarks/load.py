"""Many online tables at once: the time from sending a move to its arrival on the last screen.

python -m benchmarks.load [--tables 200 400 600] [--seconds 30]

Each table has three players, each with a socket, in two languages. It is late in a game of random
moves, and makes one every three seconds. Movers ask for the view and the log, as the page does.
"""

import argparse
import asyncio
import gc
import json
import random
import re
import resource
import statistics
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import connect

from fellowship.history import Chronicle, Setup, encode_save
from fellowship.web.guard import OWNER_KEY
from tests.browser.serving import Server

LANGUAGES = ("en", "pl", "en")  # of each seat's screen
PACE = 3.0
GRACE = 20  # seconds that a run may overrun before it is cut off
AT_A_TIME = 8  # tables being laid
VERSION = re.compile(r'"version":(\d+)')


def late_game(seed, moves_left):
    """A save, and the moves that take its game to the end."""
    rng, chronicle = random.Random(seed), Chronicle.new(Setup(len(LANGUAGES), seed=seed))
    past = []
    while moves := chronicle.game.moves():
        past.append((chronicle.copy(), move := rng.choice(moves)))
        chronicle.play(move)
    if len(past) < moves_left:
        return late_game(rng.randrange(10**9), moves_left)
    return encode_save(past[-moves_left][0]), [move for _, move in past[-moves_left:]]


class Table:
    def __init__(self, server, seed, moves):
        self.url = server.url
        self.key = {OWNER_KEY: server.key}  # or the limits of one address would bind all tables
        self.save, self.script = late_game(seed, moves)
        self.api = httpx.AsyncClient(
            base_url=self.url, headers=self.key, trust_env=False, verify=False, timeout=GRACE
        )
        self.tokens = []
        self.seen = [(-1, 0.0)] * len(LANGUAGES)  # each screen's version, and when it came
        self.news = asyncio.Condition()

    async def ask(self, token, method, route, body=None, **query):
        headers = {"Authorization": f"Bearer {token}"}
        path = self.path + route
        response = await self.api.request(method, path, json=body, headers=headers, params=query)
        return response.raise_for_status()

    async def lay(self, stack, tasks):
        await stack.enter_async_context(self.api)
        made = (await self.api.post("/api/imports", content=self.save)).raise_for_status().json()
        self.path, host = f"/api/games/{made['id']}", made["token"]
        self.version = (await self.ask(host, "POST", "/share", {"name": "Host"})).json()["version"]
        code = (await self.ask(host, "POST", "/invite")).json()["url"].partition("=")[2]
        self.tokens.append(host)
        for seat in range(1, len(LANGUAGES)):
            await self.ask(host, "DELETE", f"/seats/{seat}")
            joined = await self.ask(code, "POST", "/members", {"name": "Guest", "seat": seat})
            self.tokens.append(joined.json()["token"])
        address = f"{self.url.replace('http', 'ws')}{self.path}/socket"
        for seat, (token, lang) in enumerate(zip(self.tokens, LANGUAGES, strict=True)):
            socket = await stack.enter_async_context(
                connect(address, additional_headers=self.key, proxy=None, max_size=None)
            )
            await socket.send(json.dumps({"type": "hello", "token": token, "lang": lang}))
            tasks.append(asyncio.create_task(self.watch(seat, socket)))
        await self.on_every_screen()

    async def watch(self, seat, socket):
        async for message in socket:
            found = VERSION.search(message, endpos=100)
            if found and int(found[1]) > self.seen[seat][0]:
                self.seen[seat] = int(found[1]), time.perf_counter()
                async with self.news:
                    self.news.notify_all()

    async def on_every_screen(self):
        async with self.news:
            await self.news.wait_for(lambda: min(self.seen)[0] >= self.version)
        return max(when for _, when in self.seen)

    async def play(self, start, delays):
        for number, move in enumerate(self.script):
            # Timed from when it was due, so that a server that falls behind cannot hide it.
            due = start + number * PACE
            await asyncio.sleep(due - time.perf_counter())
            body = {"version": self.version, "move": move.text}
            wanted = {"lang": LANGUAGES[move.seat], "since": self.version}
            response = await self.ask(self.tokens[move.seat], "POST", "/moves", body, **wanted)
            if response.status_code == 202:  # the others agree at once, and that time counts
                request = response.json()["table"]["request"]
                route = f"/requests/{request['id']}/answer"
                for seat in request["awaited"]:
                    await self.ask(self.tokens[seat], "POST", route, {"agree": True})
            self.version += 1
            delays.append(await self.on_every_screen() - due)


async def measure(server, count, seconds):
    [process] = psutil.Process().children()
    moves, rng = max(round(seconds / PACE), 1), random.Random(0)
    tables = [Table(server, seed, moves) for seed in range(count)]
    delays, tasks = [], []
    async with AsyncExitStack() as stack:
        for first in range(0, count, AT_A_TIME):
            await asyncio.gather(*(t.lay(stack, tasks) for t in tables[first : first + AT_A_TIME]))
        gc.collect()
        gc.disable()  # or these clients' own pauses would be counted as the server's
        start, cpu = time.perf_counter() + 0.5, sum(process.cpu_times()[:2])
        playing = [asyncio.create_task(t.play(start + rng.random() * PACE, delays)) for t in tables]
        done, late = await asyncio.wait(playing, timeout=seconds + GRACE)
        gc.enable()
        failures = [task.exception() for task in done if task.exception()]
        cpu, memory = sum(process.cpu_times()[:2]) - cpu, process.memory_info().rss
        for task in (*late, *tasks):
            task.cancel()
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    print(
        f"{count} tables: {len(delays)} of {count * moves} moves; to the last screen, "
        f"median {cuts[49] * 1000:.0f} ms, 99th percentile {cuts[98] * 1000:.0f} ms, "
        f"worst {max(delays) * 1000:.0f} ms; the server used {memory / 1e6:.0f} MB "
        f"and {cpu / len(delays) * 1000:.1f} ms of CPU a move",
        *([f"; the first failure was {failures[0]!r}"] if failures else []),
        sep="",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[200])
    parser.add_argument("--seconds", type=float, default=30)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    for count in options.tables:
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
            asyncio.run(measure(server, count, options.seconds))


if __name__ == "__main__":
    main()
