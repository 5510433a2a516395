"""What a move's label must say beyond the move's own arguments."""

from collections.abc import Callable
from typing import Any, Final

from fellowship.content.board import MUSTERS, REGION_OF
from fellowship.engine.moves import Move
from fellowship.engine.travel import toll_for
from fellowship.game import Game, state_of
from fellowship.insight.questions import prompt
from fellowship.insight.trial import Trial

Fields = dict[str, Any]


def label_fields(game: Game, move: Move) -> Fields:
    """A legal move's fields, with those that tell what it will do in this position.

    A `variant` among them picks the message that says so.
    """
    find = _BY_VERB.get(move.verb)
    return move.fields | find(game, move) if find else move.fields


def _fellowship(game: Game, move: Move) -> Fields:
    giver = Trial(game, move).passed[0].giver
    return {"variant": "give" if giver == move.seat else "take"}


def _bring_all(game: Game, move: Move) -> Fields:
    moves = game.moves()
    joining = [each.args[0] for each in moves if each.verb == "bring"]
    # An army has a move for each number of its troops, so one for each troop.
    troops = [each.args[1] for each in moves if each.verb == "bring_troops"]
    variant = "both" if joining and troops else "characters" if joining else "troops"
    return {"variant": variant, "characters": joining, "troops": troops}


def _risk_search(game: Game, move: Move) -> Fields:
    return {} if Trial(game, move).search else {"variant": "safe"}


def _muster(game: Game, move: Move) -> Fields:
    return {"variant": "army", "troops": MUSTERS[state_of(game).where[move.args[0]]]}


def _distract(game: Game, move: Move) -> Fields:
    return {"variant": "region", "lured_to": REGION_OF[state_of(game).where[move.args[0]]]}


def _pledge(game: Game, move: Move) -> Fields:
    return {"variant": "card", "pledged": Trial(game, move).spent[0][1]}


def _play(game: Game, move: Move) -> Fields:
    """Tom Bombadil is the one card that does either of two things with no question."""
    if move.args[0] != "tom_bombadil":
        return {}
    return {"variant": "reroll" if state_of(game).roll else "hope"}


def _pick_location(game: Game, move: Move) -> Fields:
    asked, state, place = prompt(game), state_of(game), move.args[0]
    if asked and asked.kind == "first_rider":
        return {"variant": "riders", "characters": list(state.present(place))}
    if asked and asked.kind == "cloaked_way":
        who = asked.fields["character"]
        if toll := toll_for(who, state.where[who], place):
            return {"variant": "toll", "cost": list(toll)}
    return {}


_BY_VERB: Final[dict[str, Callable[[Game, Move], Fields]]] = {
    "fellowship": _fellowship,
    "bring_all": _bring_all,
    "risk_search": _risk_search,
    "muster": _muster,
    "distract": _distract,
    "pledge": _pledge,
    "play": _play,
    "pick_location": _pick_location,
}
