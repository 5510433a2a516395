"""Of all the lines that a search weighed, the best that are really different."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Final

from fellowship.bots.options import traveller
from fellowship.bots.plays import Line, actions_in_hand
from fellowship.engine.state import State

MOST_SHARED: Final = 0.5  # of the longer turn's plays


def plays_before_the_cut(line: Line) -> int:
    return sum(made <= len(line.moves) for made in accumulate(map(len, line.plays)))


def _deeds(line: Line) -> Counter[object]:
    """Its plays in any order. A journey is known by where it ends, whatever the road."""
    deeds: Counter[object] = Counter()
    for play in line.plays:
        who = traveller(play)
        deeds[(who, line.state.where.get(who)) if who else (play[0].verb, play[0].args[0])] += 1
    return deeds


def _opening(line: Line) -> set[str]:
    return {play[0].text for play in line.plays[: plays_before_the_cut(line)]}


def _are_alike(one: Line, other: Line) -> bool:
    """Lines that part only after a roll would look the same to a player."""
    shared = (_deeds(one) & _deeds(other)).total()
    if shared > MOST_SHARED * max(len(one.plays), len(other.plays)):
        return True
    return _opening(one) == _opening(other)


def rivals(root: State, best: Line, lines: Sequence[Line]) -> Iterator[Line]:
    """The best first. Each is a whole turn, and unlike `best` and those before it."""
    if not actions_in_hand(root):
        return
    kept, unspent = [best], actions_in_hand(best.state)
    for line in sorted(lines, key=lambda line: -line.merit):
        is_whole = line.state.outcome == "won" or actions_in_hand(line.state) <= unspent
        if is_whole and not any(_are_alike(line, other) for other in kept):
            kept.append(line)
            yield line
