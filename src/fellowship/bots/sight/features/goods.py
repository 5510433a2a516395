"""What the players hold, and where their characters are posted."""

from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Amount, Array, capped, excess, most, row, total
from fellowship.bots.sight.atlas import ARMY_AT, NO_ARMY
from fellowship.bots.sight.description import IN_PLAY, feature
from fellowship.bots.sight.packing import EVENT
from fellowship.bots.sight.positions import Positions, once
from fellowship.content.ids import SYMBOLS
from fellowship.engine.anytime import HAND_LIMIT
from fellowship.engine.battle import MOST_BATTLE_DICE
from fellowship.engine.draw import CARDS_A_TURN

_EVENT_WORTH: Final = {"eagles": 9.0, "council_of_elrond": 4.0, "gifts_from_the_elves": 4.0}


@feature(SYMBOLS, worth=(1.2, 1.3, 1.3, 0.9))
def symbols(batch: Positions) -> Amount:
    """Each counts for less with a player who has many."""
    return 10 * total(np.log1p(batch.purses / 9))


@feature(SYMBOLS, worth=(0.6, 0, 0.3, 0))
def bearers_symbols(batch: Positions) -> Array:
    return row(batch.purses, batch.company.bearer)


@feature(SYMBOLS)
def most_symbols(batch: Positions) -> Amount:
    return most(batch.purses)


@feature(EVENT, worth=[_EVENT_WORTH.get(card, 3.0) for card in EVENT])
def event_held(batch: Positions) -> Amount:
    return batch.events


@feature(worth=-1)
@once
def discards_now(batch: Positions) -> Array:
    """At this turn's draw."""
    return excess(batch.hand_sizes[batch.outlook.state.player], HAND_LIMIT - CARDS_A_TURN)


@feature(worth=-0.6)
def others_discards(batch: Positions) -> Amount:
    return total(excess(batch.hand_sizes, HAND_LIMIT - CARDS_A_TURN)) - discards_now(batch)


@feature(worth=-0.15)
def bearers_later_discards(batch: Positions) -> Amount:
    return excess(batch.hand_sizes[batch.company.bearer], HAND_LIMIT - 2 * CARDS_A_TURN)


@feature(IN_PLAY, worth=2)
def on_board(batch: Positions) -> Amount:
    return batch.on_board


@feature(worth=0.05)
def characters_in_havens(batch: Positions) -> Amount:
    return total(batch.at(batch.havens, batch.where))


@feature(worth=0.1)
def characters_at_home(batch: Positions) -> Amount:
    """Where they muster for nothing."""
    own = batch.company.free_army[:, None]
    return total((ARMY_AT.take(batch.where) == own) & (own != NO_ARMY))


@once
def troops_beside(batch: Positions) -> Array:
    return batch.at(batch.troops, batch.where)


@feature(worth=0.25)
def dice_in_battle(batch: Positions) -> Amount:
    engaged = capped(troops_beside(batch), batch.at(batch.shadow, batch.where))
    return total(capped(engaged[batch.company.leaders], MOST_BATTLE_DICE))


@feature(worth=0.15)
def troops_led(batch: Positions) -> Amount:
    return total(capped(troops_beside(batch)[batch.company.leaders], MOST_BATTLE_DICE))
