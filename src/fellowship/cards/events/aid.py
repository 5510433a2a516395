"""Events that give cards, tokens, actions, hope or luck."""

from collections.abc import Sequence
from typing import Final

from fellowship.content.decks import DARKENINGS
from fellowship.content.ids import SYMBOLS, Seat
from fellowship.engine.allowance import actors, grant_actions
from fellowship.engine.anytime import take_card
from fellowship.engine.dice import reroll
from fellowship.engine.hands import gain_tokens
from fellowship.engine.moves import DECLINE, PICK_CHARACTER, TAKE_TOKEN, Move, verb
from fellowship.engine.peek import ArrangePlayerCards, reveal_player_cards
from fellowship.engine.pieces import gain_hope
from fellowship.engine.plugs import EventCard
from fellowship.engine.records import handfuls, record
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

KEEP: Final = verb("keep", "card")
REROLL_DICE: Final = verb("reroll_dice", "faces")


@record
class KeepForeseen(Decision):
    count: int

    def moves(self, state: State) -> Sequence[Move]:
        seat, cards = state.player, state.player_deck.top[: self.count]
        return [*(KEEP(seat, card) for card in cards if card not in DARKENINGS), DECLINE(seat)]

    def choose(self, state: State, move: Move) -> None:
        for card in move.args:
            state.player_deck = state.player_deck.drawing(card)
            take_card(state, state.player, card, ElrondsForesight.id)
        state.then(ArrangePlayerCards(state.player, self.count - len(move.args)))


class ElrondsForesight(EventCard):
    draws_cards = True
    revealed = 4

    def playable(self, state: State) -> bool:
        return state.player_deck.size > 0

    def play(self, state: State, seat: Seat) -> None:
        count, reveal = reveal_player_cards(state, self.revealed)
        state.then(*reveal, KeepForeseen(count))


@record
class ChooseGift(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        return [
            TAKE_TOKEN(self.seat, player, symbol)
            for player in range(len(state.hands))
            for symbol in SYMBOLS
            if state.supply[symbol]
        ]

    def choose(self, state: State, move: Move) -> None:
        player, symbol = move.args
        gain_tokens(state, player, symbol, 1, GiftsFromTheElves.id)


class GiftsFromTheElves(EventCard):
    def playable(self, state: State) -> bool:
        return any(state.supply[symbol] for symbol in SYMBOLS)

    def play(self, state: State, seat: Seat) -> None:
        state.then(ChooseGift(seat))


@record
class ShareLembas(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        return [PICK_CHARACTER(self.seat, who) for who in actors(state)]

    def choose(self, state: State, move: Move) -> None:
        grant_actions(state, move.args[0], Lembas.extra_actions, Lembas.id)


class Lembas(EventCard):
    actions_phase_only = True
    extra_actions = 2

    def playable(self, state: State) -> bool:
        return bool(actors(state))

    def play(self, state: State, seat: Seat) -> None:
        state.then(ShareLembas(seat))


@record
class SingToTheDice(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        choices = handfuls(state.dice.faces, TomBombadil.rerolled)
        return [REROLL_DICE(self.seat, faces) for faces in choices]

    def choose(self, state: State, move: Move) -> None:
        reroll(state, move.args[0], TomBombadil.id)


class TomBombadil(EventCard):
    during_rolls = True
    hope = 1
    rerolled = 3

    def playable(self, state: State) -> bool:
        return state.roll is None or bool(state.roll.faces)

    def play(self, state: State, seat: Seat) -> None:
        if state.roll:
            state.then(SingToTheDice(seat))
        else:
            gain_hope(state, self.hope, self.id)
