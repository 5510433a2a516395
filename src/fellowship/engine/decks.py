"""Both decks as the players know them: with no order, and so with nothing to leak."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fellowship.content.decks import CARDS_BACKED, DARKENINGS, REGION_CARDS
from fellowship.content.ids import BANNER, FLAG, Back, Darkening, PlayerCard, ShadowCard
from fellowship.engine.records import without
from fellowship.engine.steps import Lots


class Pile(NamedTuple):
    cards: int  # counting the Skies Darken card
    skies_darken: bool


@lru_cache(maxsize=256)
def even_piles(cards: int, darkenings: int) -> tuple[Pile, ...]:
    """The cards split as set-up splits them, larger piles on top, each with a Skies Darken."""
    if darkenings <= 0:
        return (Pile(cards, False),) if cards else ()
    size, larger = divmod(cards, darkenings)
    return tuple(Pile(size + (i < larger) + 1, True) for i in range(darkenings))


class PlayerDeck(NamedTuple):
    top: tuple[PlayerCard, ...]  # cards that were looked at, in order, above the piles
    piles: tuple[Pile, ...]
    region_cards: tuple[PlayerCard, ...]  # these three are the cards that nobody has seen
    events: tuple[PlayerCard, ...]
    darkenings: tuple[Darkening, ...]
    event_slots: int  # how many of the unseen events are in the piles; the rest are in the box

    @property
    def size(self) -> int:
        size = len(self.top)
        for pile in self.piles:
            size += pile.cards
        return size

    @property
    def unseen(self) -> tuple[PlayerCard, ...]:
        return self.region_cards + self.events + self.darkenings

    def lots(self, depth: int = 0) -> Lots:
        """What the card at this depth can be, all those above it being known."""
        top, piles, region_cards, events, darkenings, slots = self
        if depth < len(top):
            return ((1.0, (top[depth],)),)
        if not piles:
            return ()
        dark = piles[0].skies_darken / piles[0].cards
        each = (1 - dark) / (len(region_cards) + slots or 1)
        return (each * len(region_cards), region_cards), (each * slots, events), (dark, darkenings)

    def drawing(self, card: PlayerCard) -> "PlayerDeck":
        top, piles, region_cards, events, darkenings, slots = self
        if card in top:
            return PlayerDeck(without(top, card), piles, region_cards, events, darkenings, slots)
        if card in REGION_CARDS:
            region_cards = without(region_cards, card)
        elif card in DARKENINGS:
            darkenings = without(darkenings, card)
        else:
            events, slots = without(events, card), max(slots - 1, 0)
        piles = _drawn_from(piles, card in DARKENINGS)
        return PlayerDeck(top, piles, region_cards, events, darkenings, slots)

    def revealing(self, card: PlayerCard) -> "PlayerDeck":
        """The deck once the first card of the piles is known to be this one."""
        return PlayerDeck((*self.top, card), *self.drawing(card)[1:])


@lru_cache(maxsize=1024)
def _drawn_from(piles: tuple[Pile, ...], darkening: bool) -> tuple[Pile, ...]:
    # Always the top pile, unless a real table's deck was stacked otherwise than we think.
    for i, (cards, dark) in enumerate(piles):
        if dark if darkening else cards > dark:
            rest = (Pile(cards - 1, dark and not darkening),) if cards > 1 else ()
            return piles[:i] + rest + piles[i + 1 :]
    return piles


class Layer(NamedTuple):
    """Shadow cards that lie together in an unknown order. A card that was seen is a layer."""

    cards: tuple[ShadowCard, ...]
    back: Back | None = None  # the back of its top card, once seen

    def card_lots(self) -> Lots:
        fitting = self.back and list(filter(CARDS_BACKED[self.back].__contains__, self.cards))
        return ((1.0, fitting or self.cards),)

    def back_lots(self) -> Lots:
        if self.back:
            return ((1.0, (self.back,)),)
        flags = len(CARDS_BACKED[FLAG].intersection(self.cards)) / len(self.cards)
        return (flags, (FLAG,)), (1 - flags, (BANNER,))


ShadowDeck = tuple[Layer, ...]  # top first


def shuffled(cards: Iterable[ShadowCard]) -> ShadowDeck:
    layer = tuple(sorted(cards))
    return (Layer(layer),) if layer else ()


def lifting(deck: ShadowDeck, card: ShadowCard) -> ShadowDeck:
    """The deck less this card, which leaves its layer's back unseen."""
    for i, layer in enumerate(deck):
        if card in layer.cards:
            rest = without(layer.cards, card)
            return deck[:i] + ((Layer(rest),) if rest else ()) + deck[i + 1 :]
    return deck
