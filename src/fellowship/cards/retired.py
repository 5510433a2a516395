"""Steps that only a stored game holds. Each hands over to the step that does its work."""

from fellowship.cards.events.journeys import FirstRider
from fellowship.content.ids import CharacterId, Seat, Troops
from fellowship.engine.aftermath import AFTERMATH
from fellowship.engine.records import record
from fellowship.engine.state import State
from fellowship.engine.steps import Effect


@record
class FallHavens(Effect):
    def run(self, state: State) -> None:
        state.then(AFTERMATH)


@record
class Riders(Effect):
    seat: Seat
    characters: tuple[CharacterId, ...]
    troops: Troops

    def run(self, state: State) -> None:
        state.then(FirstRider(self.seat))
