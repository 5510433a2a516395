"""The model's working memory, its luck, and its judgement of a row."""

from typing import Final, NamedTuple

from fellowship.bots.judge import CERTAIN
from fellowship.bots.sight.atlas import Table
from fellowship.bots.sight.brief import Brief
from fellowship.bots.sight.features import describe
from fellowship.bots.sight.packing import HOPE
from fellowship.bots.sight.slots import COUNT
from fellowship.bots.training.model.tables import WIDTH, WON

FIRST_LAYER: Final = 64
SECOND_LAYER: Final = 32
SCORE: Final = 2  # the output after the network's two
OUTPUTS: Final = 3

# The desk's rows. The last four are pairs: one for each character who may act.
GAME, CHILD, TRIAL, LIKELY, CHOICE, BEST, MORROW = range(7)
LINE, ANCHOR, NEXT_LINE, NEXT_ANCHOR, ROWS = range(7, 16, 2)
# Its notes; from LUCK on, pairs too.
BEST_SCORE, PARENT, BONUS = range(3)
LUCK, IS_CUT, NEXT_RANK, NEXT_LUCK, NEXT_IS_CUT, NOTES = range(3, 14, 2)


class Desk(NamedTuple):
    brief: Brief
    rows: Table
    notes: Table
    seed: Table
    dwelling: Table  # three tables of places by places, for working out the marches
    features: Table
    one: Table
    two: Table
    outputs: Table
    # The network, with the scaling of its inputs and the hand-written score folded in.
    first: Table
    first_bias: Table
    second: Table
    second_bias: Table
    last: Table
    straight: Table


def pick(desk: Desk, count: int) -> int:
    """A random number below the count."""
    desk.seed[0] = desk.seed[0] * 48271 % 2147483647
    number: int = desk.seed[0] * count // 2147483647
    return number


def one_of(desk: Desk, choices: list[int]) -> int:
    """-1 if there is none."""
    return choices[pick(desk, len(choices))] if choices else -1


def copy(origin: Table, to: Table) -> Table:
    for i in range(WIDTH):
        to[i] = origin[i]
    return to


def _add(totals: Table, weights: Table, value: float, count: int) -> None:
    for i in range(count):
        totals[i] += value * weights[i]


def judge(desk: Desk, p: Table) -> float:
    """The row's score. Its features and all the outputs are left on the desk."""
    x, one, two, outputs = desk.features, desk.one, desk.two, desk.outputs
    for i in range(OUTPUTS):
        outputs[i] = CERTAIN if p[WON] else -CERTAIN if p[HOPE] <= 0 else 0.0
    if p[HOPE] > 0 and not p[WON]:
        for i in range(COUNT):
            x[i] = 0
        describe(p, desk.brief, x)
        for i in range(FIRST_LAYER):
            one[i] = desk.first_bias[i]
        for i in range(SECOND_LAYER):
            two[i] = desk.second_bias[i]
        for i in range(COUNT):
            if x[i]:
                _add(one, desk.first[i], x[i], FIRST_LAYER)
                _add(outputs, desk.straight[i], x[i], OUTPUTS)
        for i in range(FIRST_LAYER):
            if one[i] > 0:
                _add(two, desk.second[i], one[i], SECOND_LAYER)
        for i in range(SECOND_LAYER):
            if two[i] > 0:
                _add(outputs, desk.last[i], two[i], OUTPUTS)
    return min(max(float(outputs[SCORE]), -CERTAIN), CERTAIN)
