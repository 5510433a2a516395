"""A packed position's features, all together."""

from math import log
from typing import Final

from fellowship.bots.sight import brief as b
from fellowship.bots.sight import slots as s
from fellowship.bots.sight import tasks as t
from fellowship.bots.sight.atlas import ARMY_AT, PLACES, SNEAK, STEPS_APART, Table
from fellowship.bots.sight.brief import Brief
from fellowship.bots.sight.errands import place_of, work_left
from fellowship.bots.sight.memory import GOODS, remembered
from fellowship.bots.sight.packing import (
    ALL_TROOPS_AT,
    CHARACTER,
    DONE,
    EVENT_COUNT,
    EVENT_HOLDER,
    HAND_SIZE,
    HAVEN,
    HOPE,
    PURSE,
    SHADOW_AT,
    SITE_AT,
    SYMBOL_COUNT,
)
from fellowship.bots.sight.perils import describe_havens, describe_supply
from fellowship.bots.sight.quest import describe_hunt, describe_resistance, describe_road
from fellowship.bots.sight.signs import describe_signs
from fellowship.engine.anytime import HAND_LIMIT
from fellowship.engine.draw import CARDS_A_TURN

LEGOLAS: Final = CHARACTER["legolas"]
USEFUL_ACTIONS: Final = 4.0  # a turn's, once the war has had its share
MOST_RANKED: Final = 5


def _describe_clock(p: Table, clock: Table, x: Table) -> None:
    x[s.ONE] = x[s.SEATS + int(clock[b.PLAYERS]) - 1] = 1
    x[s.TURNS], x[s.LAST_TURNS] = clock[b.TURNS_LEFT], max(4 - clock[b.TURNS_LEFT], 0.0)
    x[s.THREAT], x[s.THREAT + 1] = clock[b.RATE], clock[b.DARKENINGS_LEFT]
    x[s.THREAT + 2], x[s.THREAT + 3] = clock[b.DARK_NOW], clock[b.DARK_LATER]
    x[s.THREAT + 4] = (clock[b.FRODO_SEAT] - clock[b.PLAYER] - 1) % clock[b.PLAYERS]
    for hope in range(p[HOPE] - 1):
        x[s.HOPE_ABOVE + hope] = 1


@remembered(GOODS)
def _describe_goods(p: Table, brief: Brief, x: Table) -> None:
    clock = brief.clock
    players, player = int(clock[b.PLAYERS]), int(clock[b.PLAYER])
    for seat in range(players):
        for symbol in range(SYMBOL_COUNT):
            count = p[PURSE + seat * SYMBOL_COUNT + symbol]
            x[s.GOODS + symbol] += 10 * log(1 + count / 9)
            x[s.MOST_GOODS + symbol] = max(x[s.MOST_GOODS + symbol], count)
            if seat == clock[b.FRODO_SEAT]:
                x[s.FRODO_GOODS + symbol] = count
        over = p[HAND_SIZE + seat] + CARDS_A_TURN - HAND_LIMIT
        x[s.OVERFLOW + (seat != player)] += max(over, 0)
        if seat == clock[b.FRODO_SEAT]:
            x[s.OVERFLOW + 2] = max(over + CARDS_A_TURN, 0)
    for event in range(EVENT_COUNT):
        if p[EVENT_HOLDER + event]:
            x[s.EVENTS_HELD + event] = 1


def _describe_cast(p: Table, brief: Brief, hosts: list[int], x: Table) -> None:
    for row in range(len(brief.cast)):
        at = place_of(p, brief, row)
        if at < 0:
            continue
        who, troops = brief.cast[row], p[ALL_TROOPS_AT + at]
        x[s.IN_PLAY + who[t.WHO]] = 1
        x[s.POSTS] += p[SITE_AT + at] == HAVEN
        x[s.POSTS + 1] += who[t.FREE_ARMY] >= 0 and who[t.FREE_ARMY] == ARMY_AT[at]
        if who[t.COMMANDS]:
            x[s.POSTS + 2] += min(troops, p[SHADOW_AT + at], 3)
            x[s.POSTS + 3] += min(troops, 3)
        if who[t.WHO] == LEGOLAS:
            arrows, targets = p[PURSE + who[t.SEAT] * SYMBOL_COUNT + SNEAK], 0
            for host in hosts:
                if STEPS_APART[at][host] <= 1:
                    targets += p[SHADOW_AT + host]
            x[s.ARCHER], x[s.ARCHER + 1] = arrows, min(targets, 3)


def _describe_goals(p: Table, brief: Brief, held: list[int], hosts: list[int], x: Table) -> float:
    """Returns the actions that the objectives other than the Ring still need."""
    works: list[float] = []
    for i in range(len(brief.tasks)):
        goal = brief.tasks[i][t.GOAL]
        if p[DONE + goal] or x[s.GOAL_OPEN + goal]:
            continue
        works.append(work_left(p, brief, held, hosts, goal, x))
        x[s.GOAL_OPEN + goal], x[s.GOAL_WORK + goal] = 1, works[-1]
        x[s.ORDEALS] += brief.tasks[i][t.KIND] == t.ORDEAL
        x[s.WORK] += 28 * log(1 + works[-1] / 20)
        x[s.WORK + 1] += 5 * log(1 + works[-1] / 4)
    x[s.OPEN], x[s.ALL_DONE], x[s.WORK_RANKED] = len(works), len(works) == 0, sum(works)
    works = sorted(works)
    for rank in range(min(len(works), MOST_RANKED)):
        x[s.WORK_RANKED + 1 + rank] = works[rank]
    for symbol in range(SYMBOL_COUNT):  # so far, these slots hold all that the objectives cost
        if x[s.WANTING + symbol]:
            owned = 0
            for seat in range(int(brief.clock[b.PLAYERS])):
                owned += p[PURSE + seat * SYMBOL_COUNT + symbol]
            x[s.WANTING + symbol] = max(x[s.WANTING + symbol] + 0.5 - owned, 0.0)
    return sum(works) + 2.0 * len(works)


def describe(p: Table, brief: Brief, x: Table) -> None:
    """Fill `x`, which holds zeros, with the features of a position whose game goes on."""
    held = [at for at in range(PLACES) if p[ALL_TROOPS_AT + at]]
    hosts = [at for at in range(PLACES) if p[SHADOW_AT + at]]
    _describe_clock(p, brief.clock, x)
    _describe_goods(p, brief, x)
    _describe_cast(p, brief, hosts, x)
    describe_hunt(p, brief, x)
    describe_havens(p, brief, hosts, x)
    work = _describe_goals(p, brief, held, hosts, x) + 0.6 * describe_resistance(p, brief, x)
    describe_road(p, brief, work, x)
    turns = (work + x[s.ROAD]) / USEFUL_ACTIONS
    describe_supply(p, brief, held, hosts, turns, x)
    spare = brief.clock[b.TURNS_LEFT] - turns
    x[s.PACE], x[s.PACE + 1] = min(spare, 0.0), min(spare, 5.0)
    x[s.PACE + 2] = turns / (brief.clock[b.TURNS_LEFT] + 3)
    describe_signs(p, brief, held, hosts, x)
