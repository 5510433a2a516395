"""Frodo's road to Mount Doom, who goes with him, and the last throw."""

from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import (
    Amount,
    Array,
    capped,
    cheapest,
    excess,
    least,
    most,
    row,
    total,
)
from fellowship.bots.sight.atlas import (
    APART,
    DOOM,
    FRIEND,
    REGION,
    ROAD,
    ROAD_LENGTH,
    ROAD_STEPS,
    ROAD_TOLLS,
    SNEAK,
)
from fellowship.bots.sight.description import feature
from fellowship.bots.sight.dice import search_costs_at_most
from fellowship.bots.sight.features.clock import bearers_wait
from fellowship.bots.sight.features.hunt import frodos_region, search_dice_at, sheltered
from fellowship.bots.sight.features.objectives import all_work, objectives_open
from fellowship.bots.sight.features.resistance import resistance_work
from fellowship.bots.sight.journeys import FAR
from fellowship.bots.sight.packing import EVENT
from fellowship.bots.sight.positions import Positions, once
from fellowship.cards.characters.elves import Legolas
from fellowship.cards.characters.gollum import Gollum
from fellowship.cards.events.journeys import Eagles
from fellowship.content.figures import MOST_HOPE
from fellowship.content.ids import MORDOR, CharacterId
from fellowship.engine.allowance import MAIN_ACTIONS

RING_DICE: Final = 3  # putting on the Ring is about as bad as so many more dice
_TOLLS: Final = total(ROAD_TOLLS)
_GUIDED_TOLLS: Final = total(excess(ROAD_TOLLS, 1))


@once
def work_before_the_road(batch: Positions) -> Array:
    actions: Array = all_work(batch) + 2 * objectives_open(batch) + 0.6 * resistance_work(batch)
    return actions


@feature(worth=5)
@once
def readiness(batch: Positions) -> Array:
    """From 0 to 1, as all else comes to be done."""
    return np.exp(work_before_the_road(batch) / -18)


@feature(worth=2)
def ready(batch: Positions) -> Array:
    return np.equal(work_before_the_road(batch), 0)


@feature(worth=-0.7)
def abroad_too_early(batch: Positions) -> Amount:
    return np.where(sheltered(batch), 0, 1 - readiness(batch))


@feature(worth=-0.4)
@once
def road_length(batch: Positions) -> Array:
    return ROAD_LENGTH.take(batch.frodo)


@feature(worth=-2.4)
def road_length_when_ready(batch: Positions) -> Array:
    return road_length(batch) * readiness(batch)


@feature()
def road_steps(batch: Positions) -> Array:
    return ROAD_STEPS.take(batch.frodo)


@feature()
@once
def road_tolls(batch: Positions) -> Array:
    guided = most(batch.with_frodo[batch.company.guides])
    return np.where(guided, _GUIDED_TOLLS.take(batch.frodo), _TOLLS.take(batch.frodo))


@once
def _road(batch: Positions) -> Array:
    return ROAD.take(batch.frodo, axis=1)


@once
def _road_dice(batch: Positions) -> Array:
    """By step."""
    return search_dice_at(batch, _road(batch))


@feature((1, 3, "all"), worth=(-0.3, -0.1, -0.07))
def road_dice_within(batch: Positions) -> Amount:
    """So many steps."""
    return capped(_road_dice(batch), 3).cumsum(axis=0).take([0, 2, -1], axis=0)


@once
def _stealth(batch: Positions) -> Array:
    return row(batch.purses, batch.company.bearer, SNEAK)


@once
def seats_with_frodo(batch: Positions) -> Array:
    """By seat, whether a character of theirs could lead him."""
    return most(batch.with_frodo[batch.company.seated])


@once
def _companions_stealth(batch: Positions) -> Array:
    at_hand = batch.purses[:, SNEAK] * seats_with_frodo(batch)
    at_hand[batch.company.bearer] = 0
    return most(at_hand)


@once
def _spare_stealth(batch: Positions) -> Array:
    return _stealth(batch) + 0.8 * _companions_stealth(batch) - road_tolls(batch)


@feature(worth=-0.8)
@once
def tolls_unpaid(batch: Positions) -> Array:
    return excess(0, _spare_stealth(batch))


@feature(worth=-2.4)
def tolls_unpaid_when_ready(batch: Positions) -> Amount:
    return tolls_unpaid(batch) * readiness(batch)


@feature(worth=-0.4)
def steps_unhidden(batch: Positions) -> Amount:
    """The Stealth that is lacking for the tolls and for every step that is worth hiding on."""
    return excess(total(_road_dice(batch) > 1), _spare_stealth(batch))


@feature()
@once
def road_hope(batch: Positions) -> Array:
    """What its searches will cost, once Stealth has been spent on the worst."""
    dice = capped(_road_dice(batch), batch.at(batch.nazgul_over, _road(batch)) + RING_DICE)
    hidden = _stealth(batch) + _companions_stealth(batch) - road_tolls(batch)
    return cheapest(dice, len(dice) - hidden) / 2


@feature()
def road_hope_when_ready(batch: Positions) -> Amount:
    return road_hope(batch) * readiness(batch)


@feature(worth=0.4)
def escorted(batch: Positions) -> Amount:
    return total(batch.with_frodo) > 1


def _is_with_frodo(batch: Positions, who: CharacterId) -> Array:
    return np.equal(batch.place_of(who), batch.frodo)


@feature(worth=1.2)
def with_gollum(batch: Positions) -> Array:
    return _is_with_frodo(batch, Gollum.id)


@feature()
def troops_with_frodo(batch: Positions) -> Amount:
    return capped(batch.at(batch.troops, batch.frodo), 3)


@feature()
def porters(batch: Positions) -> Amount:
    """Every player who could lead him makes his journey quicker."""
    return total(seats_with_frodo(batch))


@feature()
@once
def wait_for_a_porter(batch: Positions) -> Array:
    """Whoever leads him pays the tolls."""
    company = batch.company
    lacking = excess(road_tolls(batch), batch.purses[:, SNEAK]) * company.prices[:, SNEAK, None]
    return least(0.7 * APART[batch.where, batch.frodo] + lacking[company.seat], FAR)


@feature()
def wait_for_a_porter_when_ready(batch: Positions) -> Amount:
    return wait_for_a_porter(batch) * readiness(batch)


@feature()
@once
def last_stretch(batch: Positions) -> Array:
    """He could end it on his next turn."""
    in_reach = (road_steps(batch) < MAIN_ACTIONS) & (road_tolls(batch) <= _stealth(batch))
    return ready(batch) & in_reach


@feature()
def last_stretch_is_next(batch: Positions) -> Amount:
    return 0 if bearers_wait(batch) else last_stretch(batch)


@feature()
@once
def in_mordor(batch: Positions) -> Array:
    return np.equal(frodos_region(batch), REGION[MORDOR])


@feature(worth=-9)
def in_mordor_too_early(batch: Positions) -> Amount:
    return np.where(in_mordor(batch), 1 - readiness(batch) ** 2, 0)


@feature(worth=-5)
def stranded(batch: Positions) -> Amount:
    """Short of Stealth in Mordor, with nobody at hand who can get more."""
    supplied = with_gollum(batch) | _is_with_frodo(batch, Legolas.id)
    return (in_mordor(batch) & ~supplied) * tolls_unpaid(batch)


@feature()
@once
def last_throw_dice(batch: Positions) -> Array:
    return search_dice_at(batch, DOOM, batch.hope)


@feature()
@once
def last_throw_borne(batch: Positions) -> Array:
    """Its chance, with Sam's aid."""
    bearable = capped(batch.hope - 1 + batch.purses[batch.company.bearer, FRIEND], MOST_HOPE)
    chances: Array = search_costs_at_most()[last_throw_dice(batch), bearable]
    return chances


@feature(worth=20)
def last_throw_as_it_nears(batch: Positions) -> Amount:
    chance: Array = last_throw_borne(batch) * readiness(batch) * np.exp(road_length(batch) / -15)
    return chance


@feature()
def road_saved_by_eagles(batch: Positions) -> Amount:
    return np.where(batch.events[EVENT[Eagles.id]], road_length(batch), 0)
