"""Plays that cost no action and may come on anyone's turn; and the hand limit."""

from collections.abc import Sequence
from typing import Final

from fellowship.content.ids import Cause, PlayerCard, Seat
from fellowship.engine import events
from fellowship.engine.abilities import ABILITIES, offers
from fellowship.engine.aftermath import AFTERMATH
from fellowship.engine.hands import discard
from fellowship.engine.moves import Move, verb
from fellowship.engine.plugs import EVENT_CARDS
from fellowship.engine.records import record
from fellowship.engine.state import ACTIONS_PHASE, State
from fellowship.engine.steps import Decision

HAND_LIMIT: Final = 7
PLAY: Final = verb("play", "card")
DISCARD: Final = verb("discard", "card")


def event_plays(state: State) -> list[Move]:
    plays = []
    for seat, hand in enumerate(state.hands):
        for card in hand:
            if card in EVENT_CARDS and card != state.sealed:
                event = EVENT_CARDS[card]
                if (
                    (state.roll is None or event.during_rolls)
                    and (state.phase == ACTIONS_PHASE or not event.actions_phase_only)
                    and event.playable(state)
                ):
                    plays.append(PLAY(seat, card))
    return plays


def any_time_plays(state: State) -> list[Move]:
    plays = event_plays(state)
    for who, abilities in state.cast.any_time.items():
        if who in state.where:
            plays += offers(state, abilities, who)
    return plays


def begin_play(state: State, move: Move) -> None:
    """Start the event, action or ability that the move names."""
    if state.roll is None:  # a play during a roll is part of the effect that called for the roll
        state.steps.append(AFTERMATH)
    if move.verb == "play" and move.seat is not None:
        card = move.args[0]
        discard(state, move.seat, card, None)
        state.log.append(events.EventPlayed(move.seat, card))
        EVENT_CARDS[card].play(state, move.seat)
    else:
        ABILITIES[move.verb].begin(state, move)


@record
class HandLimit(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        hand = state.hands[self.seat]
        if len(hand) <= HAND_LIMIT:
            return ()
        plays = [play for play in event_plays(state) if play.seat == self.seat]
        return [DISCARD(self.seat, card) for card in hand] + plays

    def choose(self, state: State, move: Move) -> None:
        state.then(self)
        if move.verb == "discard":
            discard(state, self.seat, move.args[0], "hand_limit")
        else:
            begin_play(state, move)


def receive(state: State, seat: Seat, card: PlayerCard) -> None:
    state.hands[seat] += (card,)
    state.then(HandLimit(seat))


def take_card(state: State, seat: Seat, card: PlayerCard, cause: Cause) -> None:
    """Add a card that all could see to the hand."""
    state.log.append(events.CardTaken(seat, card, cause))
    receive(state, seat, card)
