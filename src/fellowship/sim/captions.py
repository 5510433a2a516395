"""The sentences that the terminal's summary and the HTML report share."""

from typing import Final

from fellowship.history import label
from fellowship.sim.effects import FEWEST
from fellowship.sim.findings import Effects, Findings, Step
from fellowship.sim.intervals import Estimate
from fellowship.sim.playing import FINAL_SEARCH, Entrant
from fellowship.sim.tally import Comparison, Tally, Totals
from fellowship.text import wording

SIGNIFICANT: Final = 0.05
LETTERS: Final = "AB"
LONGEST_NAME: Final = 200


def name(subject: str) -> str:
    text = "The final search" if subject == FINAL_SEARCH else wording("en").name(subject)
    return text[:1].upper() + text[1:]


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def seeds(totals: Totals) -> str:
    last = totals.seed + totals.tallies[0].games - 1
    return f"Seed {last}" if last == totals.seed else f"Seeds {totals.seed} to {last}"


def letters(totals: Totals) -> list[str]:
    """What stands before each entrant's name."""
    return [f"{letter}: " for letter in LETTERS] if totals.comparison else [""]


def place(entrant: Entrant) -> str:
    return f"{counted(entrant.setup.players or 0, 'player')}, {entrant.setup.difficulty}"


def setup_of(entrant: Entrant) -> str:
    return f"{place(entrant)}, {cards_of(entrant)}"


def cards_of(entrant: Entrant) -> str:
    setup = entrant.setup
    if entrant.start:
        return f"from {label(entrant.start.name, LONGEST_NAME)}"
    parts = [name(setup.scenario)] if setup.scenario else []
    if setup.objectives is not None:
        parts.append("chosen objectives")
    elif not setup.scenario:
        parts.append("random objectives")
    if setup.characters:
        parts.append(" / ".join(", ".join(map(name, seat)) for seat in setup.characters))
    if entrant.held:
        parts.append(f"always {' and '.join(map(name, entrant.held))}")
    return ", ".join(parts)


def step(taken: Step) -> str:
    before, after = taken.before.setup, taken.after.setup
    if before.players == after.players:
        return f"{place(taken.before)} to {after.difficulty}"
    return f"{before.players} to {place(taken.after)}"


def gains(findings: Findings) -> list[tuple[str, Estimate]]:
    """B less A, in each set-up of a grid."""
    return [
        (place(totals.tallies[0].entrant), totals.comparison.gain)
        for totals in findings.cells
        if totals.comparison
    ]


def points(change: Estimate | None) -> tuple[str, str]:
    """A change in win rate, and its interval."""
    if not change:
        return "?", "too few games"
    value, low, high = (f"{figure * 100:+z.1f}" for figure in change)
    return value, f"{low} to {high}"


def about_effects(found: Effects) -> str:
    rows = [effect for kind in found.values() for effect in kind]
    if not rows:
        return "Every game had the same characters and objectives, so none shows an effect."
    if not any(effect.change for effect in rows):
        return (
            f"These games are too few to show effects: that takes {FEWEST} wins and {FEWEST} "
            "losses at the least, and some hundreds of games."
        )
    return (
        "An effect is the change in win rate, in points, when the card takes the place of an "
        "average other. An objective's is apart from that of the character it needs, and a "
        "character's from that of the objective. One interval in twenty misses by chance."
    )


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
