"""The one yardstick of a review: the chance of winning if the planner takes over.

The network judges a position as though the turn's actions ended there. So the actions that are
left are planned first, and a roll that hangs is weighed result by result.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

from fellowship import Game, bots
from fellowship.bots.outcomes import is_rest, outcomes
from fellowship.bots.planning import turns
from fellowship.engine.flow import play_on
from fellowship.engine.state import ACTIONS_PHASE, State
from fellowship.game import legal_move, state_of
from fellowship.history.entries import Position

# Beyond a roll there are several positions to plan from, so each gets a narrower search;
FOLLOW_UP_BUDGET: Final = 240
# and in one that is less likely than this, further rolls come out the likeliest way.
UNLIKELY: Final = 0.25
_TURNING_A_CARD: Final = frozenset({"draw", "flip"})


class Course(NamedTuple):
    """Some moves, and the game after them with chance stopped."""

    moves: tuple[str, ...]
    game: Game


def stopped(position: Position) -> Game:
    return Game.from_position(position, manual_chance=True)


def take(position: Position, moves: Iterable[str]) -> Course:
    """Make moves as far as the next die or card, or to the end of an effect that is under way.

    Raises `IllegalMove` or `InvalidPosition` if the rules have changed since they were made.
    """
    game, made = stopped(position), []
    state, until = state_of(game), None if game.at_rest else is_rest
    for move in moves:
        made.append(move)
        if move in _TURNING_A_CARD:  # no choice in itself, and it would run into the next phase
            break
        game = Game(state, None, play_on(state, None, legal_move(game, move), until))
        if until and game.at_rest:
            break
    return Course(tuple(made), game)


def prospect(game: Game, share: float = 1.0) -> float:
    """The chance of winning after a course, whose game is used up. `share`: how likely it is."""
    state = state_of(game)
    if game.outcome or game.at_rest:
        return _onward(state, share)
    ends = outcomes(state, game.moves())
    return sum(chance * _onward(end, share * chance) for chance, end in ends)


def estimate(position: Position, budget: int = bots.DEFAULT_BUDGET) -> float:
    """The chance of winning that the chart shows for a position."""
    return prospect(take(position, turns(stopped(position), budget=budget)[0].moves).game)


def _onward(state: State, share: float) -> float:
    state.steps.clear()
    if state.outcome or state.phase != ACTIONS_PHASE:
        return bots.win_chance(Game(state, None, moves=()))
    game = Game(state, None)
    [plan] = turns(game, budget=FOLLOW_UP_BUDGET)
    if share < UNLIKELY or not plan.moves:
        return plan.win_chance
    return prospect(take(game.position(), plan.moves).game, share)
