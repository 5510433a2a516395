"""Who had best pay for a Capture or a deed, and what it takes to get them there with its price."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fellowship.bots.sight.arrays import Array, capped, cheapest, excess
from fellowship.bots.sight.atlas import APART, PLACE, RESIST
from fellowship.bots.sight.company import Company
from fellowship.bots.sight.dice import bare_board
from fellowship.bots.sight.journeys import FAR, cards_on_offer
from fellowship.bots.sight.packing import NOBODY
from fellowship.bots.sight.positions import Positions
from fellowship.cards.objectives.kinds import Deed
from fellowship.content.board import PRINTED_HAVENS, PRINTED_STRONGHOLDS
from fellowship.content.ids import SYMBOLS, CharacterId, Cost, Location
from fellowship.engine.actions import capture_costs
from fellowship.engine.plugs import CHARACTERS


class Offers:
    """The ways to pay at one place, each by one character. An array has a row for each."""

    def __init__(
        self, company: Company, at: Location, walk: float, costs: list[tuple[CharacterId, Cost]]
    ) -> None:
        self.place = PLACE[at]
        self.rows = np.array([company.row[who] for who, _ in costs], int)
        self.seats = company.seat[self.rows]
        counts = [[cost.count(symbol) for symbol in SYMBOLS] for _, cost in costs]
        self.symbols = np.array(counts, int).reshape(-1, len(SYMBOLS))
        self.prices = company.prices[self.seats]
        self.walk = walk * np.where(company.is_frodo[self.rows], 1.4, 1)
        # Frodo's player has a better use for Resistance.
        self.regret = 2.0 * (self.symbols[:, RESIST] * (self.seats == company.bearer))[:, None]


@lru_cache(maxsize=256)
def captures(company: Company, at: Location) -> Offers:
    state = bare_board(company.cast, at)
    state.havens -= {at}
    state.strongholds |= (PRINTED_HAVENS | PRINTED_STRONGHOLDS) & {at}
    captors = [who for who in company.characters if CHARACTERS[who].commands_troops]
    costs = [(who, cost) for who in captors for cost in capture_costs(state, who)]
    return Offers(company, at, 0.5, costs)  # a captor's way is partly that of the troops


@lru_cache(maxsize=256)
def attempts(company: Company, deed: Deed) -> Offers:
    relief = tuple(symbol for ability in deed.at_rolls for symbol in ability.cost)
    costs = [(who, deed.cost + relief) for who in company.characters if deed.by in (None, who)]
    return Offers(company, deed.location, 1.0, costs)


class Payer(NamedTuple):
    actions: Array
    row: Array  # or NOBODY
    symbols: Array  # the price, by symbol


def best_payer(batch: Positions, offers: Offers) -> Payer:
    if not len(offers.rows):
        nothing = np.zeros((len(SYMBOLS), batch.size))
        return Payer(np.full(batch.size, FAR), np.full(batch.size, NOBODY), nothing)
    lacking = excess(offers.symbols[:, :, None], batch.purses[offers.seats])
    costs = offers.walk * APART[offers.place].take(batch.where[offers.rows]) + offers.regret
    costs += (offers.prices[:, None] @ lacking)[:, 0]
    best = costs.argmin(axis=0)
    actions = batch.at(costs, best)
    found = actions < FAR
    for symbol in np.flatnonzero(offers.symbols.any(axis=0)).tolist():
        short = batch.at(lacking[:, symbol], best)
        if short.any():
            price = offers.prices[best, symbol]
            # Waiting for a card to be drawn is dearer than a token, and a partner may have one.
            ways = 0.7 + 0.55 * cards_on_offer(batch, symbol, offers.seats[best])
            actions += 0.35 * price * short + cheapest(capped(ways - 1.35 * price, 0), short)
    rows = np.where(found, offers.rows[best], NOBODY)
    return Payer(np.where(found, actions, FAR), rows, offers.symbols[best].T * found)
