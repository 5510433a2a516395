"""Card text, rules and places, on request."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Final

from rich.console import Group, RenderableType
from rich.text import Text

from fellowship import Move, insight
from fellowship.cli.terminal.panels import heading, indented
from fellowship.cli.terminal.view import SPACE, View
from fellowship.content.board import LINES, LOCATIONS, LOCATIONS_IN, MUSTERS, PATHS, REGION_OF
from fellowship.content.decks import BACK_OF, DARKENINGS, REGION_CARDS
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES
from fellowship.typed import folded

CARDS: Final = (*CHARACTERS, *EVENT_CARDS, *OBJECTIVES, *REGION_CARDS, *DARKENINGS, *BACK_OF)


def look_up(view: View, query: str) -> RenderableType:
    subjects = (*LOCATIONS, *LOCATIONS_IN, *CARDS, *ABILITIES)
    index = {folded(name): each for each in subjects for name in (view.words.name(each), each)}
    index = {folded(entry.title): entry.id for entry in view.words.reference()} | index
    wanted = folded(query)
    holding = [name for name in index if wanted and f" {wanted}" in f" {name}"]
    # Of several that fit, the one in this game is meant: "frodo" is the character.
    holding.sort(key=lambda name: (name != wanted, index[name] not in view.state.where, len(name)))
    names = holding or get_close_matches(wanted, index, 1, 0.7)
    return (names and _page(view, index[names[0]])) or view.say("not-found", query=query)


def explain(view: View, move: Move) -> RenderableType:
    """The card or the rule behind a choice."""
    fields, prompt = move.fields, insight.prompt(view.game)
    subjects = [move.verb, fields.get("card"), fields.get("objective"), prompt and prompt.kind]
    if move.verb not in ABILITIES:
        subjects = [*subjects[1:3], fields.get("character"), move.verb, subjects[3]]
    pages = (_page(view, subject) for subject in subjects if subject)
    return next(filter(None, pages), view.say("not-found", query=move.text))


def _page(view: View, subject: str) -> RenderableType | None:
    if subject in LOCATIONS:
        return _location(view, subject)
    if subject in LOCATIONS_IN:
        title = heading(view.words.name(subject))
        return Group(title, *(_standing(view, at) for at in LOCATIONS_IN[subject]))
    if subject in CARDS:
        return _paragraphs(*view.words.card(subject))
    wanted = view.words.entry_for(subject) or subject
    if wanted in CARDS:
        return _paragraphs(*view.words.card(wanted))
    for entry in view.words.reference():
        if entry.id == wanted:
            ruling = view.say("ruling")
            return _paragraphs(
                entry.title, [(ruling if p.ruling else p.heading, p.text) for p in entry.paragraphs]
            )
    return None


def _paragraphs(title: str, paragraphs: Iterable[tuple[str, str]]) -> RenderableType:
    rows = (Text.assemble((f"{head}: " if head else "", "bold"), text) for head, text in paragraphs)
    return Group(heading(title), *rows)


def _standing(view: View, location: str) -> Text:
    return SPACE.join([view.place(location), *view.pieces(location)])


def _location(view: View, location: str) -> RenderableType:
    region = REGION_OF[location]
    where = SPACE.join([Text(view.words.name(region)), *view.watchers(region)])
    rows: list[RenderableType] = [Text(" · ").join([_standing(view, location), where])]
    if location in MUSTERS:
        rows.append(view.say("place.musters", army=MUSTERS[location]))
    rows.append(view.say("place.paths"))
    for to, toll in PATHS[location].items():
        price = Text(view.say("toll", cost=toll) if toll else "", "cyan")
        rows.append(indented(SPACE.join([_standing(view, to), price])))
    rows += [
        view.say("place.line", line=line, next=route[route.index(location) + 1])
        for line, route in LINES.items()
        if location in route[:-1]
    ]
    return Group(heading(view.words.name(location)), *rows)
