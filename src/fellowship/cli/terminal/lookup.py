"""Card text, rules and places, on request."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Final

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from fellowship import Move, insight
from fellowship.cli.terminal.panels import heading, indented
from fellowship.cli.terminal.view import SPACE, View
from fellowship.content.board import LINES, LOCATIONS, LOCATIONS_IN, MUSTERS, PATHS, REGION_OF
from fellowship.text.folding import folded
from fellowship.text.reference import entry_about, subjects_of
from fellowship.text.search import Match, search

OTHER_ANSWERS: Final = 2


def look_up(view: View, query: str) -> RenderableType:
    """A place as it stands in this game, or else the best answer in full and the next in brief."""
    if place := _place_called(view, folded(query)):
        return _location(view, place) if place in LOCATIONS else _region(view, place)
    matches = search(query, view.words.language)
    if not matches:
        return view.say("not-found", query=query)
    best, *others = matches
    page = _page(view, best.id, best.paragraph) or ""
    if not others:
        return page
    briefs = map(_brief, others[:OTHER_ANSWERS])
    return Group(page, heading(view.say("other-answers")), *briefs)


def explain(view: View, move: Move) -> RenderableType:
    """The card or the rule behind a choice."""
    prompt = insight.prompt(view.game)
    pages = (_page(view, each) for each in subjects_of(move, prompt.kind if prompt else None))
    return next(filter(None, pages), view.say("not-found", query=move.text))


def _place_called(view: View, wanted: str) -> str | None:
    """By its name, or by a part of it that no entry's title has: "doom", but not "haven"."""

    def holds(name: str) -> bool:
        return f" {wanted}" in f" {name}"

    places = (*LOCATIONS, *LOCATIONS_IN)
    named = {folded(name): at for at in places for name in (at, view.words.name(at))}
    names = get_close_matches(wanted, named, 1, 0.85)
    if not any(holds(folded(entry.title)) for entry in view.words.reference()):
        names += sorted(filter(holds, named), key=len)
    return named[names[0]] if names else None


def _page(view: View, subject: str, answer: int | None = None) -> RenderableType | None:
    """`answer` is the number of the paragraph that is to stand out."""
    entry = entry_about(view.words, subject, solo=view.chronicle.players == 1)
    if entry is None:
        return None
    rows = []
    for number, paragraph in enumerate(entry.paragraphs):
        head = view.say("ruling") if paragraph.ruling else paragraph.heading
        style = "yellow" if number == answer and len(entry.paragraphs) > 1 else ""
        rows.append(Text.assemble((head and f"{head}: ", "bold"), paragraph.text, style=style))
    return Group(heading(entry.title), *rows)


def _brief(match: Match) -> Text:
    return Text.assemble((f"? {match.title}", "bold cyan"), "  ", match.passage)


def _standing(view: View, location: str) -> Text:
    return SPACE.join([view.place(location), *view.pieces(location)])


def _region(view: View, region: str) -> RenderableType:
    places = (_standing(view, at) for at in LOCATIONS_IN[region])
    return Group(heading(view.words.name(region)), *places)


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


def commands(view: View, names: Iterable[str]) -> RenderableType:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold cyan", no_wrap=True)
    for key in ("number", "enter", "explain", "look-up", *names):
        spellings = ", ".join(view.say(f"command-{key}").split())
        grid.add_row(spellings.replace("_", " "), view.say(f"command-{key}.help"))
    return Group(heading(view.say("heading.help")), grid)
