"""Choosing among a turn's best lines by what each lets the next player do.

The judge cannot see a whole turn ahead, so that turn is searched, with the shadow standing still.
"""

from collections.abc import Iterable
from typing import Final

from fellowship.bots.plays import Line, actions_in_hand
from fellowship.bots.search import Search
from fellowship.engine.state import State
from fellowship.engine.turn import next_phase_step, pass_turn

NARROWING: Final = 12  # of the budget, for each finalist's next turn
LEAST_BUDGET: Final = 3600  # a smaller one is better spent on the turn itself
FINALISTS: Final = 7
FAR_BEHIND: Final = 0.25  # in log-odds, as are the rest
LARGEST_GAIN: Final = 2.5  # counted for the next turn, though it would win the game
SAY: Final = 0.7  # that its gain has, for the shadow will not really stand still


def handed_on(state: State) -> State:
    """The next turn's start, with no cards drawn."""
    state = state.copy()
    state.steps.clear()
    pass_turn(state)
    state.then(next_phase_step(state))
    return state


def _finalists(best: Line, lines: Iterable[Line]) -> list[Line]:
    """The best line for each way of placing the characters."""
    near = [line for line in lines if line.merit > best.merit - FAR_BEHIND]
    placed: dict[object, Line] = {}
    for line in (best, *sorted(near, key=lambda line: -line.merit)):
        if not line.state.outcome:
            placed.setdefault(tuple(line.state.where.items()), line)
    return list(placed.values())[:FINALISTS]


def best_for_the_next(search: Search, root: State, best: Line) -> Line:
    """`best` is what the search has found from `root`."""
    plays = search.plays
    is_our_turn = root.player in plays.seats and root.steps[-1].at_rest and actions_in_hand(root)
    if search.budget < LEAST_BUDGET or not is_our_turn or best.state.outcome:
        return best
    finalists = _finalists(best, plays.weighed)
    if all(line.moves == best.moves for line in finalists):
        return best
    ahead = Search(search.judge, plays.random, search.budget // NARROWING, range(len(root.hands)))
    gains = [gain for _, gain in ahead.onward([handed_on(line.state) for line in finalists])]
    rated = zip(finalists, gains, strict=True)
    return max(rated, key=lambda each: each[0].merit + SAY * min(each[1], LARGEST_GAIN))[0]
