"""Aragorn, Boromir and Faramir."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.common import FreeReroll, Salvage, TurnDie
from fellowship.content.board import REGION_OF
from fellowship.content.decks import CARDS_BEARING, region_card
from fellowship.content.ids import (
    GONDOR,
    RESISTANCE,
    SEARCH,
    STEALTH,
    VALOR,
    CharacterId,
    Cost,
    ObjectiveId,
    PlayerCard,
    Troops,
)
from fellowship.engine import events
from fellowship.engine.abilities import Ability
from fellowship.engine.aftermath import AFTERMATH
from fellowship.engine.allowance import hand_over
from fellowship.engine.battle import OptionalBattle
from fellowship.engine.luck import BOX
from fellowship.engine.pieces import enter_board, remove_shadow
from fellowship.engine.plugs import CHARACTERS, Character, Losses
from fellowship.engine.records import record, without
from fellowship.engine.state import Roll, State
from fellowship.engine.steps import Chance, Effect, Lots

AMBUSH: Final = "ambush"


class RangerOfTheNorth(FreeReroll):
    rolls = (SEARCH,)


class Anduril(Ability):
    once = True

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        if not state.cast.done:
            return "no_objective_complete"
        return None if state.where[who] in state.shadow else "no_shadow_troops"

    def use(self, state: State, who: CharacterId) -> None:
        remove_shadow(state, 1, state.where[who], self.id)


class Aragorn(Character):
    start = "weather_hills"
    routed = 2
    actions = (Anduril(),)
    at_rolls = (RangerOfTheNorth(),)

    def battle_losses(self, state: State, roll: Roll, losses: Losses) -> Losses:
        if state.where[self.id] != roll.location:
            return losses
        further = (self.routed - 1) * roll.faces.count("rout")
        return losses._replace(shadow=losses.shadow + further)


@record
class ReplaceBoromir(Chance):
    stream = BOX

    def lots(self, state: State) -> Lots:
        return ((1.0, sorted(CHARACTERS.keys() - state.cast.seat_of.keys())),)

    def happen(self, state: State, result: str) -> None:
        hand_over(state, Boromir.id, result)
        state.log.append(events.CharacterDrawn(state.cast.seat_of[result], result))
        enter_board(state, result)


class Boromir(Character):
    start = "minas_tirith"
    may_leave = True
    musters_free = GONDOR

    def capture_cost(self, cost: Cost) -> Cost:
        return without(cost, VALOR) if VALOR in cost else cost

    def will_pass(self, card: PlayerCard) -> bool:
        return card not in CARDS_BEARING[RESISTANCE]

    def after_reward(self, state: State, objective: ObjectiveId) -> None:
        if self.id not in state.where and objective != "boromirs_honor":
            state.then(ReplaceBoromir())


@record
class LieInWait(Effect):
    def run(self, state: State) -> None:
        state.then(OptionalBattle(state.player, state.where[Faramir.id], AMBUSH, Faramir.id))


class SpringAmbush(TurnDie):
    def obstacle(self, state: State, who: CharacterId) -> str | None:
        return None if state.dice.cause == AMBUSH else "no_options"


class WisdomOfTheEldar(Salvage):
    def obstacle(self, state: State, who: CharacterId) -> str | None:
        return None if state.where[who] in state.havens else "not_in_haven"

    def wanted(self, state: State, who: CharacterId) -> Sequence[PlayerCard]:
        return (region_card(REGION_OF[state.where[who]], RESISTANCE),)


class Faramir(Character):
    start = "minas_tirith"
    actions = (WisdomOfTheEldar(),)
    at_rolls = (SpringAmbush(AMBUSH, (STEALTH,), "rout"),)

    def toll(self, printed: Cost) -> Cost:
        return printed[1:]

    def after_travel(self, state: State, troops: Troops) -> None:
        if troops:  # the Travel has its own aftermath before the Attack begins
            state.then(AFTERMATH, LieInWait())
