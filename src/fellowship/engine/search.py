"""A search for Frodo."""

from typing import Final

from fellowship.content.ids import FRODO, MORDOR, RING, SEARCH, Cause, Faces
from fellowship.engine.dice import begin_roll, end_roll
from fellowship.engine.pieces import lose_hope, move_nazgul
from fellowship.engine.records import record
from fellowship.engine.state import Roll, State
from fellowship.engine.steps import Effect

MOST_SEARCH_DICE: Final = 7


def search_dice(state: State, *, final: bool = False, unseen: bool = False) -> int:
    """The dice of a search where Frodo now stands. Unseen, he counts no shadow troops."""
    dice = state.nazgul.get(state.frodo_region, 0)
    if not unseen:
        dice += state.shadow.get(state.where[FRODO], 0)
    if final:
        dice += state.missing_hope
    for card in state.cast.using["search_dice"]:
        dice += card.search_dice(state)
    return max(0, min(dice, MOST_SEARCH_DICE))


def search_cost(state: State, faces: Faces) -> int:
    """The hope that these faces cost."""
    exposed = 0 if state.where[FRODO] in state.havens else faces.count("exposed")
    return faces.count("weary") + exposed


@record
class Search(Effect):
    cause: Cause

    def run(self, state: State) -> None:
        if search_dice(state, final=self.cause == RING):
            state.then(RollSearch(self.cause))
            for card in state.cast.using["before_search"]:
                card.before_search(state)


@record
class RollSearch(Effect):
    cause: Cause
    unseen: bool = False

    def run(self, state: State) -> None:
        if dice := search_dice(state, final=self.cause == RING, unseen=self.unseen):
            begin_roll(state, Roll(SEARCH, state.where[FRODO], self.cause), dice, ApplySearch())


@record
class ApplySearch(Effect):
    def run(self, state: State) -> None:
        faces, region = end_roll(state).faces, state.frodo_region
        recalled = min(faces.count("recall"), state.nazgul.get(region, 0))
        if recalled and region != MORDOR:
            move_nazgul(state, recalled, region, MORDOR, "recall")
        lose_hope(state, search_cost(state, faces), SEARCH)
