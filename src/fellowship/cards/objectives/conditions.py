"""What objectives ask for. Each condition measures itself, for rules, page and bots alike."""

from fellowship.content.board import LOCATIONS_IN
from fellowship.content.figures import NAZGUL
from fellowship.content.ids import RING, Army, CharacterId, Location, ObjectiveId, Region
from fellowship.engine.plugs import Part
from fellowship.engine.records import id_of, record
from fellowship.engine.state import State


class Condition:
    def part(self, state: State) -> Part:
        raise NotImplementedError

    def holds(self, state: State) -> bool:
        part = self.part(state)
        return part.have >= part.need


def all_hold(conditions: tuple[Condition, ...], state: State) -> bool:
    for condition in conditions:  # noqa: SIM110 - asked after every effect, and all() is slower
        if not condition.holds(state):
            return False
    return True


@record
class Haven(Condition):
    location: Location

    def holds(self, state: State) -> bool:
        return self.location in state.havens

    def part(self, state: State) -> Part:
        return Part("haven", int(self.holds(state)), 1, (self.location,), area=self.location)


@record
class Garrison(Condition):
    count: int
    army: Army
    location: Location

    def holds(self, state: State) -> bool:
        return state.troops.get(self.location, ()).count(self.army) >= self.count

    def part(self, state: State) -> Part:
        have = min(state.troops.get(self.location, ()).count(self.army), self.count)
        return Part("troops", have, self.count, (self.location,), self.army, self.location)


@record
class Throughout(Condition):
    """Something that must be so in every location of an area: a region, or one location."""

    area: Region | Location

    def is_so(self, state: State, location: Location) -> bool:
        raise NotImplementedError

    @property
    def places(self) -> tuple[Location, ...]:
        return LOCATIONS_IN.get(self.area) or (self.area,)

    def holds(self, state: State) -> bool:
        for location in self.places:  # noqa: SIM110 - asked after every effect
            if not self.is_so(state, location):
                return False
        return True

    def part(self, state: State) -> Part:
        places = self.places
        left = tuple(location for location in places if not self.is_so(state, location))
        have = len(places) - len(left)
        return Part(id_of(type(self)), have, len(places), left or places, area=self.area)


@record
class NoShadow(Throughout):
    def is_so(self, state: State, location: Location) -> bool:
        return location not in state.shadow


@record
class Clear(Throughout):
    def is_so(self, state: State, location: Location) -> bool:
        return location not in state.shadow and location not in state.strongholds


@record
class Occupied(Throughout):
    """A friendly troop in every location; of one army, if it is named."""

    army: Army | None = None

    def is_so(self, state: State, location: Location) -> bool:
        troops = state.troops.get(location, ())
        return self.army in troops if self.army else bool(troops)

    def part(self, state: State) -> Part:
        return super().part(state)._replace(subject=self.army)


@record
class Present(Condition):
    character: CharacterId
    location: Location

    def holds(self, state: State) -> bool:
        return state.where.get(self.character) == self.location

    def part(self, state: State) -> Part:
        at = self.location
        return Part("present", int(self.holds(state)), 1, (at,), self.character, at)


@record
class Gathered(Condition):
    """So many characters, whoever they are."""

    count: int
    location: Location

    def part(self, state: State) -> Part:
        have = min(len(state.present(self.location)), self.count)
        return Part("gathered", have, self.count, (self.location,), area=self.location)


@record
class Tally(Condition):
    """So many marks on an objective's card."""

    kind: str
    objective: ObjectiveId
    need: int
    places: tuple[Location, ...] = ()

    def holds(self, state: State) -> bool:
        return len(state.marks.get(self.objective, ())) >= self.need

    def part(self, state: State) -> Part:
        have = len(state.marks.get(self.objective, ()))
        return Part(self.kind, min(have, self.need), self.need, self.places)


@record
class NazgulSlain(Condition):
    count: int

    def holds(self, state: State) -> bool:
        return NAZGUL - sum(state.nazgul.values()) >= self.count

    def part(self, state: State) -> Part:
        return Part(
            "nazgul_slain", min(NAZGUL - sum(state.nazgul.values()), self.count), self.count
        )


@record
class OthersDone(Condition):
    def part(self, state: State) -> Part:
        return Part("others_done", len(state.cast.done - {RING}), len(state.cast.objectives) - 1)
