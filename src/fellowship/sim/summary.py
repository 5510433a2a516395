"""A study's findings as plain text, for the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill

from fellowship.sim import captions
from fellowship.sim.findings import Effects, Findings
from fellowship.sim.tally import Tally, Totals


def summary(findings: Findings, timings: bool) -> str:
    first = findings.cells[0]
    blocks = list(_grid(findings, timings) if findings.study.is_grid else _cell(first, timings))
    for letter, found in zip(captions.letters(first), findings.effects(), strict=False):
        blocks += _effects(letter, found)
    return "\n\n".join((*blocks, f"{captions.seeds(first)}."))


def _cell(totals: Totals, timings: bool) -> Iterator[str]:
    for letter, tally in zip(captions.letters(totals), totals.tallies, strict=True):
        yield from _blocks(letter, tally, timings)
    if comparison := totals.comparison:
        yield _table(("B less A", "", "95% interval"), captions.differences(comparison))
        yield captions.verdict(comparison)


def _grid(findings: Findings, timings: bool) -> Iterator[str]:
    letters = captions.letters(findings.cells[0])
    for side, letter in enumerate(letters):
        tallies = [totals.tallies[side] for totals in findings.cells]
        entrant, games = tallies[0].entrant, captions.counted(tallies[0].games, "game")
        yield f"{letter}{entrant.bot}, with {captions.cards_of(entrant)}; {games} of each set-up"
        heading = ("Set-up", "Won", "Win rate", "95% interval", "Turns", "CPU a turn")
        yield _table(heading[: None if timings else -1], (_row(each, timings) for each in tallies))
    yield _table(
        (f"{letters[0]}Step", "Win rate, in points", "95% interval"),
        ((captions.step(step), *captions.points(step.win_rate)) for step in findings.steps),
    )
    if gains := captions.gains(findings):
        yield _table(
            ("B less A", "Win rate, in points", "95% interval"),
            ((place, *captions.points(gain)) for place, gain in gains),
        )


def _row(tally: Tally, timings: bool) -> tuple[str, ...]:
    rate = tally.win_rate
    return (
        captions.place(tally.entrant),
        *(f"{tally.wins:,}", f"{rate.value:.1%}", captions.interval(rate)),
        f"{tally.mean_turns:.1f}",
        *([captions.cpu_time(tally)] if timings else []),
    )


def _effects(letter: str, found: Effects) -> Iterator[str]:
    for kind, rows in found.items():
        if any(each.change for each in rows):
            yield _table(
                (f"{letter}{kind.capitalize()}", "Games", "Won", "Effect", "95% interval"),
                (
                    (captions.name(card), f"{games:,}", f"{wins / games:.0%}", *captions.points(x))
                    for card, games, wins, x in rows
                ),
            )
    yield fill(letter + captions.about_effects(found), 80)


def _blocks(letter: str, tally: Tally, timings: bool) -> Iterator[str]:
    rate = tally.win_rate
    yield (
        f"{letter}{tally.entrant.bot}, with {captions.setup_of(tally.entrant)}\n"
        f"Won {tally.wins:,} of {captions.counted(tally.games, 'game')}: {rate.value:.1%} "
        f"(95% interval {captions.interval(rate)})\n"
        f"A game averages {tally.mean_turns:.1f} turns and "
        f"{tally.mean_completed:.2f} objectives completed"
        + (f"\nCPU time a turn: {captions.cpu_time(tally)}" if timings else "")
    )
    if tally.hope_lost:
        yield _table(
            ("Cause", "Games lost", "Hope lost a game"),
            (
                (captions.name(cause), f"{losses:,}", f"{hope:.2f}")
                for cause, losses, hope in tally.causes()
            ),
        )
    yield _table(
        ("Objective", "Dealt", "Completed", "In wins"),
        (
            (captions.name(objective), *(f"{count:,}" for count in counts))
            for objective, *counts in tally.objectives()
        ),
    )


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heading, *rows]
    first, *others = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "   ".join((f"  {name:{first}}", *map(str.rjust, figures, others)))
        for name, *figures in lines
    )
