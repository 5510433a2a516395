"""Moving pieces, cards and hope in a row; havens that fall and objectives that complete."""

from fellowship.bots.sight import packing as f
from fellowship.bots.sight import tasks as t
from fellowship.bots.sight.atlas import (
    ANY_ARMY,
    BLACK_LAND,
    FRIEND,
    PLACES,
    PLACES_IN,
    REGION_AT,
    RESIST,
    Table,
)
from fellowship.bots.sight.brief import FRODO_SEAT, PLAYERS, Brief
from fellowship.bots.sight.errands import place_of, places_of
from fellowship.bots.training.model import tables as m
from fellowship.content.figures import MOST_HOPE, NAZGUL
from fellowship.engine.aftermath import FALLEN_HAVEN_HOPE


def stands(p: Table, who: int) -> int:
    """Where the character is; -1 if away or not in the game."""
    at: int = p[f.WHERE + who] - 1
    return at


def seat_of(brief: Brief, who: int) -> int:
    for row in range(len(brief.cast)):
        if brief.cast[row][t.WHO] == who:
            return int(brief.cast[row][t.SEAT])
    return -1


def is_open(p: Table, brief: Brief, goal: int) -> bool:
    for i in range(len(brief.tasks)):
        if brief.tasks[i][t.GOAL] == goal:
            return not p[f.DONE + goal]
    return False


def change_hope(p: Table, by: int) -> None:
    if p[f.HOPE] > 0:
        p[f.HOPE] = max(min(p[f.HOPE] + by, MOST_HOPE), 0)


def add_shadow(p: Table, at: int, count: int) -> None:
    """A count below zero removes troops."""
    added = max(min(count, p[f.SHADOW_SUPPLY]), -p[f.SHADOW_AT + at])
    p[f.SHADOW_AT + at] += added
    p[f.SHADOW_SUPPLY] -= added
    change_hope(p, min(added - count, 0))


def move_shadow(p: Table, origin: int, to: int) -> None:
    count = p[f.SHADOW_AT + origin]
    p[f.SHADOW_AT + origin] = 0
    p[f.SHADOW_AT + to] += count


def move_nazgul(p: Table, origin: int, to: int) -> None:
    if origin >= 0 and p[f.NAZGUL_IN + origin]:
        p[f.NAZGUL_IN + origin] -= 1
        p[f.NAZGUL_IN + to] += 1


def add_troops(p: Table, at: int, army: int, count: int) -> None:
    """A count below zero removes troops."""
    count = min(count, p[f.ARMY_SUPPLY + army])
    p[f.ARMY_SUPPLY + army] -= count
    p[f.TROOPS_AT + army * PLACES + at] += count
    p[f.ALL_TROOPS_AT + at] += count


def commonest(p: Table, at: int) -> int:
    best = 0
    for army in range(ANY_ARMY):
        if p[f.TROOPS_AT + army * PLACES + at] > p[f.TROOPS_AT + best * PLACES + at]:
            best = army
    return best


def move_troops(p: Table, origin: int, to: int, count: int) -> None:
    for _ in range(min(count, p[f.ALL_TROOPS_AT + origin])):
        army = commonest(p, origin)
        add_troops(p, origin, army, -1)
        add_troops(p, to, army, 1)


def means(p: Table, seat: int, symbol: int) -> int:
    count: int = p[f.PURSE + seat * f.SYMBOL_COUNT + symbol]
    return count


def cards_of(p: Table, seat: int, symbol: int) -> list[int]:
    return [
        card
        for card in range(symbol, m.REGION_CARDS, f.SYMBOL_COUNT)
        if p[f.CARD_HOLDER + card] == seat + 1
    ]


def hand_over(p: Table, card: int, seat: int) -> None:
    """Give a card to a seat, or with -1 discard it. Events come after the region cards."""
    holder = p[f.CARD_HOLDER + card] - 1
    p[f.CARD_HOLDER + card] = seat + 1
    if holder >= 0:
        p[f.HAND_SIZE + holder] -= 1
        p[f.PURSE + holder * f.SYMBOL_COUNT + card % f.SYMBOL_COUNT] -= card < m.REGION_CARDS
    if seat >= 0:
        p[f.HAND_SIZE + seat] += 1
        p[f.PURSE + seat * f.SYMBOL_COUNT + card % f.SYMBOL_COUNT] += card < m.REGION_CARDS


def tokens_left(p: Table, brief: Brief, symbol: int) -> int:
    left = m.TOKENS
    for seat in range(int(brief.clock[PLAYERS])):
        left -= means(p, seat, symbol) - len(cards_of(p, seat, symbol))
    return left


def gain(p: Table, brief: Brief, seat: int, symbol: int, count: int) -> None:
    if count:
        p[f.PURSE + seat * f.SYMBOL_COUNT + symbol] += min(count, tokens_left(p, brief, symbol))


def pay(p: Table, brief: Brief, seat: int, symbol: int, count: int) -> None:
    for _ in range(count):
        cards = cards_of(p, seat, symbol)
        keep = symbol == RESIST and seat != brief.clock[FRODO_SEAT]
        keep = keep or (symbol == FRIEND and is_open(p, brief, m.PLEDGE))
        if not cards or (keep and means(p, seat, symbol) > len(cards)):
            p[f.PURSE + seat * f.SYMBOL_COUNT + symbol] -= 1
        else:
            hand_over(p, cards[len(cards) - 1], -1)


def _holds(p: Table, brief: Brief, task: Table) -> bool:
    kind, at, row = task[t.KIND], task[t.AREA], f.TROOPS_AT + task[t.OF_ARMY] * PLACES
    have = p[f.MARK_COUNT + task[t.GOAL]]
    if kind == t.DEED or kind == t.ORDEAL:
        return True
    if kind == t.CLEAR or kind == t.RID or kind == t.OCCUPY:
        for place in places_of(at):
            if not p[row + place] if kind == t.OCCUPY else p[f.SHADOW_AT + place] > 0:
                return False
            if kind == t.CLEAR and p[f.SITE_AT + place] == f.STRONGHOLD:
                return False
        return True
    if kind == t.TAKE:
        have = int(p[f.SITE_AT + at] == f.HAVEN)
    elif kind == t.GARRISON:
        have = p[row + at]
    elif kind == t.JOIN and task[t.BY] != t.NOBODY:
        have = int(place_of(p, brief, task[t.BY]) == at)
    elif kind == t.JOIN:
        have = len([who for who in range(m.CAST_COUNT) if stands(p, who) == at])
    elif kind == t.SLAY_NAZGUL:
        have = NAZGUL - sum(p[f.NAZGUL_IN : f.NAZGUL_IN + f.REGION_COUNT])
    return bool(have >= task[t.NEED])


def conditions_hold(p: Table, brief: Brief, goal: int) -> bool:
    """Whether those of one of the objective's ways do."""
    ways, failed = 0, 0
    for i in range(len(brief.tasks)):
        task = brief.tasks[i]
        if task[t.GOAL] == goal:
            ways |= 1 << task[t.WAY]
            if not failed >> task[t.WAY] & 1 and not _holds(p, brief, task):
                failed |= 1 << task[t.WAY]
    return ways != failed


def complete(p: Table, brief: Brief, goal: int) -> None:
    p[f.DONE + goal] = 1
    for i in range(ANY_ARMY):
        p[f.ARMY_SUPPLY + i] += m.HELD[goal][i]
        gain(p, brief, p[m.PLAYER], i, m.REWARD_TOKENS[goal][i])
    add_troops(p, m.LEVY[goal][1], m.LEVY[goal][2], m.LEVY[goal][0])
    change_hope(
        p, m.REWARD_HOPE[goal] + (goal == m.PITS and stands(p, m.GALADRIEL) == m.DOL_GULDUR)
    )
    if goal == m.SIX or goal == m.EORED:
        p[f.SHADOW_SUPPLY] += p[f.MARK_COUNT + goal]
    elif goal == m.PLEDGE:
        gain(p, brief, p[m.PLAYER], FRIEND, 2)
    elif goal == m.BALROG:
        p[f.WHERE + m.GANDALF] = 0
    elif goal == m.HONOR:
        add_shadow(p, stands(p, m.BOROMIR), -2)
        p[f.WHERE + m.BOROMIR] = 0
        p[m.BOROMIR_FELL] = sum(p[f.DONE : f.SIZE])
    elif goal == m.CHALLENGE:
        p[f.EYE] = m.ITHILIEN
        for at in PLACES_IN[BLACK_LAND]:
            if at >= 0:
                move_shadow(p, at, m.UDUN)
    elif goal == m.BLESSING:
        blessed = 0
        for row in range(len(brief.cast)):
            seat = brief.cast[row][t.SEAT]
            if place_of(p, brief, row) == m.RIVENDELL and not blessed >> seat & 1:
                gain(p, brief, seat, FRIEND, 1)
                blessed |= 1 << seat


def aftermath(p: Table, brief: Brief) -> None:
    for at in range(PLACES):
        if p[f.SITE_AT + at] == f.HAVEN and p[f.SHADOW_AT + at] and not p[f.ALL_TROOPS_AT + at]:
            p[f.SITE_AT + at] = f.STRONGHOLD * m.IS_SITE[at]
            change_hope(p, -FALLEN_HAVEN_HOPE)
    last = -1
    for i in range(len(brief.tasks)):
        goal, kind = brief.tasks[i][t.GOAL], brief.tasks[i][t.KIND]
        watched = goal != last and kind != t.DEED and kind != t.ORDEAL and not p[f.DONE + goal]
        if watched and conditions_hold(p, brief, goal):
            complete(p, brief, goal)
        last = goal


def frodo_region(p: Table) -> int:
    region: int = REGION_AT[stands(p, m.FRODO)]
    return region
