"""Objectives that collect fallen shadow troops on their card."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.objectives.kinds import Goal
from fellowship.content.ids import SHADOW, Mark, ObjectiveId, Seat
from fellowship.engine.aftermath import advance_objective
from fellowship.engine.moves import DECLINE, Move, verb
from fellowship.engine.records import record
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

PUT_ON_CARD: Final = verb("put_on_card", "objective")


class Trophies(Goal, abstract=True):
    """Each of its marks is a shadow troop."""

    def holds(self, state: State) -> tuple[str, ...]:
        return (SHADOW,) * len(state.marks.get(self.id, ()))


@record
class TakeTrophy(Decision):
    seat: Seat
    objective: ObjectiveId
    mark: Mark

    def moves(self, state: State) -> Sequence[Move]:
        return PUT_ON_CARD(self.seat, self.objective), DECLINE(self.seat)

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "decline":
            state.supply[SHADOW] -= 1
            advance_objective(state, self.objective, self.mark)
