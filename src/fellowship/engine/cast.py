"""The cards in play, indexed so that a hook is called only on those that use it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from fellowship.content.ids import RING, CharacterId, ObjectiveId
from fellowship.engine.plugs import CHARACTERS, OBJECTIVES, Card, Objective

Seats = tuple[tuple[CharacterId, ...], ...]


class Cast:
    """Immutable, and shared by every state that has the same characters and objectives."""

    def __init__(
        self, seats: Seats, objectives: tuple[ObjectiveId, ...], done: frozenset[ObjectiveId]
    ) -> None:
        self.seats = seats
        self.objectives = objectives
        self.done = done
        self.seat_of = {who: seat for seat, pair in enumerate(seats) for who in pair}
        self.open = tuple(OBJECTIVES[name] for name in objectives if name not in done)
        self.watched = tuple(o for o in self.open if type(o).is_met is not Objective.is_met)

        cards: tuple[Card, ...] = (*(CHARACTERS[who] for who in self.seat_of), *self.open)
        owned = [(who, card) for who in self.seat_of for card in cards if card.by in (None, who)]
        self.actions = {
            who: tuple(action for owner, card in owned if owner == who for action in card.actions)
            for who in self.seat_of
        }
        self.any_time = tuple((who, ability) for who, card in owned for ability in card.any_time)
        self.at_rolls = tuple((who, ability) for who, card in owned for ability in card.at_rolls)

        def using(hook: str) -> tuple[Card, ...]:
            return tuple(c for c in cards if getattr(type(c), hook) is not getattr(Card, hook))

        self.capture_costs = using("capture_costs")
        self.search_dice = using("search_dice")
        self.battle_losses = using("battle_losses")
        self.before_search = using("before_search")
        self.before_skies_darken = using("before_skies_darken")
        self.after_arrival = using("after_arrival")
        self.after_shadow_removed = using("after_shadow_removed")
        self.after_battle = using("after_battle")
        self.after_reward = using("after_reward")

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared, (self.seats, self.objectives, self.done)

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
