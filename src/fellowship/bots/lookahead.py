"""Choosing among a turn's best lines by what each lets the next player do.

The judge cannot see a whole turn ahead, so that turn is searched, with the shadow standing still.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import product, starmap
from random import Random
from typing import Final

from fellowship.bots.beam import Beam
from fellowship.bots.drafts import Draft, played_out
from fellowship.bots.judge import Judge, row_of
from fellowship.bots.plays import Line, Plays, actions_in_hand
from fellowship.bots.search import Search
from fellowship.engine.state import State
from fellowship.engine.turn import next_phase_step, pass_turn

LEAST_BUDGET: Final = 3600  # a smaller one is better spent on the turn itself
NARROWING: Final = 12  # of the budget, for each leader's next turn
BUDGET_A_LEADER: Final = 700  # leaders are the finalists whose next turn is searched
FOLLOWERS: Final = 6  # the finalists that only try the turns found for the leaders
FAR_BEHIND: Final = 0.2  # in log-odds, as are the rest
LARGEST_GAIN: Final = 2.5  # counted for the next turn, though it would win the game
SAY: Final = 0.6  # that its gain has, for the shadow will not really stand still


def handed_on(state: State) -> State:
    """The next turn's start, with no cards drawn."""
    state = state.copy()
    state.steps.clear()
    pass_turn(state)
    state.then(next_phase_step(state))
    return state


def next_turns(
    judge: Judge, random: Random, budget: int, ends: Sequence[State], leaders: int = 1
) -> list[tuple[Line, float]]:
    """After each of these ends of a turn: the best next one without events, and what it gains.

    Only the first so many are searched, each with this budget, and all try the turns found.
    """
    beam = Beam(Plays(judge, random, budget, range(len(ends[0].hands))), budget, leaders)
    roots = beam.roots([handed_on(end) for end in ends])
    bests = beam.bests(roots[:leaders], beam.extend([[root] for root in roots[:leaders]]))
    scripts = dict.fromkeys(best.plays for best in bests)
    bests += roots[leaders:]
    for line, _ in played_out(beam.plays, starmap(Draft, product(roots, scripts))):
        bests[line.stem] = max(bests[line.stem], line, key=lambda line: line.merit)
    return [(best, best.score - root.score) for root, best in zip(roots, bests, strict=True)]


def _best_of_each(lines: Iterable[Line], kind: Callable[[State], object], most: int) -> list[Line]:
    kinds: dict[object, Line] = {}
    for line in lines:
        kinds.setdefault(kind(line.state), line)
        if len(kinds) == most:
            break
    return list(kinds.values())


def _finalists(best: Line, search: Search) -> tuple[list[Line], int]:
    """With the number of leaders, which come first and each place the characters differently."""
    near = [line for line in search.plays.weighed if line.merit > best.merit - FAR_BEHIND]
    near.sort(key=lambda line: -line.merit)
    near = [best, *(line for line in near if not line.state.outcome)]
    most = search.budget // BUDGET_A_LEADER
    leaders = _best_of_each(near, lambda state: tuple(state.where.items()), most)
    return _best_of_each([*leaders, *near], row_of, len(leaders) + FOLLOWERS), len(leaders)


def best_for_the_next(search: Search, root: State, best: Line) -> Line:
    """`best` is what the search has found from `root`."""
    plays = search.plays
    is_our_turn = root.player in plays.seats and root.steps[-1].at_rest and actions_in_hand(root)
    if search.budget < LEAST_BUDGET or not is_our_turn or best.state.outcome:
        return best
    finalists, leaders = _finalists(best, search)
    if all(line.moves == best.moves for line in finalists):
        return best
    ends, budget = [line.state for line in finalists], search.budget // NARROWING
    gains = [gain for _, gain in next_turns(search.judge, plays.random, budget, ends, leaders)]
    rated = zip(finalists, gains, strict=True)
    return max(rated, key=lambda each: each[0].merit + SAY * min(each[1], LARGEST_GAIN))[0]
