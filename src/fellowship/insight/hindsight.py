"""Questions about stored positions and moves, which today's rules may no longer allow."""

from collections.abc import Mapping
from typing import Any, Final

from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.setup import BeginGame
from fellowship.game import Game, restore

_ANY_TIME: Final = frozenset(each.id for card in CHARACTERS.values() for each in card.any_time)


def as_it_stood(position: Mapping[str, Any]) -> Game:
    """The game at a position of its own history, without luck."""
    return restore(position, None)


def is_being_dealt(position: Mapping[str, Any]) -> bool:
    """Whether cards of the set-up are still to be entered."""
    return any(step["step"] == BeginGame.kind for step in position.get("pending") or ())


def any_time_play(move: str) -> str | None:
    """The event or any-time ability that a move uses, whatever it is aimed at."""
    verb, _, card = move.partition(" ")
    if verb == "play":
        return card
    return verb if verb in _ANY_TIME else None
