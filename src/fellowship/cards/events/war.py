"""Events that work on troops, Nazgûl and the Eye."""

from collections.abc import Iterable, Sequence
from typing import Final

from fellowship.content.board import FREE_PATHS, PATHS, REGION_OF
from fellowship.content.ids import ELVEN, CharacterId, Location, Seat
from fellowship.engine.battle import OptionalBattle, is_contested
from fellowship.engine.moves import DECLINE, PICK_LOCATION, REMOVE_SHADOW, SEND_SHADOW, Move, verb
from fellowship.engine.nazgul import Summon
from fellowship.engine.party import Party
from fellowship.engine.pieces import move_eye, move_party, move_shadow, remove_shadow
from fellowship.engine.plugs import EventCard
from fellowship.engine.records import record
from fellowship.engine.state import State
from fellowship.engine.steps import Decision
from fellowship.engine.troops import AddTroops, SendTroops

FANGORN: Final = "fangorn_forest"
PICK_REGION: Final = verb("pick_region", "region")


@record
class ConfusedHost(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        return [PICK_LOCATION(self.seat, location) for location in sorted(state.shadow)]

    def choose(self, state: State, move: Move) -> None:
        state.then(Scatter(self.seat, move.args[0]))


@record
class Scatter(Decision):
    seat: Seat
    location: Location

    def moves(self, state: State) -> Sequence[Move]:
        counts = range(state.shadow.get(self.location, 0), 0, -1)
        return [
            SEND_SHADOW(self.seat, count, self.location, to)
            for to in PATHS[self.location]
            for count in counts
        ]

    def choose(self, state: State, move: Move) -> None:
        count, origin, destination = move.args
        move_shadow(state, count, origin, destination, ConflictingOrders.id)
        state.then(self)


class ConflictingOrders(EventCard):
    def playable(self, state: State) -> bool:
        return bool(state.shadow)

    def play(self, state: State, seat: Seat) -> None:
        state.then(ConfusedHost(seat))


@record
class WakeEnts(AddTroops):
    def choose(self, state: State, move: Move) -> None:
        state.then(EntsMarch(self.seat, move.args[0]))
        super().choose(state, move)


@record
class EntsMarch(Decision):
    seat: Seat
    count: int

    def moves(self, state: State) -> Sequence[Move]:
        if not self.count:
            return ()
        return [*(PICK_LOCATION(self.seat, to) for to in PATHS[FANGORN]), DECLINE(self.seat)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "decline":
            state.then(EntParty(self.seat, (), (ELVEN,) * self.count, move.args[0]))


@record
class EntParty(Party):
    destination: Location

    def candidates(self, state: State) -> Iterable[CharacterId]:
        return state.present(FANGORN)

    def moves(self, state: State) -> Sequence[Move]:
        return super().moves(state) if self.troops else ()

    def set_out(self, state: State) -> None:
        move_party(state, self.characters, self.troops, FANGORN, self.destination, Entmoot.id)


class Entmoot(EventCard):
    added = 3

    def playable(self, state: State) -> bool:
        return bool(state.supply[ELVEN])

    def play(self, state: State, seat: Seat) -> None:
        state.then(WakeEnts(seat, self.added, ELVEN, FANGORN, self.id))


@record
class RallyingPoint(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        places = {to for location in state.troops for to in FREE_PATHS[location]}
        return [PICK_LOCATION(self.seat, to) for to in sorted(places)]

    def choose(self, state: State, move: Move) -> None:
        to = move.args[0]
        state.then(
            Rally(self.seat, FREE_PATHS[to], (to,), Gwaihir.id),
            OptionalBattle(self.seat, to, Gwaihir.id),
        )


@record
class Rally(SendTroops):
    def may_stop(self, state: State) -> bool:
        return bool(self.sent)


class Gwaihir(EventCard):
    def playable(self, state: State) -> bool:
        return bool(state.troops)

    def play(self, state: State, seat: Seat) -> None:
        state.then(RallyingPoint(seat))


@record
class Quarrel(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        return [
            REMOVE_SHADOW(self.seat, count, location)
            for location, there in sorted(state.shadow.items())
            for count in range(min(there, OrcInfighting.removed), 0, -1)
        ]

    def choose(self, state: State, move: Move) -> None:
        count, location = move.args
        remove_shadow(state, count, location, OrcInfighting.id)


class OrcInfighting(EventCard):
    removed = 2

    def playable(self, state: State) -> bool:
        return bool(state.shadow)

    def play(self, state: State, seat: Seat) -> None:
        state.then(Quarrel(seat))


@record
class Gaze(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        regions = {REGION_OF[location] for location in state.where.values()}
        return [PICK_REGION(self.seat, region) for region in sorted(regions)]

    def choose(self, state: State, move: Move) -> None:
        move_eye(state, move.args[0], Palantir.id)
        state.then(Summon(self.seat, move.args[0], Palantir.summoned, Palantir.id))


class Palantir(EventCard):
    summoned = 3

    def play(self, state: State, seat: Seat) -> None:
        state.then(Gaze(seat))


def _havens_in_reach(state: State) -> list[Location]:
    garrisons = state.havens.intersection(state.troops)
    return [to for to in sorted(state.havens) if garrisons - {to} or is_contested(state, to)]


@record
class HavenInNeed(Decision):
    seat: Seat

    def moves(self, state: State) -> Sequence[Move]:
        return [PICK_LOCATION(self.seat, to) for to in _havens_in_reach(state)]

    def choose(self, state: State, move: Move) -> None:
        to = move.args[0]
        state.then(
            Relief(self.seat, tuple(sorted(state.havens)), (to,), RedArrow.id),
            OptionalBattle(self.seat, to, RedArrow.id),
        )


@record
class Relief(SendTroops):
    def routes(self, state: State) -> Iterable[tuple[Location, Location]]:
        return [self.sent[0][1:]] if self.sent else super().routes(state)

    def room(self) -> int:
        return RedArrow.moved - len(self.sent)

    def may_stop(self, state: State) -> bool:
        return bool(self.sent) or is_contested(state, self.destinations[0])


class RedArrow(EventCard):
    moved = 3

    def playable(self, state: State) -> bool:
        garrisons = state.havens.intersection(state.troops)
        return len(garrisons) > 1 or bool(_havens_in_reach(state))

    def play(self, state: State, seat: Seat) -> None:
        state.then(HavenInNeed(seat))
