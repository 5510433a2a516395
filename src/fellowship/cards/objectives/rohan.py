"""The objectives of Rohan."""

from typing import Final

from fellowship.cards.common import TurnDie
from fellowship.cards.objectives.conditions import (
    Clear,
    Garrison,
    Gathered,
    Haven,
    NazgulSlain,
    Tally,
)
from fellowship.cards.objectives.kinds import Deed, Goal
from fellowship.cards.objectives.trophies import TakeTrophy, Trophies
from fellowship.content.board import BORDERS, LOCATIONS_IN, REGION_OF
from fellowship.content.ids import FRIENDSHIP, RESISTANCE, ROHIRRIM, VALOR, CharacterId, Cost
from fellowship.engine.actions import CAPTURE_COST
from fellowship.engine.plugs import Part
from fellowship.engine.state import Roll, State
from fellowship.engine.troops import AddTroops

_RIDING_GROUNDS: Final = ("rohan", *BORDERS["rohan"])


class StaffIsBroken(Goal):
    extra_shadow = {"isengard": 2}
    conditions = (Haven("isengard"), Clear("rohan"))
    reward_tokens = (RESISTANCE,)


class RideWithTheEored(Trophies):
    needs = "eomer"
    possible_marks = _RIDING_GROUNDS
    conditions = (Tally("ridden_down", "ride_with_the_eored", 4),)
    reward_hope = 1

    def _open_spaces(self, state: State) -> list[str]:
        return [region for region in _RIDING_GROUNDS if region not in state.marks.get(self.id, ())]

    def parts(self, state: State) -> list[Part]:
        places = (at for region in self._open_spaces(state) for at in LOCATIONS_IN[region])
        prey = tuple(at for at in places if at in state.shadow)
        return [part._replace(places=prey) for part in super().parts(state)]

    def after_battle(self, state: State, roll: Roll) -> None:
        region = REGION_OF[roll.location]
        charged = roll.leader == self.needs and ROHIRRIM in roll.troops
        if charged and roll.slain and region in self._open_spaces(state):
            state.then(TakeTrophy(state.player, self.id, region))


class FreeTheoden(Deed):
    held = (ROHIRRIM,) * 4
    location = "edoras"
    conditions = (Gathered(2, location),)
    cost = (FRIENDSHIP, FRIENDSHIP, RESISTANCE)
    added = 2
    reward_hope = 1

    def reward(self, state: State) -> None:
        state.then(AddTroops(state.player, self.added, ROHIRRIM, self.location, self.id))


class FrecasHeirs(Goal):
    conditions = (Haven("dunland"), Garrison(2, ROHIRRIM, "dunland"))
    other_price = (FRIENDSHIP,) * 3

    def capture_costs(self, state: State, who: CharacterId) -> tuple[Cost, ...]:
        return (CAPTURE_COST, self.other_price) if state.where[who] == "dunland" else ()

    def reward(self, state: State) -> None:
        state.then(AddTroops(state.player, 1, ROHIRRIM, "dunland", self.id))


class Shieldmaiden(Goal):
    needs = by = "eowyn"
    conditions = (NazgulSlain(2), Clear("rohan"))
    at_rolls = (TurnDie("face_the_nazgul", (VALOR, VALOR), "nazgul"),)
    reward_hope = 1
