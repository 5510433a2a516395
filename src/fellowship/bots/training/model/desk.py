"""The model's working memory, its luck, and its judgement of a row."""

from typing import Final, NamedTuple

import numpy as np

from fellowship.bots.judge import CERTAIN
from fellowship.bots.sight.atlas import Table
from fellowship.bots.sight.brief import Brief
from fellowship.bots.sight.features import describe
from fellowship.bots.sight.packing import HOPE, SIZE
from fellowship.bots.sight.slots import COUNT
from fellowship.bots.training.model.tables import WIDTH, WON

FIRST_LAYER: Final = 128
SECOND_LAYER: Final = 32
SCORE: Final = 2  # the output after the network's two
OUTPUTS: Final = 3
LOST: Final = 2  # luck is kept for those two outputs, and then for losing at once
KINDS_OF_LUCK: Final = 3

BEAM: Final = 2  # the lines that are followed for each character who may act
LANES: Final = 2 * BEAM

# The desk's rows. Each of the last four begins a run, with a row for each lane.
GAME, CHILD, TRIAL, LIKELY, CHOICE, BEST, MORROW = range(7)
LINE, ANCHOR, NEXT_LINE, NEXT_ANCHOR, ROWS = range(7, 8 + 4 * LANES, LANES)
# Its notes; from LUCK on, such runs too.
BEST_SCORE, PARENT, BONUS = range(3)
LUCK, IS_CUT, NEXT_RANK, NEXT_LUCK, NEXT_IS_CUT, NEXT_SPOT, NOTES = range(3, 4 + 6 * LANES, LANES)


_SALT: Final[Table] = np.random.default_rng(0).random(SIZE).tolist()


class Desk(NamedTuple):
    brief: Brief
    rows: Table
    notes: Table
    luck: Table
    seed: Table
    briefings: Table  # how many there have been
    known: Table  # keys and scores
    dwelling: Table  # three tables of places by places, for working out the marches
    features: Table
    thought_of: Table  # the features that `sums` was last worked out for
    sums: Table  # the first layer's, and then the outputs' straight parts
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


def think(desk: Desk) -> None:
    """Bring the outputs up to date with the features. Compiled, this is the one in prelude.h."""
    sums = desk.features @ desk.first + desk.first_bias
    two = np.maximum(np.maximum(sums, 0) @ desk.second + desk.second_bias, 0)
    desk.outputs[:] = desk.features @ desk.straight + two @ desk.last


def study(desk: Desk, p: Table) -> float:
    """The row's score. Its features and all the outputs are left on the desk."""
    if p[HOPE] > 0 and not p[WON]:
        for i in range(COUNT):
            desk.features[i] = 0
        describe(p, desk.brief, desk.features)
        think(desk)
    else:
        for i in range(OUTPUTS):
            desk.outputs[i] = CERTAIN if p[WON] else -CERTAIN
    return min(max(float(desk.outputs[SCORE]), -CERTAIN), CERTAIN)


def judge(desk: Desk, p: Table) -> float:
    """The row's score, remembered for as long as the brief stands."""
    key = float(desk.briefings[0] + p[WON] / 2)
    for i in range(SIZE):
        key += p[i] * _SALT[i]
    known = desk.known[int(key * 1e7) % len(desk.known)]
    if known[0] != key:
        known[0], known[1] = key, study(desk, p)
    return float(known[1])
