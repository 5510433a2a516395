"""Éomer and Éowyn."""

from typing import Final

from fellowship.content.board import REGION_OF
from fellowship.content.ids import ROHIRRIM
from fellowship.engine.battle import NAZGUL_TOLL
from fellowship.engine.plugs import Character, Losses
from fellowship.engine.state import Roll, State

RIDER_OF_ROHAN: Final = "rider_of_rohan"


class Eomer(Character):
    start = "eastemnet"
    once_a_turn = (RIDER_OF_ROHAN,)

    def free_travel(self, state: State) -> str | None:
        return None if RIDER_OF_ROHAN in state.used else RIDER_OF_ROHAN

    def battle_losses(self, state: State, roll: Roll, losses: Losses) -> Losses:
        if state.where[self.id] != roll.location or ROHIRRIM not in roll.troops:
            return losses
        return losses._replace(friendly=losses.friendly - 1)


class Eowyn(Character):
    start = "edoras"
    musters_free = ROHIRRIM

    def battle_losses(self, state: State, roll: Roll, losses: Losses) -> Losses:
        if state.where[self.id] != roll.location or REGION_OF[roll.location] not in state.nazgul:
            return losses
        faces = roll.faces.count("nazgul")
        return losses._replace(friendly=losses.friendly - NAZGUL_TOLL * faces, nazgul=faces)
