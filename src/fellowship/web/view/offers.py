"""The legal moves, each with what to point at for it, its price and its risk."""

from typing import Any, Final

from fellowship import Game, Move, insight
from fellowship.content.board import REGION_OF
from fellowship.table.stops import seals_the_turn
from fellowship.web.view.risks import chances, losses

_PLACE_FIELDS: Final = ("origin", "destination", "location", "region")


def offer(game: Game, move: Move) -> dict[str, Any]:
    fields = insight.label_fields(game, move)
    told = {
        "text": move.text,
        "seat": move.seat,
        "verb": move.verb,
        "fields": fields,
        "by": insight.actor(move),
        "targets": _targets(move),
        "cost": insight.price(game, move),
    }
    if move.seat is None:
        return told | {"probability": move.probability}
    trial = insight.Trial(game, move)
    return told | {
        "odds": chances(trial),
        "losses": losses(trial),
        "loses": trial.loses,
        "goes_on": move.verb in insight.GOING_ON,
        "asks": insight.is_setting_out(trial.after),
        "seals": move.verb not in insight.CLOSING and seals_the_turn(game, trial.after),
    }


def _targets(move: Move) -> list[dict[str, str]]:
    """What the move is about, in the order that a player would point at it."""
    fields = move.fields
    places = [fields[name] for name in _PLACE_FIELDS if name in fields]
    targets = [("location" if place in REGION_OF else "region", place) for place in places]
    if "card" in fields:
        targets.append(("card", fields["card"]))
    if "character" in fields and not insight.actor(move):
        targets.append(("character", fields["character"]))
    return [{"kind": kind, "id": each} for kind, each in targets]
