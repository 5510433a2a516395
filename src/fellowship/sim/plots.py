"""The report's plots, as inline SVG. The style sheet colours them; lengths are in per cent."""

from collections import Counter
from collections.abc import Iterable
from math import ceil
from typing import Final

from fellowship.sim.intervals import Estimate

TICKS: Final = 12  # at most, along the histogram
COLUMN_HEIGHT: Final = 110
HEADROOM: Final = 18


def bar(share: float, won_share: float = 0) -> str:
    """A table cell's bar. Its figure stands beside it, so a screen reader skips it."""
    return (
        '<svg class="bar" height="12" aria-hidden="true">'
        '<rect class="track" width="100%" height="12"/>'
        f'<rect class="lost" width="{share:.2%}" height="12"/>'
        f'<rect class="won" width="{won_share:.2%}" height="12"/></svg>'
    )


def rate_scale(rate: Estimate) -> str:
    """A win rate and its interval, on a scale from none to all."""
    ticks = "".join(
        f'<line x1="{at}%" x2="{at}%" y1="20" y2="26"/>'
        f'<text x="{at}%" y="40" text-anchor="{anchor}">{at}%</text>'
        for at, anchor in (
            (0, "start"),
            (25, "middle"),
            (50, "middle"),
            (75, "middle"),
            (100, "end"),
        )
    )
    return (
        '<svg height="44" aria-hidden="true">'
        '<rect class="track" y="6" width="100%" height="14"/>'
        f'<rect class="spread" x="{rate.low:.2%}" y="6" width="{rate.high - rate.low:.2%}" '
        f'height="14"/>{ticks}<circle class="won" cx="{rate.value:.2%}" cy="13" r="6"/></svg>'
    )


def axis(left: str, middle: str, right: str) -> str:
    """The heading of a column of intervals."""
    return (
        f'<svg class="axis" height="14" role="img" aria-label="From {left} to {right}">'
        f'<text y="12">{left}</text><text x="50%" y="12" text-anchor="middle">{middle}</text>'
        f'<text x="100%" y="12" text-anchor="end">{right}</text></svg>'
    )


def rate(estimate: Estimate) -> str:
    """A table cell's win rate and interval."""
    return _interval(estimate, "won")


def reach_of(changes: Iterable[Estimate | None]) -> int:
    """The points either way, in fives, that hold all these intervals."""
    widest = max((max(-each.low, each.high) for each in changes if each), default=0)
    return 5 * ceil(20 * widest) or 5


def change(estimate: Estimate | None, reach: int) -> str:
    """A table cell's change in win rate. It is coloured only if its interval leaves out zero."""
    if not estimate:
        return ""
    kind = "won" if estimate.low > 0 else "lost" if estimate.high < 0 else "unsure"
    return _interval(Estimate(*(0.5 + 50 * figure / reach for figure in estimate)), kind)


def _interval(at: Estimate, kind: str) -> str:
    return (
        '<svg class="interval" height="20" aria-hidden="true">'
        '<rect class="track" y="9.5" width="100%" height="1"/>'
        '<line x1="50%" x2="50%" y1="-4" y2="24"/>'
        f'<rect class="{kind}" x="{at.low:.2%}" y="8" width="{at.high - at.low:.2%}" height="4"/>'
        f'<circle class="{kind}" cx="{at.value:.2%}" cy="10" r="5"/></svg>'
    )


def histogram(games: Counter[int], wins: Counter[int], turns: range, tallest: int) -> str:
    """Games by their length, with the won ones at the foot of each column."""
    slot, floor = 1 / len(turns), HEADROOM + COLUMN_HEIGHT
    peak = games.most_common(1)[0][0]
    shapes = []
    for index, turn in enumerate(turns):
        middle = f'x="{(index + 0.5) * slot:.2%}" text-anchor="middle"'
        for kind, count in (("lost", games[turn]), ("won", wins[turn])):
            if height := COLUMN_HEIGHT * count / tallest:
                shapes.append(
                    f'<rect class="{kind}" x="{(index + 0.08) * slot:.2%}" y="{floor - height:.1f}"'
                    f' width="{0.84 * slot:.2%}" height="{height:.1f}">'
                    f"<title>Turn {turn}: {games[turn]:,} ended, {wins[turn]:,} won</title></rect>"
                )
        if turn == peak:
            top = floor - COLUMN_HEIGHT * games[turn] / tallest
            shapes.append(f'<text {middle} y="{top - 5:.1f}">{games[turn]:,}</text>')
        if turn % ceil(len(turns) / TICKS) == 0:
            shapes.append(f'<text {middle} y="{floor + 16}">{turn}</text>')
    return (
        f'<svg height="{floor + 20}" role="img" aria-label="Games ended in turns {min(games)} to '
        f'{max(games)}, most often in turn {peak}">{"".join(shapes)}'
        f'<line x2="100%" y1="{floor}" y2="{floor}"/></svg>'
    )
