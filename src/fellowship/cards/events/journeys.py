"""Events that move characters."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from fellowship.content.board import FREE_PATHS, LOCATIONS, REGION_OF
from fellowship.content.ids import FRODO, CharacterId, Location, Region, Seat
from fellowship.engine import events
from fellowship.engine.hands import convertible_cards, pay, turn_into_token
from fellowship.engine.moves import DECLINE, DONE, PICK_CHARACTER, PICK_LOCATION, Move, verb
from fellowship.engine.nazgul import Summon, nearest, outside
from fellowship.engine.party import Party
from fellowship.engine.pieces import arrive, move_eye, move_party, shift
from fellowship.engine.plugs import EventCard
from fellowship.engine.records import distinct, joined, record, without
from fellowship.engine.search import Search
from fellowship.engine.state import State
from fellowship.engine.steps import Decision, Effect
from fellowship.engine.travel import reachable, toll_for

RIVENDELL: Final = "rivendell"
GIVE_TOKEN: Final = verb("give_token", "symbol", "giver", "receiver")
TURN_INTO_TOKEN: Final = verb("turn_into_token", "card")


@record
class PickTraveller(Decision, abstract=True):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        return [PICK_CHARACTER(self.seat, who) for who in state.where]

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        return (state.cast.seat_of[move.args[0]],)


@record
class CouncilParty(Party):
    def candidates(self, state: State) -> Iterable[CharacterId]:
        return [who for who, location in state.where.items() if location != RIVENDELL]

    def set_out(self, state: State) -> None:
        state.then(CouncilGift(self.seat))
        for origin in distinct([state.where[who] for who in self.characters]):
            group = tuple(who for who in self.characters if state.where[who] == origin)
            shift(state, group, (), origin, RIVENDELL, CouncilOfElrond.id)
        arrive(state, RIVENDELL, self.characters)


@record
class CouncilGift(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        seats = distinct(state.cast.seat_of[who] for who in state.present(RIVENDELL))
        moves = [
            GIVE_TOKEN(self.seat, symbol, giver, receiver)
            for giver in seats
            for symbol in distinct(state.tokens[giver])
            for receiver in seats
            if receiver != giver
        ]
        if state.is_solo and seats:
            moves += [TURN_INTO_TOKEN(0, card) for card in convertible_cards(state, 0)]
        return [*moves, DECLINE(self.seat)]

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        return move.args[1:2]

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "turn_into_token":
            turn_into_token(state, self.seat, move.args[0], CouncilOfElrond.id)
        elif move.verb == "give_token":
            symbol, giver, receiver = move.args
            state.tokens[giver] = without(state.tokens[giver], symbol)
            state.tokens[receiver] = joined(state.tokens[receiver], (symbol,))
            state.log.append(events.TokenPassed(giver, receiver, symbol))


class CouncilOfElrond(EventCard):
    def play(self, state: State, seat: Seat) -> None:
        state.then(CouncilParty(seat, (), ()))


@record
class EaglesRider(PickTraveller):
    def choose(self, state: State, move: Move) -> None:
        state.then(EaglesFlight(self.seat, move.args[0]))


@record
class EaglesFlight(Decision):
    seat: Seat
    character: CharacterId

    def moves(self, state: State) -> Sequence[Move]:
        return [
            PICK_LOCATION(self.seat, to) for to in LOCATIONS if to != state.where[self.character]
        ]

    def choose(self, state: State, move: Move) -> None:
        who, destination = self.character, move.args[0]
        move_party(state, (who,), (), state.where[who], destination, Eagles.id)
        if who == FRODO:
            region = REGION_OF[destination]
            move_eye(state, region, Eagles.id)
            state.then(Pursuit(self.seat, region, Eagles.pursuers, Eagles.id), Search(Eagles.id))


@record
class Pursuit(Summon):
    def eligible(self, state: State) -> Mapping[Region, int]:
        return nearest(outside(state, self.destination), self.destination)


class Eagles(EventCard):
    pursuers = 7

    def play(self, state: State, seat: Seat) -> None:
        state.then(EaglesRider(seat))


@record
class CloakWearer(PickTraveller):
    def choose(self, state: State, move: Move) -> None:
        state.then(CloakedWay(self.seat, move.args[0], 0))


@record
class CloakedWay(Decision):
    seat: Seat
    character: CharacterId
    gone: int

    def moves(self, state: State) -> Sequence[Move]:
        moves = [PICK_LOCATION(self.seat, to) for to in reachable(state, self.character)]
        return [*moves, DONE(self.seat)] if self.gone else moves

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        who = self.character
        tolled = any(toll_for(who, state.where[who], to) for to in move.args)
        return (state.cast.seat_of[who],) if tolled else ()

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "done":
            return
        who, destination = self.character, move.args[0]
        if self.gone + 1 < ElvenCloaks.travels:
            state.then(CloakedWay(self.seat, who, self.gone + 1))
        state.then(CloakedStep(who, destination))
        pay(state, state.cast.seat_of[who], toll_for(who, state.where[who], destination), "toll")


@record
class CloakedStep(Effect):
    character: CharacterId
    destination: Location

    def run(self, state: State) -> None:
        who = self.character
        move_party(state, (who,), (), state.where[who], self.destination, ElvenCloaks.id)


class ElvenCloaks(EventCard):
    travels = 2

    def play(self, state: State, seat: Seat) -> None:
        state.then(CloakWearer(seat))


@record
class FirstRider(Decision):
    """Where the ride begins. Everyone there takes a horse."""

    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        return [PICK_LOCATION(self.seat, at) for at in distinct(state.where.values())]

    def choose(self, state: State, move: Move) -> None:
        state.then(Gallop(self.seat, tuple(sorted(state.present(move.args[0]))), 0))


@record
class Gallop(Decision):
    seat: Seat
    characters: tuple[CharacterId, ...]
    gone: int

    def moves(self, state: State) -> Sequence[Move]:
        moves = [PICK_LOCATION(self.seat, to) for to in FREE_PATHS[state.where[self.characters[0]]]]
        return [*moves, DONE(self.seat)] if self.gone else moves

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        return [state.cast.seat_of[who] for who in self.characters] if move.args else ()

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "done":
            return
        if self.gone + 1 < RohanLendsHorses.travels:
            state.then(Gallop(self.seat, self.characters, self.gone + 1))
        if FRODO in self.characters:
            state.then(Search(RohanLendsHorses.id))
        origin = state.where[self.characters[0]]
        move_party(state, self.characters, (), origin, move.args[0], RohanLendsHorses.id)


class RohanLendsHorses(EventCard):
    travels = 3

    def play(self, state: State, seat: Seat) -> None:
        state.then(FirstRider(seat))
