"""What each card says. Its figures come from the engine's own card, so the two cannot drift."""

from typing import Any, Final, NamedTuple

import fellowship.cards  # noqa: F401 - puts the cards in the box
from fellowship.cards.objectives.kinds import Deed
from fellowship.cards.objectives.ordeal import HOPE_COST, ORDEAL_DICE
from fellowship.content.decks import DARKENINGS, LINE_CARDS, REGION_CARDS
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.actions import CAPTURE_COST
from fellowship.engine.draw import DARKENING_TROOPS, SEEN_HOPE
from fellowship.engine.plugs import (
    CHARACTERS,
    EVENT_CARDS,
    OBJECTIVES,
    SPECIAL_SHADOW_CARDS,
    Character,
    Objective,
)
from fellowship.engine.shadow import DEPLOYED_NAZGUL
from fellowship.text.catalogue import Catalogue

Paragraphs = list[tuple[str, str]]

_BOX: Final = CHARACTERS | EVENT_CARDS | OBJECTIVES | SPECIAL_SHADOW_CARDS


class CardText(NamedTuple):
    title: str
    text: Paragraphs  # each a heading, which may be empty, and what stands under it


class _SoloWords:
    """A catalogue in which `card-solo-x` stands in for `card-x`, wherever there is one."""

    def __init__(self, words: Catalogue) -> None:
        self._words = words
        self.name, self.has, self.entry = words.name, words.has, words.entry

    def text(self, key: str, /, **args: Any) -> str:
        solo = key.replace("card-", "card-solo-", 1)
        return self._words.text(solo if self.has(solo) else key, **args)


_Words = Catalogue | _SoloWords


def card_text(words: Catalogue, card: str, *, solo: bool = False) -> CardText:
    """The card as it is played, by several or `solo`. Raises KeyError if there is no such card."""
    return CardText(words.name(card), _paragraphs(_SoloWords(words) if solo else words, card))


def figures_of(card: str) -> dict[str, Any]:
    """The numbers and prices that a card's class names, which its messages use by those names."""
    figures = {
        name: value
        for name, value in vars(type(_BOX[card])).items()
        if type(value) is int or name.endswith("_price")
    }
    return figures | {ability.id: ability.cost for ability in getattr(_BOX[card], "at_rolls", ())}


def powers_of(words: _Words, character: str) -> list[str]:
    """The ids of what a character's card lists, in its order."""
    return [attribute.id.name for attribute in words.entry(f"card-{character}").attributes]


def _paragraphs(words: _Words, card: str) -> Paragraphs:
    def said(heading: str, key: str, **args: Any) -> tuple[str, str]:
        return words.name(heading), words.text(key, **args)

    if card in CHARACTERS:
        return _character(words, CHARACTERS[card])
    if card in OBJECTIVES:
        return _objective(words, OBJECTIVES[card])
    if card in REGION_CARDS:
        return [("", words.text("card-region", **REGION_CARDS[card]._asdict()))]
    if card in LINE_CARDS:
        line, location, order = LINE_CARDS[card]
        return [
            said("advance", "card-advance", line=line),
            said("reinforce", "card-reinforce", location=location),
            said(order, f"card-order-{order}", count=DEPLOYED_NAZGUL),
        ]
    if card in DARKENINGS:
        figures = {"hope": SEEN_HOPE, "count": DARKENING_TROOPS, "location": DARKENINGS[card]}
        steps = ("threat", "eye", "troops", "shuffle")
        return [
            (f"{number}", words.text(f"card-darkening.{step}", **figures))
            for number, step in enumerate(steps, 1)
        ]
    effect = words.text(f"card-{card}", **figures_of(card))
    if event := EVENT_CARDS.get(card):
        when = "rolls" if event.during_rolls else "actions" if event.actions_phase_only else "any"
        return [(words.text(f"card-timing.{when}"), effect)]
    return [("", effect)]


def _character(words: _Words, character: Character) -> Paragraphs:
    figures = {"army": character.musters_free, **figures_of(character.id)}
    powers = [
        (
            words.name(power),
            words.text(
                f"card-{character.id}.{power}",
                cost=ABILITIES[power].cost if power in ABILITIES else (),
                **figures,
            ),
        )
        for power in powers_of(words, character.id)
    ]
    return [*powers, (words.text("card-heading.start"), words.name(character.start))]


def _objective(words: _Words, objective: Objective) -> Paragraphs:
    key, figures = f"card-{objective.id}", _figures(objective)

    def own(part: str) -> list[str]:
        return [words.text(f"{key}.{part}", **figures)] if words.has(f"{key}.{part}") else []

    def given(value: object, key: str, **args: Any) -> list[str]:
        return [words.text(key, **args)] if value else []

    setup = [
        *given(objective.needs, "card-needs", character=objective.needs),
        *own("setup"),
        *given(objective.held, "card-held", troops=objective.held),
        *(
            words.text("card-extra-shadow", count=count, location=location)
            for location, count in objective.extra_shadow.items()
        ),
    ]
    tokens = objective.reward_tokens
    reward = [
        *given(objective.held, "card-held-return"),
        *(
            words.text("card-reward-tokens", symbol=symbol, count=tokens.count(symbol))
            for symbol in dict.fromkeys(tokens)
        ),
        *own("reward"),
        *given(objective.reward_hope, "card-reward-hope", count=objective.reward_hope),
    ]
    sections = {"setup": setup, "goal": own("goal"), "rule": own("rule"), "reward": reward}
    return [
        (words.text(f"card-heading.{heading}"), " ".join(sentences))
        for heading, sentences in sections.items()
        if sentences
    ]


def _figures(objective: Objective) -> dict[str, Any]:
    """All that the objective holds as data, by the names that its messages use."""
    figures: dict[str, Any] = {"capture": CAPTURE_COST, "dice": ORDEAL_DICE, **HOPE_COST}
    if objective.needs:  # what a reward does to a character can be on their own card
        figures |= figures_of(objective.needs)
    figures |= figures_of(objective.id)
    if isinstance(objective, Deed):
        figures |= {"cost": objective.cost, "location": objective.location}
    troops: list[str] = []
    for condition in getattr(objective, "conditions", ()):
        fields = vars(condition)
        if "army" in fields and "count" in fields:
            troops += [fields["army"]] * fields["count"]
        elif need := fields.get("need") or fields.get("count"):
            figures["count"] = need
    return figures | {"troops": troops}
