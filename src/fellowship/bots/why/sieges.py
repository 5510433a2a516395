"""How often a haven or the game is lost if nobody acts, counted by playing the shadow's turns."""

from math import sqrt
from typing import Final, NamedTuple

from fellowship.bots.reflexes import play_to_the_actions
from fellowship.bots.sight.outlook import LATER_TURNS
from fellowship.content.figures import MOST_HOPE
from fellowship.content.ids import Location
from fellowship.engine.luck import Luck
from fellowship.engine.state import ACTIONS_PHASE, DRAW_PHASE, State

TRIES: Final = 80
FIRST_TRIES: Final = 16  # most turns lose none of these, and are spared the rest


class Siege(NamedTuple):
    fell: frozenset[int]  # in which of the tries

    @property
    def tenths(self) -> int:
        return round(10 * len(self.fell) / TRIES)

    def is_surely_safer_than(self, other: "Siege") -> bool:
        """By more than two standard errors, counted over the tries in which the two differ."""
        saved, lost = len(other.fell - self.fell), len(self.fell - other.fell)
        return self.tenths < other.tenths and saved - lost > 2 * sqrt(saved + lost)


def sieges(state: State) -> dict[Location, Siege]:
    """Every position meets the same luck, so that two compare well."""
    tries = [_lost_havens(state, seed) for seed in range(TRIES)]
    return {
        haven: Siege(frozenset(i for i, lost in enumerate(tries) if haven in lost))
        for haven in state.havens
    }


def _lost_havens(start: State, seed: int) -> frozenset[Location]:
    """In this turn and the next few, with nobody taking an action and hope never running out."""
    state, luck = start.copy(), Luck.from_seed(seed)
    turns = LATER_TURNS - (state.phase != ACTIONS_PHASE)  # those whose actions are still to end
    while True:
        state.hope = MOST_HOPE
        play_to_the_actions(state, luck)
        if state.outcome or not turns:
            return frozenset(start.havens - state.havens)
        _skip_the_actions(state)
        turns -= 1


def doom(state: State) -> int:
    """In how many tenths of the tries this turn's cards lose the game."""
    if not any(_is_lost_this_turn(state, seed) for seed in range(FIRST_TRIES)):
        return 0
    return round(10 * sum(_is_lost_this_turn(state, seed) for seed in range(TRIES)) / TRIES)


def _is_lost_this_turn(start: State, seed: int) -> bool:
    state, luck = start.copy(), Luck.from_seed(seed)
    play_to_the_actions(state, luck)
    if start.phase == ACTIONS_PHASE and not state.outcome:
        _skip_the_actions(state)
        play_to_the_actions(state, luck)
    return state.outcome == "lost"


def _skip_the_actions(state: State) -> None:
    state.steps.pop()
    state.phase = DRAW_PHASE
