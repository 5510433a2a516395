"""The players' cards and tokens, and paying with them."""

from collections.abc import Sequence
from typing import Final

from fellowship.content.decks import CARDS_BEARING, REGION_CARDS
from fellowship.content.ids import Cause, Cost, PlayerCard, Seat, Symbol
from fellowship.engine import events
from fellowship.engine.moves import Move, verb
from fellowship.engine.records import joined, record, without
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

SPEND_TOKEN: Final = verb("spend_token", "symbol")
SPEND_CARD: Final = verb("spend_card", "card")


def gain_tokens(state: State, seat: Seat, symbol: Symbol, count: int, cause: Cause) -> None:
    """What the supply lacks is not gained."""
    if count := min(count, state.supply[symbol]):
        state.supply[symbol] -= count
        state.tokens[seat] = joined(state.tokens[seat], (symbol,) * count)
        state.log.append(events.TokensGained(seat, symbol, count, cause))


def return_token(state: State, seat: Seat, symbol: Symbol, cause: Cause) -> None:
    state.tokens[seat] = without(state.tokens[seat], symbol)
    state.supply[symbol] += 1
    state.log.append(events.TokenSpent(seat, symbol, cause))


def discard(state: State, seat: Seat, card: PlayerCard, cause: Cause | None) -> None:
    """With no cause, the caller tells what became of the card."""
    state.hands[seat] = without(state.hands[seat], card)
    state.player_discard += (card,)
    if cause:
        state.log.append(events.CardDiscarded(seat, card, cause))


def turn_into_token(state: State, seat: Seat, card: PlayerCard, cause: Cause) -> None:
    discard(state, seat, card, cause)
    gain_tokens(state, seat, REGION_CARDS[card].symbol, 1, cause)


def convertible_cards(state: State, seat: Seat) -> list[PlayerCard]:
    """The player's region cards whose token the supply has."""
    cards = []
    for card in state.hands[seat]:
        if card in REGION_CARDS and state.supply[REGION_CARDS[card].symbol]:
            cards.append(card)
    return cards


def spend(state: State, seat: Seat, move: Move, cause: Cause) -> None:
    """Give up the token or card that the move names."""
    if move.verb == "spend_token":
        return_token(state, seat, move.args[0], cause)
    else:
        discard(state, seat, move.args[0], cause)


@record
class Pay(Decision):
    """Spend symbols one at a time, each from a token or a card."""

    seat: Seat
    cost: Cost
    cause: Cause

    def moves(self, state: State) -> Sequence[Move]:
        seat, symbol = self.seat, self.cost[0]
        bearing = CARDS_BEARING[symbol]
        moves = [SPEND_TOKEN(seat, symbol)] if symbol in state.tokens[seat] else []
        moves += [SPEND_CARD(seat, card) for card in state.hands[seat] if card in bearing]
        # When all of them must go, their order is no choice.
        return moves[:1] if state.means(seat, symbol) == self.cost.count(symbol) else moves

    def choose(self, state: State, move: Move) -> None:
        spend(state, self.seat, move, self.cause)
        pay(state, self.seat, self.cost[1:], self.cause)


def pay(state: State, seat: Seat, cost: Cost, cause: Cause) -> None:
    """Have the cost paid before any step that is already waiting."""
    if cost:
        state.steps.append(Pay(seat, cost, cause))
