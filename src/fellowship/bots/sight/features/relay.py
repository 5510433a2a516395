"""How soon Frodo could be at Mount Doom, if each player in turn led him as far as they could."""

from typing import Final, NamedTuple

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array, capped, excess, least, total
from fellowship.bots.sight.atlas import DOOM, ROAD_STEPS, ROADS, SNEAK, STEPS_APART, TOLLS_LEFT
from fellowship.bots.sight.description import feature
from fellowship.bots.sight.features.road import readiness
from fellowship.bots.sight.positions import Positions, once
from fellowship.engine.allowance import MAIN_ACTIONS, SIDE_ACTIONS

TURNS: Final = 6
GUIDES_SAVING: Final = 2  # in Stealth, over the whole road
_WITHIN: Final = (2, 3, 5)
_AMPLE_STEALTH: Final = int(TOLLS_LEFT.max())


def _furthest(road: list[int], stealth: int, actions: int) -> int:
    paid = (at for at in road[actions::-1] if TOLLS_LEFT[road[0]] - TOLLS_LEFT[at] <= stealth)
    return next(paid)


_ACTIONS: Final = range(MAIN_ACTIONS + SIDE_ACTIONS + 1)
# By start, Stealth and actions.
_FURTHEST: Final = np.array(
    [
        [[_furthest(road, stealth, n) for n in _ACTIONS] for stealth in range(_AMPLE_STEALTH + 1)]
        for road in ROADS
    ]
)


class _Relay(NamedTuple):
    steps_left: Array  # by turn
    throw: Array  # the turns that pass before the one of the last throw; infinite if too many


@once
def _relay(batch: Positions) -> _Relay:
    company, waits, at = batch.company, batch.outlook.waits, batch.frodo
    in_a_round = company.players if company.players > 1 else max(len(waits) - 1, 1)
    stealth = batch.purses[:, SNEAK].copy()
    for guide in company.guides:
        stealth[company.seat[guide]] += GUIDES_SAVING * batch.with_frodo[guide]
    steps_left, throw = [], np.full(batch.size, np.inf)
    for turn in range(TURNS):
        rows = np.flatnonzero(waits == turn % in_a_round)
        seat = company.seat[rows[0]] if len(rows) else company.bearer
        # Whoever is with him now is brought along.
        way = least(~batch.with_frodo[rows] * STEPS_APART[batch.where[rows], at], MAIN_ACTIONS)
        actions = excess(MAIN_ACTIONS, way).astype(int)
        if seat == company.bearer:
            actions += company.players == 1 or total(batch.with_frodo[rows]) > 1
        to = _FURTHEST[at, capped(stealth[seat], _AMPLE_STEALTH), actions]
        if seat == company.bearer:
            throw = np.where((to == DOOM) & (ROAD_STEPS[at] < actions), capped(throw, turn), throw)
        stealth[seat] -= TOLLS_LEFT[at] - TOLLS_LEFT[to]
        at = to
        steps_left.append(ROAD_STEPS[at])
    return _Relay(np.array(steps_left), throw)


@feature((1, 3, TURNS))
def steps_left_after(batch: Positions) -> Amount:
    """So many turns."""
    steps: Array = _relay(batch).steps_left[[0, 2, -1]] * readiness(batch) ** 2 / 2
    return steps


@feature(_WITHIN)
def throw_within(batch: Positions) -> Amount:
    near: Array = (_relay(batch).throw < np.array(_WITHIN)[:, None]) * readiness(batch) ** 3
    return near


@feature()
def throw_in_time(batch: Positions) -> Amount:
    return (_relay(batch).throw < batch.outlook.turns_left) * readiness(batch)
