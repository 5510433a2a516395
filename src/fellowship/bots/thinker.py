"""Turning a search into the moves that a real game accepts."""

import gc
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Final

from fellowship.bots.base import Bot
from fellowship.bots.judge import Judge, row_of
from fellowship.bots.lookahead import best_for_the_next
from fellowship.bots.network import ByHand, Mind
from fellowship.bots.plays import Line
from fellowship.bots.search import Search
from fellowship.bots.weights import shipped_mind
from fellowship.content.ids import Seat
from fellowship.engine.moves import Move
from fellowship.engine.state import SHADOW_PHASE
from fellowship.game import Game, state_of
from fellowship.insight import GOING_ON
from fellowship.odds import in_danger

DEFAULT_BUDGET: Final = 3600
HARDER_BUDGET: Final = 4 * DEFAULT_BUDGET  # wherever the planner is asked to think harder
SCRIPTED_BUDGET: Final = 100
_PASSING: Final = GOING_ON | {"end_actions"}


def budget_for(harder: bool) -> int:
    return HARDER_BUDGET if harder else DEFAULT_BUDGET


@contextmanager
def uncollected() -> Iterator[None]:
    """A search keeps thousands of positions, and looking for garbage in them adds a tenth to it."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def think(
    game: Game,
    mind: Mind,
    random: Random,
    budget: int,
    seats: Collection[Seat],
    refused: Collection[str] = (),
) -> tuple[Search, Line]:
    """The best line from here. Between shadow cards there is none, unless danger is near."""
    state = state_of(game)
    search = Search(Judge(mind, state), random, budget, seats, refused)
    if state.phase == SHADOW_PHASE and game.at_rest and not in_danger(game):
        return search, Line(state, (), False, 0.0)
    return search, best_for_the_next(search, state, search.best(state, game.moves()))


def _passes(game: Game, seats: Collection[Seat]) -> list[Move]:
    return [move for move in game.moves() if move.verb in _PASSING and move.seat in seats]


def follow(game: Game, search: Search, line: Line) -> Iterator[Move]:
    """Play the line, and end the actions if it is a whole turn. Yields each move beforehand."""
    whole_turn = game.at_rest and not line.is_cut and state_of(game).phase != SHADOW_PHASE
    for move in line.moves or _passes(game, search.plays.seats):
        yield move
        game.play(move)
    while whole_turn and state_of(game).phase != SHADOW_PHASE and game.at_rest:
        if not (passes := _passes(game, search.plays.seats)):
            break
        yield passes[0]
        game.play(passes[0])


def _situation(game: Game) -> object:
    state = state_of(game)
    return row_of(state), tuple(state.steps), state.roll, state.player, state.player_deck


class Thinker(Bot):
    """Plans as far as the next die or card, and keeps to the plan while the game does."""

    def __init__(self, seed: int | None, mind: Mind, budget: int) -> None:
        super().__init__(seed)
        self._mind, self._budget = mind, budget
        self._plan: list[tuple[object, Move]] = []

    @uncollected()
    def _pick(
        self, game: Game, moves: Sequence[Move], seats: Collection[int], refused: Collection[str]
    ) -> Move | None:
        if not self._plan or self._plan[0][0] != _situation(game) or self._plan[0][1] not in moves:
            search, line = think(game, self._mind, self._random, self._budget, seats, refused)
            self._plan = [(_situation(game), move) for move in follow(game, search, line)]
        return self._plan.pop(0)[1] if self._plan else None


class ScriptedBot(Thinker):
    """Takes whichever play the scripted score likes best, one at a time."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed, ByHand(), SCRIPTED_BUDGET)


class PlannerBot(Thinker):
    def __init__(self, seed: int | None = None, *, harder: bool = False) -> None:
        super().__init__(seed, shipped_mind(), budget_for(harder))
