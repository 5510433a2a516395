"""Moves, and the verbs that they are made from."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Final

from fellowship.content.ids import Seat
from fellowship.engine.records import plain

Argument = str | int | tuple[str, ...]

CHANCE: Final = "chance"
SEAT_FIELDS: Final = frozenset({"player", "giver", "receiver"})
# Every verb, with the names of its arguments.
VERBS: Final[dict[str, tuple[str, ...]]] = {CHANCE: ("result",)}


@dataclass(frozen=True, slots=True)
class Move:
    """One answer to the decision at hand. `str(move)` is its text, which `Game.play` accepts."""

    text: str
    seat: Seat | None
    verb: str = field(compare=False, repr=False)
    args: tuple[Any, ...] = field(compare=False, repr=False)
    probability: float | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        return self.text

    @property
    def fields(self) -> dict[str, Any]:
        """The arguments by name, ready for JSON."""
        return dict(zip(VERBS[self.verb], map(plain, self.args), strict=True))


def verb(name: str, *fields: str) -> Callable[..., Move]:
    """Declare a verb. The result makes its moves, from a seat and one argument a field."""
    if VERBS.setdefault(name, fields) != fields:
        raise ValueError(f"the verb {name!r} is already declared with other fields")

    # Moves are few and immutable, so each is built once.
    @cache
    def make(seat: Seat, *args: Argument) -> Move:
        return Move(" ".join((name, *map(_word, fields, args))), seat, name, args)

    return make


def _word(name: str, argument: Argument) -> str:
    if isinstance(argument, tuple):
        return "+".join(argument)
    if isinstance(argument, int) and name in SEAT_FIELDS:
        return f"player_{argument + 1}"
    return str(argument)


@lru_cache(maxsize=1024)
def chance_move(result: str, probability: float) -> Move:
    return Move(result, None, CHANCE, (result,), probability)


# Verbs that many decisions share.
DECLINE: Final = verb("decline")
DONE: Final = verb("done")
PICK_CHARACTER: Final = verb("pick_character", "character")
PICK_LOCATION: Final = verb("pick_location", "location")
SEND_SHADOW: Final = verb("send_shadow", "count", "origin", "destination")
TAKE_TOKEN: Final = verb("take_token", "player", "symbol")
REMOVE_SHADOW: Final = verb("remove_shadow", "count", "location")
