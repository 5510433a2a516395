"""Abilities and steps that several cards share."""

from collections.abc import Sequence

from fellowship.content.ids import (
    BATTLE,
    AbilityId,
    CharacterId,
    Cost,
    Face,
    PlayerCard,
    Symbol,
)
from fellowship.engine.abilities import Ability, Options
from fellowship.engine.anytime import take_card
from fellowship.engine.dice import Reroll, change_dice
from fellowship.engine.hands import gain_tokens
from fellowship.engine.records import distinct, without
from fellowship.engine.state import State


class TakeToken(Ability):
    once = True

    def __init__(self, name: AbilityId, symbol: Symbol) -> None:
        super().__init__(name)
        self.symbol = symbol

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        return None if state.supply[self.symbol] else "empty_supply"

    def use(self, state: State, who: CharacterId) -> None:
        gain_tokens(state, state.player, self.symbol, 1, self.id)


class Salvage(Ability):
    """Take one of certain cards from the discard pile."""

    fields = ("card",)
    once = True

    def wanted(self, state: State, who: CharacterId) -> Sequence[PlayerCard]:
        raise NotImplementedError

    def options(self, state: State, who: CharacterId) -> Options:
        return [(card,) for card in self.wanted(state, who) if card in state.player_discard]

    def use(self, state: State, who: CharacterId, card: PlayerCard) -> None:
        state.player_discard = without(state.player_discard, card)
        take_card(state, state.player, card, self.id)


class FreeReroll(Reroll):
    cost = ()
    once = True


class TurnDie(Ability):
    """Pay to turn one die to a given face."""

    fields = ("face",)
    rolls = (BATTLE,)

    def __init__(self, name: AbilityId, cost: Cost, to: Face) -> None:
        super().__init__(name)
        self.cost, self.to = cost, to

    def options(self, state: State, who: CharacterId) -> Options:
        return [(face,) for face in distinct(state.dice.faces) if face != self.to]

    def use(self, state: State, who: CharacterId, face: Face) -> None:
        change_dice(state, (face,), (self.to,), self.id)
