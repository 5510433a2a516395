"""How a game stands, in the few figures from which a reward can be shaped."""

from collections.abc import Sequence
from statistics import fmean
from typing import TypedDict

from fellowship import insight
from fellowship.engine.plugs import Part
from fellowship.game import Game, state_of


class Info(TypedDict):
    hope: int
    progress: float  # the mean of the objectives'
    objectives: dict[str, float]  # from 0, and 1 only once it is completed


def info_of(game: Game) -> Info:
    state = state_of(game)
    objectives = {
        name: 1.0 if name in state.cast.done else _best_way(parts)
        for name, parts in insight.progress(game).items()
    }
    return Info(hope=state.hope, progress=fmean(objectives.values()), objectives=objectives)


def _best_way(parts: Sequence[Part]) -> float:
    """Completing it counts as one part more, for some take an action when all else is met."""
    ways: dict[int, list[float]] = {}
    for part in parts:
        ways.setdefault(part.way, []).append(part.have / part.need if part.have < part.need else 1)
    return max((sum(shares) / (len(shares) + 1) for shares in ways.values()), default=0.0)
