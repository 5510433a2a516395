"""Games that are played in the model, to learn from."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fellowship.bots.network import ACTION, PROMISE, WORTH
from fellowship.bots.sight import slots
from fellowship.bots.sight.brief import Floats
from fellowship.bots.training.compiled import play_compiled
from fellowship.bots.training.model.desk import GAME, KINDS_OF_LUCK, LOST, SCORE
from fellowship.bots.training.model.setup import lay_out
from fellowship.bots.training.model.tables import WON
from fellowship.content.figures import DEALS, DIFFICULTIES, SCENARIOS
from fellowship.game import Game, state_of

FIRST_SEED: Final = 10**9  # smaller seeds are never trained on
CURIOSITY: Final = 0.07  # how far each game's tastes stray, as a share of each feature's worth
MOST_TURNS: Final = 40
LONGEST_QUEST: Final = 130  # in actions
CONSOLATION: Final = 0.15


class Setup(NamedTuple):
    players: int
    difficulty: str
    scenario: str | None


class Episode(NamedTuple):
    measures: Floats  # a row for each turn, as its actions ended
    signs: NDArray[np.uint8]  # the rest of those features, eight to a byte
    luck: Floats  # what each turn's cards and dice added to both outputs, and to losing at once
    won: bool

    @classmethod
    def of(cls, features: Floats, luck: Floats, won: bool) -> "Episode":
        measures, signs = np.hsplit(features, [slots.MEASURES])
        return cls(measures.astype(np.float16), np.packbits(signs > 0, axis=1), luck, won)

    def rewards(self) -> Floats:
        """For each turn and output: the game's result if it is the last, less the turn's luck.

        A lost game's promise is a little for how far it got, so that there is a slope to climb.
        """
        x = self.measures.T.astype(float)
        left = x[slots.WORK_RANKED] + 7 * x[slots.OPEN] + x[slots.ROAD]
        left += 0.6 * x[slots.RESISTANCE_WORK]
        consolation = CONSOLATION * np.maximum(1 - left / LONGEST_QUEST, 0) ** 2
        rewards = -self.luck[:, :LOST]
        rewards[:, PROMISE] -= consolation * self.luck[:, LOST]
        rewards[-1] += (1, 1) if self.won else (consolation[-1], 0)
        return rewards


def features_of(episodes: Sequence[Episode]) -> Floats:
    signs = np.concatenate([episode.signs for episode in episodes])
    features = np.empty((len(signs), slots.COUNT), np.float32)
    features[:, : slots.MEASURES] = np.concatenate([episode.measures for episode in episodes])
    features[:, slots.MEASURES :] = np.unpackbits(signs, axis=1, count=slots.COUNT - slots.MEASURES)
    return features


# The set-ups that are played most, with their shares. The rest are drawn from all that there are.
STAPLES: Final = {
    Setup(2, "introductory", "first_game"): 0.06,
    Setup(2, "legendary", "first_game"): 0.08,
    Setup(1, "introductory", "first_game"): 0.08,
    Setup(3, "standard", None): 0.50,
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
    features = np.zeros((MOST_TURNS, slots.COUNT), np.float32)
    luck = np.zeros((MOST_TURNS, KINDS_OF_LUCK))
    turns = max(play_compiled(desk, features, luck), 1)
    return Episode.of(features[:turns], luck[:turns].copy(), bool(desk.rows[GAME, WON]))
