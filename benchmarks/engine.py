"""Random playouts and copies, beside Catanatron in the same run.

Both engines play whole games, each from a new seed, choosing uniformly among the legal moves. A
decision is one move played: Catanatron counts its forced moves and its rolls too, while ours are
only those that offered a choice. Copies are taken in mid-game. The engines take turns in short
rounds, in CPU time, and the figures are the medians.
"""

import itertools
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import catanatron

from fellowship import Game

ROUNDS = 21
SECONDS = 0.25
SETUPS = {
    "first game, 2 players": {"players": 2, "scenario": "first_game"},
    "random set-up, 4 players": {"players": 4, "difficulty": "standard"},
}

seeds = itertools.count(1)
choose = random.Random(0).choice
# A piece of work answers with how many things it did, and the seconds of set-up before them.
Work = Callable[[], tuple[int, float]]


def our_playout(setup: dict) -> tuple[int, float]:
    start = time.process_time()
    game = Game.new(**setup, seed=next(seeds))
    setting_up, decisions = time.process_time() - start, 0
    while game.outcome is None:
        game.play(choose(game.moves()))
        decisions += 1
    return decisions, setting_up


def new_catan() -> catanatron.Game:
    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    return catanatron.Game(players, seed=next(seeds))


def catan_playout() -> tuple[int, float]:
    start = time.process_time()
    game = new_catan()
    setting_up = time.process_time() - start
    game.play()
    return len(game.state.actions), setting_up


def copies(game: Game | catanatron.Game) -> tuple[int, float]:
    for _ in range(1000):
        game.copy()
    return 1000, 0.0


def rates(work: Work) -> tuple[float, float]:
    """Things a second: in play alone, and with set-up counted."""
    start, done, setting_up = time.process_time(), 0, 0.0
    while (spent := time.process_time() - start) < SECONDS:
        things, seconds = work()
        done, setting_up = done + things, setting_up + seconds
    return done / (spent - setting_up), done / spent


def compare(what: str, ours: Work, theirs: Work) -> None:
    rounds = [(rates(ours), rates(theirs)) for _ in range(ROUNDS)]
    our_rate, their_rate = (statistics.median(each[side][0] for each in rounds) for side in (0, 1))
    alone, whole = (statistics.median(a[i] / b[i] for a, b in rounds) for i in (0, 1))
    print(
        f"{what}: {our_rate:,.0f} a second to Catanatron's {their_rate:,.0f}; "
        f"{alone:.2f}x, or {whole:.2f}x with set-up counted"
    )


def main() -> None:
    for name, setup in SETUPS.items():
        compare(f"Decisions, {name}", partial(our_playout, setup), catan_playout)
    game, catan = Game.new(players=4, seed=1), new_catan()
    for _ in range(25):
        game.play(choose(game.moves()))
    for _ in range(300):
        catan.play_tick()
    compare("Copies", partial(copies, game), partial(copies, catan))


if __name__ == "__main__":
    main()
