"""The two special shadow cards."""

from collections.abc import Iterable, Sequence
from typing import Final

from fellowship.content.board import LOCATIONS_IN
from fellowship.content.ids import MORDOR, SHADOW, Location, Seat
from fellowship.engine.anytime import DISCARD
from fellowship.engine.battle import LOSE_TROOP
from fellowship.engine.hands import SPEND_TOKEN, spend
from fellowship.engine.moves import PICK_LOCATION, Move, verb
from fellowship.engine.pieces import add_shadow, lose_hope, remove_troops
from fellowship.engine.plugs import SpecialShadowCard
from fellowship.engine.records import distinct, record, without
from fellowship.engine.state import State
from fellowship.engine.steps import Decision

GIVE_UP_TROOPS: Final = verb("give_up_troops")
GIVE_UP_GOODS: Final = verb("give_up_goods", "player")
GIVE_UP_HOPE: Final = verb("give_up_hope")


class DrumsOfWar(SpecialShadowCard):
    @staticmethod
    def reinforced(state: State) -> list[Location]:
        return [location for location in LOCATIONS_IN[MORDOR] if location in state.strongholds]

    def resolve(self, state: State) -> None:
        state.then(AnswerDrums(tuple(self.reinforced(state))))


@record
class AnswerDrums(Decision):
    """If the supply is short, the current player picks the strongholds that get a troop."""

    strongholds: tuple[Location, ...]

    def moves(self, state: State) -> Sequence[Move]:
        moves = [PICK_LOCATION(state.player, location) for location in self.strongholds]
        return moves if 0 < state.supply[SHADOW] < len(moves) else moves[:1]

    def choose(self, state: State, move: Move) -> None:
        state.then(AnswerDrums(without(self.strongholds, *move.args)))
        add_shadow(state, 1, move.args[0], DrumsOfWar.id)


def _troops_on_board(state: State) -> int:
    return sum(map(len, state.troops.values()))


def _goods(state: State, seat: Seat) -> int:
    return len(state.hands[seat]) + len(state.tokens[seat])


@record
class SarumansPrice(Decision):
    def moves(self, state: State) -> Sequence[Move]:
        seat, tribute = state.player, WheelsOfSaruman.tribute
        moves = [GIVE_UP_TROOPS(seat)] if _troops_on_board(state) >= tribute else []
        for payer in range(len(state.hands)):
            if _goods(state, payer) >= tribute:
                moves.append(GIVE_UP_GOODS(seat, payer))
        return [*moves, GIVE_UP_HOPE(seat)]

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        return move.args

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "give_up_troops":
            state.then(Disband(WheelsOfSaruman.tribute))
        elif move.verb == "give_up_goods":
            state.then(Forfeit(move.args[0], WheelsOfSaruman.tribute))
        else:
            lose_hope(state, WheelsOfSaruman.hope, WheelsOfSaruman.id)


@record
class Disband(Decision):
    left: int

    def moves(self, state: State) -> Sequence[Move]:
        moves = [
            LOSE_TROOP(state.player, army, location)
            for location, troops in sorted(state.troops.items())
            for army in distinct(troops)
        ]
        return moves[:1] if _troops_on_board(state) == self.left else moves

    def choose(self, state: State, move: Move) -> None:
        army, location = move.args
        remove_troops(state, (army,), location, WheelsOfSaruman.id)
        if self.left > 1:
            state.then(Disband(self.left - 1))


@record
class Forfeit(Decision):
    seat: Seat
    left: int

    def moves(self, state: State) -> Sequence[Move]:
        seat = self.seat
        moves = [SPEND_TOKEN(seat, symbol) for symbol in distinct(state.tokens[seat])]
        moves += [DISCARD(seat, card) for card in state.hands[seat]]
        return moves[:1] if _goods(state, seat) == self.left else moves

    def choose(self, state: State, move: Move) -> None:
        spend(state, self.seat, move, WheelsOfSaruman.id)
        if self.left > 1:
            state.then(Forfeit(self.seat, self.left - 1))


class WheelsOfSaruman(SpecialShadowCard):
    tribute = 2
    hope = 1

    def resolve(self, state: State) -> None:
        state.then(SarumansPrice())
