"""The characters and open objectives of a game as arrays, read off the cards themselves."""

from functools import lru_cache
from typing import Final

import numpy as np

from fellowship.bots.sight.arrays import Array
from fellowship.bots.sight.atlas import ARMY, NO_ARMY, SYMBOL
from fellowship.bots.sight.dice import search_dice_beside
from fellowship.bots.sight.packing import CHARACTER, OBJECTIVE
from fellowship.cards.common import TakeToken
from fellowship.content.ids import FRODO, RING, STEALTH
from fellowship.engine.cast import Cast
from fellowship.engine.plugs import CHARACTERS

OWN_TOKEN: Final = 1.5  # the actions that a symbol costs a player who can take its token


class Company:
    """An array has a row for each character in seat order, unless it says otherwise."""

    def __init__(self, cast: Cast) -> None:
        cards = [CHARACTERS[who] for who in cast.seat_of]
        self.cast = cast
        self.players = len(cast.seats)
        self.characters = tuple(cast.seat_of)
        self.row = {who: row for row, who in enumerate(self.characters)}
        self.rows = np.arange(len(cards))[:, None]
        self.packed_rows = np.array([CHARACTER[who] for who in self.characters])
        self.seat = np.array(list(cast.seat_of.values()))
        self.frodo, self.bearer = self.row[FRODO], cast.seat_of[FRODO]
        self.is_frodo: Array = self.rows == self.frodo
        self.sits_in: Array = np.arange(self.players)[:, None] == self.seat  # by seat and character
        widest = max(map(len, cast.seats))
        # By turn and seat, the rows of each player's characters. A short list repeats itself.
        self.seated = np.array([np.resize(np.flatnonzero(own), widest) for own in self.sits_in]).T

        self.leaders = np.flatnonzero([card.commands_troops for card in cards])
        self.free_army = np.array([ARMY.get(card.musters_free or "", NO_ARMY) for card in cards])
        self.musters_up_to = np.array([card.musters_up_to for card in cards])
        self.guides = np.flatnonzero([not card.toll((STEALTH,)) for card in cards])
        hiders = tuple(card.id for card in cast.using["search_dice"] if card.id in self.row)
        self.hiders = np.array([self.row[who] for who in hiders], int)
        # By whether any of those is with Frodo, and then as `search_dice_beside`.
        self.search_dice = np.array([search_dice_beside(()), search_dice_beside(hiders)])

        # By seat and symbol, the actions that it is worth to come by one more.
        self.prices = np.full((self.players, len(SYMBOL)), 1.9 + 0.4 * min(self.players, 4))
        for card, seat in zip(cards, self.seat, strict=True):
            for action in card.actions:
                if isinstance(action, TakeToken):
                    self.prices[seat, SYMBOL[action.symbol]] = OWN_TOKEN

        self.objectives = tuple(objective for objective in cast.open if objective.id != RING)
        self.packed_objectives = np.array([OBJECTIVE[each.id] for each in self.objectives], int)


company_of: Final = lru_cache(maxsize=64)(Company)
