"""A journey as one choice: the player's wishes, turned into the moves that the engine will ask."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from fellowship.content.ids import Army, CharacterId, Location
from fellowship.engine.moves import Move
from fellowship.engine.travel import TRAVEL, Conceal, TravelParty
from fellowship.engine.travel import Journey as Underway
from fellowship.game import Game, state_of
from fellowship.insight.reach import Route, routes
from fellowship.insight.trial import Trial, spending

MOST_ROUTES: Final = 3


@dataclass(frozen=True)
class Wishes:
    """A wish that cannot be met is passed over."""

    route: int = 0
    companions: Sequence[CharacterId] = ()
    troops: Mapping[Army, int] = field(default_factory=dict)
    risked: Sequence[Location] = ()  # where Frodo faces the search rather than spend Stealth
    spend: Sequence[str] = ()  # a move's text for each choice of payment, in order


class Leg(NamedTuple):
    to: Location
    made: Trial
    searched: Trial | None  # the same leg with Frodo facing its search, if there would be one
    can_sneak: bool
    sneaks: bool


class Payment(NamedTuple):
    options: list[Move]
    chosen: Move


def is_setting_out(game: Game) -> bool:
    """Whether play waits to hear who goes on a Travel action, or how it is paid for."""
    return any(isinstance(step, TravelParty | Conceal | Underway) for step in state_of(game).steps)


class Journey:
    """The moves that take a party to a place, or as far as its first dice, and what can be chosen.

    Raises `ValueError` if the character cannot get there this turn.
    """

    def __init__(self, game: Game, who: CharacterId, destination: Location, wishes: Wishes) -> None:
        ways = routes(game, who).get(destination) if game.at_rest and not game.outcome else None
        if not ways:
            raise ValueError(f"{who} cannot reach {destination} now")
        shared = routes(game, who, alone=False).get(destination)
        joins = Trial(game, shared[0].moves[0]).after.moves() if shared else []
        # Who could come along.
        self.companions: list[CharacterId] = [m.args[0] for m in joins if m.verb == "bring"]
        self.troops: dict[Army, int] = {
            move.args[1]: move.args[0] for move in joins if move.verb == "bring_troops"
        }
        if shared and (wishes.companions or any(wishes.troops.values())):
            ways = shared
        self.routes: list[Route] = ways[:1] if len(ways[0].moves) == 1 else ways[:MOST_ROUTES]
        self.route = wishes.route if wishes.route in range(len(self.routes)) else 0
        self.after = game
        self.moves: list[Move] = []
        self.legs: list[Leg] = []
        self.payments: list[Payment] = []
        self._wishes = wishes
        for move in self.routes[self.route].moves:
            if move not in self.after.moves():  # dice are due, or Stealth for a toll is gone
                break
            self._walk(move)

    @property
    def spent(self) -> list[str]:
        """Cards, and the symbols of tokens."""
        return [item for leg in self.legs for _, item in spending(leg.made.events)]

    def _walk(self, travel: Move) -> None:
        start, to, moves = self.after, travel.args[1], [travel]
        risked = None
        while is_setting_out((made := Trial(start, *moves)).after) and travel.verb == TRAVEL.id:
            options = made.after.moves()
            step = state_of(made.after).steps[-1]
            if isinstance(step, TravelParty):
                moves.append(next(filter(self._is_wanted, options), options[0]))
            elif isinstance(step, Conceal):
                sneak, risk = options
                # Stealth is never spent where no die would be rolled.
                risked = trial if (trial := Trial(start, *moves, risk)).search else None
                moves.append(sneak if risked and to not in self._wishes.risked else risk)
            else:
                moves.append(self._pay(options))
        searched = made if made.search else risked
        self.legs.append(Leg(to, made, searched, bool(risked), bool(risked and not made.search)))
        self.moves += moves
        self.after = made.after

    def _is_wanted(self, move: Move) -> bool:
        if move.verb == "bring_troops":
            return bool(self._wishes.troops.get(move.args[1]) == move.args[0])
        return move.verb == "bring" and move.args[0] in self._wishes.companions

    def _pay(self, options: list[Move]) -> Move:
        wished = self._wishes.spend[len(self.payments) :][:1]
        chosen = next((move for move in options if move.text in wished), options[0])
        self.payments.append(Payment(options, chosen))
        return chosen
