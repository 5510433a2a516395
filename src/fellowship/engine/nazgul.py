"""Nazgûl that fly one at a time, with a player settling which."""

from collections.abc import Mapping, Sequence
from typing import Final

from fellowship.content.board import BORDERS, REGION_DISTANCE
from fellowship.content.ids import MORDOR, Cause, Region, Seat
from fellowship.engine.moves import Move, verb
from fellowship.engine.pieces import move_nazgul
from fellowship.engine.records import changed, record
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

FLY: Final = verb("fly", "origin", "destination")


def outside(state: State, region: Region) -> dict[Region, int]:
    nazgul = dict(sorted(state.nazgul.items()))
    nazgul.pop(region, None)
    return nazgul


def nearest(nazgul: Mapping[Region, int], region: Region) -> dict[Region, int]:
    distance = REGION_DISTANCE[region]
    least = min(map(distance.__getitem__, nazgul), default=0)
    return {at: count for at, count in nazgul.items() if distance[at] == least}


def contenders(tied: Mapping[Region, int], left: int) -> list[Region]:
    """The regions to choose among. When every tied Nazgûl will move, any one may go first."""
    return list(tied)[:1] if sum(tied.values()) <= left else list(tied)


@record
class Summon(Decision):
    """So many Nazgûl, from anywhere else, fly straight to a region."""

    seat: Seat
    destination: Region
    left: int
    cause: Cause

    def eligible(self, state: State) -> Mapping[Region, int]:
        return outside(state, self.destination)

    def moves(self, state: State) -> Sequence[Move]:
        origins = contenders(self.eligible(state), self.left)
        return [FLY(self.seat, origin, self.destination) for origin in origins]

    def choose(self, state: State, move: Move) -> None:
        move_nazgul(state, 1, move.args[0], self.destination, self.cause)
        if self.left > 1:
            state.then(changed(self, left=self.left - 1))


@record
class Deploy(Summon):
    """From Mordor, or else from the region that has the most."""

    def eligible(self, state: State) -> Mapping[Region, int]:
        if MORDOR in state.nazgul and self.destination != MORDOR:
            return {MORDOR: 1}
        nazgul = outside(state, self.destination)
        most = max(nazgul.values(), default=0)
        return {at: 1 for at, count in nazgul.items() if count == most}


@record
class Hunt(Decision):
    """The nearest Nazgûl moves one region closer to Frodo, and then the nearest other one."""

    first_went_to: Region | None = None

    def moves(self, state: State) -> Sequence[Move]:
        quarry = state.frodo_region
        nazgul = outside(state, quarry)
        if self.first_went_to in nazgul:
            nazgul[self.first_went_to] -= 1
        tied = nearest({at: count for at, count in nazgul.items() if count}, quarry)
        distance = REGION_DISTANCE[quarry]
        return [
            FLY(state.player, origin, to)
            for origin in contenders(tied, 1 if self.first_went_to else 2)
            for to in BORDERS[origin]
            if distance[to] < distance[origin]
        ]

    def choose(self, state: State, move: Move) -> None:
        origin, destination = move.args
        move_nazgul(state, 1, origin, destination, "hunt")
        if not self.first_went_to:
            state.then(Hunt(destination))
