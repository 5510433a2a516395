"""The shadow supply, and whether it and the deck will last until the quest is done."""

from typing import Final

from fellowship.bots.sight.arrays import Amount, Array, capped, excess
from fellowship.bots.sight.atlas import ANY_ARMY
from fellowship.bots.sight.description import feature
from fellowship.bots.sight.features.road import road_length, work_before_the_road
from fellowship.bots.sight.journeys import Goals, convoy
from fellowship.bots.sight.outlook import LATER_TURNS
from fellowship.bots.sight.positions import Positions, once

USEFUL_ACTIONS: Final = 4.0  # a turn's, once the war has had its share
LOW: Final = 12


@feature(worth=1)
def supply(batch: Positions) -> Amount:
    return batch.supply


@feature(worth=0.5)
def supply_up_to_12(batch: Positions) -> Amount:
    return capped(batch.supply, LOW)


@feature(worth=1)
def supply_up_to_5(batch: Positions) -> Amount:
    return capped(batch.supply, 5)


@feature(worth=-5)
@once
def shadow_a_turn(batch: Positions) -> Array:
    troops: Array = batch.outlook.later.added @ ~batch.havens / LATER_TURNS
    return troops


@once
def _turns_needed(batch: Positions) -> Array:
    turns: Array = (work_before_the_road(batch) + road_length(batch)) / USEFUL_ACTIONS
    return turns


@once
def _turns_to_play(batch: Positions) -> Array:
    return capped(_turns_needed(batch), batch.outlook.turns_left + 1)


@feature(worth=-2)
def supply_short_now(batch: Positions) -> Amount:
    return excess(batch.outlook.soon.added @ ~batch.havens + 1, batch.supply)


@feature(worth=-0.5)
def supply_short_soon(batch: Positions) -> Amount:
    return excess(capped(_turns_to_play(batch), LATER_TURNS) * shadow_a_turn(batch), batch.supply)


@feature(worth=-0.1)
def supply_short_by_the_end(batch: Positions) -> Amount:
    return excess(_turns_to_play(batch) * shadow_a_turn(batch), batch.supply)


@feature(worth=-0.1)
@once
def sortie(batch: Positions) -> Array:
    """The actions that it takes to bring a force to battle."""
    return capped(convoy(batch, batch.troops, ANY_ARMY, 3, Goals.among(batch.shadow > 1)), 10)


@feature(worth=-0.25)
def sortie_as_supply_runs_low(batch: Positions) -> Amount:
    return sortie(batch) * excess(1, batch.supply / LOW)


@feature()
def turns_to_spare(batch: Positions) -> Amount:
    return capped(batch.outlook.turns_left - _turns_needed(batch), 5)


@feature()
def share_of_turns_needed(batch: Positions) -> Amount:
    return _turns_needed(batch) / (batch.outlook.turns_left + 3)
