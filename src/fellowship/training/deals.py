"""Which games are played to learn from, and which to test on."""

from random import Random
from typing import Final

from fellowship.content.figures import DEALS, DIFFICULTIES, SCENARIOS
from fellowship.history import Setup

FIRST_SEED: Final = 10**9  # smaller seeds are never trained or gated on

# The set-ups that are played most, with their shares. The rest are drawn from all that there are.
_STAPLES: Final = {
    (2, "introductory", "first_game"): 0.03,
    (1, "standard", None): 0.17,
    (3, "standard", None): 0.20,
    (5, "standard", None): 0.15,
    (3, "legendary", None): 0.20,
}


def training_seeds(played: int, games: int) -> range:
    return range(FIRST_SEED + played, FIRST_SEED + played + games)


def gate_seeds(played: int, games: int) -> range:
    """New ones at each gate, so that weights that once had lucky deals do not keep them."""
    first = FIRST_SEED * (2 + played)
    return range(first, first + games)


def setup_of(seed: int) -> Setup:
    random = Random(seed)
    if scenario := random.choice([*SCENARIOS, *[None] * len(SCENARIOS)]):
        difficulty = random.choice(SCENARIOS[scenario].difficulties)
    else:
        (difficulty,) = random.choices(list(DIFFICULTIES), (4, 3, 2, 1, 1))
    setups = [*_STAPLES, (random.choice(list(DEALS)), difficulty, scenario)]
    shares = [*_STAPLES.values(), 1 - sum(_STAPLES.values())]
    ((players, difficulty, scenario),) = random.choices(setups, shares)
    return Setup(players=players, difficulty=difficulty, scenario=scenario, seed=seed)
