"""The board, the tracks, the hands, the objectives and the forecast."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Final

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from fellowship import insight, odds
from fellowship.cli.terminal.screen import Flow
from fellowship.cli.terminal.view import COLOURS, EYE, HAVEN, SHADOW, SPACE, STRONGHOLD, View
from fellowship.content.board import LOCATIONS_IN, REGIONS
from fellowship.content.figures import MOST_HOPE
from fellowship.content.ids import ARMIES
from fellowship.insight import Part, tabletop

BOARD_WIDTH: Final = 80
LOW_HOPE: Final = 2
LIKELIEST_CARDS: Final = 5


def heading(title: str) -> Rule:
    return Rule(Text(title, "bold"), style="dim", align="left")


def indented(block: RenderableType) -> Padding:
    return Padding(block, (0, 0, 0, 2), expand=False)


def board(view: View) -> RenderableType:
    """Every region, with those of its places where something stands."""
    state = view.state
    grid = Table.grid(padding=(0, 1), expand=True)
    grid.add_column(no_wrap=True)
    grid.add_column(ratio=1)
    for region in REGIONS:
        places = [
            SPACE.join([view.place(at), *view.pieces(at)])
            for at in LOCATIONS_IN[region]
            if view.pieces(at) or at in state.havens or at in state.strongholds
        ]
        name = Text(
            view.words.name(region), "bold reverse" if region == state.frodo_region else "bold"
        )
        grid.add_row(SPACE.join([name, *view.watchers(region)]), Flow(places))
    return Group(heading(view.say("heading.board")), grid, _legend(view))


def _legend(view: View) -> Flow:
    signs = {
        "haven": HAVEN,
        "stronghold": STRONGHOLD,
        "shadow": Text(SHADOW, "red"),
        "nazgul": Text("N", "magenta"),
        "eye": EYE,
    }
    meanings = [(sign, view.words.name(thing)) for thing, sign in signs.items()]
    meanings += [(Text(view.say(f"army.{a}"), COLOURS[a]), view.words.name(a)) for a in ARMIES]
    return Flow([Text.assemble(sign, " ", (name, "dim")) for sign, name in meanings], "  ")


def tracks(view: View) -> Flow:
    state, stocks = view.state, tabletop.stocks(view.game)
    hope = Text.assemble(
        f"{view.words.name('hope')} {state.hope} ",
        ("♥" * state.hope, "bold red" if state.hope <= LOW_HOPE else "yellow"),
        ("·" * (MOST_HOPE - state.hope), "dim"),
    )
    return Flow(
        [
            hope,
            Text(view.say("track.threat", rate=state.threat_rate)),
            Text.assemble(EYE, " ", view.words.name(state.eye)),
            Text(view.say("track.deck", count=stocks.player_cards)),
            Text(view.say("track.supply", count=stocks.supply["shadow"])),
        ]
    )


def hand(view: View, seat: int) -> Flow:
    state = view.state
    items = [view.card(card) for card in state.hands[seat]] or [Text(view.say("no-cards"), "dim")]
    items += [
        Text(view.say("tokens", symbol=symbol, count=count), COLOURS[symbol])
        for symbol, count in Counter(state.tokens[seat]).items()
    ]
    owner = view.say("hand") if len(state.seats) == 1 else view.player(seat)
    items[0] = Text.assemble((f"{owner}: ", "bold"), items[0])
    return Flow(items, indent=2)


def hands(view: View) -> RenderableType:
    state, rows = view.state, list[RenderableType]()
    for seat, characters in enumerate(state.seats):
        whereabouts = [
            view.say("whereabouts", who=who, location=state.where[who])
            if who in state.where
            else view.say("away", who=who)
            for who in characters
        ]
        rows += [hand(view, seat), indented(Flow(Text(each, "dim") for each in whereabouts))]
    return Group(heading(view.say("heading.hands")), *rows)


def _ways(parts: Iterable[Part]) -> list[list[Part]]:
    return [list(way) for _, way in groupby(parts, lambda part: part.way)]


def _title(view: View, objective: str) -> Text:
    done = objective in tabletop.completed(view.game)
    return Text(f"{'✓' if done else '○'} {view.words.name(objective)}", "green" if done else "")


def objectives_in_brief(view: View) -> Flow:
    items = []
    for name, parts in insight.progress(view.game).items():
        tallies = [(sum(p.have >= p.need for p in way), len(way)) for way in _ways(parts)]
        met, asked = max(tallies, key=lambda tally: tally[0] / tally[1], default=(0, 1))
        tally = "" if name in tabletop.completed(view.game) else f" {met}/{asked}"
        items.append(Text.assemble(_title(view, name), (tally, "dim")))
    return Flow(items, "   ")


def situation(view: View) -> RenderableType:
    """All that a turn is planned from, for a reader who has not seen the game."""
    return Group(board(view), hands(view), "", objectives_in_brief(view), tracks(view), "")


def objectives(view: View) -> RenderableType:
    rows: list[RenderableType] = [heading(view.say("heading.objectives"))]
    for name, parts in insight.progress(view.game).items():
        rows.append(_title(view, name))
        for number, way in enumerate(_ways(() if name in tabletop.completed(view.game) else parts)):
            items = [
                Text(f"✓ {view.words.part(part)}", "green")
                if part.have >= part.need
                else Text(f"□ {view.words.part(part)}", "dim")
                for part in way
            ]
            if number:
                items[0] = Text.assemble(f"{view.say('or')} ", items[0])
            rows.append(indented(Flow(items, "  ")))
    return Group(*rows)


def overview(view: View) -> RenderableType:
    """Everything at once, for a large terminal."""
    grid = Table.grid(padding=(0, 2), expand=True)
    grid.add_column(width=BOARD_WIDTH)
    grid.add_column(ratio=1)
    others = [seat for seat in range(view.chronicle.players) if seat != view.state.player]
    grid.add_row(Group(board(view), "", *(hand(view, seat) for seat in others)), objectives(view))
    return grid


def warnings(view: View, forecast: odds.Forecast) -> list[Text]:
    """The havens that the very next shadow card may take."""
    return [
        Text(
            view.say("forecast.falls", haven=at, chance=view.percent(threat.next_card)), "bold red"
        )
        for at, threat in forecast.havens.items()
        if threat.next_card
    ]


def forecast(view: View) -> RenderableType:
    ahead = odds.forecast(view.game)
    rows: list[RenderableType] = [
        heading(view.say("heading.forecast")),
        view.say("forecast.darkens", chance=view.percent(ahead.skies_darken)),
        view.say("forecast.cards", count=ahead.shadow_cards),
        Text.assemble(view.say("forecast.search"), " ", view.odds(odds.search(view.game))),
        *warnings(view, ahead),
    ]
    for haven, threat in ahead.havens.items():
        if not threat.next_card:
            key = "after-darkening" if threat.needs_darkening else "later"
            rows.append(
                Text(view.say(f"forecast.{key}", haven=haven, count=threat.cards), "yellow")
            )
    rows.append(view.say("forecast.likeliest", count=len(ahead.next_cards)))
    rows += [
        f"{view.percent(card.chance):>6} {view.words.name(card.card)}"
        for card in ahead.next_cards[:LIKELIEST_CARDS]
    ]
    return Group(*rows)
