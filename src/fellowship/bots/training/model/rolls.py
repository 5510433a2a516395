"""Searches, battles and ordeals: as they are expected to go, and as they do."""

from math import exp, log
from typing import Final

from fellowship.bots.reflexes import LOW_HOPE
from fellowship.bots.sight import packing as f
from fellowship.bots.sight import tasks as t
from fellowship.bots.sight.atlas import (
    BLACK_LAND,
    FRIEND,
    PLACES,
    REGION_AT,
    REGIONS_APART,
    RESIST,
    SEARCH_BORNE,
    VALOUR,
    Table,
)
from fellowship.bots.sight.brief import FRODO_SEAT, PLAYERS, Brief
from fellowship.bots.sight.errands import RIDERMARK, RIDERS, place_of
from fellowship.bots.sight.quest import RING_DICE
from fellowship.bots.training.model import pieces as do
from fellowship.bots.training.model import tables as m
from fellowship.bots.training.model.desk import CHOICE, LIKELY, TRIAL, Desk, copy, judge, pick
from fellowship.engine.battle import NAZGUL_TOLL
from fellowship.engine.search import MOST_SEARCH_DICE

# A throw of battle dice is one number, with a digit for how many show each face.
DIGIT: Final[Table] = [1, 10, 100, 1000]
# For one, two and three dice: four throws with their shares, in which each face has its due.
TYPICAL: Final[Table] = [[10, 1, 100, 1000], [11, 101, 1010, 0], [111, 12, 1011, 1110]]
SHARES: Final[Table] = [[1 / 3, 1 / 3, 1 / 6, 1 / 6], [1 / 3, 1 / 3, 1 / 3, 0.0], [0.25] * 4]
ORDEAL_COST: Final[Table] = [0, 2, 1, 3]
# The ways to alter a battle: slay up to 3 with Valor, Gandalf's light on up to 2 dice, Éowyn's.
MOST_SLAIN, MOST_LIT, FACE_THE_NAZGUL = 3, 5, 6


def search_dice(p: Table, more: int) -> int:
    at = do.stands(p, m.FRODO)
    dice: int = p[f.NAZGUL_IN + REGION_AT[at]] + p[f.SHADOW_AT + at] + more
    return max(min(dice - 3 * (do.stands(p, m.GOLLUM) == at), MOST_SEARCH_DICE), 0)


def begin_search(p: Table) -> None:
    """Frodo puts on the Ring when that saves enough dice."""
    p[m.DICE] = search_dice(p, 0)
    unseen = search_dice(p, -p[f.SHADOW_AT + do.stands(p, m.FRODO)])
    if p[m.DICE] - unseen >= RING_DICE and p[f.HOPE] > 1:
        do.change_hope(p, -1)
        p[f.EYE], p[m.DICE] = do.frodo_region(p), unseen
    p[m.ROLL] = m.SEARCH * (p[m.DICE] > 0)


def begin_battle(p: Table, at: int, dice: int, leader: int) -> None:
    p[m.ROLL], p[m.ROLL_AT], p[m.DICE], p[m.ROLL_BY] = m.BATTLE, at, min(dice, 3), leader


def _showing(throw: int, face: int) -> int:
    count: int = throw // DIGIT[face] % 10
    return count


def end_battle(p: Table, brief: Brief, throw: int, slain: int) -> None:
    at, p[m.ROLL] = p[m.ROLL_AT], 0
    region, riders = REGION_AT[at], p[f.TROOPS_AT + RIDERS * PLACES + at] > 0
    slain += _showing(throw, m.ROUT) * (1 + (do.stands(p, m.ARAGORN) == at))
    slain += _showing(throw, m.EXCHANGE)
    lost = _showing(throw, m.EXCHANGE) - (riders and do.stands(p, m.EOMER) == at)
    lost += _showing(throw, m.OVERRUN) * (p[f.SITE_AT + at] != f.HAVEN)
    if do.stands(p, m.EOWYN) == at:
        p[f.NAZGUL_IN + region] = max(p[f.NAZGUL_IN + region] - _showing(throw, m.WRAITH), 0)
    elif p[f.NAZGUL_IN + region]:
        lost += NAZGUL_TOLL * _showing(throw, m.WRAITH)
    do.add_shadow(p, at, -slain)
    for _ in range(min(lost, p[f.ALL_TROOPS_AT + at])):
        do.add_troops(p, at, do.commonest(p, at), -1)
    charged = p[m.ROLL_BY] == m.EOMER and riders and slain > 0 and do.is_open(p, brief, m.EORED)
    if charged and REGIONS_APART[RIDERMARK][region] <= 1 and not p[f.REGION_MARKED + region]:
        p[f.REGION_MARKED + region] = 1
        p[f.MARK_COUNT + m.EORED] += 1
        p[f.SHADOW_SUPPLY] -= 1
    if do.stands(p, m.BOROMIR) == at and not p[f.ALL_TROOPS_AT + at]:
        company = [who for who in range(m.CAST_COUNT) if do.stands(p, who) == at]
        if len(company) > 1 and do.is_open(p, brief, m.HONOR):
            do.complete(p, brief, m.HONOR)
    do.aftermath(p, brief)


def end_search(p: Table, brief: Brief, harm: int, recalls: int, aid: int) -> None:
    won, p[m.ROLL] = p[m.ROLL] == m.LAST_THROW, 0
    do.pay(p, brief, int(brief.clock[FRODO_SEAT]), FRIEND, aid)
    for _ in range(recalls):
        do.move_nazgul(p, do.frodo_region(p), BLACK_LAND)
    do.change_hope(p, aid - harm)
    p[m.WON] = won and p[f.HOPE] > 0
    do.aftermath(p, brief)


def _end_ordeal(p: Table, brief: Brief, throw: int) -> None:
    goal, seat, cost, p[m.ROLL] = p[m.DICE], p[m.PLAYER], 0, 0
    cancels, spares = (VALOUR, FRIEND) if goal == m.SHELOB else (RESIST, VALOUR)
    if goal == m.SHELOB and brief.clock[PLAYERS] == 1:
        cost = len(do.cards_of(p, 0, RESIST))
    elif goal == m.SHELOB:
        cost = do.means(p, do.seat_of(brief, m.GOLLUM), RESIST)
    for face in [m.WRAITH, m.EXCHANGE, m.OVERRUN]:
        for _ in range(_showing(throw, face)):
            precious = cancels == RESIST and seat == brief.clock[FRODO_SEAT]
            if do.means(p, seat, cancels) and (not precious or p[f.HOPE] <= cost + 3):
                do.pay(p, brief, seat, cancels, 1)
            else:
                cost += ORDEAL_COST[face]
    spared = min(cost, do.means(p, seat, spares))
    do.pay(p, brief, seat, spares, spared)
    do.change_hope(p, spared - cost)
    do.complete(p, brief, goal)


def chance(score: float) -> float:
    return 1 / (1 + exp(-score))


def expect(desk: Desk, p: Table) -> tuple[float, float]:
    """The score of a row whose roll is to come, and that of its likely end, left in LIKELY."""
    brief, dice, mean, likely = desk.brief, p[m.DICE], 0.0, 0.0
    if p[m.ROLL] == m.BATTLE or p[m.ROLL] == m.ORDEAL:
        dice = dice if p[m.ROLL] == m.BATTLE else 3
        for i in range(3, -1, -1):
            if SHARES[dice - 1][i]:
                end = copy(p, desk.rows[LIKELY])
                if p[m.ROLL] == m.BATTLE:
                    end_battle(end, brief, TYPICAL[dice - 1][i], 0)
                else:
                    _end_ordeal(end, brief, TYPICAL[dice - 1][i])
                likely = judge(desk, end)
                mean += SHARES[dice - 1][i] * chance(likely)
        return log(mean / (1 - mean)), likely
    at, friends = do.stands(p, m.FRODO), do.means(p, int(brief.clock[FRODO_SEAT]), FRIEND)
    harm = dice / (3 if p[f.SITE_AT + at] == f.HAVEN else 2)
    harm = max(harm - 0.35 * (do.stands(p, m.ARAGORN) == at), 0.1 * dice)
    borne = min(p[f.HOPE] - 1 + friends, MOST_SEARCH_DICE)
    for i in range(1, -1, -1):
        share, lost = (harm - int(harm) if i else 1 - harm + int(harm)), min(int(harm) + i, borne)
        if share:
            end = copy(p, desk.rows[LIKELY])
            end_search(end, brief, lost, 0, max(min(lost + LOW_HOPE - p[f.HOPE], lost, friends), 0))
            likely = judge(desk, end)
            mean += share * chance(likely)
    mean *= SEARCH_BORNE[min(int(2 * harm + 0.7), dice)][borne]
    return log(mean / (1 - mean)), likely


def _most_valiant(p: Table, brief: Brief, at: int) -> int:
    best = -1
    for row in range(len(brief.cast)):
        seat = brief.cast[row][t.SEAT]
        if place_of(p, brief, row) == at and (
            best < 0 or do.means(p, seat, VALOUR) > do.means(p, best, VALOUR)
        ):
            best = seat
    return best


def _fight(p: Table, brief: Brief, throw: int, way: int) -> bool:
    """End the battle with one way of altering it, if that way is open."""
    at, slain, price = p[m.ROLL_AT], way if way <= MOST_SLAIN else 0, way
    seat = _most_valiant(p, brief, at)
    if way > MOST_SLAIN:
        who = m.GANDALF if way <= MOST_LIT else m.EOWYN
        if do.stands(p, who) != at or (who == m.EOWYN and not do.is_open(p, brief, m.SHIELDMAIDEN)):
            return False
        seat, price = do.seat_of(brief, who), way - MOST_SLAIN if who == m.GANDALF else 2
        to, turns = (m.ROUT, price) if who == m.GANDALF else (m.WRAITH, 1)
        for face in [m.WRAITH, m.OVERRUN, m.EXCHANGE, m.ROUT]:
            turned = min(turns, _showing(throw, face)) * (face != to)
            throw, turns = throw + turned * (DIGIT[to] - DIGIT[face]), turns - turned
    if price and (seat < 0 or do.means(p, seat, VALOUR) < price or slain > p[f.SHADOW_AT + at]):
        return False
    do.pay(p, brief, seat, VALOUR, price)
    end_battle(p, brief, throw, slain)
    return True


def keep_if_best(desk: Desk, trial: Table, best: float) -> float:
    """Leave the trial in CHOICE if it beats the best score so far, and return the new best."""
    score = judge(desk, trial)
    if score > best:
        copy(trial, desk.rows[CHOICE])
    return max(score, best)


def roll(desk: Desk, p: Table) -> None:
    """Throw the row's dice, and make the best of them."""
    brief, kind, throw, best = desk.brief, p[m.ROLL], 0, -99.0
    if kind == m.BATTLE or kind == m.ORDEAL:
        for _ in range(p[m.DICE] if kind == m.BATTLE else 3):
            throw += DIGIT[m.BATTLE_DIE[pick(desk, 6)]]
        if kind == m.ORDEAL:
            _end_ordeal(p, brief, throw)
        elif _most_valiant(p, brief, p[m.ROLL_AT]) < 0:
            end_battle(p, brief, throw, 0)
        else:
            for way in range(FACE_THE_NAZGUL + 1):
                if _fight(copy(p, desk.rows[TRIAL]), brief, throw, way):
                    best = keep_if_best(desk, desk.rows[TRIAL], best)
            copy(desk.rows[CHOICE], p)
    elif kind:
        at, harm, recalls = do.stands(p, m.FRODO), 0, 0
        harmful = 2 if p[f.SITE_AT + at] == f.HAVEN else 3
        for _ in range(p[m.DICE]):
            face = pick(desk, 6)
            harm, recalls = harm + (face < harmful), recalls + (face == 5)
        if harm and do.stands(p, m.ARAGORN) == at:
            harm -= pick(desk, 6) >= harmful
        for aid in range(min(harm, do.means(p, int(brief.clock[FRODO_SEAT]), FRIEND)) + 1):
            end_search(copy(p, desk.rows[TRIAL]), brief, harm, recalls, aid)
            best = keep_if_best(desk, desk.rows[TRIAL], best)
        copy(desk.rows[CHOICE], p)
