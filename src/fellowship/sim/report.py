"""A study's findings as one HTML page, which runs no script and fetches nothing."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib import metadata, resources
from typing import Final

from fellowship import insight
from fellowship.sim import captions, plots
from fellowship.sim.effects import Effect
from fellowship.sim.findings import Effects, Findings
from fellowship.sim.intervals import Estimate
from fellowship.sim.tally import Comparison, Tally, Totals

KEY: Final = '<span class="key won"></span> won games <span class="key lost"></span> lost games'


def report(findings: Findings, timings: bool) -> str:
    first, is_grid = findings.cells[0], findings.study.is_grid
    effects = zip(captions.letters(first), findings.effects(), strict=False)
    parts = [_grid(findings)] if is_grid else []
    parts += [_effects(letter, found) for letter, found in effects]
    cells = [_cell(totals, timings) for totals in findings.cells]
    if is_grid:
        parts += [
            f"<details><summary>{captions.place(cell[0])}, in full</summary>{html}</details>"
            for cell, html in zip(findings.study.cells, cells, strict=True)
        ]
    else:
        parts = cells + parts
    bots = escape(" against ".join(dict.fromkeys(tally.entrant.bot for tally in first.tallies)))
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
<header><h1>Fellowship simulation</h1><p>{captions.seeds(first)}</p></header>
<main>{"".join(parts)}</main>
<footer>A win rate’s interval is Wilson’s, at 95%. A change that is drawn in grey may be none at
all. A game’s cause of loss is what took its last hope.
Played by Fellowship {metadata.version("fellowship")}.</footer>
</body>
</html>
"""


def _cell(totals: Totals, timings: bool) -> str:
    sections = "\n".join(
        _entrant(letter, tally, totals.tallies, timings)
        for letter, tally in zip(captions.letters(totals), totals.tallies, strict=True)
    )
    comparison = _comparison(totals.comparison) if totals.comparison else ""
    return f'{comparison}<div class="entrants">{sections}</div>'


def _grid(findings: Findings) -> str:
    letters = captions.letters(findings.cells[0])
    sides = zip(*(totals.tallies for totals in findings.cells), strict=True)
    rates = "".join(_rates(*side) for side in zip(letters, sides, strict=True))
    steps = [(captions.step(step), step.win_rate) for step in findings.steps]
    gains = captions.gains(findings)
    return f"""{rates}<section><h2>{letters[0]}What each step costs</h2>
<p class="note">The change in win rate, in points, on the same seeds.</p>
{_changes("Step", steps)}</section>
{f"<section><h2>B less A</h2>{_changes('Set-up', gains)}</section>" if gains else ""}"""


def _rates(letter: str, tallies: Sequence[Tally]) -> str:
    entrant, games = tallies[0].entrant, captions.counted(tallies[0].games, "game")
    table = _table(
        ("Set-up", plots.axis("0", "50", "100%"), "Win rate", "95% interval"),
        (
            (
                captions.place(tally.entrant),
                plots.rate(tally.win_rate),
                *(f"{tally.win_rate.value:.1%}", captions.interval(tally.win_rate)),
            )
            for tally in tallies
        ),
    )
    return f"""<section><h2>{letter}{escape(entrant.bot)}</h2>
<p>{games} of each set-up, with {escape(captions.cards_of(entrant))}</p>{table}</section>"""


def _changes(title: str, rows: Sequence[tuple[str, Estimate | None]], reach: int = 0) -> str:
    reach = reach or plots.reach_of(change for _, change in rows)
    return _table(
        (title, plots.axis(f"−{reach}", "0", f"+{reach}"), "Points", "95% interval"),
        ((name, plots.change(each, reach), *captions.points(each)) for name, each in rows),
    )


def _effects(letter: str, found: Effects) -> str:
    reach = plots.reach_of(each.change for rows in found.values() for each in rows)
    tables = "".join(
        f"<h3>{kind.capitalize()}</h3>"
        + _changes("Card", [(_card(each), each.change) for each in rows], reach)
        for kind, rows in found.items()
        if any(each.change for each in rows)
    )
    return f"""<section><h2>{letter}Effects on winning</h2>
<p class="note">{captions.about_effects(found)}</p>{tables}</section>"""


def _card(effect: Effect) -> str:
    who = insight.characters_needed().get(effect.card)
    return captions.name(effect.card) + (f"\nneeds {captions.name(who)}" if who else "")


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
        f'<tr><th scope="row">{_named(name)}</th><td>{"</td><td>".join(cells)}</td></tr>'
        for name, *cells in rows
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _named(text: str) -> str:
    """Its second line is a note."""
    name, _, note = escape(text).partition("\n")
    return f"{name} <small>{note}</small>" if note else name
