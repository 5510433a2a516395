"""Whether the turns that are left will do, for the company and for each player's own work."""

from math import ceil
from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array, capped, most, total
from fellowship.bots.sight.description import feature, setting
from fellowship.bots.sight.features.objectives import work_left
from fellowship.bots.sight.features.resistance import resistance_work
from fellowship.bots.sight.features.road import road_length, road_steps
from fellowship.bots.sight.features.signs import WAITS
from fellowship.bots.sight.features.supply import turns_needed
from fellowship.bots.sight.positions import Positions, once
from fellowship.engine.allowance import MAIN_ACTIONS

_TURNS: Final = (1, 2, 3, 4)
_MARGINS: Final = (-4, -1, 2, 5, 9)  # turns
_NEAR: Final = (2, 4, 6)  # actions


def _bearers_turns(batch: Positions) -> range:
    """In how many turns each of theirs comes, as far as the first with no card to draw."""
    first = 1 + batch.outlook.seat_waits[batch.company.bearer]
    return range(first, ceil(batch.outlook.turns_left) + 1, batch.company.players)


@setting(_TURNS)
def bearers_turns_under(batch: Positions) -> Amount:
    return len(_bearers_turns(batch)) < np.array(_TURNS)[:, None]


@feature(_MARGINS)
def in_time_by(batch: Positions) -> Amount:
    """Only Frodo's player can end the quest, so it is their last turn that counts."""
    spare = max(_bearers_turns(batch), default=0) - turns_needed(batch)
    soft: Array = np.tanh((spare - np.array(_MARGINS)[:, None]) / 3)
    return soft


def _heroes(batch: Positions) -> list[tuple[int, int]]:
    """The rows of each objective that needs a character, and of that character."""
    row, objectives = batch.company.row, batch.company.objectives
    return [(i, row[each.needs]) for i, each in enumerate(objectives) if each.needs in row]


@once
def _own_turns_needed(batch: Positions) -> Array:
    """By seat, the turns that will pass while they do what nobody else can."""
    company = batch.company
    actions = np.zeros((company.players, batch.size))
    for objective, hero in _heroes(batch):
        actions[company.seat[hero]] += work_left(batch)[objective]
    actions[company.bearer] += 0.4 * (resistance_work(batch) + road_steps(batch))
    return actions * company.players / MAIN_ACTIONS


def _a_turn_left(batch: Positions, work: Array) -> Array:
    return work / (batch.outlook.turns_left + 2)


@feature()
def busiest_players_turns(batch: Positions) -> Amount:
    return most(_own_turns_needed(batch)) / 5


@feature()
def busiest_players_share_of_turns(batch: Positions) -> Amount:
    return 2 * capped(_a_turn_left(batch, most(_own_turns_needed(batch))), 3)


@feature()
def resistance_work_a_turn(batch: Positions) -> Amount:
    return _a_turn_left(batch, resistance_work(batch))


@feature()
def resistance_work_by_players(batch: Positions) -> Amount:
    work: Array = resistance_work(batch) * (batch.company.players - 3) / 10
    return work


@feature()
def road_a_turn(batch: Positions) -> Amount:
    return 2 * _a_turn_left(batch, road_length(batch))


@feature(_NEAR)
def objectives_within(batch: Positions) -> Amount:
    """So many actions."""
    is_near = work_left(batch)[:, None] < np.array(_NEAR)[:, None] + 0.2
    return total(batch.open[:, None] & is_near)


@feature(WAITS)
def feat_is_near(batch: Positions) -> Amount:
    """By the wait for its hero's turn."""
    nearness = np.zeros((len(WAITS), batch.size))
    for objective, hero in _heroes(batch):
        wait = min(batch.outlook.waits[hero], WAITS[-1])
        nearness[wait] += 2 * batch.open[objective] * np.exp(work_left(batch)[objective] / -6)
    return nearness
