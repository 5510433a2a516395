"""The reference: every rule and card as an entry, and the entry that explains each id."""

import re
from functools import cache
from typing import Any, Final, NamedTuple

from fellowship.cards.objectives.ordeal import HOPE_COST, ORDEAL_DICE
from fellowship.content import figures
from fellowship.content.board import (
    BORDERS,
    LINES,
    LOCATIONS,
    LOCATIONS_IN,
    MUSTERS,
    PATHS,
    PRINTED_HAVENS,
    PRINTED_STRONGHOLDS,
    REGIONS,
)
from fellowship.content.decks import DARKENINGS, LINE_CARDS, REGION_CARDS
from fellowship.content.ids import ARMIES, SHADOW, SYMBOLS
from fellowship.engine import actions, aftermath, anytime, battle, draw, search, shadow
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.moves import Move
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES, SPECIAL_SHADOW_CARDS
from fellowship.text import topics
from fellowship.text.cards import card_text, figures_of
from fellowship.text.catalogue import Catalogue


class Paragraph(NamedTuple):
    text: str
    ruling: bool = False  # it settles what the rulebook and the cards leave open
    heading: str = ""
    name: str = ""  # of its attribute, by which `rule-asked-<entry>` says what it answers


class Entry(NamedTuple):
    id: str
    section: str  # `rule-section-<section>` is its heading
    title: str
    paragraphs: list[Paragraph]
    related: list[str]


# These have no entry each: one rule explains a whole deck.
DECK_CARDS: Final = (*REGION_CARDS, *LINE_CARDS, *DARKENINGS)
_CARDS: Final[dict[str, tuple[str, dict[str, Any]]]] = {
    "characters": ("character", CHARACTERS),
    "events": ("any_time", EVENT_CARDS),
    "objectives": ("objective", OBJECTIVES),
    "special": ("shadow_card", SPECIAL_SHADOW_CARDS),
}
# What a card's file gives a name, a label or a question is explained by that card.
_WORDS_A_SUBJECT: Final = re.compile(r"(?:name|move|prompt)-(\w+)")
_FIGURES: Final = {
    "start_hope": figures.START_HOPE,
    "most_hope": figures.MOST_HOPE,
    "rates": ", ".join(map(str, figures.THREAT_RATES)),
    "seeded": figures.START_SHADOW_CARDS,
    "fallen": aftermath.FALLEN_HAVEN_HOPE,
    "hand": anytime.HAND_LIMIT,
    "capture": actions.CAPTURE_COST,
    "capture_hope": actions.CAPTURE_HOPE,
    "battle_dice": battle.MOST_BATTLE_DICE,
    "search_dice": search.MOST_SEARCH_DICE,
    "seen": draw.SEEN_HOPE,
    "darkening": draw.DARKENING_TROOPS,
    "deployed": shadow.DEPLOYED_NAZGUL,
    "dice": ORDEAL_DICE,
    **HOPE_COST,
}


def entries(words: Catalogue, *, solo: bool = False) -> list[Entry]:
    rules = [
        Entry(
            topic.id,
            section,
            words.text(f"rule-{topic.id}"),
            _paragraphs(words, f"rule-{topic.id}") + _table(words, topic.id),
            topic.related.split(),
        )
        for section, members in topics.RULES.items()
        for topic in members
    ]
    cards = [
        _card(words, card, section, rule, solo)
        for section, (rule, box) in _CARDS.items()
        for card in box
    ]
    return rules + cards


def entry_about(words: Catalogue, subject: str, *, solo: bool = False) -> Entry | None:
    """The entry that explains an id. A card of a deck gets one that is only its face."""
    if subject in DECK_CARDS:
        return card_face(words, subject, solo=solo)
    wanted = entry_index().get(subject)
    return next((entry for entry in entries(words, solo=solo) if entry.id == wanted), None)


def card_face(words: Catalogue, card: str, *, solo: bool = False) -> Entry:
    title, text = card_text(words, card, solo=solo)
    return Entry(card, "", title, [Paragraph(said, heading=heading) for heading, said in text], [])


def _card(words: Catalogue, card: str, section: str, rule: str, solo: bool) -> Entry:
    face = card_face(words, card, solo=solo)
    needed = OBJECTIVES[card].needs if card in OBJECTIVES else None
    needing = [objective.id for objective in OBJECTIVES.values() if objective.needs == card]
    related = [rule, *filter(None, [needed]), *needing, *topics.CARD_RULES.get(card, "").split()]
    notes = _paragraphs(words, f"rule-{card}", **figures_of(card))
    return Entry(card, section, face.title, face.paragraphs + notes, related)


def _paragraphs(words: Catalogue, key: str, **own: Any) -> list[Paragraph]:
    """A message's attributes are its paragraphs, and those named `ruling…` are rulings."""
    names = [each.id.name for each in words.entry(key).attributes] if words.has(key) else []
    quoted = _FIGURES | own
    return [
        Paragraph(words.text(f"{key}.{name}", **quoted), name.startswith("ruling"), name=name)
        for name in names
    ]


def _table(words: Catalogue, topic: str) -> list[Paragraph]:
    return [
        Paragraph(words.text(f"rule-row-{topic}", **row), heading=words.name(subject))
        for subject, row in _rows(topic)
    ]


def _rows(topic: str) -> list[tuple[str, dict[str, Any]]]:
    """What a topic takes from the box's own figures: the id that heads each row, and its values."""
    match topic:
        case "difficulty":
            return [(id, row._asdict()) for id, row in figures.DIFFICULTIES.items()]
        case "scenario":
            return [
                (id, {"objectives": row.objectives, "difficulties": row.difficulties})
                for id, row in figures.SCENARIOS.items()
            ]
        case "setup":
            return [("", {"players": n, **row._asdict()}) for n, row in figures.DEALS.items()]
        case "atlas":
            return [
                (region, {"locations": LOCATIONS_IN[region], "borders": BORDERS[region]})
                for region in REGIONS
            ]
        case "special_path":
            return [
                ("", {"origin": origin, "destination": to, "cost": toll})
                for origin in LOCATIONS
                for to, toll in PATHS[origin].items()
                if toll and origin < to
            ]
        case "haven":
            sites = {"haven": PRINTED_HAVENS, "stronghold": PRINTED_STRONGHOLDS}
            return [
                ("", {"site": site, "locations": [at for at in LOCATIONS if at in printed]})
                for site, printed in sites.items()
            ]
        case "muster":
            return [
                (army, {"locations": [at for at in MUSTERS if MUSTERS[at] == army]})
                for army in ARMIES
            ]
        case "supply":
            troops = [kind for kind in (SHADOW, *ARMIES) for _ in range(figures.PIECES[kind])]
            tokens = figures.PIECES[SYMBOLS[0]]
            return [("", {"troops": troops, "tokens": tokens, "nazgul": figures.NAZGUL})]
    return []


def subjects_of(move: Move, decision: str | None) -> list[str]:
    """What might explain a move that answers this kind of decision, the most telling first."""
    card, objective, character = map(move.fields.get, ("card", "objective", "character"))
    if move.verb in ABILITIES:
        subjects = [move.verb, card, objective, decision]
    else:
        subjects = [card, objective, character, move.verb, decision]
    return [subject for subject in subjects if subject]


@cache
def entry_index() -> dict[str, str]:
    """For each id that a player can meet, the entry that explains it."""
    index = dict.fromkeys((*LOCATIONS, *REGIONS), "map")
    index |= dict.fromkeys(LINES, "advance") | dict.fromkeys(LINE_CARDS, "shadow_card")
    index |= dict.fromkeys(REGION_CARDS, "symbol") | dict.fromkeys(DARKENINGS, "skies_darken")
    index |= dict.fromkeys(figures.DIFFICULTIES, "difficulty")
    index |= dict.fromkeys(figures.SCENARIOS, "scenario")
    for key, card in Catalogue("en").card_of.items():
        if worded := _WORDS_A_SUBJECT.fullmatch(key):
            index[worded[1]] = card
    for members in topics.RULES.values():
        for topic in members:
            index |= dict.fromkeys((topic.id, *topic.explains.split()), topic.id)
    return index | {card: card for _, box in _CARDS.values() for card in box}
