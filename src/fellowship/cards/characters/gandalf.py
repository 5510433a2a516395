"""Gandalf, grey and white."""

from functools import cache
from itertools import combinations_with_replacement
from typing import Final

from fellowship.content.board import FREE_PATHS
from fellowship.content.decks import BATTLE_DIE
from fellowship.content.ids import BATTLE, VALOR, CharacterId, Faces, Location
from fellowship.engine.abilities import Ability, Options
from fellowship.engine.dice import change_dice
from fellowship.engine.pieces import enter_board, gain_hope, move_party
from fellowship.engine.plugs import Character
from fellowship.engine.records import without
from fellowship.engine.state import State

BALROG: Final = "confront_the_balrog"


@cache
def _two_steps_from(here: Location) -> Options:
    near = FREE_PATHS[here]
    far = {to for via in near for to in FREE_PATHS[via]}.difference(near, (here,))
    return [(to,) for to in sorted(far)]


class Shadowfax(Ability):
    fields = ("location",)
    is_travel = True

    def options(self, state: State, who: CharacterId) -> Options:
        return _two_steps_from(state.where[who])

    def use(self, state: State, who: CharacterId, destination: Location) -> None:
        move_party(state, (who,), (), state.where[who], destination, self.id)


class LightAndFlame(Ability):
    """Its options are what the dice show afterwards."""

    fields = ("faces",)
    cost = (VALOR,)
    rolls = (BATTLE,)

    def options(self, state: State, who: CharacterId) -> Options:
        now = state.dice.faces
        most = len(now) if BALROG in state.cast.done else 1
        every = combinations_with_replacement(sorted(set(BATTLE_DIE)), len(now))
        return [(faces,) for faces in every if 0 < len(now) - len(_kept(now, faces)) <= most]

    def use(self, state: State, who: CharacterId, faces: Faces) -> None:
        now = state.dice.faces
        kept = _kept(now, faces)
        change_dice(state, without(now, *kept), without(faces, *kept), self.id)


def _kept(before: Faces, after: Faces) -> list[str]:
    return [face for face in set(before) for _ in range(min(before.count(face), after.count(face)))]


class Gandalf(Character):
    start = "tharbad"
    may_leave = True
    musters_up_to = 2
    return_hope = 2
    actions = (Shadowfax(),)
    at_rolls = (LightAndFlame(),)

    def before_skies_darken(self, state: State) -> None:
        if self.id not in state.where:
            enter_board(state, self.id, "lorien")
            gain_hope(state, self.return_hope, BALROG)
