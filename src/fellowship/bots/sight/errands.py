"""How many actions each open objective still needs."""

from math import exp, log
from typing import Final

from fellowship.bots.sight import tasks as t
from fellowship.bots.sight.atlas import (
    ANY_ARMY,
    APART,
    ARMY,
    ARMY_AT,
    FRIEND,
    MEETING,
    PLACES,
    PLACES_IN,
    REGION,
    REGION_AT,
    REGIONS_APART,
    RESIST,
    SNEAK,
    STEPS_APART,
    VALOUR,
    VIA_MUSTER,
    Table,
)
from fellowship.bots.sight.brief import FRODO_ROW, FRODO_SEAT, PLAYERS, Brief
from fellowship.bots.sight.memory import FIGURES, GOODS, PURSES, RESERVES, remembered
from fellowship.bots.sight.packing import (
    ALL_TROOPS_AT,
    ARMY_MARKED,
    ARMY_SUPPLY,
    CARD_HOLDER,
    HAVEN,
    MARK_COUNT,
    NAZGUL_IN,
    PURSE,
    REGION_COUNT,
    REGION_MARKED,
    SHADOW_AT,
    SITE_AT,
    STRONGHOLD,
    SYMBOL_COUNT,
    TROOPS_AT,
    WHERE,
)
from fellowship.bots.sight.slots import WANTING
from fellowship.content.figures import NAZGUL
from fellowship.content.ids import ROHIRRIM

FAR: Final = 25.0  # what cannot be done as things stand
SOFTNESS: Final = 0.8  # a second character who is this much further away still counts for a third
BEARER: Final = 3.0  # errands are better left to others than Frodo
STRAGGLER: Final = 5.0  # fetching a troop that cannot be mustered on the way
RIDERS: Final = ARMY[ROHIRRIM]
RIDERMARK: Final = REGION["rohan"]


def place_of(p: Table, brief: Brief, row: int) -> int:
    """Where the character of this row stands; -1 if nowhere."""
    place: int = p[WHERE + brief.cast[row][t.WHO]] - 1 if row >= 0 else -1
    return place


def shortfall(p: Table, brief: Brief, seat: int, symbol: int, need: int) -> float:
    """The actions that it is worth to come by the symbols which the player lacks."""
    lacking: int = need - p[PURSE + seat * SYMBOL_COUNT + symbol]
    if lacking <= 0:
        return 0.0
    for row in range(len(brief.cast)):
        if brief.cast[row][t.TOKEN] == symbol and brief.cast[row][t.SEAT] == seat:
            return 1.5 * lacking
    return float(1.9 + 0.4 * min(brief.clock[PLAYERS], 4)) * lacking


def _nearest(ways: Table, goals: list[int]) -> float:
    least = FAR
    for goal in goals:
        if ways[goal] < least:  # in the innermost loops, `min` costs twice as much
            least = ways[goal]
    return least


@remembered(RESERVES, FIGURES, PURSES)
def convoy(
    p: Table, brief: Brief, camps: list[int], army: int, need: int, goals: list[int], by: int
) -> float:
    """Bringing so many troops to the nearest goal, from one camp and a muster on the way.

    A camp is its place plus PLACES times the troops that it can spare.
    """
    if not goals:
        return FAR
    via = VIA_MUSTER[army]
    in_supply = need if army == ANY_ARMY else p[ARMY_SUPPLY + army]
    goal = goals[0]
    routes: list[tuple[int, int, float, float, float]] = []
    for camp in camps:
        at, troops = camp % PLACES, camp // PLACES
        short = need - troops if troops < need else 0
        apart = APART[at]
        for other in goals:
            if apart[other] < apart[goal]:
                goal = other
        by_muster = via[at][goal] if short <= in_supply else FAR
        routes.append(
            (at, short, apart[goal] + short * STRAGGLER, by_muster, apart[goal] + short / 2)
        )
    weight = exp(-FAR / SOFTNESS)
    for row in range(len(brief.cast)):
        who, here = brief.cast[row], place_of(p, brief, row)
        if here < 0 or not who[t.COMMANDS] or (by != t.NOBODY and by != row):
            continue
        each = 1.7 if p[PURSE + who[t.SEAT] * SYMBOL_COUNT + FRIEND] else 2.4
        each /= who[t.MUSTERS_UP_TO]
        own = who[t.FREE_ARMY]
        raises = own == army or (own >= 0 and army == ANY_ARMY)
        best, apart = FAR, APART[here]
        if need <= in_supply:
            best = min(best, _nearest(via[here], goals) + need * each)
        if raises and p[ARMY_SUPPLY + own] >= need:
            best = min(best, _nearest(VIA_MUSTER[own][here], goals) + need)
        for at, short, direct, by_muster, at_least in routes:
            if apart[at] + at_least < best:
                if short:
                    free = raises and (own == army or own == ARMY_AT[at])
                    by_muster += short * (1.0 if free else each)
                    direct = by_muster if by_muster < direct else direct
                if apart[at] + direct < best:
                    best = apart[at] + direct
        weight += exp(-(best + BEARER * (row == brief.clock[FRODO_ROW])) / SOFTNESS)
    return max(-SOFTNESS * log(weight), 0.0)


def spare_troops(p: Table, held: list[int], army: int, but: int) -> list[int]:
    """The camps of an army, other than one place."""
    row = TROOPS_AT + army * PLACES
    return [at + PLACES * p[row + at] for at in held if p[row + at] and at != but]


def _fetching(p: Table, brief: Brief, seat: int, symbol: int, need: int) -> float:
    """Like `shortfall`, but with the cards that the other players could hand over."""
    lacking = need - p[PURSE + seat * SYMBOL_COUNT + symbol]
    if lacking <= 0:
        return 0.0
    ways = [1.35 * shortfall(p, brief, seat, symbol, need) / lacking] * lacking
    for region in range(REGION_COUNT):
        holder = p[CARD_HOLDER + region * SYMBOL_COUNT + symbol] - 1
        if holder >= 0 and holder != seat:
            ways.append(0.7 + 0.55 * handover(p, brief, region, holder, seat))
    return sum(sorted(ways)[:lacking])


@remembered(FIGURES, GOODS)
def _payer(
    p: Table, brief: Brief, goal: int, at: int, captures: bool, x: Table
) -> tuple[float, int]:
    """Getting somebody who can pay for a Capture or a deed to its place, and who that is."""
    least, best = FAR, -1
    walking = 0.5 if captures else 1.0  # a captor's way is partly that of the troops
    for i in range(len(brief.prices)):
        price = brief.prices[i]
        row = price[t.PAYER]
        wanted = price[t.FOR_GOAL] == goal and price[t.AT] == at and price[t.CAPTURES] == captures
        if not wanted or place_of(p, brief, row) < 0:
            continue
        seat = brief.cast[row][t.SEAT]
        cost = walking * APART[place_of(p, brief, row)][at]
        if row == brief.clock[FRODO_ROW]:
            cost *= 1.4
        if seat == brief.clock[FRODO_SEAT]:
            cost += 2.0 * price[t.SYMBOLS_FROM + RESIST]
        for symbol in range(SYMBOL_COUNT if cost < least else 0):
            if price[t.SYMBOLS_FROM + symbol]:
                cost += shortfall(p, brief, seat, symbol, price[t.SYMBOLS_FROM + symbol])
        if cost < least:
            least, best = cost, i
    if best < 0:
        return least, t.NOBODY
    payer = brief.prices[best][t.PAYER]
    seat = brief.cast[payer][t.SEAT]
    for symbol in range(SYMBOL_COUNT):
        need = brief.prices[best][t.SYMBOLS_FROM + symbol]
        if need:
            x[WANTING + symbol] += need
            least += _fetching(p, brief, seat, symbol, need) - shortfall(
                p, brief, seat, symbol, need
            )
    return least, payer


def _assault(p: Table, brief: Brief, held: list[int], at: int, survivors: int) -> float:
    """Bringing enough troops to drive the shadow from a place."""
    force = min(survivors + (2 * p[SHADOW_AT + at] + 2) // 3, 5)
    short: int = force - p[ALL_TROOPS_AT + at]
    if short <= 0:
        return 0.0
    camps = spare_troops(p, held, ANY_ARMY, at)
    share: float = 0.3 + 0.7 * short / force
    return share * convoy(p, brief, camps, ANY_ARMY, short, [at], t.NOBODY)


def _capture(p: Table, brief: Brief, held: list[int], goal: int, at: int, x: Table) -> float:
    if p[SITE_AT + at] == HAVEN:
        return 0.0
    fighting: float = 0.9 * p[SHADOW_AT + at] + 0.8 * _assault(p, brief, held, at, 1)
    return 1.5 + fighting + _payer(p, brief, goal, at, True, x)[0]


def nearest_leader(p: Table, brief: Brief, at: int, seat: int) -> float:
    """How far the nearest character who leads troops is: of this seat, or of any if it is -1."""
    least = FAR
    for row in range(len(brief.cast)):
        who = brief.cast[row]
        if who[t.COMMANDS] and (seat < 0 or who[t.SEAT] == seat):
            here = place_of(p, brief, row)
            if here >= 0 and APART[here][at] < least:
                least = min(least, APART[here][at] + BEARER * (row == brief.clock[FRODO_ROW]))
    return least


def places_of(area: int) -> list[int]:
    if area < PLACES:
        return [area]
    return [at for at in PLACES_IN[area - PLACES] if at >= 0]


def _clear(p: Table, brief: Brief, held: list[int], task: Table, x: Table) -> float:
    cost, weight = 0.0, 0.7
    for at in places_of(task[t.AREA]):
        if task[t.KIND] == t.CLEAR and p[SITE_AT + at] == STRONGHOLD:
            cost += _capture(p, brief, held, task[t.GOAL], at, x)
        elif p[SHADOW_AT + at]:
            way = _assault(p, brief, held, at, 0) + 0.3 * nearest_leader(p, brief, at, -1)
            cost += 1.2 + 0.9 * p[SHADOW_AT + at] + weight * way
            weight *= 0.6
    return cost


def _occupy(p: Table, brief: Brief, held: list[int], task: Table) -> float:
    army, region = task[t.OF_ARMY], task[t.AREA] - PLACES
    row = TROOPS_AT + army * PLACES
    empty = [at for at in places_of(task[t.AREA]) if not p[row + at]]
    if not empty:
        return 0.0
    camps: list[int] = []
    spare = 0
    for at in held:
        count = p[row + at] - (REGION_AT[at] == region)
        if count > 0:
            camps.append(at + PLACES * count)
            spare += count * (REGION_AT[at] == region)
    unraised = max(len(empty) - spare, 0)
    way = convoy(p, brief, camps, army, min(len(empty), 3), empty, t.NOBODY)
    return 1.8 * len(empty) + 0.8 * unraised + 0.8 * way


def _company(p: Table, brief: Brief, leader: int, at: int, by: int) -> float:
    """Getting a second character to the place, or to the leader."""
    here, least = place_of(p, brief, leader), FAR
    for row in range(len(brief.cast)):
        there = place_of(p, brief, row)
        if row != leader and there >= 0 and (by == t.NOBODY or by == row):
            way = min(APART[there][at], APART[there][here if here >= 0 else at])
            least = min(least, way + 1.0 * (row == brief.clock[FRODO_ROW]))
    return 0.9 * least


def handover(p: Table, brief: Brief, region: int, giver: int, taker: int) -> float:
    """Getting characters of two seats to meet in a region, and a card from one to the other."""
    cast, least = brief.cast, FAR
    takers = [row for row in range(len(cast)) if cast[row][t.SEAT] == taker]
    for one in range(len(cast)):
        here = place_of(p, brief, one) if cast[one][t.SEAT] == giver else -1
        if here >= 0:
            for other in takers:
                there = place_of(p, brief, other)
                if there >= 0:
                    way = MEETING[region][here][there]
                    least = min(least, way * (1.25 if other == brief.clock[FRODO_ROW] else 1.0))
    return 1.5 + 0.6 * least


def _pledges(p: Table, brief: Brief, task: Table) -> float:
    here, seat = place_of(p, brief, task[t.BY]), brief.cast[task[t.BY]][t.SEAT]
    costs, left = [FAR] * ANY_ARMY, task[t.NEED]
    for at in range(PLACES):
        army = ARMY_AT[at]
        if army >= 0 and p[SITE_AT + at] == HAVEN and not p[ARMY_MARKED + army]:
            card = REGION_AT[at] * SYMBOL_COUNT + FRIEND
            holder = p[CARD_HOLDER + card] - 1
            if holder == seat:
                cost = 3.5 + 0.8 * APART[here][at]
            elif holder >= 0:
                cost = 4.5 + 0.4 * APART[here][at] + handover(p, brief, REGION_AT[at], holder, seat)
            else:
                cost = 13.0 + 0.1 * APART[here][at] if brief.unseen[card] else FAR
            costs[army] = min(costs[army], cost)
    for army in range(ANY_ARMY):
        left -= p[ARMY_MARKED + army]
    return sum(sorted(costs)[: max(left, 0)])


def _feat(p: Table, brief: Brief, held: list[int], hosts: list[int], task: Table) -> float:
    """What one character must do, so many times."""
    kind, by = task[t.KIND], task[t.BY]
    left: int = task[t.NEED] - p[MARK_COUNT + task[t.GOAL]]
    if kind == t.SLAY_NAZGUL:
        left = task[t.NEED] - NAZGUL + sum(p[NAZGUL_IN : NAZGUL_IN + REGION_COUNT])
    here = place_of(p, brief, by)
    if kind == t.PLEDGE and here >= 0:
        return _pledges(p, brief, task)
    if left <= 0:
        return 0.0
    if here < 0 or kind == t.OTHER:
        return 3.0 * left + nearest_leader(p, brief, task[t.AREA] % PLACES, -1)
    seat, way = brief.cast[by][t.SEAT], FAR
    if kind == t.RIDE:
        return 12.0 + float(APART[here][task[t.AREA]])
    if kind == t.SHOOT:
        for at in hosts:
            way = min(way, max(STEPS_APART[here][at] - 1.0, 0.0))
        return 1.6 * left + 0.6 * shortfall(p, brief, seat, SNEAK, left) + 0.5 * way
    if kind == t.RIDE_DOWN:
        prey = [
            at
            for at in hosts
            if REGIONS_APART[RIDERMARK][REGION_AT[at]] <= 1 and not p[REGION_MARKED + REGION_AT[at]]
        ]
        riders = spare_troops(p, held, RIDERS, -1)
        return 4.5 * left + 0.7 * convoy(p, brief, riders, RIDERS, 2, prey, by)
    camps = spare_troops(p, held, ANY_ARMY, -1)
    if kind == t.SLAY_NAZGUL:
        prey = [at for at in hosts if p[NAZGUL_IN + REGION_AT[at]]]
        way = min(convoy(p, brief, camps, ANY_ARMY, 2, prey, by), 10.0)
        return 7.0 * left + 0.7 * way + 0.5 * shortfall(p, brief, seat, VALOUR, 2 * left)
    crowd: int = max(p[ALL_TROOPS_AT + here] - 1, 0) if p[SHADOW_AT + here] else 1
    way = convoy(p, brief, camps, ANY_ARMY, 1, hosts, by) + _company(p, brief, by, here, t.NOBODY)
    return 5.0 + way + 0.8 * crowd


def work_left(
    p: Table, brief: Brief, held: list[int], hosts: list[int], goal: int, x: Table
) -> float:
    """The actions that an objective needs, by the shorter of its ways."""
    ways, doer = [0.0], t.NOBODY
    for i in range(len(brief.tasks)):
        task = brief.tasks[i]
        if task[t.GOAL] != goal:
            continue
        kind, at, army = task[t.KIND], task[t.AREA], task[t.OF_ARMY]
        if kind == t.DEED or kind == t.ORDEAL:
            cost, doer = _payer(p, brief, goal, at, False, x)
            cost += 1.0
        elif kind == t.JOIN:
            cost = _company(p, brief, doer, at, task[t.BY])
            if task[t.BY] != t.NOBODY:  # a guide's Resistance makes the ordeal worse
                seat = brief.cast[task[t.BY]][t.SEAT]
                cost += p[PURSE + seat * SYMBOL_COUNT + RESIST] * min(brief.clock[PLAYERS], 2)
        elif kind == t.TAKE:
            cost = _capture(p, brief, held, goal, at, x)
        elif kind == t.GARRISON:
            short, cost = task[t.NEED] - p[TROOPS_AT + army * PLACES + at], 0.0
            if short > 0:
                camps = spare_troops(p, held, army, at)
                cost = 0.5 + 0.4 * short + convoy(p, brief, camps, army, short, [at], t.NOBODY)
        elif kind == t.CLEAR or kind == t.RID:
            cost = _clear(p, brief, held, task, x)
        elif kind == t.OCCUPY:
            cost = _occupy(p, brief, held, task)
        else:
            cost = _feat(p, brief, held, hosts, task)
        while len(ways) <= task[t.WAY]:
            ways.append(0.0)
        ways[task[t.WAY]] += cost
    return max(min(ways), 0.0)
