"""The Travel action: where, then with whom, then paid how."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import countOf
from typing import Final

from fellowship.content.board import PATHS
from fellowship.content.ids import FRODO, STEALTH, CharacterId, Cost, Location, Seat, Troops
from fellowship.engine.abilities import Ability
from fellowship.engine.hands import pay
from fellowship.engine.moves import Move, verb
from fellowship.engine.party import Party
from fellowship.engine.pieces import move_party
from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.records import joined, record
from fellowship.engine.search import Search
from fellowship.engine.state import State
from fellowship.engine.steps import Decision, Effect

SNEAK: Final = verb("sneak")
RISK_SEARCH: Final = verb("risk_search")


def toll_for(who: CharacterId, origin: Location, destination: Location) -> Cost:
    return CHARACTERS[who].toll(PATHS[origin][destination])


def reachable(state: State, who: CharacterId) -> list[Location]:
    """The adjacent locations whose toll the character's player can pay."""
    return [move.args[1] for move in TRAVEL.moves(state, who, state.cast.seat_of[who])]


@cache
def _ways(
    seat: Seat, who: CharacterId, origin: Location
) -> tuple[tuple[Move, ...], tuple[tuple[Move, Cost], ...]]:
    """The moves along free paths, and those along special ones with their tolls."""
    tolls = {TRAVEL.move(seat, who, to): toll_for(who, origin, to) for to in PATHS[origin]}
    free = tuple(move for move, toll in tolls.items() if not toll)
    return free, tuple((move, toll) for move, toll in tolls.items() if toll)


def begin_travel(state: State, who: CharacterId, destination: Location, toll: Cost) -> None:
    party, here = TravelParty(state.player, (who,), (), who, destination, toll), state.where[who]
    if here in state.troops or countOf(state.where.values(), here) > 1:
        state.steps.append(party)
    else:
        party.set_out(state)


class Travel(Ability):
    fields = ("location",)
    is_travel = True

    def moves(self, state: State, who: CharacterId, seat: Seat) -> Sequence[Move]:
        moves, special = _ways(seat, who, state.where[who])
        for move, toll in special:
            if state.can_pay(seat, toll):
                moves += (move,)
        return moves

    def use(self, state: State, who: CharacterId, destination: Location) -> None:
        begin_travel(state, who, destination, toll_for(who, state.where[who], destination))


TRAVEL: Final = Travel()


@record
class TravelParty(Party):
    leader: CharacterId
    destination: Location
    toll: Cost

    def candidates(self, state: State) -> Iterable[CharacterId]:
        return state.present(state.where[self.leader])

    def troops_at_hand(self, state: State) -> Troops:
        if not CHARACTERS[self.leader].commands_troops:
            return ()
        return state.troops.get(state.where[self.leader], ())

    def set_out(self, state: State) -> None:
        journey = (self.leader, self.characters, self.troops, self.destination)
        if FRODO in self.characters:
            state.steps.append(Conceal(*journey, self.toll))
        else:
            state.steps.append(Journey(*journey, searched=False))
            pay(state, self.seat, self.toll, "toll")


@record
class Conceal(Decision):
    """Frodo is in the party: spend Stealth on top of the toll, or face a search."""

    leader: CharacterId
    characters: tuple[CharacterId, ...]
    troops: Troops
    destination: Location
    toll: Cost

    def moves(self, state: State) -> Sequence[Move]:
        seat = state.player
        if state.can_pay(seat, (*self.toll, STEALTH)):
            return SNEAK(seat), RISK_SEARCH(seat)
        return (RISK_SEARCH(seat),)

    def choose(self, state: State, move: Move) -> None:
        searched = move.verb == "risk_search"
        state.then(Journey(self.leader, self.characters, self.troops, self.destination, searched))
        if searched:
            pay(state, state.player, self.toll, "toll")
        else:
            pay(state, state.player, joined(self.toll, (STEALTH,)), "sneak")


@record
class Journey(Effect):
    leader: CharacterId
    characters: tuple[CharacterId, ...]
    troops: Troops
    destination: Location
    searched: bool

    def run(self, state: State) -> None:
        CHARACTERS[self.leader].after_travel(state, self.troops)
        if self.searched:
            state.then(Search("travel"))
        origin = state.where[self.leader]
        move_party(state, self.characters, self.troops, origin, self.destination, "travel")
