"""The Ring, and the trials on the way to its end."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.objectives.conditions import Garrison, Gathered, Haven, OthersDone, Present
from fellowship.cards.objectives.kinds import Deed, Goal
from fellowship.cards.objectives.ordeal import UNSCATHED, CancelDie, Ordeal, SpareHope
from fellowship.content.board import LOCATIONS_IN
from fellowship.content.ids import (
    ELVEN,
    FRIENDSHIP,
    FRODO,
    GONDOR,
    MORDOR,
    RESISTANCE,
    ROHIRRIM,
    STEALTH,
    VALOR,
    CharacterId,
    Cost,
)
from fellowship.engine import events
from fellowship.engine.aftermath import Complete
from fellowship.engine.allowance import grant_actions
from fellowship.engine.decks import lifting
from fellowship.engine.moves import DONE, Move, verb
from fellowship.engine.peek import ArrangeShadowCards, reveal_shadow_cards
from fellowship.engine.pieces import leave_board, move_eye, move_shadow
from fellowship.engine.records import record
from fellowship.engine.search import Search
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

BANISH: Final = verb("banish", "card")


class DestroyTheRing(Deed):
    needs = by = FRODO
    location = "mount_doom"
    conditions = (OthersDone(), Present(FRODO, location))
    cost = (RESISTANCE,) * 5

    def attempt(self, state: State, who: CharacterId) -> None:
        state.then(Search(self.id), Complete(self.id))


class ChallengeSauron(Deed):
    location = "north_ithilien"
    conditions = (
        Garrison(2, ROHIRRIM, location),
        Garrison(2, ELVEN, location),
        Garrison(3, GONDOR, location),
        Gathered(1, location),
    )

    def reward(self, state: State) -> None:
        move_eye(state, "ithilien", self.id)
        for origin in LOCATIONS_IN[MORDOR]:
            if origin != "udun":
                move_shadow(state, state.shadow.get(origin, 0), origin, "udun", self.id)


class ConfrontTheBalrog(Ordeal):
    """Gandalf's return, and what he can do afterwards, are on his own card."""

    needs = by = "gandalf"
    location = "moria"
    conditions = (Present("gandalf", location),)
    at_rolls = (CancelDie("resist_the_balrog", RESISTANCE), SpareHope("defy_the_balrog", VALOR))

    def reward(self, state: State) -> None:
        leave_board(state, "gandalf")


class ShelobsLair(Ordeal):
    needs = "gollum"
    apart_from_frodo = True
    by = FRODO
    location = "minas_morgul"
    conditions = (Present(FRODO, location), Present("gollum", location))
    at_rolls = (CancelDie("strike_shelob", VALOR), SpareHope("endure_shelob", FRIENDSHIP))

    def further_cost(self, state: State) -> int:
        seat = state.cast.seat_of["gollum"]
        tokens = state.tokens[seat].count(RESISTANCE)
        return state.means(seat, RESISTANCE) - (tokens if state.is_solo else 0)

    def reward(self, state: State) -> None:
        if UNSCATHED in state.marks.get(self.id, ()):
            grant_actions(state, FRODO, 1, self.id)


@record
class BanishShadowCards(Decision):
    count: int

    def moves(self, state: State) -> Sequence[Move]:
        seat, seen = state.player, state.shadow_deck[: self.count]
        return [*(BANISH(seat, layer.cards[0]) for layer in seen), DONE(seat)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "done":
            state.then(ArrangeShadowCards(state.player, self.count))
            return
        state.shadow_deck = lifting(state.shadow_deck, move.args[0])
        state.shadow_removed += move.args
        state.log.append(events.ShadowCardRemoved(move.args[0]))
        state.then(BanishShadowCards(self.count - 1))


class InfiltrateMorgul(Goal):
    extra_shadow = {"minas_morgul": 1}
    conditions = (Haven("minas_morgul"),)
    other_price = (STEALTH,) * 3
    reward_tokens = (STEALTH,) * 2
    revealed = 2

    def capture_costs(self, state: State, who: CharacterId) -> tuple[Cost, ...]:
        return (self.other_price,) if state.where[who] == "minas_morgul" else ()

    def reward(self, state: State) -> None:
        count, reveal = reveal_shadow_cards(state, self.revealed)
        state.then(*reveal, BanishShadowCards(count))
