"""Exact odds for every roll, and the shadow forecast, from what the players know."""

from fellowship.odds.dice import Odds, Result
from fellowship.odds.rolls import battle, final_throw, of_move, of_roll, search
from fellowship.odds.shadow import ComingCard, Forecast, Threat, forecast, in_danger

__all__ = [
    "ComingCard",
    "Forecast",
    "Odds",
    "Result",
    "Threat",
    "battle",
    "final_throw",
    "forecast",
    "in_danger",
    "of_move",
    "of_roll",
    "search",
]
