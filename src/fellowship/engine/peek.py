"""Looking at the top of a deck, and putting what was seen in a new order."""

from collections.abc import Sequence
from typing import Final

from fellowship.content.decks import BACK_OF
from fellowship.content.ids import Seat
from fellowship.engine import events
from fellowship.engine.decks import Layer
from fellowship.engine.luck import PLAYER_DECK, SHADOW_DECK
from fellowship.engine.moves import Move, verb
from fellowship.engine.records import record, without
from fellowship.engine.shadow import ShowBack, conceivable_shadow_cards, lift_shadow_card
from fellowship.engine.state import State
from fellowship.engine.steps import Chance, Decision, Lots

PUT_NEXT: Final = verb("put_next", "card")


def reveal_player_cards(state: State, most: int) -> tuple[int, list[Chance]]:
    """How many cards there are to see, and the steps that show them."""
    count = min(most, state.player_deck.size)
    return count, [RevealPlayerCard(depth) for depth in range(count)]


def reveal_shadow_cards(state: State, most: int) -> tuple[int, list[Chance]]:
    """The same for the shadow deck, which a look never reshuffles."""
    count = min(most, sum(len(layer.cards) for layer in state.shadow_deck))
    return count, [RevealShadowCard(depth) for depth in range(count)]


@record
class RevealPlayerCard(Chance):
    stream = PLAYER_DECK
    depth: int

    def lots(self, state: State) -> Lots:
        return state.player_deck.lots(self.depth)

    def conceivable(self, state: State) -> Sequence[str]:
        deck = state.player_deck
        return deck.top[self.depth : self.depth + 1] or deck.unseen

    def happen(self, state: State, result: str) -> None:
        if result not in state.player_deck.top:
            state.player_deck = state.player_deck.revealing(result)
        state.log.append(events.CardRevealed(result))


@record
class RevealShadowCard(Chance):
    stream = SHADOW_DECK
    depth: int

    def lots(self, state: State) -> Lots:
        return state.shadow_deck[self.depth].card_lots()

    def conceivable(self, state: State) -> Sequence[str]:
        return conceivable_shadow_cards(state, self.depth)

    def happen(self, state: State, result: str) -> None:
        lift_shadow_card(state, result, self.depth)
        deck, seen = state.shadow_deck, Layer((result,), BACK_OF[result])
        state.shadow_deck = (*deck[: self.depth], seen, *deck[self.depth :])
        state.log.append(events.ShadowCardRevealed(result))
        state.then(ShowBack(self.depth + 1))


@record
class ArrangePlayerCards(Decision):
    """Which of the top `count` cards lies at this depth, those above being settled."""

    seat: Seat
    count: int
    depth: int = 0

    def moves(self, state: State) -> Sequence[Move]:
        cards = state.player_deck.top[self.depth : self.count]
        return [PUT_NEXT(self.seat, card) for card in cards]

    def choose(self, state: State, move: Move) -> None:
        top, card = state.player_deck.top, move.args[0]
        top = (*top[: self.depth], card, *without(top[self.depth :], card))
        state.player_deck = state.player_deck._replace(top=top)
        state.then(ArrangePlayerCards(self.seat, self.count, self.depth + 1))


@record
class ArrangeShadowCards(Decision):
    seat: Seat
    count: int
    depth: int = 0

    def moves(self, state: State) -> Sequence[Move]:
        layers = state.shadow_deck[self.depth : self.count]
        return [PUT_NEXT(self.seat, layer.cards[0]) for layer in layers]

    def choose(self, state: State, move: Move) -> None:
        settled, rest = state.shadow_deck[: self.depth], state.shadow_deck[self.depth :]
        chosen = next(layer for layer in rest if layer.cards == move.args)
        state.shadow_deck = (*settled, chosen, *without(rest, chosen))
        state.then(ArrangeShadowCards(self.seat, self.count, self.depth + 1))
