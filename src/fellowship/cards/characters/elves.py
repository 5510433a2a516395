"""Arwen, Galadriel and Legolas."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.common import FreeReroll, TakeToken
from fellowship.content.board import LOCATIONS_IN, PATHS, REGION_OF
from fellowship.content.decks import REGION_CARDS
from fellowship.content.ids import (
    BATTLE,
    ELVEN,
    MORDOR,
    STEALTH,
    CharacterId,
    Location,
    PlayerCard,
    Region,
    Seat,
)
from fellowship.engine import events
from fellowship.engine.abilities import Ability, Options, use_once
from fellowship.engine.anytime import receive
from fellowship.engine.luck import BOX
from fellowship.engine.moves import DECLINE, Move, verb
from fellowship.engine.peek import ArrangePlayerCards, reveal_player_cards, reveal_shadow_cards
from fellowship.engine.pieces import move_nazgul, move_party, remove_shadow
from fellowship.engine.plugs import Character
from fellowship.engine.records import record, without
from fellowship.engine.state import State
from fellowship.engine.steps import Chance, Decision, Lots
from fellowship.engine.troops import SEND_TROOPS

GIVE_COUNSEL: Final = "give_counsel"
LOOK: Final = verb("look")


@record
class SendAid(Decision):
    region: Region

    def moves(self, state: State) -> Sequence[Move]:
        seat, origin = state.player, state.where[Arwen.id]
        if ELVEN not in state.troops.get(origin, ()):
            return ()
        places = [at for at in LOCATIONS_IN[self.region] if at != origin and state.present(at)]
        return [*(SEND_TROOPS(seat, 1, ELVEN, origin, to) for to in places), DECLINE(seat)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "decline":
            _, _, origin, destination = move.args
            move_party(state, (), (ELVEN,), origin, destination, self.kind)


class Arwen(Character):
    start = "rivendell"
    musters_free = ELVEN
    once_a_turn = (GIVE_COUNSEL,)

    def region_waiver(self, state: State) -> str | None:
        ready = GIVE_COUNSEL not in state.used and state.where[self.id] in state.havens
        return GIVE_COUNSEL if ready else None

    def after_prepare(self, state: State, card: PlayerCard) -> None:
        state.then(SendAid(REGION_CARDS[card].region))


@record
class DrawBoxedEvent(Chance):
    stream = BOX
    seat: Seat

    def lots(self, state: State) -> Lots:
        return ((1.0, state.player_deck.events),)

    def happen(self, state: State, result: str) -> None:
        deck = state.player_deck
        state.player_deck = deck._replace(events=without(deck.events, result))
        state.log.append(events.CardDrawn(self.seat, result))
        receive(state, self.seat, result)


class LadyOfLight(Ability):
    draws_cards = True
    cost = (STEALTH,)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        return None if state.where[who] in state.havens else "not_in_haven"

    def options(self, state: State, who: CharacterId) -> Options:
        return [()] if len(state.player_deck.events) > state.player_deck.event_slots else []

    def use(self, state: State, who: CharacterId) -> None:
        state.then(DrawBoxedEvent(state.cast.seat_of[who]))


class MirrorOfGaladriel(Ability):
    def options(self, state: State, who: CharacterId) -> Options:
        return [()] if state.player_deck.size else []

    def use(self, state: State, who: CharacterId) -> None:
        count, reveal = reveal_player_cards(state, Galadriel.mirrored)
        state.then(*reveal, ArrangePlayerCards(state.player, count))


class Nenya(FreeReroll):
    rolls = (BATTLE,)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        return None if ELVEN in state.dice.troops else "no_friendly_troops"


class Galadriel(Character):
    start = "lorien"
    mirrored = 4
    actions = (MirrorOfGaladriel(),)
    any_time = (LadyOfLight(),)
    at_rolls = (Nenya(),)


class SureShot(Ability):
    fields = ("location",)
    cost = (STEALTH,)

    def options(self, state: State, who: CharacterId) -> Options:
        here = state.where[who]
        return [(at,) for at in (here, *PATHS[here]) if at in state.shadow]

    def use(self, state: State, who: CharacterId, location: Location) -> None:
        remove_shadow(state, 1, location, self.id)


class SureShotAtNazgul(Ability):
    cost = (STEALTH,)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        region = REGION_OF[state.where[who]]
        return None if region in state.nazgul and region != MORDOR else "no_nazgul"

    def use(self, state: State, who: CharacterId) -> None:
        move_nazgul(state, 1, REGION_OF[state.where[who]], MORDOR, self.id)


@record
class KeenSight(Decision):
    def moves(self, state: State) -> Sequence[Move]:
        deck = state.shadow_deck
        nothing_new = not deck or (len(deck[0].cards) == 1 and all(each.back for each in deck[1:2]))
        return () if nothing_new else (LOOK(state.player), DECLINE(state.player))

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "decline":
            use_once(state, Legolas.id, self.kind)
            state.then(*reveal_shadow_cards(state, 1)[1])


class Legolas(Character):
    start = "woodland_realm"
    once_a_turn = (KeenSight.kind,)
    actions = (TakeToken("walk_silently", STEALTH),)
    any_time = (SureShot(), SureShotAtNazgul())

    def after_prepare(self, state: State, card: PlayerCard) -> None:
        if KeenSight.kind not in state.used:
            state.then(KeenSight())
