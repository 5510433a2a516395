"""Frodo & Sam, and Merry & Pippin."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.common import TakeToken
from fellowship.content.board import REGION_OF
from fellowship.content.ids import FRIENDSHIP, FRODO, SEARCH, CharacterId, Face, PlayerCard
from fellowship.engine import events
from fellowship.engine.abilities import Ability, Options, use_once
from fellowship.engine.actions import is_local
from fellowship.engine.dice import change_dice
from fellowship.engine.hands import gain_tokens
from fellowship.engine.moves import DECLINE, DONE, Move, verb
from fellowship.engine.nazgul import FLY, Summon
from fellowship.engine.pieces import gain_hope, lose_hope, move_eye
from fellowship.engine.plugs import Character
from fellowship.engine.records import distinct, record
from fellowship.engine.search import RollSearch, search_cost
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

ELRONDS_SUPPORT: Final = "elronds_support"
PUT_ON_THE_RING: Final = verb("put_on_the_ring")


class SamsAid(Ability):
    fields = ("face",)
    cost = (FRIENDSHIP,)
    rolls = (SEARCH,)

    def options(self, state: State, who: CharacterId) -> Options:
        return [(face,) for face in distinct(state.dice.faces) if search_cost(state, (face,))]

    def use(self, state: State, who: CharacterId, face: Face) -> None:
        change_dice(state, (face,), (), self.id)


@record
class Temptation(Decision):
    """Whether Frodo puts on the Ring for the search that waits beneath this step."""

    def moves(self, state: State) -> Sequence[Move]:
        seat = state.cast.seat_of[FRODO]
        return DECLINE(seat), PUT_ON_THE_RING(seat)

    def choose(self, state: State, move: Move) -> None:
        search = state.steps[-1]
        if move.verb != "decline" and isinstance(search, RollSearch):
            state.log.append(events.AbilityUsed(FRODO, move.verb))
            state.steps[-1] = RollSearch(search.cause, unseen=True)
            lose_hope(state, FrodoSam.ring_hope, move.verb)
            move_eye(state, state.frodo_region, move.verb)


class FrodoSam(Character):
    start = "the_shire"
    ring_hope = 1
    once_a_turn = (ELRONDS_SUPPORT,)
    at_rolls = (SamsAid(),)

    def after_prepare(self, state: State, card: PlayerCard) -> None:
        unused = ELRONDS_SUPPORT not in state.used
        if unused and is_local(state, FRODO, card) and state.supply[FRIENDSHIP]:
            use_once(state, FRODO, ELRONDS_SUPPORT)
            gain_tokens(state, state.player, FRIENDSHIP, 1, ELRONDS_SUPPORT)

    def before_search(self, state: State) -> None:
        if state.where[FRODO] in state.shadow:
            state.then(Temptation())


@record
class Lure(Summon):
    """At least one Nazgûl answers a distraction."""

    def moves(self, state: State) -> Sequence[Move]:
        flights = [FLY(self.seat, at, self.destination) for at in self.eligible(state)]
        return flights if self.left == MerryPippin.lured else [*flights, DONE(self.seat)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "done":
            super().choose(state, move)


class Distract(Ability):
    cost = (FRIENDSHIP,)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        there = state.nazgul.get(REGION_OF[state.where[who]], 0)
        return "too_many_nazgul" if there >= MerryPippin.crowd else None

    def options(self, state: State, who: CharacterId) -> Options:
        return [()] if state.nazgul.keys() - {REGION_OF[state.where[who]]} else []

    def use(self, state: State, who: CharacterId) -> None:
        region = REGION_OF[state.where[who]]
        state.then(Lure(state.cast.seat_of[who], region, MerryPippin.lured, self.id))


class GiveUsASong(Ability):
    cost = (FRIENDSHIP,) * 3

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        return None if state.where[FRODO] == state.where[who] else "frodo_absent"

    def use(self, state: State, who: CharacterId) -> None:
        gain_hope(state, MerryPippin.song_hope, self.id)


class MerryPippin(Character):
    start = "the_shire"
    crowd = 4
    lured = 2
    song_hope = 2
    actions = (TakeToken("loyal_friend", FRIENDSHIP), GiveUsASong())
    any_time = (Distract(),)
