"""Frodo: the hunt for him, his road to Mount Doom, and the Resistance that he needs there."""

from math import exp
from typing import Final

from fellowship.bots.sight import slots as s
from fellowship.bots.sight import tasks as t
from fellowship.bots.sight.atlas import (
    APART,
    BLACK_LAND,
    DOOM,
    FRIEND,
    REGION_AT,
    REGIONS_APART,
    RESIST,
    ROAD_LENGTH,
    ROAD_NEXT,
    ROAD_TOLL,
    SEARCH_BORNE,
    SNEAK,
    Table,
)
from fellowship.bots.sight.brief import (
    DARK_NOW,
    EYE_ORDERS,
    FRODO_SEAT,
    RESISTANCE_A_TURN,
    RESISTANCE_UNSEEN,
    RING_COST,
    Brief,
)
from fellowship.bots.sight.errands import FAR, handover, place_of, shortfall
from fellowship.bots.sight.memory import FIGURES, FLIGHTS, GOODS, HOSTS, remembered
from fellowship.bots.sight.packing import (
    ALL_TROOPS_AT,
    CARD_HOLDER,
    CHARACTER,
    EVENT,
    EVENT_HOLDER,
    EYE,
    HAVEN,
    HOPE,
    NAZGUL_IN,
    PURSE,
    REGION_COUNT,
    SHADOW_AT,
    SITE_AT,
    SYMBOL_COUNT,
    WHERE,
)
from fellowship.content.figures import MOST_HOPE
from fellowship.content.ids import FRODO
from fellowship.engine.allowance import MAIN_ACTIONS
from fellowship.engine.draw import SEEN_HOPE
from fellowship.engine.search import MOST_SEARCH_DICE

FRODO_AT: Final = WHERE + CHARACTER[FRODO]
GOLLUM_AT: Final = WHERE + CHARACTER["gollum"]
ARAGORN_AT: Final = WHERE + CHARACTER["aragorn"]
LEGOLAS_AT: Final = WHERE + CHARACTER["legolas"]
FARAMIR: Final = CHARACTER["faramir"]
EAGLES: Final = EVENT_HOLDER + EVENT["eagles"]
RING_DICE: Final = 3  # putting on the Ring is about as bad as so many more dice
NO_RESISTANCE: Final = 16.0  # the worth of one that there is no way to get


def _dice(p: Table, at: int, more: int) -> int:
    """The dice of a search for Frodo there, if those who are with him stay."""
    dice: int = p[NAZGUL_IN + REGION_AT[at]] + p[SHADOW_AT + at] + more
    if p[GOLLUM_AT] == p[FRODO_AT]:
        dice -= 3
    return max(min(dice, MOST_SEARCH_DICE), 0)


@remembered(FIGURES, GOODS)
def describe_resistance(p: Table, brief: Brief, x: Table) -> float:
    """Returns the actions that it is worth to make Frodo's Resistance enough."""
    seat = int(brief.clock[FRODO_SEAT])
    have = p[PURSE + seat * SYMBOL_COUNT + RESIST]
    for count in range(min(have, RING_COST + 1)):
        x[s.RESISTANCE_ABOVE + count] = 1
    short = max(RING_COST - have, 0)
    salvage = NO_RESISTANCE
    for row in range(len(brief.cast)):
        if brief.cast[row][t.WHO] == FARAMIR:
            salvage = 6.0 if brief.cast[row][t.SEAT] == seat else 11.0
    ways, elsewhere, near = [NO_RESISTANCE] * short, 0, NO_RESISTANCE
    for region in range(REGION_COUNT):
        card = region * SYMBOL_COUNT + RESIST
        holder = p[CARD_HOLDER + card] - 1
        if holder >= 0 and holder != seat and short:
            ways.append(1.0 + handover(p, brief, region, holder, seat))
            elsewhere, near = elsewhere + 1, min(near, ways[-1])
        elif holder < 0 and not brief.unseen[card]:
            ways.append(salvage)
    for count in range(1, short + 1):
        wait = min(0.5 * count / max(brief.clock[RESISTANCE_A_TURN], 0.01), 10.0)
        chance = brief.draws_enough[count]
        ways.append(chance * (2.0 + wait) + (1 - chance) * NO_RESISTANCE)
    work: float = sum(sorted(ways)[:short])
    x[s.RESISTANCE_WORK] = work
    x[s.RESISTANCE_HOPES] = brief.draws_enough[short]
    x[s.RESISTANCE_HOPES + 1] = brief.draws_enough[max(short - elsewhere, 0)]
    x[s.RESISTANCE_HOPES + 2] = elsewhere if short else RING_COST
    x[s.RESISTANCE_HOPES + 3] = min(elsewhere + brief.clock[RESISTANCE_UNSEEN] - short, 4.0)
    x[s.RESISTANCE_HOPES + 4] = near if short else 0.0
    return work


def describe_hunt(p: Table, brief: Brief, x: Table) -> None:
    here = p[FRODO_AT] - 1
    region, dice, sheltered = REGION_AT[here], _dice(p, here, 0), p[SITE_AT + here] == HAVEN
    x[s.DICE_HERE], x[s.SHELTERED] = dice, sheltered
    for other in range(REGION_COUNT):
        x[s.NAZGUL_NEAR + 3] += p[NAZGUL_IN + other]
        if REGIONS_APART[region][other] <= 1:
            x[s.NAZGUL_NEAR + REGIONS_APART[region][other]] += p[NAZGUL_IN + other]
    x[s.NAZGUL_NEAR + 2] = p[NAZGUL_IN + BLACK_LAND]
    if p[EYE] == region:
        dark, searches = brief.clock[DARK_NOW], brief.clock[EYE_ORDERS]
        x[s.WATCHED], x[s.WATCHED + 1] = 1, dark
        x[s.WATCHED + 2] = searches * dice * (0.67 if sheltered else 1.0)
        fatal = searches * (1 - SEARCH_BORNE[dice][p[HOPE] - 1])
        x[s.WATCHED_FATAL] = fatal + dark * (p[HOPE] <= SEEN_HOPE)


def _describe_porters(p: Table, brief: Brief, tolls: int, x: Table) -> None:
    """Whoever leads Frodo pays the tolls, and every player who can makes his journey quicker."""
    here, seats, least = p[FRODO_AT] - 1, 0, FAR
    for row in range(len(brief.cast)):
        at, seat = place_of(p, brief, row), brief.cast[row][t.SEAT]
        if at >= 0:
            least = min(least, 0.7 * APART[at][here] + shortfall(p, brief, seat, SNEAK, tolls))
        if at == here and not seats >> seat & 1:
            seats |= 1 << seat
            x[s.PORTERS] += 1
    x[s.PORTERS + 1], x[s.PORTERS + 2] = least, least * x[s.READY]


@remembered(HOSTS, FLIGHTS, FIGURES)
def _walk(p: Table, _brief: Brief, guided: bool, x: Table) -> tuple[int, int, list[int]]:
    """The tolls of Frodo's road, the steps that are worth hiding on, and each step's search."""
    at, tolls, hidden = p[FRODO_AT] - 1, 0, 0
    searches: list[int] = []  # their dice, below zero so that the worst sort first
    while at != DOOM:
        tolls += max(ROAD_TOLL[at] - guided, 0)
        at = ROAD_NEXT[at]
        dice = _dice(p, at, 0)
        hidden += dice > 1
        searches.append(-min(dice, p[NAZGUL_IN + REGION_AT[at]] + RING_DICE))
        x[s.ROAD_DICE] += min(dice, 3) * (len(searches) == 1)
        x[s.ROAD_DICE + 1] += min(dice, 3) * (len(searches) <= 3)
        x[s.ROAD_DICE + 2] += min(dice, 3)
    return tolls, hidden, searches


def describe_road(p: Table, brief: Brief, work: float, x: Table) -> None:
    """`work` is all that must be done, apart from the road, before the Ring can be destroyed."""
    here, seat = p[FRODO_AT] - 1, int(brief.clock[FRODO_SEAT])
    ready = exp(-work / 18)
    x[s.READY], x[s.READY + 1] = ready, work == 0
    stealth, other_stealth, guided = p[PURSE + seat * SYMBOL_COUNT + SNEAK], 0, False
    for row in range(len(brief.cast)):
        who = brief.cast[row]
        if place_of(p, brief, row) == here and WHERE + who[t.WHO] != FRODO_AT:
            x[s.ESCORT] = 1
            guided = guided or who[t.WHO] == FARAMIR
            if who[t.SEAT] != seat:
                other_stealth = max(other_stealth, p[PURSE + who[t.SEAT] * SYMBOL_COUNT + SNEAK])
    x[s.ESCORT + 1], x[s.ESCORT + 2] = p[GOLLUM_AT] == here + 1, p[ARAGORN_AT] == here + 1
    x[s.ESCORT + 3] = min(p[ALL_TROOPS_AT + here], 3)
    tolls, hidden, searches = _walk(p, brief, guided, x)
    steps = len(searches)
    x[s.ABROAD] = (p[SITE_AT + here] != HAVEN) * (1 - ready)
    length = ROAD_LENGTH[here]
    x[s.ROAD], x[s.ROAD + 1] = length, length * ready
    x[s.ROAD_STEPS], x[s.ROAD_STEPS + 1] = steps, tolls
    x[s.STEALTH_SHORT] = max(tolls - stealth - 0.8 * other_stealth, 0.0)
    x[s.STEALTH_SHORT + 1] = x[s.STEALTH_SHORT] * ready
    x[s.STEALTH_SHORT + 2] = max(tolls + hidden - stealth - 0.8 * other_stealth, 0.0)
    cost = -sum(searches) / 2 + sum(sorted(searches)[: max(stealth + other_stealth - tolls, 0)]) / 2
    x[s.ROAD_HOPE], x[s.ROAD_HOPE + 1] = cost, cost * ready
    x[s.ROAD_HOPE + 2] = max(cost + 2 - p[HOPE], 0.0) * ready
    _describe_porters(p, brief, tolls, x)
    if work == 0 and steps < MAIN_ACTIONS and tolls <= stealth:
        x[s.LAST_STRETCH], x[s.LAST_STRETCH + 1] = 1, x[s.THREAT + 4] == 0
    if REGION_AT[here] == BLACK_LAND:
        supplied = here + 1 == p[GOLLUM_AT] or here + 1 == p[LEGOLAS_AT]
        x[s.STRANDED] = 0.0 if supplied else x[s.STEALTH_SHORT]
        x[s.IN_MORDOR], x[s.IN_MORDOR + 1], x[s.IN_MORDOR + 2] = 1, 1 - ready * ready, here == DOOM
    dice = _dice(p, DOOM, MOST_HOPE - p[HOPE])
    borne = p[HOPE] - 1 + p[PURSE + seat * SYMBOL_COUNT + FRIEND]
    chance = SEARCH_BORNE[dice][min(borne, MOST_SEARCH_DICE)]
    x[s.LAST_THROW], x[s.LAST_THROW + 2] = chance, dice
    x[s.LAST_THROW + 1] = chance * ready * exp(-length / 15)
    if p[EAGLES]:
        x[s.EAGLES_ROAD], x[s.EAGLES_ROAD + 1] = length, length * ready
