"""The legal moves, each with what to point at for it, its price and its risk."""

from collections.abc import Sequence
from typing import Any, Final

from fellowship.content.board import REGION_OF
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.moves import CHANCE, Move
from fellowship.engine.travel import TRAVEL, toll_for
from fellowship.game import Game, state_of
from fellowship.insight import GOING_ON
from fellowship.table.playing import CLOSING
from fellowship.table.stops import seals_the_turn
from fellowship.web.view.journey import TRAVEL_QUESTIONS
from fellowship.web.view.risks import asking, stakes, tried

_PLACE_FIELDS: Final = ("origin", "destination", "location", "region")


def offer(game: Game, move: Move) -> dict[str, Any]:
    fields = move.fields
    told = {
        "text": move.text,
        "seat": move.seat,
        "verb": move.verb,
        "fields": fields,
        "by": fields["character"] if move.verb in ABILITIES else None,
        "targets": _targets(move, fields),
        "cost": _cost(game, move),
    }
    if move.verb == CHANCE:
        return told | {"probability": move.probability}
    after = tried(game, move)
    flags = {
        "goes_on": move.verb in GOING_ON,
        "asks": asking(after) in TRAVEL_QUESTIONS,
        "seals": move.verb not in CLOSING and seals_the_turn(game, after),
    }
    return told | stakes(game, move, after) | flags


def _targets(move: Move, fields: dict[str, Any]) -> list[dict[str, str]]:
    """What the move is about, in the order that a player would point at it."""
    places = [fields[name] for name in _PLACE_FIELDS if name in fields]
    targets = [("location" if place in REGION_OF else "region", place) for place in places]
    if "card" in fields:
        targets.append(("card", fields["card"]))
    if "character" in fields and move.verb not in ABILITIES:
        targets.append(("character", fields["character"]))
    return [{"kind": kind, "id": each} for kind, each in targets]


def _cost(game: Game, move: Move) -> Sequence[str]:
    if move.verb not in ABILITIES:
        return ()
    state, who = state_of(game), move.args[0]
    if move.verb == TRAVEL.id:
        return toll_for(who, state.where[who], move.args[1])
    return ABILITIES[move.verb].price(state, who, move.args[1:])
