"""The planner's advice: a turn with its reasons."""

from collections.abc import Collection
from typing import NamedTuple

from fellowship.bots.planning import turns
from fellowship.bots.thinker import DEFAULT_BUDGET
from fellowship.bots.why import Explainer, Reason
from fellowship.game import Game


class Plan(NamedTuple):
    moves: tuple[str, ...]  # as far as the first die or card; none means pass
    win_chance: float
    reasons: tuple[Reason, ...]


def plan(
    game: Game,
    seed: int = 0,
    seats: Collection[int] | None = None,
    budget: int = DEFAULT_BUDGET,
    refused: Collection[str] = (),
) -> Plan:
    """What these seats, by default all, had best do now, looking at about `budget` positions."""
    [turn] = turns(game, seed, seats, budget, refused)
    why = Explainer(game).explain(turn.moves, turn.later)
    return Plan(turn.moves, turn.win_chance, why.reasons)
