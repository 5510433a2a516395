"""Computer players. docs/bots.md has the method and the win rates."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from fellowship.bots.advice import Plan, plan
from fellowship.bots.base import Bot, RandomBot
from fellowship.bots.planning import win_chance
from fellowship.bots.thinker import DEFAULT_BUDGET, HARDER_BUDGET, PlannerBot, ScriptedBot
from fellowship.bots.why import Reason, word_reason
from fellowship.engine.errors import unknown

__all__ = [
    "BOTS",
    "DEFAULT_BUDGET",
    "HARDER_BUDGET",
    "Bot",
    "Plan",
    "Reason",
    "make_bot",
    "plan",
    "win_chance",
    "word_reason",
]

BOTS: Final[Mapping[str, Callable[[int | None], Bot]]] = {
    "random": RandomBot,
    "scripted": ScriptedBot,
    "planner": PlannerBot,
    "planner_harder": partial(PlannerBot, harder=True),
}


def make_bot(name: str, seed: int | None = None) -> Bot:
    """The computer player of this name. Raises `ValueError` if there is none."""
    if name not in BOTS:
        raise ValueError(unknown("bot", name, BOTS))
    return BOTS[name](seed)
