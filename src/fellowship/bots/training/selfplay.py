"""Games that are played in the model, to learn from."""

from random import Random
from typing import Final, NamedTuple

import numpy as np

from fellowship.bots.network import ACTION, WORTH
from fellowship.bots.sight import slots
from fellowship.bots.sight.brief import Floats
from fellowship.bots.training.compiled import play_compiled
from fellowship.bots.training.model.desk import GAME, SCORE
from fellowship.bots.training.model.setup import lay_out
from fellowship.bots.training.model.tables import WON
from fellowship.content.figures import DEALS, DIFFICULTIES, SCENARIOS
from fellowship.game import Game, state_of

FIRST_SEED: Final = 10**9  # smaller seeds are never trained on
CURIOSITY: Final = 0.07  # how far each game's tastes stray, as a share of each feature's worth
MOST_TURNS: Final = 40
LONGEST_QUEST: Final = 130  # in actions
CONSOLATION: Final = 0.3


class Setup(NamedTuple):
    players: int
    difficulty: str
    scenario: str | None


class Episode(NamedTuple):
    features: Floats  # a row for each turn, as its actions ended
    luck: Floats  # how much each turn's cards added to the network's outputs, as chances
    won: bool

    @property
    def promise(self) -> float:
        """A lost game earns a little for how far it got, so that there is a slope to climb."""
        last = self.features[-1]
        left = last[slots.WORK_RANKED] + 7 * last[slots.OPEN] + last[slots.ROAD]
        left += 0.6 * last[slots.RESISTANCE_WORK]
        return 1.0 if self.won else CONSOLATION * max(1 - float(left) / LONGEST_QUEST, 0) ** 2


# The set-ups that are played most, with their shares. The rest are drawn from all that there are.
STAPLES: Final = {
    Setup(2, "introductory", "first_game"): 0.13,
    Setup(2, "legendary", "first_game"): 0.15,
    Setup(1, "introductory", "first_game"): 0.14,
    Setup(3, "standard", None): 0.36,
}


def setup_of(number: int) -> Setup:
    random = Random(number)
    players = random.choice(list(DEALS))
    if scenario := random.choice([*SCENARIOS, *[None] * len(SCENARIOS)]):
        other = Setup(players, random.choice(SCENARIOS[scenario].difficulties), scenario)
    else:
        other = Setup(players, random.choices(list(DIFFICULTIES), (4, 3, 2, 1, 1))[0], None)
    return random.choices([*STAPLES, other], [*STAPLES.values(), 1 - sum(STAPLES.values())])[0]


def play(folded: tuple[Floats, ...], number: int) -> Episode:
    """The training game of this number, played by a network that `fold` has prepared."""
    seed, straight = FIRST_SEED + number, folded[-1].copy()
    leaning = CURIOSITY * WORTH * np.random.default_rng(seed).standard_normal(slots.COUNT)
    leaning[[slots.ONE, slots.TURNS]] = 0
    straight[:, SCORE] += ACTION * leaning
    state = state_of(Game.new(*setup_of(number), seed))
    desk = lay_out(state, (*folded[:-1], straight), seed)
    features, luck = np.zeros((MOST_TURNS, slots.COUNT), np.float32), np.zeros((MOST_TURNS, 2))
    turns = max(play_compiled(desk, features, luck), 1)
    return Episode(features[:turns].copy(), luck[:turns].copy(), bool(desk.rows[GAME, WON]))
