"""A journey as the travel dialog shows it."""

from typing import Any

from fellowship import Game
from fellowship.insight import Journey, Wishes
from fellowship.insight.journey import Leg, Payment
from fellowship.table.stops import seals_the_turn
from fellowship.web.view.risks import chances, losses


def journey(game: Game, who: str, destination: str, wishes: Wishes) -> dict[str, Any]:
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


def _leg(leg: Leg) -> dict[str, Any]:
    return {
        "to": leg.to,
        "odds": leg.searched and chances(leg.searched),
        "losses": losses(leg.made),
        "can_sneak": leg.can_sneak,
        "sneaks": leg.sneaks,
    }


def _payment(payment: Payment) -> dict[str, Any]:
    options = [{"text": move.text, "id": move.args[0]} for move in payment.options]
    return {"options": options, "chosen": payment.chosen.text}
