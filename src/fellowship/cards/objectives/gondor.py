"""The objectives of Gondor and the south."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.objectives.conditions import (
    Clear,
    Gathered,
    Haven,
    NoShadow,
    Occupied,
    Tally,
    all_hold,
)
from fellowship.cards.objectives.kinds import Deed, Goal
from fellowship.content.board import LOCATIONS_IN
from fellowship.content.ids import (
    FRIENDSHIP,
    GONDOR,
    RESISTANCE,
    STEALTH,
    VALOR,
    CharacterId,
    Cost,
    Location,
)
from fellowship.engine.abilities import Ability
from fellowship.engine.actions import CAPTURE_COST
from fellowship.engine.aftermath import advance_objective, complete
from fellowship.engine.moves import REMOVE_SHADOW, Move
from fellowship.engine.pieces import add_shadow, leave_board, move_shadow, remove_shadow
from fellowship.engine.plugs import Objective, Part
from fellowship.engine.records import record
from fellowship.engine.state import Roll, State
from fellowship.engine.steps import Decision, Effect
from fellowship.engine.travel import begin_travel
from fellowship.engine.troops import AddTroops, SendTroops

BOROMIR: Final = "boromir"
RIDE: Final = "ride"


@record
class SummonTheDead(Effect):
    def run(self, state: State) -> None:
        cause = Oathbreakers.id
        advance_objective(state, cause, RIDE)
        add_shadow(state, Oathbreakers.corsairs, "pelargir", cause)
        move_shadow(state, state.shadow.get("umbar", 0), "umbar", "pelargir", cause)
        state.then(AddTroops(state.player, Oathbreakers.added, GONDOR, "erech", cause))


class RideToErech(Ability):
    is_travel = True

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        if Oathbreakers.id in state.marks:
            return "used"
        return None if state.where[who] == "edoras" else "wrong_place"

    def use(self, state: State, who: CharacterId) -> None:
        state.then(SummonTheDead())
        begin_travel(state, who, "erech", toll=())


class Oathbreakers(Goal):
    needs = by = "aragorn"
    possible_marks = (RIDE,)
    conditions = (Tally(RIDE, "oathbreakers", 1, ("edoras", "erech")), Clear("gondor"))
    actions = (RideToErech(),)
    corsairs = 2
    added = 3
    reward_hope = 1


class SubdueUmbar(Objective):
    _ways = ((Haven("umbar"),), (NoShadow("haradwaith"), Occupied("haradwaith")))

    def is_met(self, state: State) -> bool:
        return all_hold(self._ways[0], state) or all_hold(self._ways[1], state)

    def parts(self, state: State) -> list[Part]:
        return [
            condition.part(state)._replace(way=number)
            for number, way in enumerate(self._ways)
            for condition in way
        ]

    def reward(self, state: State) -> None:
        state.then(SendTroops(state.player, LOCATIONS_IN["haradwaith"], ("pelargir",), self.id))


@record
class LastStand(Decision):
    location: Location

    def moves(self, state: State) -> Sequence[Move]:
        most = min(state.shadow.get(self.location, 0), BoromirsHonor.removed)
        return [REMOVE_SHADOW(state.player, n, self.location) for n in range(most, -1, -1)]

    def choose(self, state: State, move: Move) -> None:
        remove_shadow(state, move.args[0], self.location, BoromirsHonor.id)
        leave_board(state, BOROMIR)


class BoromirsHonor(Objective):
    """That another character later takes his place is on Boromir's own card."""

    needs = BOROMIR
    removed = 2

    def parts(self, state: State) -> list[Part]:
        here = (state.where[BOROMIR],) if BOROMIR in state.where else ()
        return [Part("last_stand", 0, 1, here, BOROMIR)]

    def after_battle(self, state: State, roll: Roll) -> None:
        present = state.present(roll.location)
        if roll.location not in state.troops and BOROMIR in present and len(present) > 1:
            complete(state, self.id)

    def reward(self, state: State) -> None:
        state.then(LastStand(state.where[BOROMIR]))


class SecureTheAnduin(Goal):
    needs = "faramir"
    extra_shadow = {"osgiliath": 1}
    conditions = (Haven("osgiliath"),)
    other_price = (RESISTANCE, RESISTANCE, STEALTH)

    def capture_costs(self, state: State, who: CharacterId) -> tuple[Cost, ...]:
        his = who == self.needs and state.where[who] == "osgiliath"
        return (CAPTURE_COST, self.other_price) if his else ()

    def reward(self, state: State) -> None:
        state.then(AddTroops(state.player, 1, GONDOR, "osgiliath", self.id))


class UnseatDenethor(Deed):
    held = (GONDOR,) * 4
    location = "minas_tirith"
    conditions = (Gathered(2, location),)
    cost = (STEALTH, STEALTH, FRIENDSHIP, VALOR)
    added = 3
    reward_hope = 1

    def reward(self, state: State) -> None:
        state.then(AddTroops(state.player, self.added, GONDOR, self.location, self.id))
