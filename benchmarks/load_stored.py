"""What a move costs with few stored games and with many: two servers, given the same moves in turn.

python -m benchmarks.load_stored [--games 10 10000]
"""

import argparse
import random
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from fellowship import Game
from fellowship.history import Chronicle, Setup
from fellowship.table.sitting import Sitting
from fellowship.table.store import Store
from tests.browser.serving import Server

GAMES_PLAYED = 5


def fill(folder, games):
    chronicle, rng = Chronicle.new(Setup(seed=0)), random.Random(0)
    while moves := chronicle.game.moves():
        chronicle.play(rng.choice(moves))
    with closing(Store(folder)) as store:
        store.connection.execute("PRAGMA synchronous = OFF")  # only while filling
        for _ in range(games):
            store.add(Sitting.begin(chronicle, online=False), most_games=games)


def play_on_each(servers, seed, times):
    made = [server.api.post("/api/games", json={"seed": seed}).json() for server in servers]
    game, rng, version = Game.new(seed=seed), random.Random(seed), 0
    while moves := game.moves():
        game.play(move := rng.choice(moves))
        for server, each, taken in zip(servers, made, times, strict=True):
            start = time.perf_counter()
            server.api.post(
                f"/api/games/{each['id']}/moves",
                json={"version": version, "move": move.text},
                headers={"Authorization": f"Bearer {each['token']}"},
            ).raise_for_status()
            taken.append(time.perf_counter() - start)
        version += 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[10, 10_000])
    counts = parser.parse_args().games
    with ExitStack() as stack:
        servers, times = [], [[] for _ in counts]
        for count in counts:
            server = Server(Path(stack.enter_context(tempfile.TemporaryDirectory())))
            fill(server.data, count)
            servers.append(stack.enter_context(server))
        for seed in range(GAMES_PLAYED):
            play_on_each(servers, seed, times)
    for count, taken in zip(counts, times, strict=True):
        median = statistics.median(taken) * 1000
        print(f"{count:,} stored games: median {median:.2f} ms a move, of {len(taken)}")


if __name__ == "__main__":
    main()
