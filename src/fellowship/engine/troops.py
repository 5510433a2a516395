"""Choices of adding and moving friendly troops, for cards to build on."""

from collections.abc import Iterable, Sequence
from typing import Final

from fellowship.content.ids import ARMIES, Army, Cause, Location, Seat
from fellowship.engine.moves import DONE, Move, verb
from fellowship.engine.pieces import add_troops, arrive, shift
from fellowship.engine.records import changed, distinct, record
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

ADD_TROOPS: Final = verb("add_troops", "count", "army", "location")
SEND_TROOPS: Final = verb("send_troops", "count", "army", "origin", "destination")


@record
class AddTroops(Decision):
    """Add up to so many troops."""

    seat: Seat
    most: int
    army: Army
    location: Location
    cause: Cause

    def moves(self, state: State) -> Sequence[Move]:
        most = min(self.most, state.supply[self.army])
        return [ADD_TROOPS(self.seat, n, self.army, self.location) for n in range(most, -1, -1)]

    def choose(self, state: State, move: Move) -> None:
        add_troops(state, move.args[0], self.army, self.location, self.cause)


@record
class SendTroops(Decision):
    """Move any troops of these armies from the origins to the destinations, each troop once.

    However many choices that takes, it is one move: the troops all arrive when it is done.
    """

    seat: Seat
    origins: tuple[Location, ...]
    destinations: tuple[Location, ...]
    cause: Cause
    armies: tuple[Army, ...] = ARMIES
    sent: tuple[tuple[Army, Location, Location], ...] = ()  # each troop, whence and whither

    def routes(self, state: State) -> Iterable[tuple[Location, Location]]:
        return [(at, to) for at in self.origins for to in self.destinations if at != to]

    def room(self) -> int | None:
        """How many more troops may go, if there is a limit."""
        return None

    def may_stop(self, state: State) -> bool:
        return True

    def moves(self, state: State) -> Sequence[Move]:
        arrived = [(army, to) for army, _, to in self.sent]
        moves = []
        for origin, to in self.routes(state):
            troops = state.troops.get(origin, ())
            for army in self.armies:
                counts = range(1, troops.count(army) - arrived.count((army, origin)) + 1)
                moves += [
                    SEND_TROOPS(self.seat, n, army, origin, to) for n in counts[: self.room()]
                ]
        return [*moves, DONE(self.seat)] if self.may_stop(state) else moves

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "done":
            for location in distinct(to for _, _, to in self.sent):
                arrive(state, location, tuple(army for army, _, to in self.sent if to == location))
            return
        count, army, origin, to = move.args
        shift(state, (), (army,) * count, origin, to, self.cause)
        state.then(changed(self, sent=tuple(sorted(self.sent + ((army, origin, to),) * count))))
