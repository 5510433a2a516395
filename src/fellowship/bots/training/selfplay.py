"""Games that the planner plays to learn from."""

from random import Random
from typing import Final, NamedTuple

import numpy as np

from fellowship.bots.judge import Judge, Mind, row_of
from fellowship.bots.network import WORTH, Network
from fellowship.bots.reflexes import reflex
from fellowship.bots.sight import slots
from fellowship.bots.sight.brief import Floats
from fellowship.bots.thinker import Thinker
from fellowship.bots.training.compiled import describer
from fellowship.content.figures import DEALS, DIFFICULTIES, SCENARIOS
from fellowship.engine.draw import DrawCard
from fellowship.engine.flow import play_on
from fellowship.engine.luck import Luck
from fellowship.engine.state import ACTIONS_PHASE, State
from fellowship.engine.steps import Chance
from fellowship.game import Game, state_of

FIRST_SEED: Final = 10**9  # smaller seeds are never trained on
BUDGET: Final = 100
OTHER_MORROWS: Final = 4
CURIOSITY: Final = 0.2  # how far each game's tastes stray, as a share of each feature's worth
LONGEST_QUEST: Final = 110  # in actions
CONSOLATION: Final = 0.3


class Setup(NamedTuple):
    players: int
    difficulty: str
    scenario: str | None


class Episode(NamedTuple):
    features: Floats  # a row for each turn, as its actions ended
    morrows: Floats  # and after its cards: as they came, then as they might have; zeros if lost
    won: bool

    @property
    def promise(self) -> float:
        """A lost game earns a little for how far it got, so that there is a slope to climb."""
        last = self.features[-1]
        left = last[slots.WORK_RANKED] + 4 * last[slots.OPEN] + last[slots.ROAD]
        left += 0.6 * last[slots.RESISTANCE_WORK]
        return 1.0 if self.won else CONSOLATION * max(1 - float(left) / LONGEST_QUEST, 0) ** 2


# The set-ups that are played most, with their shares. The rest are drawn from all that there are.
STAPLES: Final = {
    Setup(2, "introductory", "first_game"): 0.1,
    Setup(2, "legendary", "first_game"): 0.15,
    Setup(1, "introductory", "first_game"): 0.12,
    Setup(3, "standard", None): 0.35,
}


def _setup(random: Random) -> Setup:
    players = random.choice(list(DEALS))
    if scenario := random.choice([*SCENARIOS, *[None] * len(SCENARIOS)]):
        other = Setup(players, random.choice(SCENARIOS[scenario].difficulties), scenario)
    else:
        other = Setup(players, random.choices(list(DIFFICULTIES), (4, 3, 2, 1, 1))[0], None)
    return random.choices([*STAPLES, other], [*STAPLES.values(), 1 - sum(STAPLES.values())])[0]


def _features(mind: Mind, state: State) -> Floats:
    features: Floats = Judge(mind, state).describe([row_of(state)])[0]
    return features


def _next_turn(mind: Mind, state: State, luck: Luck) -> Floats:
    """The features as the next turn begins with this luck, if all play by reflex."""
    state = state.copy()
    moves = play_on(state, luck)
    while moves and state.phase != ACTIONS_PHASE:
        moves = play_on(state, luck, reflex(state, moves))
    return _features(mind, state) if moves else np.zeros(slots.COUNT)


def play(network: Network | None, number: int) -> Episode:
    """The training game of this number."""
    seed = FIRST_SEED + number
    setup = _setup(Random(seed))
    leaning = CURIOSITY * WORTH * np.random.default_rng(seed).standard_normal(slots.COUNT)
    leaning[[slots.ONE, slots.TURNS]] = 0
    mind = Mind(network, describer, leaning)
    game = Game.new(*setup, seed, manual_chance=True)
    luck, other_luck = Luck.from_seed(-seed), Luck.from_seed(seed << 32)
    bot, state, turns, morrows = Thinker(seed, mind, BUDGET), state_of(game), [], []
    while not game.outcome:
        step = state.steps[-1]
        if not isinstance(step, Chance):
            game.play(bot.choose(game))
            continue
        if step == DrawCard(()):
            turns.append(_features(mind, state))
            lucks = [Luck(luck.streams), *[other_luck] * OTHER_MORROWS]
            morrows.append([_next_turn(mind, state, each) for each in lucks])
        game.play(luck.pick(step.stream, step.lots(state)))
    won = game.outcome == "won"
    return Episode(np.array(turns, np.float32), np.array(morrows, np.float32), won)
