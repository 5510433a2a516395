"""The war: havens that may fall, and the shadow supply."""

from typing import Final

from fellowship.bots.sight import slots as s
from fellowship.bots.sight.atlas import (
    ANY_ARMY,
    FALLS_AT_ONCE,
    FALLS_IN_SIEGE,
    HOME_AT,
    MOST_COUNTED,
    PLACES,
    REGION_AT,
    Table,
)
from fellowship.bots.sight.brief import LATER_TURNS, PLAYER, PLAYERS, TURNS_LEFT, Brief
from fellowship.bots.sight.errands import convoy, nearest_leader, spare_troops
from fellowship.bots.sight.memory import FIGURES, FORCES, SITES, remembered
from fellowship.bots.sight.packing import (
    ALL_TROOPS_AT,
    HAVEN,
    HOPE,
    NAZGUL_IN,
    SHADOW_AT,
    SHADOW_SUPPLY,
    SITE_AT,
)
from fellowship.bots.sight.tasks import NOBODY
from fellowship.engine.aftermath import FALLEN_HAVEN_HOPE

NEGLIGIBLE: Final = 0.002


def _between(odds: Table, shadow: float) -> float:
    """A table's entry for a number of troops that need not be whole."""
    if shadow > MOST_COUNTED:
        shadow = MOST_COUNTED
    whole = int(shadow)
    entry: float = odds[whole] + (shadow - whole) * (odds[whole + 1] - odds[whole])
    return entry


def onslaught(p: Table, brief: Brief, hosts: list[int], at: int) -> tuple[float, float, float]:
    """A haven's chance of falling this turn and in the next few, and the troops that will come."""
    garrison = min(p[ALL_TROOPS_AT + at], MOST_COUNTED)
    nazgul = 1 if p[NAZGUL_IN + REGION_AT[at]] else 0
    at_once = FALLS_AT_ONCE[nazgul][garrison]
    soon, later = brief.march_soon[at], brief.march_later[at]
    holds, quiet, coming, within = 1.0, 1.0, 0.0, p[SHADOW_AT + at]
    for origin in hosts:
        if later[origin] > NEGLIGIBLE:
            count = p[SHADOW_AT + origin]
            if soon[origin]:
                host = min(count + within * (origin != at), MOST_COUNTED)
                holds *= 1 - soon[origin] * at_once[host]
            quiet *= 1 - later[origin]
            coming += later[origin] * (count + 0.5 * brief.added_later[origin])
    if not garrison:  # then even troops that are not yet on the board will do
        for origin in range(PLACES):
            if later[origin] and origin != at:
                quiet *= 1 - 0.3 * later[origin] * min(brief.added_later[origin], 1.0)
        return 1 - holds, 1 - quiet, coming
    if quiet == 1:
        return 0.0, 0.0, 0.0
    force = coming / (1 - quiet)
    # The Nazgûl will not stay where they are.
    siege = (0.7 - 0.4 * nazgul) * _between(FALLS_IN_SIEGE[0][garrison], force)
    siege += (0.3 + 0.4 * nazgul) * _between(FALLS_IN_SIEGE[1][garrison], force)
    return 1 - holds, (1 - quiet) * siege, coming


@remembered(FORCES, SITES)
def _describe_fronts(p: Table, brief: Brief, hosts: list[int], x: Table) -> list[tuple[int, float]]:
    """Returns the havens that are in some danger, each with its chance of falling."""
    threatened: list[tuple[int, float]] = []
    for at in range(PLACES):
        troops = p[ALL_TROOPS_AT + at]
        if not troops and p[SITE_AT + at] != HAVEN:
            continue
        soon, later, coming = onslaught(p, brief, hosts, at)
        x[s.TROOPS] += troops
        x[s.CONTACT] += min(coming, 1.5 * troops)
        if p[SITE_AT + at] != HAVEN:
            continue
        x[s.HAVENS] += 1
        x[s.HAVENS + 1] += not troops
        x[s.FALL_SOON] += soon
        x[s.FALL_LATER] += later
        x[s.FALL_WORST] = max(x[s.FALL_WORST], soon)
        x[s.FALL_WORST + 1] = max(x[s.FALL_WORST + 1], later)
        if later > 0.03:
            threatened.append((at, later))
        if HOME_AT[at] >= 0:
            x[s.HOME_FALLS + HOME_AT[at]] = later
    return threatened


@remembered(FIGURES)
def _describe_guards(p: Table, brief: Brief, threatened: list[tuple[int, float]], x: Table) -> None:
    next_seat = int(brief.clock[PLAYER] + 1) % int(brief.clock[PLAYERS])
    for at, later in threatened:
        x[s.FALL_UNGUARDED] += later * min(nearest_leader(p, brief, at, -1), 7.0)
        x[s.FALL_UNGUARDED + 1] += later * (nearest_leader(p, brief, at, next_seat) > 3)


def describe_havens(p: Table, brief: Brief, hosts: list[int], x: Table) -> None:
    _describe_guards(p, brief, _describe_fronts(p, brief, hosts, x), x)
    if p[HOPE] <= FALLEN_HAVEN_HOPE:
        x[s.FALL_FATAL] = x[s.FALL_SOON]
        x[s.FALL_FATAL + 1] = x[s.FALL_LATER]


@remembered(SITES)
def _reinforcements(p: Table, brief: Brief) -> tuple[float, float]:
    """The shadow troops that are likely to be added this turn, and in the next few."""
    soon, later = 0.0, 0.0
    for at in range(PLACES):
        if p[SITE_AT + at] != HAVEN:
            soon += brief.added_soon[at]
            later += brief.added_later[at]
    return soon, later


def describe_supply(
    p: Table, brief: Brief, held: list[int], hosts: list[int], turns: float, x: Table
) -> None:
    """`turns` is how long the game is likely to last."""
    supply = p[SHADOW_SUPPLY]
    soon, later = _reinforcements(p, brief)
    x[s.SUPPLY], x[s.SUPPLY + 1], x[s.SUPPLY + 2] = supply, min(supply, 12), min(supply, 5)
    x[s.SHADOW_A_TURN] = later / LATER_TURNS
    turns = min(turns, brief.clock[TURNS_LEFT] + 1)
    x[s.SUPPLY_SHORT] = max(soon + 1 - supply, 0.0)
    x[s.SUPPLY_SHORT + 1] = max(min(turns, LATER_TURNS) * later / LATER_TURNS - supply, 0.0)
    x[s.SUPPLY_SHORT + 2] = max(turns * later / LATER_TURNS - supply, 0.0)
    prey = [at for at in hosts if p[SHADOW_AT + at] > 1]
    camps = spare_troops(p, held, ANY_ARMY, -1)
    x[s.SORTIE] = min(convoy(p, brief, camps, ANY_ARMY, 3, prey, NOBODY), 10.0)
    x[s.SORTIE + 1] = x[s.SORTIE] * max(1 - supply / 12, 0.0)
