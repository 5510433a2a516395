"""Where play stops for a person, by their own setting, rather than going on unasked."""

from typing import Literal

from fellowship import Game, odds
from fellowship.engine.state import ACTIONS_PHASE
from fellowship.game import state_of

Stop = Literal["always", "danger", "never"]


def stops_here(game: Game, stop: Stop) -> bool:
    """For one who could play something before what comes next. A roll always waits for them."""
    if stop == "always" or state_of(game).roll:
        return True
    return stop == "danger" and odds.in_danger(game)


def seals_the_turn(game: Game, after: Game) -> bool:
    """Whether a choice ends the actions and the draw follows at once, so that it cannot be undone.

    `after` is a copy with manual chance, on which the choice has been made.
    """
    before = state_of(game)
    acting = before.phase == ACTIONS_PHASE and not before.roll
    return acting and after.is_chance and state_of(after).phase != ACTIONS_PHASE
