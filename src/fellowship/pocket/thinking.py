"""The second worker's side. It loads the planner and none of the routes."""

from fellowship import Game, bots
from fellowship.coach import reasons_of
from fellowship.table.pool import outcome

__all__ = ["outcome", "warm_up"]


def warm_up() -> None:
    """Load the weights and the words before the first hint waits for them."""
    reasons_of(bots.plan(Game.new(players=2, scenario="first_game", seed=0), budget=1).reasons)
