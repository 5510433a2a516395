"""The game as it stands: the decision, the turn, the objectives and what threatens."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from fellowship import insight, odds
from fellowship.content.ids import CharacterId
from fellowship.game import Game
from fellowship.insight import tabletop
from fellowship.table.stops import Stop, stops_here
from fellowship.text.phrasing import Wording
from fellowship.web.view.offers import offer
from fellowship.web.view.risks import roll_on_the_table, standing_risks


def survey(game: Game) -> dict[str, Any]:
    """All that the page shows beside the position, before it is put into any language."""
    prompt = insight.prompt(game)
    view: dict[str, Any] = {
        "prompt": None,
        "moves": [],
        "actors": [],
        "pips": None,
        "forecast": None,
        "roll": None,
        "stops": [],
        "objectives": _objectives(game),
        **tabletop.stocks(game)._asdict(),
    }
    if prompt is None:
        return view
    allowances = insight.allowances(game)
    moves = [offer(game, move) for move in game.moves()]
    may_go_on = any(move.get("goes_on") for move in moves)
    acting = allowances if prompt.kind == "actions" else {}
    return view | {
        "prompt": prompt,
        "moves": moves,
        "actors": [_actor(game, who, each) for who, each in acting.items()],
        "pips": tabletop.four_and_one(allowances) if allowances else None,
        "forecast": _forecast(game),
        "roll": roll_on_the_table(game),
        "stops": [stop for stop in get_args(Stop) if may_go_on and stops_here(game, stop)],
    }


def worded(view: Mapping[str, Any], wording: Wording, names: Sequence[str]) -> dict[str, Any]:
    """A survey with its labels and sentences, ready for the page."""
    prompt = view["prompt"]

    def labelled(move: dict[str, Any]) -> dict[str, Any]:
        return move | {
            "label": wording.move(move["verb"], move["fields"], prompt, names, bare=True)
        }

    def explained(action: dict[str, Any]) -> dict[str, Any]:
        reason = action["why_not"]
        return action | {"why_not": reason and wording.obstacle(reason, action["id"])}

    return {
        **view,
        "prompt": prompt and {**prompt._asdict(), "text": wording.prompt(prompt, names)},
        "moves": list(map(labelled, view["moves"])),
        "actors": [a | {"actions": list(map(explained, a["actions"]))} for a in view["actors"]],
        "objectives": [
            each | {"parts": [{**p._asdict(), "text": wording.part(p)} for p in each["parts"]]}
            for each in view["objectives"]
        ],
    }


def describe(game: Game, wording: Wording, names: Sequence[str]) -> dict[str, Any]:
    return worded(survey(game), wording, names)


def _actor(game: Game, who: CharacterId, allowance: insight.Allowance) -> dict[str, Any]:
    actions = [action._asdict() for action in tabletop.actions_in_view(game, who)]
    reach = {place: ways[0].places for place, ways in insight.routes(game, who).items()}
    return {"id": who, **allowance._asdict(), "actions": actions, "reach": reach}


def _objectives(game: Game) -> list[dict[str, Any]]:
    done, progress = tabletop.completed(game), insight.progress(game)
    return [{"id": name, "done": name in done, "parts": progress[name]} for name in progress]


def _forecast(game: Game) -> dict[str, Any]:
    forecast = odds.forecast(game)
    return {
        "skies_darken": forecast.skies_darken,
        "shadow_cards": forecast.shadow_cards,
        "next_cards": [card._asdict() for card in forecast.next_cards],
        "havens": {haven: threat._asdict() for haven, threat in forecast.havens.items()},
        **standing_risks(game),
    }
