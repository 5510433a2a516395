"""Éomer and Éowyn."""

from fellowship.content.board import REGION_OF
from fellowship.content.ids import ROHIRRIM
from fellowship.engine.battle import NAZGUL_TOLL
from fellowship.engine.plugs import Character, Losses
from fellowship.engine.state import Roll, State


class Eomer(Character):
    start = "eastemnet"

    def free_travel(self, state: State) -> str | None:
        return None if "rider_of_rohan" in state.used else "rider_of_rohan"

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
