"""The game as it stands: the decision, the turn, the objectives and what threatens."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from fellowship import insight, odds
from fellowship.content.ids import CharacterId
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.actions import BASIC_ACTIONS
from fellowship.engine.allowance import MAIN_ACTIONS, SIDE_ACTIONS
from fellowship.engine.plugs import OBJECTIVES
from fellowship.game import Game, state_of
from fellowship.table.stops import Stop, stops_here
from fellowship.text.phrasing import Wording
from fellowship.web.view.offers import offer
from fellowship.web.view.risks import roll_on_the_table, standing_risks
from fellowship.web.view.routes import goes_anywhere, routes


def survey(game: Game) -> dict[str, Any]:
    """All that the page shows beside the position, before it is put into any language."""
    state, prompt = state_of(game), insight.prompt(game)
    view: dict[str, Any] = {
        "prompt": None,
        "moves": [],
        "actors": [],
        "pips": None,
        "forecast": None,
        "roll": None,
        "stops": [],
        "objectives": _objectives(game),
        "supply": dict(state.supply),
        "player_cards": state.player_deck.size,
        "shadow_cards": sum(len(layer.cards) for layer in state.shadow_deck),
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
        "pips": _pips(allowances) if allowances else None,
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
    actions = [
        {
            "id": action,
            "card": _card_of(action, who),
            "travels": goes_anywhere(ABILITIES[action]),
            "why_not": reason,
        }
        for action, reason in insight.obstacles(game, who).items()
        # An objective's action is no option worth showing until its place is reached.
        if not (action in OBJECTIVES and reason in ("wrong_place", "no_actions_left"))
    ]
    reach = {place: ways[0].places for place, ways in routes(game, who).items()}
    return {"id": who, **allowance._asdict(), "actions": actions, "reach": reach}


def _card_of(action: str, who: CharacterId) -> str | None:
    """The card that an action is printed on."""
    if ABILITIES[action] in BASIC_ACTIONS:
        return None
    printed = (name for name, card in OBJECTIVES.items() if ABILITIES[action] in card.actions)
    return next(printed, who)


def _pips(allowances: Mapping[CharacterId, insight.Allowance]) -> dict[str, list[int]]:
    """4 + 1 as [left, of]. The four go to whoever has acted most and may take more than one."""
    busiest = sorted(allowances.values(), key=lambda each: -each.taken)
    main = next((each for each in busiest if each.taken + each.left > SIDE_ACTIONS), None)
    side = sum(min(each.left, SIDE_ACTIONS) for each in busiest if each is not main)
    return {"main": [main.left if main else 0, MAIN_ACTIONS], "side": [side, SIDE_ACTIONS]}


def _objectives(game: Game) -> list[dict[str, Any]]:
    done, progress = state_of(game).cast.done, insight.progress(game)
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
