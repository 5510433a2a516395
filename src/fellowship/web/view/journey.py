"""A journey as the travel dialog shows it."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from fellowship import Game
from fellowship.coach import Loss, losses_of
from fellowship.insight import Journey, Wishes, seals_the_turn
from fellowship.insight.journey import Leg, Payment
from fellowship.web.view.risks import Odds, chances


class Route(TypedDict):
    places: list[str]
    toll: Sequence[str]


class LegShown(TypedDict):
    to: str
    odds: Odds | None  # of Frodo's search there
    losses: list[Loss]
    can_sneak: bool
    sneaks: bool


class Means(TypedDict):
    text: str
    id: str  # a card, or a token's symbol


class PaymentShown(TypedDict):
    options: list[Means]
    chosen: str


class JourneyShown(TypedDict):
    routes: list[Route]
    route: int
    companions: list[str]  # who could come along, as could `troops`
    troops: dict[str, int]
    legs: list[LegShown]
    payments: list[PaymentShown]
    spent: list[str]
    moves: list[str]
    loses: bool
    seals: bool
    plain: bool  # nothing is to be chosen, and nothing is at stake


def journey(game: Game, who: str, destination: str, wishes: Wishes) -> JourneyShown:
    """Raises `ValueError` if the character cannot get there this turn."""
    plan = Journey(game, who, destination, wishes)
    to_choose = len(plan.routes[0].moves) > 1 or plan.companions or plan.troops or plan.payments
    at_stake = any(leg.searched or leg.made.losses for leg in plan.legs)
    return {
        "routes": [{"places": way.places, "toll": way.toll} for way in plan.routes],
        "route": plan.route,
        "companions": plan.companions,
        "troops": plan.troops,
        "legs": list(map(_leg, plan.legs)),
        "payments": list(map(_payment, plan.payments)),
        "spent": plan.spent,
        "moves": [move.text for move in plan.moves],
        "loses": any(leg.made.loses for leg in plan.legs),
        "seals": seals_the_turn(game, plan.after),
        "plain": not (to_choose or at_stake),
    }


def _leg(leg: Leg) -> LegShown:
    return {
        "to": leg.to,
        "odds": chances(leg.searched) if leg.searched else None,
        "losses": losses_of(leg.made),
        "can_sneak": leg.can_sneak,
        "sneaks": leg.sneaks,
    }


def _payment(payment: Payment) -> PaymentShown:
    options = [Means(text=move.text, id=move.args[0]) for move in payment.options]
    return {"options": options, "chosen": payment.chosen.text}
