"""How many actions an objective still needs, reckoned from its parts."""

from collections.abc import Callable
from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array, capped, cheapest, excess, least, row, total
from fellowship.bots.sight.atlas import (
    ANY_ARMY,
    APART,
    ARMY,
    ARMY_AT,
    FRIEND,
    NEVER,
    NO_ARMY,
    NOWHERE,
    PLACE,
    REGION,
    REGION_AT,
    REGIONS_APART,
    RESIST,
    SNEAK,
    STEPS_APART,
    SYMBOL,
    VALOUR,
    places_of,
)
from fellowship.bots.sight.journeys import FAR, Goals, convoy, handover, nearest_leader, shortfall
from fellowship.bots.sight.packing import NOBODY
from fellowship.bots.sight.payers import attempts, best_payer, captures
from fellowship.bots.sight.positions import Positions
from fellowship.cards.objectives.kinds import Deed
from fellowship.content.board import LOCATIONS_IN
from fellowship.content.figures import NAZGUL
from fellowship.content.ids import ROHIRRIM, Location
from fellowship.engine.plugs import Objective, Part


class Errand:
    """One open objective in a batch. `actions` is by the shorter of its ways."""

    def __init__(self, batch: Positions, objective: Objective, marks: Array) -> None:
        self.batch, self.marks = batch, marks
        self.hero = batch.company.row.get(objective.needs or "", NOBODY)
        self.doer = np.full(batch.size, NOBODY)
        self.symbols = np.zeros((len(SYMBOL), batch.size))  # what it will cost
        ways: dict[int, Amount] = {}
        if isinstance(objective, Deed):
            payer = best_payer(batch, attempts(batch.company, objective))
            ways[0], self.doer = payer.actions + 1, payer.row
            self.symbols += payer.symbols
        for part in batch.outlook.parts[objective.id]:
            if not _is_the_deed_itself(objective, part):
                ways[part.way] = ways.get(part.way, 0) + self._reckon(part)
        self.actions: Amount = NEVER
        for actions in ways.values():
            self.actions = capped(self.actions, actions)

    def _reckon(self, part: Part) -> Amount:
        if part.kind in _BY_THE_HERO and self.hero != NOBODY:
            return _BY_THE_HERO[part.kind](self, part)
        return _BY_ANYBODY.get(part.kind, _marks_to_earn)(self, part)

    @property
    def heros_place(self) -> Array:
        return row(self.batch.where, self.hero)

    @property
    def heros_seat(self) -> int:
        return int(self.batch.company.seat[self.hero])


def _is_the_deed_itself(objective: Objective, part: Part) -> bool:
    return (
        part.kind == "symbols"
        or (part.kind == "gathered" and part.need == 1)
        or (part.kind == "present" and part.subject == objective.by)
    )


def _area(part: Part) -> tuple[Location, ...]:
    return LOCATIONS_IN.get(part.area or "") or ((part.area,) if part.area else part.places)


def _marks_to_earn(errand: Errand, part: Part) -> Amount:
    """For a kind of part that is not known here."""
    left = excess(part.need, np.maximum(errand.marks, part.have))
    way = least(nearest_leader(errand.batch, places_of(_area(part)))) if _area(part) else 0
    return 3.0 * left + way * (left > 0)


def _bring(batch: Positions, army: int, count: Array, at: int) -> Array:
    elsewhere = batch.armies[army].copy()
    elsewhere[at] = 0
    return convoy(batch, elsewhere, army, count, Goals.at(at))


def _assault(batch: Positions, at: int, survivors: int) -> Amount:
    """Bringing enough troops to drive the shadow from a place."""
    force = capped(survivors + (2 * batch.shadow[at] + 2) // 3, 5)
    short = excess(force, batch.troops[at])
    if not short.any():
        return 0
    share = 0.3 * (short > 0) + 0.7 * short / np.maximum(force, 1)
    return share * _bring(batch, ANY_ARMY, short, at)


def _capture(errand: Errand, location: Location, wanted: Array) -> Amount:
    if not wanted.any():
        return 0
    batch, at = errand.batch, PLACE[location]
    payer = best_payer(batch, captures(batch.company, location))
    errand.symbols += wanted * payer.symbols
    actions: Array = wanted * (
        1.5 + 0.9 * batch.shadow[at] + 0.8 * _assault(batch, at, 1) + payer.actions
    )
    return actions


def _take(errand: Errand, part: Part) -> Amount:
    (location,) = _area(part)
    return _capture(errand, location, ~errand.batch.havens[PLACE[location]])


def _garrison(errand: Errand, part: Part) -> Amount:
    batch, army, (at,) = errand.batch, ARMY[part.subject or ""], places_of(_area(part))
    short = excess(part.need, batch.armies[army, at])
    return (short > 0) * (0.5 + 0.4 * short + _bring(batch, army, short, at)) if short.any() else 0


def _clear(errand: Errand, part: Part) -> Amount:
    batch = errand.batch
    actions: Amount = 0
    weight: Amount = 0.7  # troops that are brought for one host are at hand for the next
    for location in _area(part):
        at = PLACE[location]
        hosted = batch.shadow[at] > 0
        if part.kind == "clear":
            actions += _capture(errand, location, batch.strongholds[at])
            hosted &= ~batch.strongholds[at]
        if hosted.any():
            way = _assault(batch, at, 0) + 0.3 * nearest_leader(batch, [at])[0]
            actions += hosted * (1.2 + 0.9 * batch.shadow[at] + weight * way)
            weight = np.where(hosted, 0.6 * weight, weight)
    return actions


def _occupy(errand: Errand, part: Part) -> Amount:
    batch, army, area = errand.batch, ARMY.get(part.subject or "", ANY_ARMY), places_of(_area(part))
    spare, empty = batch.armies[army].copy(), np.zeros_like(batch.havens)
    empty[area] = spare[area] == 0
    spare[area] = excess(spare[area], 1)
    count = total(empty)
    way = convoy(batch, spare, army, capped(count, 3), Goals.among(empty))
    return (count > 0) * (1.8 * count + 0.8 * excess(count, total(spare[area])) + 0.8 * way)


def _company_for(batch: Positions, leader: Array | int, at: Array | int, who: Array) -> Array:
    """Getting one of these other characters to the place, or to the leader."""
    company, where = batch.company, batch.where
    here = np.where(leader == NOBODY, NOWHERE, batch.at(where, leader))
    ways = capped(APART[where, at], APART[where, here]) + company.is_frodo
    return 0.9 * least(np.where(who & (company.rows != leader), ways, FAR), FAR)


def _join(errand: Errand, part: Part) -> Amount:
    batch, company, (at,) = errand.batch, errand.batch.company, places_of(_area(part))
    if (guide := company.row.get(part.subject or "")) is None:
        return _company_for(batch, errand.doer, at, batch.on_board)
    # A guide's Resistance makes the ordeal worse.
    burden: Array = batch.purses[company.seat[guide], RESIST] * min(company.players, 2)
    return _company_for(batch, errand.doer, at, company.rows == guide) + burden


_HALLS: Final = np.flatnonzero(ARMY_AT != NO_ARMY)
_HALL_OF_ARMY: Final = (ARMY_AT[_HALLS, None] == np.arange(len(ARMY)))[:, :, None]


def _pledge(errand: Errand, part: Part) -> Amount:
    batch, seat, regions = errand.batch, errand.heros_seat, REGION_AT[_HALLS]
    holders, way = batch.holders[FRIEND, regions], APART[_HALLS].take(errand.heros_place, axis=1)
    costs = np.where(batch.outlook.unseen[FRIEND, regions, None], 13 + 0.1 * way, FAR)
    passed = 4.5 + 0.4 * way + handover(batch, regions, holders, seat)
    costs = np.where(holders == seat, 3.5 + 0.8 * way, np.where(holders == NOBODY, costs, passed))
    open_to = _HALL_OF_ARMY & batch.havens[_HALLS, None] & ~batch.marked_armies
    by_army = least(np.where(open_to, costs[:, None], FAR), FAR)
    return cheapest(by_army, part.need - total(batch.marked_armies))


def _ride(errand: Errand, part: Part) -> Amount:
    actions: Array = (errand.marks < part.need) * (
        12 + APART[PLACE[part.places[0]]].take(errand.heros_place)
    )
    return actions


def _shoot(errand: Errand, part: Part) -> Amount:
    batch, left = errand.batch, excess(part.need, errand.marks)
    steps = np.where(batch.shadow, STEPS_APART.take(errand.heros_place, axis=1), NEVER)
    way = capped(excess(least(steps), 1), FAR) * (left > 0)
    actions: Array = 1.6 * left + 0.6 * shortfall(batch, errand.heros_seat, SNEAK, left) + 0.5 * way
    return actions


_IN_RIDING_RANGE: Final = np.append(REGIONS_APART[REGION["rohan"]] <= 1, False)[:, None]


def _ride_down(errand: Errand, part: Part) -> Amount:
    batch, left, riders = errand.batch, excess(part.need, errand.marks), ARMY[ROHIRRIM]
    prey = (batch.shadow > 0) & (_IN_RIDING_RANGE & ~batch.marked_regions)[REGION_AT]
    way = convoy(batch, batch.armies[riders], riders, 2, Goals.among(prey), errand.hero)
    return 4.5 * left + 0.7 * way * (left > 0)


def _slay_nazgul(errand: Errand, part: Part) -> Amount:
    batch = errand.batch
    left = excess(part.need, NAZGUL - total(batch.nazgul))
    prey = Goals.among((batch.shadow > 0) & (batch.nazgul_over > 0))
    way = capped(convoy(batch, batch.troops, ANY_ARMY, 2, prey, errand.hero), 10) * (left > 0)
    actions: Array = (
        7.0 * left + 0.7 * way + 0.5 * shortfall(batch, errand.heros_seat, VALOUR, 2 * left)
    )
    return actions


def _last_stand(errand: Errand, part: Part) -> Amount:
    batch, here = errand.batch, errand.heros_place
    crowd = np.where(batch.at(batch.shadow, here), excess(batch.at(batch.troops, here), 1), 1)
    way = convoy(batch, batch.troops, ANY_ARMY, 1, Goals.among(batch.shadow > 0), errand.hero)
    actions: Array = 5 + way + _company_for(batch, errand.hero, here, batch.on_board) + 0.8 * crowd
    return actions


Reckoner = Callable[[Errand, Part], Amount]
_BY_ANYBODY: Final[dict[str, Reckoner]] = {
    "haven": _take,
    "troops": _garrison,
    "clear": _clear,
    "no_shadow": _clear,
    "occupied": _occupy,
    "present": _join,
    "gathered": _join,
}
# The feats of the character whom the objective needs.
_BY_THE_HERO: Final[dict[str, Reckoner]] = {
    "pledged": _pledge,
    "ride": _ride,
    "shot": _shoot,
    "ridden_down": _ride_down,
    "nazgul_slain": _slay_nazgul,
    "last_stand": _last_stand,
}
