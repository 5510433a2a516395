"""The game as it stands: the decision, the turn, the objectives and what threatens."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, cast

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from fellowship import Game, insight, odds
from fellowship.content.ids import CharacterId
from fellowship.insight import tabletop
from fellowship.text.phrasing import Wording
from fellowship.web.view.forecast import Forecast, forecast
from fellowship.web.view.offers import Offer, offer
from fellowship.web.view.risks import Odds, figures


@with_config(ConfigDict(extra="allow"))
class PromptFields(TypedDict, total=False):
    """Each step names its own fields. These are the ones that the page looks at."""

    dice: int
    seat: int


class Prompt(TypedDict):
    kind: str
    seat: int | None
    fields: PromptFields
    facts: Mapping[str, int]
    text: str


class Move(Offer):
    label: str


class Action(TypedDict):
    id: str
    card: str | None
    travels: bool
    why_not: str | None


class Actor(TypedDict):
    id: str
    taken: int
    left: int
    free: int
    free_travel: bool
    actions: list[Action]
    reach: dict[str, list[str]]  # the shortest route to each place within reach


class Part(TypedDict):
    kind: str
    have: int
    need: int
    places: Sequence[str]
    subject: str | None
    area: str | None
    way: int
    text: str


class Objective(TypedDict):
    id: str
    done: bool
    parts: list[Part]


class Dealing(TypedDict):
    """How far the set-up of a real table has come."""

    stage: Literal["seed", "back", "shuffle", "deal"]
    number: int
    of: int


class BattleAhead(TypedDict):
    location: str
    dice: int


class _Wordless(TypedDict):
    open_window: bool  # everybody's any-time plays lie beside the current player's moves
    dealing: Dealing | None
    battles: list[BattleAhead]  # that the shadow has yet to start for the card in hand
    pips: tabletop.Pips | None
    forecast: Forecast | None
    roll: Odds | None
    supply: dict[str, int]
    player_cards: int
    shadow_cards: int


class View(_Wordless):
    """All that the page shows beside the position, in one language."""

    prompt: Prompt | None
    moves: list[Move]
    actors: list[Actor]
    objectives: list[Objective]


class Survey(NamedTuple):
    """A view before it is put into any language."""

    prompt: insight.Prompt | None
    offers: list[Offer]
    actors: list[Actor]  # whose `why_not` are still keys
    progress: dict[str, list[insight.Part]]
    done: frozenset[str]
    wordless: _Wordless


def survey(game: Game) -> Survey:
    prompt, stocks = insight.prompt(game), tabletop.stocks(game)
    allowances = insight.allowances(game) if prompt else {}
    offers = [offer(game, move) for move in game.moves()]
    acting = allowances if prompt and prompt.kind == "actions" else {}
    actors = [_actor(game, who, each) for who, each in acting.items()]
    roll = odds.of_roll(game) if prompt else None
    deal = insight.dealing(game)
    wordless: _Wordless = {
        "open_window": insight.is_open_window(game),
        "dealing": Dealing(stage=deal.stage, number=deal.number, of=deal.of) if deal else None,
        "battles": [
            BattleAhead(location=at, dice=dice) for at, dice in insight.battles_to_come(game)
        ],
        "pips": tabletop.four_and_one(allowances) if allowances else None,
        "forecast": forecast(game) if prompt else None,
        "roll": figures(roll) if roll else None,
        "supply": stocks.supply,
        "player_cards": stocks.player_cards,
        "shadow_cards": stocks.shadow_cards,
    }
    progress, done = insight.progress(game), tabletop.completed(game)
    return Survey(prompt, offers, actors, progress, done, wordless)


def worded(seen: Survey, wording: Wording, names: Sequence[str]) -> View:
    def labelled(move: Offer) -> Move:
        label = wording.move(move["verb"], move["fields"], seen.prompt, names, bare=True)
        return {**move, "label": label}

    def explained(action: Action) -> Action:
        reason = action["why_not"]
        return {**action, "why_not": reason and wording.obstacle(reason, action["id"])}

    return {
        "prompt": _prompt(seen.prompt, wording, names) if seen.prompt else None,
        "moves": list(map(labelled, seen.offers)),
        "actors": [{**a, "actions": list(map(explained, a["actions"]))} for a in seen.actors],
        "objectives": [
            {"id": name, "done": name in seen.done, "parts": [_part(p, wording) for p in parts]}
            for name, parts in seen.progress.items()
        ],
        **seen.wordless,
    }


def describe(game: Game, wording: Wording, names: Sequence[str]) -> View:
    return worded(survey(game), wording, names)


def _prompt(prompt: insight.Prompt, wording: Wording, names: Sequence[str]) -> Prompt:
    return {
        "kind": prompt.kind,
        "seat": prompt.seat,
        "fields": cast(PromptFields, prompt.fields),
        "facts": prompt.facts,
        "text": wording.prompt(prompt, names),
    }


def _actor(game: Game, who: CharacterId, allowance: insight.Allowance) -> Actor:
    return {
        "id": who,
        "taken": allowance.taken,
        "left": allowance.left,
        "free": allowance.free,
        "free_travel": allowance.free_travel,
        "actions": [
            Action(id=id, card=card, travels=travels, why_not=why_not)
            for id, card, travels, why_not in tabletop.actions_in_view(game, who)
        ],
        "reach": {place: ways[0].places for place, ways in insight.routes(game, who).items()},
    }


def _part(part: insight.Part, wording: Wording) -> Part:
    return {
        "kind": part.kind,
        "have": part.have,
        "need": part.need,
        "places": part.places,
        "subject": part.subject,
        "area": part.area,
        "way": part.way,
        "text": wording.part(part),
    }
