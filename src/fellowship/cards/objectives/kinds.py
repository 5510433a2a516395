"""The two shapes that objectives take: a state of the board, or a deed done in one place."""

from typing import ClassVar

from fellowship.cards.objectives.conditions import Condition, all_hold
from fellowship.content.ids import CharacterId, Cost, Location
from fellowship.engine.abilities import Ability
from fellowship.engine.aftermath import complete
from fellowship.engine.plugs import Objective, Part
from fellowship.engine.records import distinct
from fellowship.engine.state import State


class Goal(Objective, abstract=True):
    """Complete as soon as all of its conditions hold."""

    conditions: ClassVar[tuple[Condition, ...]]

    def parts(self, state: State) -> list[Part]:
        return [condition.part(state) for condition in self.conditions]

    def is_met(self, state: State) -> bool:
        return all_hold(self.conditions, state)


class Deed(Objective, abstract=True):
    """Completed by an action in one location, which has the objective's own id."""

    location: ClassVar[Location]
    conditions: ClassVar[tuple[Condition, ...]]
    cost: ClassVar[Cost] = ()

    def __init_subclass__(cls, abstract: bool = False) -> None:
        super().__init_subclass__(abstract)
        if not abstract:
            cls.actions = (_Attempt(cls()),)

    def attempt(self, state: State, who: CharacterId) -> None:
        complete(state, self.id)

    def parts(self, state: State) -> list[Part]:
        parts = [condition.part(state) for condition in self.conditions]
        owner = state.cast.seat_of.get(self.by or "")
        seats = range(len(state.hands)) if owner is None else [owner]
        # One player pays it all, so the symbols are those of whoever is closest to the cost.
        purses = [self._purse(state, seat) for seat in seats]
        return parts + max(purses, key=lambda purse: sum(part.have for part in purse))

    def _purse(self, state: State, seat: int) -> list[Part]:
        needs = {symbol: self.cost.count(symbol) for symbol in distinct(self.cost)}
        return [
            Part("symbols", min(state.means(seat, symbol), need), need, subject=symbol)
            for symbol, need in needs.items()
        ]


class _Attempt(Ability):
    def __init__(self, deed: Deed) -> None:
        super().__init__(deed.id)
        self.deed, self.cost, self.places = deed, deed.cost, (deed.location,)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        return None if all_hold(self.deed.conditions, state) else "conditions"

    def use(self, state: State, who: CharacterId) -> None:
        self.deed.attempt(state, who)
