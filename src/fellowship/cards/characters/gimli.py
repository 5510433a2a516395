"""Gimli."""

from fellowship.cards.common import TakeToken
from fellowship.content.ids import DWARVEN, VALOR
from fellowship.engine.plugs import Character


class Gimli(Character):
    start = "erebor"
    musters_free = DWARVEN
    actions = (TakeToken("dwarven_craft", VALOR),)
