"""A journey as one choice: the player's wishes, turned into the moves that the engine will ask."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from fellowship.content.ids import Army, CharacterId, Location
from fellowship.engine.moves import Move
from fellowship.engine.travel import TRAVEL
from fellowship.game import Game, state_of
from fellowship.table.stops import seals_the_turn
from fellowship.web.view.risks import asking, stakes, tried
from fellowship.web.view.routes import Route, routes

TRAVEL_QUESTIONS: Final = frozenset({"travel_party", "conceal", "pay"})
MOST_ROUTES: Final = 3


@dataclass(frozen=True)
class Wishes:
    """A wish that cannot be met is passed over."""

    route: int = 0
    companions: Sequence[CharacterId] = ()
    troops: Mapping[Army, int] = field(default_factory=dict)
    risked: Sequence[Location] = ()  # where Frodo faces the search rather than spend Stealth
    spend: Sequence[str] = ()  # a move's text for each choice of payment, in order


def journey(game: Game, who: CharacterId, destination: Location, wishes: Wishes) -> dict[str, Any]:
    """The moves that take the party there, or as far as its first dice, and what can be chosen.

    Raises `ValueError` if the character cannot get there this turn.
    """
    ways = routes(game, who).get(destination) if asking(game) == "actions" else None
    if not ways:
        raise ValueError(f"{who} cannot reach {destination} now")
    shared = routes(game, who, alone=False).get(destination)
    companions, troops = _who_can_come(game, shared[0].moves[0]) if shared else ([], {})
    if shared and (wishes.companions or any(wishes.troops.values())):
        ways = shared
    ways = ways[:1] if len(ways[0].moves) == 1 else ways[:MOST_ROUTES]
    chosen = wishes.route if wishes.route in range(len(ways)) else 0
    walk = _Walk(game, wishes)
    walk.follow(ways[chosen])
    at_stake = walk.loses or any(leg["odds"] for leg in walk.legs)
    return {
        "routes": [{"places": way.places, "toll": way.toll} for way in ways],
        "route": chosen,
        "companions": companions,
        "troops": troops,
        "legs": walk.legs,
        "payments": walk.payments,
        "spent": walk.spent,
        "moves": walk.moves,
        "loses": walk.loses,
        "seals": seals_the_turn(game, walk.game),
        "plain": len(ways[0].moves) == 1
        and not (companions or troops or walk.payments or at_stake),
    }


def _who_can_come(game: Game, travel: Move) -> tuple[list[CharacterId], dict[Army, int]]:
    after = tried(game, travel)
    joins = after.moves() if asking(after) == "travel_party" else []
    companions = [move.args[0] for move in joins if move.verb == "bring"]
    return companions, {move.args[1]: move.args[0] for move in joins if move.verb == "bring_troops"}


class _Walk:
    """Plays a route on a copy of the game, answering its questions as the player wishes."""

    def __init__(self, game: Game, wishes: Wishes) -> None:
        self.game = game.copy(manual_chance=True)
        self._wishes = wishes
        self.moves: list[str] = []
        self.legs: list[dict[str, Any]] = []
        self.payments: list[dict[str, Any]] = []
        self.spent: list[str] = []  # cards, and the symbols of tokens

    @property
    def loses(self) -> bool:
        return self.game.outcome == "lost"

    def follow(self, route: Route) -> None:
        for move in route.moves:
            if move not in self.game.moves():  # dice are due, or Stealth for a toll is gone
                return
            self.legs.append(
                {"to": move.args[1], "odds": None, "can_sneak": False, "sneaks": False}
            )
            self._play(move)
            while move.verb == TRAVEL.id and (question := self._question()):
                self._play(self._answer(question))

    def _question(self) -> str | None:
        step = asking(self.game)
        if step == "pay" and not any(each.kind == "journey" for each in state_of(self.game).steps):
            return None  # the party has arrived, and this is the price of something else
        return step if step in TRAVEL_QUESTIONS else None

    def _answer(self, question: str) -> Move:
        moves = self.game.moves()
        if question == "travel_party":
            return next(filter(self._is_wanted, moves), moves[0])
        if question == "conceal":
            return self._conceal(*moves)
        index, spend = len(self.payments), self._wishes.spend
        chosen = next((move for move in moves if move.text in spend[index : index + 1]), moves[0])
        options = [{"text": move.text, "id": move.args[0]} for move in moves]
        self.payments.append({"options": options, "chosen": chosen.text})
        return chosen

    def _is_wanted(self, move: Move) -> bool:
        if move.verb == "bring_troops":
            return bool(self._wishes.troops.get(move.args[1]) == move.args[0])
        return move.verb == "bring" and move.args[0] in self._wishes.companions

    def _conceal(self, sneak: Move, risk: Move) -> Move:
        """Stealth is never spent where no die would be rolled."""
        leg = self.legs[-1]
        leg["odds"] = self._odds(risk)
        leg["can_sneak"] = leg["odds"] is not None
        leg["sneaks"] = leg["can_sneak"] and leg["to"] not in self._wishes.risked
        return sneak if leg["sneaks"] else risk

    def _odds(self, move: Move) -> Any:
        return stakes(self.game, move, tried(self.game, move))["odds"]

    def _play(self, move: Move) -> None:
        leg = self.legs[-1]
        leg["odds"] = leg["odds"] or self._odds(move)
        self.moves.append(move.text)
        for event in self.game.play(move):
            told = event.as_dict()
            if event.kind in ("card_discarded", "token_spent"):
                self.spent.append(told.get("card") or told["symbol"])
