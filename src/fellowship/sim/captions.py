"""The sentences that the terminal's summary and the HTML report share."""

from typing import Final

from fellowship.sim.intervals import Estimate
from fellowship.sim.playing import FINAL_SEARCH, Entrant
from fellowship.sim.tally import Comparison, Tally, Totals
from fellowship.text import wording

SIGNIFICANT: Final = 0.05
LETTERS: Final = "AB"


def name(subject: str) -> str:
    text = "The final search" if subject == FINAL_SEARCH else wording("en").name(subject)
    return text[:1].upper() + text[1:]


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def seeds(totals: Totals) -> str:
    last = totals.seed + totals.tallies[0].games - 1
    return f"Seed {last}" if last == totals.seed else f"Seeds {totals.seed} to {last}"


def setup_of(entrant: Entrant) -> str:
    setup = entrant.setup
    parts = [counted(setup.players or 0, "player"), setup.difficulty]
    if setup.scenario:
        parts.append(name(setup.scenario))
    if setup.objectives is not None:
        parts.append("chosen objectives")
    elif not setup.scenario:
        parts.append("random objectives")
    if setup.characters:
        parts.append(" / ".join(", ".join(map(name, seat)) for seat in setup.characters))
    return ", ".join(parts)


def interval(rate: Estimate) -> str:
    return f"{rate.low:.1%} to {rate.high:.1%}"


def cpu_time(tally: Tally) -> str:
    return f"{tally.cpu_seconds_per_turn:.3g} s"


def verdict(comparison: Comparison) -> str:
    first, second, p = comparison.only_first, comparison.only_second, comparison.p_value
    if p >= SIGNIFICANT:
        finding = "These games do not show that either wins more"
    else:
        finding = f"{LETTERS[second > first]} wins more"
    return f"{finding}: A alone won {counted(first, 'seed')} and B alone {second:,} (p = {p:.2g})."


def differences(comparison: Comparison) -> list[tuple[str, str, str]]:
    """B less A: each measure's name, its difference and the interval of that."""
    measures = {
        "win_rate": ("Win rate, in points", 100),
        "objectives_completed": ("Objectives a game", 1),
        "turns": ("Turns a game", 1),
    }
    rows = []
    for measure, estimate in comparison.differences.items():
        if estimate:
            title, scale = measures[measure]
            value, low, high = (f"{figure * scale:+.2f}" for figure in estimate)
            rows.append((title, value, f"{low} to {high}"))
    return rows
