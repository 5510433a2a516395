"""The planner's best turns, and the chance of winning."""

from collections.abc import Collection, Sequence
from itertools import islice
from random import Random
from typing import Final, NamedTuple

from fellowship.bots.judge import chance, look_at
from fellowship.bots.network import WIN
from fellowship.bots.options import Play
from fellowship.bots.plays import Line, actions_in_hand
from fellowship.bots.rivals import plays_before_the_cut, rivals
from fellowship.bots.search import Search
from fellowship.bots.thinker import DEFAULT_BUDGET, follow, think, uncollected
from fellowship.bots.weights import shipped_mind
from fellowship.engine.state import ACTIONS_PHASE, State
from fellowship.game import Game, state_of

# These turn the log-odds that the network learned into those of the planner's own games.
# scripts/fit_win_chance.py fits them.
SLOPE: Final = 0.91
LIFT: Final = 1.26
PER_ACTION: Final = 0.14  # the network judges a turn that is over

NOISE: Final = 0.04  # in the gap between two turns, at even chances; see benchmarks/noise.py
LEAST_GAP: Final = 0.01  # that a chance in whole points shows
FAR_OFF: Final = 0.2  # a turn that is so much worse than the best is no rival
RIVALS_TRIED: Final = 6


def trained_log_odds(state: State) -> float:
    """Of winning from here as training plays, if the turn's actions ended now."""
    return float(shipped_mind().outputs(look_at(state))[0, WIN])


def _win_chance(state: State, luck: float = 0, *, goes_on: bool = True) -> float:
    """Unless the turn `goes_on`, the actions in hand are given up."""
    if state.outcome:
        return float(state.outcome == "won")
    log_odds = SLOPE * trained_log_odds(state) + LIFT
    return chance(log_odds + PER_ACTION * actions_in_hand(state) * goes_on + luck)


def are_equal(one: float, other: float) -> bool:
    """Whether two chances of winning are too near for the estimate to tell apart."""
    return abs(one - other) <= max(NOISE * openness((one + other) / 2), LEAST_GAP)


def openness(chance: float) -> float:
    """1 at even chances, and less in a game that is nearly decided, where every gap shrinks."""
    return 4 * chance * (1 - chance)


def win_chance(game: Game) -> float:
    """The planner's chance of winning from here, estimated without a search."""
    return _win_chance(state_of(game))


class Turn(NamedTuple):
    """What a search found, before it is explained."""

    moves: tuple[str, ...]
    win_chance: float
    later: Sequence[Play] = ()  # how it would go on after the likeliest roll


@uncollected()
def turns(
    game: Game,
    seed: int = 0,
    seats: Collection[int] | None = None,
    budget: int = DEFAULT_BUDGET,
    refused: Collection[str] = (),
    most: int = 1,
) -> list[Turn]:
    """The planner's turn, and after it the best that are really different, up to `most` in all."""
    start, game = state_of(game), game.copy(manual_chance=True)
    seats = range(len(start.hands)) if seats is None else seats
    mind, random, state = shipped_mind(), Random(seed), state_of(game)
    root = game.copy()
    moves: list[str] = []
    line = None
    while not game.is_chance and any(move.seat in seats for move in game.moves()):
        mid_effect = not game.at_rest
        search, line = think(game, mind, random, budget, seats, refused)
        moves += [move.text for move in follow(game, search, line)]
        if not (mid_effect and line.moves and game.at_rest and state.phase == ACTIONS_PHASE):
            break
    if line is None:
        return [Turn((), _win_chance(start))]
    goes_on = mid_effect or start.player not in seats
    found = [_turn(moves, search, line, goes_on)]
    weighed = search.plays.weighed if most > 1 and root.at_rest else ()
    for rival in islice(rivals(start, line, weighed), RIVALS_TRIED):
        texts = [move.text for move in follow(root.copy(), search, rival)]
        turn = _turn(texts, search, rival, goes_on)
        # The planner ranks by more than this chance, and a rival must not seem to contradict it.
        gap = found[0].win_chance - turn.win_chance
        if 0 <= gap <= FAR_OFF or are_equal(turn.win_chance, found[0].win_chance):
            found.append(turn)
        if len(found) == most:
            break
    return [found[0], *sorted(found[1:], key=lambda turn: -turn.win_chance)]


def _turn(moves: Sequence[str], search: Search, line: Line, goes_on: bool) -> Turn:
    is_decided = line.state.outcome or line.state.hope <= search.judge.hope_due
    hoped = (
        chance(line.score) if is_decided else _win_chance(line.state, line.luck, goes_on=goes_on)
    )
    return Turn(tuple(moves), hoped, line.plays[plays_before_the_cut(line) :])
