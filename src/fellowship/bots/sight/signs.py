"""Plain facts of a position, each true or false, from which the network makes what it can.

Seats are counted from the next player's, so that a sign means the same on every turn.
"""

from typing import Final

from fellowship.bots.sight import slots as s
from fellowship.bots.sight import tasks as t
from fellowship.bots.sight.atlas import (
    ANY_ARMY,
    APART,
    PLACES,
    REGION_AT,
    RESIST,
    Table,
)
from fellowship.bots.sight.brief import FRODO_ROW, FRODO_SEAT, NEXT_SOLO, PLAYER, PLAYERS, Brief
from fellowship.bots.sight.errands import place_of
from fellowship.bots.sight.memory import FORCES, GAZE, GOODS, RESERVES, SITES, remembered
from fellowship.bots.sight.packing import (
    ALL_TROOPS_AT,
    ARMY_SUPPLY,
    CARD_HOLDER,
    DONE,
    EYE,
    HAND_SIZE,
    NAZGUL_IN,
    PURSE,
    REGION_COUNT,
    SHADOW_AT,
    SITE_AT,
    SITE_AT_START,
    SYMBOL_COUNT,
    TROOPS_AT,
)

# The rung of a ladder that each number reaches.
_RUNG: Final[Table] = [0, 1, 2, 3, 3, *[s.RUNGS] * 60]


def _climb(x: Table, ladders: int, which: int, count: int) -> None:
    if count:
        first = ladders + which * s.RUNGS
        for rung in range(first, first + _RUNG[count]):
            x[rung] = 1


@remembered(GAZE, RESERVES, FORCES, SITES)
def _map(p: Table, _brief: Brief, held: list[int], hosts: list[int], x: Table) -> None:
    for at in hosts:
        _climb(x, s.SHADOW_SIGNS, at, p[SHADOW_AT + at])
    for at in held:
        _climb(x, s.TROOP_SIGNS, at, p[ALL_TROOPS_AT + at])
        for army in range(ANY_ARMY):
            if p[TROOPS_AT + army * PLACES + at]:
                x[s.ARMY_SIGNS + army * REGION_COUNT + REGION_AT[at]] = 1
    for at in range(PLACES):
        if p[SITE_AT + at] != SITE_AT_START[at]:
            x[s.SITE_SIGNS + at] = 1
    for army in range(ANY_ARMY):
        _climb(x, s.RESERVE_SIGNS, army, p[ARMY_SUPPLY + army])
    for region in range(REGION_COUNT):
        if p[NAZGUL_IN + region]:
            _climb(x, s.NAZGUL_SIGNS, region, p[NAZGUL_IN + region])
    x[s.EYE_SIGNS + p[EYE]] = 1


def wait_of(brief: Brief, row: int) -> int:
    """The turns that pass before this character may take four actions."""
    players = int(brief.clock[PLAYERS])
    if players > 1:
        return int(brief.cast[row][t.SEAT] + players - 1 - brief.clock[PLAYER]) % players
    others = len(brief.cast) - 1
    return int(row + others - brief.clock[NEXT_SOLO]) % others if row and others else others


def _cast(p: Table, brief: Brief, x: Table) -> None:
    frodo, bearer = place_of(p, brief, int(brief.clock[FRODO_ROW])), brief.clock[FRODO_SEAT]
    x[s.FRODO_SIGNS + frodo] = 1
    x[s.FRODO_SIGNS + PLACES + frodo] = x[s.ALL_DONE]
    for row in range(len(brief.cast)):
        at, who, seat = place_of(p, brief, row), brief.cast[row][t.WHO], brief.cast[row][t.SEAT]
        if at < 0:
            continue
        wait, troops = wait_of(brief, row), p[ALL_TROOPS_AT + at]
        x[s.REGION_SIGNS + who * REGION_COUNT + REGION_AT[at]] = 1
        own = s.CHARACTER_SIGNS + who * s.SIGNS_A_CHARACTER
        x[own], x[own + 1], x[own + 2] = seat == bearer, wait == 0, at == frodo
        x[own + 3], x[own + 4], x[own + 5] = APART[at][frodo] < 3, troops > 0, troops > 2
        x[own + 6] = troops > 0 and p[SHADOW_AT + at] > 0
        for symbol in range(SYMBOL_COUNT):
            count = p[PURSE + seat * SYMBOL_COUNT + symbol]
            x[own + 7 + symbol], x[own + 7 + SYMBOL_COUNT + symbol] = count > 0, count > 2
        if row != brief.clock[FRODO_ROW]:
            x[s.STAND_SIGNS + (wait > 0) * PLACES + at] = 1
            x[s.STAND_SIGNS + 2 * PLACES + at] = troops > 1
        if at == frodo and seat != bearer:
            for symbol in range(SYMBOL_COUNT):
                _climb(x, s.ESCORT_SIGNS, symbol, p[PURSE + seat * SYMBOL_COUNT + symbol])
            x[s.ESCORT_SIGNS + SYMBOL_COUNT * s.RUNGS + wait] = 1


@remembered(GOODS)
def _hands(p: Table, brief: Brief, x: Table) -> None:
    players, bearer = int(brief.clock[PLAYERS]), int(brief.clock[FRODO_SEAT])
    for seat in range(players):
        wait = int(seat + players - 1 - brief.clock[PLAYER]) % players
        for symbol in range(SYMBOL_COUNT):
            count = p[PURSE + seat * SYMBOL_COUNT + symbol]
            if seat == bearer:
                _climb(x, s.BEARER_SIGNS, 2 * symbol, count)
                _climb(x, s.BEARER_SIGNS, 2 * symbol + 1, max(count - 3, 0))
            else:
                _climb(x, s.PURSE_SIGNS, min(wait, 2) * SYMBOL_COUNT + symbol, count)
    _climb(x, s.BEARER_SIGNS, 2 * SYMBOL_COUNT, max(p[HAND_SIZE + bearer] - 4, 0))
    for region in range(REGION_COUNT):
        card = region * SYMBOL_COUNT + RESIST
        holder = p[CARD_HOLDER + card] - 1
        x[s.RESISTANCE_SIGNS + region] = holder >= 0 and holder != bearer
        x[s.RESISTANCE_SIGNS + REGION_COUNT + region] = brief.unseen[card]


def _goals(p: Table, brief: Brief, x: Table) -> None:
    for i in range(len(brief.tasks)):
        goal, by = brief.tasks[i][t.GOAL], brief.tasks[i][t.BY]
        if not p[DONE + goal]:
            own = s.GOAL_SIGNS + goal * s.SIGNS_A_GOAL
            for rung in range(min(int(x[s.GOAL_WORK + goal] / 4), s.SIGNS_A_GOAL - 1)):
                x[own + 1 + rung] = 1
            if by != t.NOBODY:
                x[own] = brief.cast[by][t.SEAT] == brief.clock[FRODO_SEAT]


def describe_signs(p: Table, brief: Brief, held: list[int], hosts: list[int], x: Table) -> None:
    """Reads the measures of the objectives, so it comes after them."""
    _map(p, brief, held, hosts, x)
    _cast(p, brief, x)
    _hands(p, brief, x)
    _goals(p, brief, x)
