"""The planner's own measures of the few positions that an explanation compares."""

from collections.abc import Callable
from typing import Final, NamedTuple

from fellowship.bots.sight import Outlook, Positions, pack
from fellowship.bots.sight.arrays import Array
from fellowship.bots.sight.atlas import PLACE, STEPS_APART, SYMBOL
from fellowship.bots.sight.errands import Errand
from fellowship.bots.sight.features.havens import chance_to_fall_later
from fellowship.bots.why.sieges import Siege, sieges
from fellowship.cards.objectives.kinds import Deed
from fellowship.content.ids import Location, ObjectiveId, Symbol
from fellowship.engine.plugs import OBJECTIVES, Part
from fellowship.engine.state import State

NEARER: Final = 0.25  # actions, which are worth a word


class Work(NamedTuple):
    """What an objective still takes."""

    actions: float
    price: dict[Symbol, int]


def steps_apart(one: Location, other: Location) -> int:
    return int(STEPS_APART[PLACE[one], PLACE[other]])


def unmet(parts: list[Part]) -> list[Part]:
    return [part for part in parts if part.have < part.need]


def next_part(objective: ObjectiveId, state: State) -> Part:
    parts = OBJECTIVES[objective].parts(state)
    return (unmet(parts) or parts)[0]


def places_left(objective: ObjectiveId, state: State) -> list[Location]:
    """Where its work is still to be done, the most strongly held first."""
    card = OBJECTIVES[objective]
    places = [place for part in unmet(card.parts(state)) for place in part.places]
    places += [card.location] if isinstance(card, Deed) else []
    return sorted(places, key=lambda place: -state.shadow.get(place, 0))


class Survey:
    """The measures are rough, so they only choose what to say. No sentence quotes them."""

    def __init__(self, root: State) -> None:
        self.root = root
        self._outlook = Outlook(root)
        self._batches: dict[bytes, Positions] = {}
        self._fallen: dict[object, dict[Location, Siege]] = {}
        self._works: dict[bytes, dict[ObjectiveId, Work]] = {}

    def batch(self, state: State) -> Positions:
        if (row := pack(state)) not in self._batches:
            self._batches[row] = Positions(self._outlook, [row])
        return self._batches[row]

    def measure(self, feature: Callable[[Positions], Array], state: State) -> float:
        return float(feature(self.batch(state))[0])

    def works(self, state: State) -> dict[ObjectiveId, Work]:
        """For each open objective but the Ring."""
        if (row := pack(state)) not in self._works:
            batch, works = self.batch(state), {}
            for i, objective in enumerate(batch.company.objectives):
                if objective.id not in state.cast.done:
                    errand = Errand(batch, objective, batch.marks[i])
                    price = {symbol: int(errand.symbols[n, 0]) for symbol, n in SYMBOL.items()}
                    works[objective.id] = Work(float((errand.actions + 0 * batch.each)[0]), price)
            self._works[row] = works
        return self._works[row]

    def peril(self, state: State, haven: Location) -> float:
        return float(chance_to_fall_later(self.batch(state))[PLACE[haven], 0])

    def siege(self, state: State, haven: Location) -> Siege:
        """Unlike the rest, this is counted on the real engine, and is dear."""
        if (key := (pack(state), state.roll)) not in self._fallen:
            self._fallen[key] = sieges(state)
        return self._fallen[key][haven]
