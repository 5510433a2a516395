"""What has happened: a move's events, the log, and the ending."""

from collections.abc import Iterator
from typing import Final

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from fellowship import coach, insight
from fellowship.cli.advice import lines_of, listed
from fellowship.cli.terminal.panels import heading, indented, objectives_in_brief
from fellowship.cli.terminal.screen import hanging
from fellowship.cli.terminal.view import View
from fellowship.content.figures import MOST_HOPE
from fellowship.history import EDIT, turns_begun
from fellowship.table.consent import effects_of

BARS: Final = " ▁▂▃▄▅▆▇█"
STYLES: Final = {
    "hope_lost": "bold red",
    "haven_fell": "bold red",
    "skies_darkened": "bold red",
    "troops_lost": "red",
    "hope_gained": "bold green",
    "captured": "bold green",
    "objective_completed": "bold green",
    "shadow_card_flipped": "magenta",
    "roll_began": "yellow",
    "roll_ended": "yellow",
    "game_ended": "bold",
}


def told(view: View, since: int) -> Iterator[RenderableType]:
    for moment, entry in enumerate(view.chronicle.entries[since:], since + 1):
        if entry["verb"] == EDIT:
            yield indented(view.say("edited"))
        for event in entry["events"]:
            if not (sentence := view.words.event(event, view.chronicle.names_at(moment))):
                continue
            if event["kind"] == "turn_began":
                yield heading(sentence.removesuffix("."))
            else:
                yield indented(Text(sentence, STYLES.get(event["kind"], "")))


def plan_told(view: View, plan: coach.Advice) -> Iterator[RenderableType]:
    """What the computer means to do, and why. Merely going on is no plan."""
    steps = [step for step in plan["steps"] if not step["goes_on"]]
    if any(step["opens"] or step["causes"] for step in steps):
        player = view.state.player
        name = view.player(player if player in view.chronicle.computers else steps[0]["seat"] or 0)
        grid = hanging("\n".join(listed(lines_of(view, steps), view.words)), "cyan")
        yield Group(Text(view.words.text("partner-plan", name=name), "bold"), grid)


def step_told(view: View, step: coach.Step, key: str) -> RenderableType:
    """A step that the computer holds back until people have had their say."""
    words, (shown,) = view.words, coach.for_a_screen([step])
    label = " · ".join(each[words.language] for each in (shown["label"], *shown["details"]))
    trial = insight.Trial(view.game, *step["moves"])
    effects = () if step["goes_on"] else effects_of(view.game, trial, words, view.chronicle.names)
    asker = Text(words.text(key, name=view.player(step["seat"] or 0)), "bold yellow")
    return Group(asker, indented(Text(label, "bold")), *map(indented, effects))


def _turn_starts(view: View) -> list[int]:
    """The number of each entry in which a turn began."""
    entries = view.chronicle.entries
    return [number for number, entry in enumerate(entries) for _ in range(turns_begun([entry]))]


def log(view: View, turns: int) -> list[RenderableType]:
    """This turn and so many before it."""
    since = [0, *_turn_starts(view)][-turns - 1 :][0]
    return list(told(view, since)) or [view.say("log-empty")]


def ending(view: View) -> RenderableType:
    chronicle, outcome = view.chronicle, view.game.outcome or ""
    colour = "green" if outcome == "won" else "red"
    positions, starts = chronicle.positions(), _turn_starts(view)
    hopes = [positions[moment]["hope"] for moment in (0, *(n + 1 for n in starts), -1)]
    chart = "".join(BARS[hope * (len(BARS) - 1) // MOST_HOPE] for hope in hopes)
    rows = Group(
        Text(view.say(f"ending.{outcome}"), "bold"),
        "",
        view.say("ending.figures", turns=len(starts) + 1, hope=view.state.hope),
        Text.assemble(view.say("ending.chart"), " ", (chart, "yellow")),
        objectives_in_brief(view),
    )
    title = Text(view.words.name(outcome), f"bold {colour}")
    return Panel(rows, title=title, border_style=colour, padding=(1, 2))
