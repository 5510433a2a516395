"""One game waiting at each kind of decision that the engine can ask, found by random play."""

import random
from functools import cache

from fellowship import Game, insight
from fellowship.engine.steps import STEPS, Decision
from tests.random_play.harness import pick
from tests.random_play.rich import rich_position

KINDS = sorted(kind for kind, step in STEPS.items() if issubclass(step, Decision))
# These met every kind when they were picked. If the rules drift, the search goes on past them.
FRUITFUL_SEEDS = (*range(10), 12, 13, 26, 35, 36, 69, 73, 182, 319, 2802)
MOST_GAMES = 30_000
MOST_MOVES = 60


def wander(seed):
    """The same game after each of its moves."""
    rng = random.Random(seed)
    game = Game.from_position(rich_position(seed), seed)
    for _ in range(MOST_MOVES):
        if game.outcome:
            return
        yield game
        game.play(pick(game, rng))


@cache
def waiting_games():
    found = {}
    for seed in (*FRUITFUL_SEEDS, *range(MOST_GAMES)):
        for game in wander(seed):
            kind = insight.prompt(game).kind
            if kind not in found:
                found[kind] = game.copy()
        if len(found) == len(KINDS):
            break
    return found
