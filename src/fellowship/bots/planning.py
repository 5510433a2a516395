"""The planner's advice: a turn with its reasons, and the chance of winning."""

from collections.abc import Collection
from random import Random
from typing import Final, NamedTuple

from fellowship.bots.judge import chance, look_at
from fellowship.bots.network import WIN
from fellowship.bots.reasons import Reason, explain
from fellowship.bots.search import actions_in_hand
from fellowship.bots.thinker import DEFAULT_BUDGET, follow, think
from fellowship.bots.weights import shipped_mind
from fellowship.engine.state import ACTIONS_PHASE, State
from fellowship.game import Game, state_of

# These turn the log-odds that the network learned into those of the planner's own games.
# scripts/fit_win_chance.py fits them.
SLOPE: Final = 0.97
LIFT: Final = 0.61
PER_ACTION: Final = 0.16  # the network judges a turn that is over


class Plan(NamedTuple):
    moves: tuple[str, ...]  # as far as the first die or card; none means pass
    win_chance: float
    reasons: tuple[Reason, ...]


def trained_log_odds(state: State) -> float:
    """Of winning from here as training plays, if the turn's actions ended now."""
    return float(shipped_mind().outputs(look_at(state))[0, WIN])


def _win_chance(state: State, luck: float = 0) -> float:
    if state.outcome:
        return float(state.outcome == "won")
    log_odds = SLOPE * trained_log_odds(state) + LIFT
    return chance(log_odds + PER_ACTION * actions_in_hand(state) + luck)


def win_chance(game: Game) -> float:
    """The planner's chance of winning from here, estimated without a search."""
    return _win_chance(state_of(game))


def plan(
    game: Game,
    seed: int = 0,
    seats: Collection[int] | None = None,
    budget: int = DEFAULT_BUDGET,
    refused: Collection[str] = (),
) -> Plan:
    """What these seats, by default all, had best do now, looking at about `budget` positions."""
    start, game = state_of(game), game.copy(manual_chance=True)
    seats = range(len(start.hands)) if seats is None else seats
    mind, random, state = shipped_mind(), Random(seed), state_of(game)
    moves: list[str] = []
    lines = []
    while not game.is_chance and any(move.seat in seats for move in game.moves()):
        mid_effect = not game.at_rest
        search, line = think(game, mind, random, budget, seats, refused)
        moves += [move.text for move in follow(game, search, line)]
        lines.append(line)
        if not (mid_effect and line.moves and game.at_rest and state.phase == ACTIONS_PHASE):
            break
    if not lines:
        return Plan((), _win_chance(start), ())
    line = lines[-1]
    is_decided = line.state.outcome or line.state.hope <= search.judge.hope_due
    hoped = chance(line.score) if is_decided else _win_chance(line.state, line.luck)
    return Plan(tuple(moves), hoped, explain(start, line))
