"""Whole games in the model. A turn's search follows the best line for each of its characters."""

from typing import Final

from fellowship.bots.network import PROMISE, WIN
from fellowship.bots.search import CLEAR_GAIN
from fellowship.bots.sight import packing as f
from fellowship.bots.sight import tasks as t
from fellowship.bots.sight.atlas import Table
from fellowship.bots.sight.slots import COUNT
from fellowship.bots.training.model import desk as d
from fellowship.bots.training.model import pieces as do
from fellowship.bots.training.model import tables as m
from fellowship.bots.training.model.anytime import offer_abilities, offer_events
from fellowship.bots.training.model.desk import Desk, copy, judge, one_of, study
from fellowship.bots.training.model.night import end_turn, update_brief
from fellowship.bots.training.model.plays import actions_left, actor, offer_actions
from fellowship.bots.training.model.rolls import chance, roll

NO_LINE: Final = -99.0
MOST_PLANS: Final = 12  # in a turn
OTHER_DEALS: Final = 3


def _goes_on(p: Table) -> bool:
    return bool(p[f.HOPE] > 0 and not p[m.WON])


def _start(desk: Desk, p: Table, margin: float) -> float:
    for i in range(d.NOTES):
        desk.notes[i] = 0
    desk.notes[d.BEST_SCORE] = judge(desk, p) + margin
    return float(desk.notes[d.BEST_SCORE])


def _note_luck(desk: Desk, after: Table, real: bool) -> None:
    """Luck is how much better the real throw or deal came than the mean of it and the others."""
    study(desk, after)
    share = real - 1 / (OTHER_DEALS + 1)
    for output in [PROMISE, WIN]:
        desk.luck[output] += share * chance(float(desk.outputs[output]))
    desk.luck[d.LOST] += share * (after[f.HOPE] <= 0)


def _commit(desk: Desk, p: Table, to_beat: float) -> bool:
    """Play the best line as far as its first roll, if any line was worth it."""
    if desk.notes[d.BEST_SCORE] <= to_beat:
        return False
    copy(desk.rows[d.BEST], p)
    for throw in range(OTHER_DEALS + 1 if p[m.ROLL] else 0):
        after = p if throw == OTHER_DEALS else copy(p, desk.rows[d.MORROW])
        roll(desk, after)
        _note_luck(desk, after, throw == OTHER_DEALS)
    return True


def _play_freely(desk: Desk, p: Table, events: bool) -> None:
    for _ in range(MOST_PLANS):
        if not _goes_on(p):
            return
        to_beat = _start(desk, p, CLEAR_GAIN)
        offer_abilities(desk, p)
        if events:
            offer_events(desk, p)
        held = sum(p[f.EVENT_HOLDER : f.MARK_COUNT])
        if not _commit(desk, p, to_beat):
            return
        events = held != sum(p[f.EVENT_HOLDER : f.MARK_COUNT])


def _act(desk: Desk, p: Table) -> bool:
    """Returns whether the plan stopped at a roll."""
    brief, notes, to_beat = desk.brief, desk.notes, _start(desk, p, 0.0)
    copy(p, desk.rows[d.LINE])
    alive, first = 1, True
    while alive:
        for lane in range(d.LANES):
            notes[d.NEXT_RANK + lane], notes[d.NEXT_SPOT + lane] = NO_LINE, 0
        for lane in range(d.LANES):
            line, notes[d.PARENT] = desk.rows[d.LINE + lane], lane
            acting = line[m.ACTING]
            for which in range(2 * (alive >> lane & 1)):
                row = actor(line, which)
                begun = acting >= 0 and line[m.TAKEN + acting] > (line[m.SOLO] < 0)
                if first or row == acting or not (begun and actions_left(line, brief, acting)):
                    offer_actions(desk, line, row)
        alive, first = 0, False
        for lane in range(d.LANES):
            if notes[d.NEXT_RANK + lane] > NO_LINE:
                alive |= 1 << lane
                copy(desk.rows[d.NEXT_LINE + lane], desk.rows[d.LINE + lane])
                copy(desk.rows[d.NEXT_ANCHOR + lane], desk.rows[d.ANCHOR + lane])
                notes[d.LUCK + lane] = notes[d.NEXT_LUCK + lane]
                notes[d.IS_CUT + lane] = notes[d.NEXT_IS_CUT + lane]
    return _commit(desk, p, to_beat) and desk.rows[d.BEST][m.ROLL] > 0


def _replace_boromir(desk: Desk, p: Table) -> None:
    cast = desk.brief.cast
    for row in range(len(cast)):
        if cast[row][t.WHO] == m.BOROMIR and 0 < p[m.BOROMIR_FELL] < sum(p[f.DONE : f.SIZE]):
            who = one_of(desk, [i for i in range(m.CAST_COUNT) if do.seat_of(desk.brief, i) < 0])
            for column in range(t.TOKEN + 1):
                if column != t.SEAT:
                    cast[row][column] = m.CAST_ROWS[who][column]
            p[f.WHERE + who] = m.STARTS[who] + 1


def _take_turn(desk: Desk, p: Table) -> None:
    _replace_boromir(desk, p)
    for plans in range(MOST_PLANS):
        _play_freely(desk, p, plans == 0)
        if not _goes_on(p) or not _act(desk, p):
            break
    _play_freely(desk, p, True)
    for _ in range(MOST_PLANS if sum(p[m.FREE : m.USED]) else 0):
        if not _goes_on(p) or not _act(desk, p):
            break


def play_game(desk: Desk, features: Table, luck: Table) -> int:
    """Play out the GAME row, and return its turns.

    Notes each turn's features as its actions end, and the luck from there to the next's end.
    """
    p, turns = desk.rows[d.GAME], 0
    update_brief(desk, p)
    while True:
        _take_turn(desk, p)
        for i in range(d.KINDS_OF_LUCK):
            if turns:
                luck[turns - 1][i] = desk.luck[i]
            desk.luck[i] = 0
        if not _goes_on(p) or turns == len(features):
            return turns
        study(desk, p)
        for i in range(COUNT):
            features[turns][i] = desk.features[i]
        for deal in range(OTHER_DEALS + 1):
            after = p if deal == OTHER_DEALS else copy(p, desk.rows[d.MORROW])
            end_turn(desk, after)  # its choices may go by another deal's brief, which will do
            update_brief(desk, after)
            _note_luck(desk, after, deal == OTHER_DEALS)
        turns += 1
