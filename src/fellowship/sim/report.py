"""A run's totals as one HTML page, which runs no script and fetches nothing."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib import metadata, resources
from typing import Final

from fellowship.sim import captions, plots
from fellowship.sim.tally import Comparison, Tally, Totals

KEY: Final = '<span class="key won"></span> won games <span class="key lost"></span> lost games'


def report(totals: Totals, timings: bool) -> str:
    tallies, comparison = totals.tallies, totals.comparison
    letters = [f"{letter}: " for letter in captions.LETTERS] if comparison else [""]
    sections = "\n".join(
        _entrant(letter, tally, tallies, timings)
        for letter, tally in zip(letters, tallies, strict=True)
    )
    bots = escape(" against ".join(dict.fromkeys(tally.entrant.bot for tally in tallies)))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Fellowship simulation: {bots}</title>
<style>{resources.files(__package__).joinpath("report.css").read_text("utf-8")}</style>
</head>
<body>
<header><h1>Fellowship simulation</h1><p>{captions.seeds(totals)}</p></header>
{_comparison(comparison) if comparison else ""}
<main>{sections}</main>
<footer>A win rate’s interval is Wilson’s, at 95%. A game’s cause of loss is what took its last
hope. Played by Fellowship {metadata.version("fellowship")}.</footer>
</body>
</html>
"""


def _comparison(comparison: Comparison) -> str:
    table = _table(("B less A", "Difference", "95% interval"), captions.differences(comparison))
    return f"""<section><h2>On the same seeds</h2>
<p>{captions.verdict(comparison)} The test is McNemar’s, exact and two-sided.</p>
{table}</section>"""


def _entrant(letter: str, tally: Tally, everyone: Sequence[Tally], timings: bool) -> str:
    figures = {
        "Win rate": f"{tally.win_rate.value:.1%}",
        "Turns a game": f"{tally.mean_turns:.1f}",
        "Objectives a game": f"{tally.mean_completed:.2f}",
    } | ({"CPU a turn": captions.cpu_time(tally)} if timings else {})
    terms = "".join(f"<div><dt>{term}</dt><dd>{x}</dd></div>" for term, x in figures.items())
    # Both entrants' histograms have the same scales.
    turns = range(1, max(max(each.turns) for each in everyone) + 1)
    tallest = max(max(each.turns.values()) for each in everyone)
    return f"""<section class="entrant">
<h2>{letter}{escape(tally.entrant.bot)}</h2>
<p>{escape(captions.setup_of(tally.entrant))}</p>
<dl>{terms}</dl>
{plots.rate_scale(tally.win_rate)}
<p class="note">Won {tally.wins:,} of {captions.counted(tally.games, "game")};
95% interval {captions.interval(tally.win_rate)}</p>
<h3>The turn in which games ended</h3><p class="note">{KEY}</p>
{plots.histogram(tally.turns, tally.turns_in_wins, turns, tallest)}
<h3>Causes of loss</h3>
{_causes(tally)}
<h3>Objectives completed</h3><p class="note">{KEY}</p>
{_objectives(tally)}
</section>"""


def _causes(tally: Tally) -> str:
    lost = tally.games - tally.wins or 1
    return _table(
        ("Cause", "Share of losses", "Games lost", "Hope lost a game"),
        (
            (captions.name(cause), plots.bar(losses / lost), f"{losses:,}", f"{hope:.2f}")
            for cause, losses, hope in tally.causes()
        ),
    )


def _objectives(tally: Tally) -> str:
    return _table(
        ("Objective", "Share of deals", "Dealt", "Done", "In wins"),
        (
            (
                captions.name(objective),
                plots.bar(completed / dealt, in_wins / dealt),
                *(f"{count:,}" for count in (dealt, completed, in_wins)),
            )
            for objective, dealt, completed, in_wins in tally.objectives()
        ),
    )


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A row is its name, as text, and then its cells, as HTML."""
    head = "".join(f'<th scope="col">{title}</th>' for title in heading)
    body = "\n".join(
        f'<tr><th scope="row">{escape(name)}</th><td>{"</td><td>".join(cells)}</td></tr>'
        for name, *cells in rows
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
