"""A run's totals as plain text, for the terminal."""

from collections.abc import Iterable, Iterator, Sequence

from fellowship.sim import captions
from fellowship.sim.tally import Tally, Totals


def summary(totals: Totals, timings: bool) -> str:
    letters = [f"{letter}: " for letter in captions.LETTERS] if totals.comparison else [""]
    blocks = [
        block
        for letter, tally in zip(letters, totals.tallies, strict=True)
        for block in _blocks(letter, tally, timings)
    ]
    if comparison := totals.comparison:
        blocks.append(_table(("B less A", "", "95% interval"), captions.differences(comparison)))
        blocks.append(captions.verdict(comparison))
    return "\n\n".join((*blocks, f"{captions.seeds(totals)}."))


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
