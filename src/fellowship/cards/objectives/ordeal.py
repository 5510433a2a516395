"""An ordeal: three battle dice that cost hope."""

from typing import ClassVar, Final

from fellowship.cards.objectives.kinds import Deed
from fellowship.content.ids import ORDEAL, AbilityId, CharacterId, Face, Faces, Symbol
from fellowship.engine.abilities import Ability, Options
from fellowship.engine.aftermath import complete, mark
from fellowship.engine.dice import begin_roll, change_dice, end_roll
from fellowship.engine.pieces import lose_hope
from fellowship.engine.plugs import OBJECTIVES
from fellowship.engine.records import distinct, record
from fellowship.engine.state import Roll, State
from fellowship.engine.steps import Effect

ORDEAL_DICE: Final = 3
HOPE_COST: Final = {"rout": 0, "overrun": 1, "exchange": 2, "nazgul": 3}
UNSCATHED: Final = "unscathed"


class Ordeal(Deed, abstract=True):
    possible_marks: ClassVar[tuple[str, ...]] = (UNSCATHED,)

    def further_cost(self, state: State) -> int:
        """Hope that is lost beside what the dice cost."""
        return 0

    def attempt(self, state: State, who: CharacterId) -> None:
        roll = Roll(ORDEAL, self.location, self.id, leader=who)
        begin_roll(state, roll, ORDEAL_DICE, ApplyOrdeal())


def ordeal_cost(state: State, faces: Faces) -> int:
    """The hope that the ordeal under way would cost with these faces."""
    roll = state.dice
    ordeal = OBJECTIVES[roll.cause]
    further = ordeal.further_cost(state) if isinstance(ordeal, Ordeal) else 0
    return max(sum(HOPE_COST[face] for face in faces) + further - roll.spared, 0)


@record
class ApplyOrdeal(Effect):
    def run(self, state: State) -> None:
        cost = ordeal_cost(state, state.dice.faces)
        objective = end_roll(state).cause
        lose_hope(state, cost, objective)
        if not cost:
            mark(state, objective, UNSCATHED)
        complete(state, objective)


class _Relief(Ability):
    rolls = (ORDEAL,)

    def __init__(self, name: AbilityId, symbol: Symbol) -> None:
        super().__init__(name)
        self.cost = (symbol,)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        ours = self in OBJECTIVES[state.dice.cause].at_rolls
        return None if ours and ordeal_cost(state, state.dice.faces) else "no_options"


class CancelDie(_Relief):
    fields = ("face",)

    def options(self, state: State, who: CharacterId) -> Options:
        return [(face,) for face in distinct(state.dice.faces) if HOPE_COST[face]]

    def use(self, state: State, who: CharacterId, face: Face) -> None:
        change_dice(state, (face,), (), self.id)


class SpareHope(_Relief):
    def use(self, state: State, who: CharacterId) -> None:
        state.roll = state.dice._replace(spared=state.dice.spared + 1)
