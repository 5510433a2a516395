"""The cards in play, indexed so that a hook is called only on those that use it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from inspect import isfunction
from typing import TYPE_CHECKING, Any, Final

from fellowship.content.ids import RING, CharacterId, ObjectiveId
from fellowship.engine.plugs import CHARACTERS, OBJECTIVES, Card, Objective

if TYPE_CHECKING:
    from fellowship.engine.abilities import Ability

Seats = tuple[tuple[CharacterId, ...], ...]
HOOKS: Final = tuple(name for name, member in vars(Card).items() if isfunction(member))


@cache
def _hooks_of(card: Card) -> list[str]:
    return [hook for hook in HOOKS if getattr(type(card), hook) is not getattr(Card, hook)]


@cache
def _is_watched(objective: Objective) -> bool:
    return type(objective).is_met is not Objective.is_met


class Cast:
    """Immutable, and shared by every state that has the same characters and objectives."""

    def __init__(
        self, seats: Seats, objectives: tuple[ObjectiveId, ...], done: frozenset[ObjectiveId]
    ) -> None:
        self.seats = seats
        self.objectives = objectives
        self.done = done
        self.seat_of = {who: seat for seat, pair in enumerate(seats) for who in pair}
        self.open = tuple([OBJECTIVES[name] for name in objectives if name not in done])
        self.watched = tuple(filter(_is_watched, self.open))

        self.actions: dict[CharacterId, tuple[Ability, ...]] = dict.fromkeys(self.seat_of, ())
        self.any_time: dict[CharacterId, tuple[Ability, ...]] = {}
        self.at_rolls: list[tuple[CharacterId, Ability]] = []
        self.using: dict[str, tuple[Card, ...]] = dict.fromkeys(HOOKS, ())
        for who in self.seat_of:
            self._index(CHARACTERS[who], (who,))
        for objective in self.open:
            users = self.seat_of.keys() & {objective.by} if objective.by else self.seat_of
            self._index(objective, users)

    def _index(self, card: Card, users: Iterable[CharacterId]) -> None:
        for hook in _hooks_of(card):
            self.using[hook] += (card,)
        actions, any_time, at_rolls = card.actions, card.any_time, card.at_rolls
        for who in users:
            self.actions[who] += actions
            if any_time:
                self.any_time[who] = self.any_time.get(who, ()) + any_time
            for ability in at_rolls:
                self.at_rolls.append((who, ability))

    def __reduce__(self) -> tuple[Any, ...]:
        return cast_of, (self.seats, self.objectives, self.done)

    def completing(self, objectives: Iterable[ObjectiveId]) -> Cast:
        return _shared(self.seats, self.objectives, self.done.union(objectives))

    def replacing(self, old: CharacterId, new: CharacterId) -> Cast:
        seats = tuple(tuple(new if who == old else who for who in pair) for pair in self.seats)
        return _shared(seats, self.objectives, self.done)


_shared = lru_cache(maxsize=512)(Cast)


def cast_of(
    seats: Seats, objectives: Iterable[ObjectiveId], done: Iterable[ObjectiveId] = ()
) -> Cast:
    """The cast of a game. It always has the Ring, which comes last."""
    return _shared(seats, (*sorted(set(objectives) - {RING}), RING), frozenset(done))
