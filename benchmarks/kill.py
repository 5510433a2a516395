"""Kill the server at random moments under play, and check that no move is lost or doubled.

python -m benchmarks.kill [--kills 100]
"""

import argparse
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from fellowship.history import Chronicle, Setup
from tests.browser.serving import Server

PLAYERS = 4
LONGEST_LIFE = 0.5  # seconds of play before a kill


class Witness:
    """Plays one game, and keeps its own copy of what the server has acknowledged."""

    def __init__(self, api, seed):
        made = api.post("/api/games", json={"seed": seed}).raise_for_status().json()
        self.path = f"/api/games/{made['id']}"
        self.headers = {"Authorization": f"Bearer {made['token']}"}
        self.known = Chronicle.new(Setup(seed=seed))
        self.version = 0
        self.in_doubt = None  # the game as it is if the unanswered request was carried out

    def step(self, api, rng):
        after = self.known.copy()
        if after.undo_target() is not None and rng.random() < 0.1:
            route, body = "undo", {"steps": 1}
            after.undo()
        else:
            route, body = "moves", {"move": after.play(rng.choice(after.game.moves()))["text"]}
        self.in_doubt = after
        body["version"] = self.version
        api.post(f"{self.path}/{route}", json=body, headers=self.headers).raise_for_status()
        self.known, self.version, self.in_doubt = after, self.version + 1, None

    def check(self, api):
        """Returns whether a request that was never answered had reached the disk."""
        state = api.get(self.path, headers=self.headers).raise_for_status().json()
        landed = self.in_doubt is not None and state["version"] == self.version + 1
        if landed:
            self.known, self.version = self.in_doubt, self.version + 1
        self.in_doubt = None
        save = api.get(f"{self.path}/export", headers=self.headers).raise_for_status().json()
        assert state["version"] == self.version, self.path
        assert state["position"] == self.known.position, self.path
        assert save["history"] == self.known.entries, self.path
        return landed


def play_until_killed(url, games, rng):
    with httpx.Client(base_url=url, trust_env=False, verify=False, timeout=60) as api:
        try:
            while True:
                if games[-1].known.game.outcome:
                    games.append(Witness(api, rng.randrange(10**9)))
                games[-1].step(api, rng)
        except httpx.TransportError:
            return


def run(folder, kills, seed=0):
    rng = random.Random(seed)
    in_flight = landed = 0
    with Server(folder) as server, ThreadPoolExecutor(PLAYERS) as pool:
        players = [[Witness(server.api, rng.randrange(10**9))] for _ in range(PLAYERS)]
        for _ in range(kills):
            playing = [
                pool.submit(play_until_killed, server.url, games, random.Random(rng.random()))
                for games in players
            ]
            time.sleep(rng.uniform(0.1, LONGEST_LIFE))
            server.kill()
            for each in playing:
                each.result()
            server.start()
            in_flight += sum(games[-1].in_doubt is not None for games in players)
            landed += sum(games[-1].check(server.api) for games in players)
        everyone = [game for games in players for game in games]
        for game in everyone:
            game.check(server.api)
        stored = server.api.get("/api/games", params={"limit": 1000}).json()
        for summary in stored:  # those too whose making was never acknowledged
            server.api.post(f"/api/games/{summary['id']}/open").raise_for_status()
    return {
        "kills": kills,
        "games opened": len(stored),
        "moves and undos stored": sum(game.version for game in everyone),
        "unanswered at a kill": in_flight,
        "of those, stored": landed,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name, figure in run(Path(folder), options.kills, options.seed).items():
            print(f"{name}: {figure:,}")
    print("No acknowledged move was lost or doubled.")


if __name__ == "__main__":
    main()
