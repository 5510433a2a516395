"""The objectives of the Elves."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.objectives.conditions import (
    Garrison,
    Gathered,
    Haven,
    NoShadow,
    Occupied,
    Present,
    Tally,
)
from fellowship.cards.objectives.kinds import Deed, Goal
from fellowship.cards.objectives.trophies import TakeTrophy, Trophies
from fellowship.content.board import LOCATIONS_IN
from fellowship.content.ids import (
    ARMIES,
    ELVEN,
    FRIENDSHIP,
    RESISTANCE,
    SHADOW,
    VALOR,
    Cause,
    CharacterId,
    Cost,
    Seat,
)
from fellowship.engine.hands import gain_tokens
from fellowship.engine.moves import DECLINE, PICK_LOCATION, TAKE_TOKEN, Move
from fellowship.engine.pieces import gain_hope
from fellowship.engine.records import distinct, record, without
from fellowship.engine.state import State
from fellowship.engine.steps import Decision
from fellowship.engine.troops import SendTroops

MIRKWOOD: Final = LOCATIONS_IN["mirkwood"]


@record
class ShareBlessing(Decision):
    """Who takes the next token. That is a choice only when there are too few for all."""

    players: tuple[Seat, ...]

    def moves(self, state: State) -> Sequence[Move]:
        moves = [TAKE_TOKEN(state.player, player, FRIENDSHIP) for player in self.players]
        return moves if 0 < state.supply[FRIENDSHIP] < len(moves) else moves[:1]

    def choose(self, state: State, move: Move) -> None:
        gain_tokens(state, move.args[0], FRIENDSHIP, 1, BlessingOfTheElves.id)
        state.then(ShareBlessing(without(self.players, move.args[0])))


class BlessingOfTheElves(Deed):
    held = (ELVEN,) * 3
    location = "rivendell"
    conditions = (Gathered(2, location),)
    cost = (FRIENDSHIP,) * 3
    reward_hope = 1

    def reward(self, state: State) -> None:
        seats = distinct(state.cast.seat_of[who] for who in state.present(self.location))
        state.then(ShareBlessing(seats))


class ThatMakesSix(Trophies):
    needs = "legolas"
    possible_marks = (SHADOW,)
    conditions = (Tally("shot", "that_makes_six", 6),)
    reward_hope = 1

    def after_shadow_removed(self, state: State, cause: Cause) -> None:
        if cause == "sure_shot":
            state.then(TakeTrophy(state.cast.seat_of["legolas"], self.id, SHADOW))


class ArwensBanner(Deed):
    needs = by = "arwen"
    location = "minas_tirith"
    conditions = (
        Present("arwen", location),
        Haven(location),
        *(Garrison(1, army, "minas_tirith") for army in ARMIES),
    )
    cost = (FRIENDSHIP,)
    reward_hope = 1


class LayBareThePits(Goal):
    needs = "galadriel"
    extra_shadow = {"dol_guldur": 1}
    conditions = (Haven("dol_guldur"), Garrison(3, ELVEN, "dol_guldur"))
    other_price = (RESISTANCE, RESISTANCE, VALOR)
    her_hope = 1

    def capture_costs(self, state: State, who: CharacterId) -> tuple[Cost, ...]:
        hers = who == self.needs and state.where[who] == "dol_guldur"
        return (self.other_price,) if hers else ()

    def reward(self, state: State) -> None:
        if state.where.get("galadriel") == "dol_guldur":
            gain_hope(state, self.her_hope, self.id)


@record
class ElvesMeetingPlace(Decision):
    def moves(self, state: State) -> Sequence[Move]:
        return [*(PICK_LOCATION(state.player, to) for to in MIRKWOOD), DECLINE(state.player)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "decline":
            state.then(SendTroops(state.player, MIRKWOOD, move.args, LightToMirkwood.id, (ELVEN,)))


class LightToMirkwood(Goal):
    extra_shadow = {"old_forest_road": 1, "southern_mirkwood": 1}
    conditions = (NoShadow("mirkwood"), Occupied("mirkwood", ELVEN))
    reward_hope = 1

    def reward(self, state: State) -> None:
        state.then(ElvesMeetingPlace())
