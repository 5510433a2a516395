"""The plays of a turn. Each is made in the CHILD row and offered to the search."""

from typing import Final

from fellowship.bots.options import WORTH_A_RISK
from fellowship.bots.search import EFFORT, UNSPENT
from fellowship.bots.sight import packing as f
from fellowship.bots.sight import tasks as t
from fellowship.bots.sight.atlas import (
    ARMY_AT,
    DOOM,
    FRIEND,
    REGION_AT,
    RESIST,
    SNEAK,
    VALOUR,
    Table,
)
from fellowship.bots.sight.brief import PLAYERS, RING_COST, Brief
from fellowship.bots.sight.errands import place_of
from fellowship.bots.training.model import desk as d
from fellowship.bots.training.model import pieces as do
from fellowship.bots.training.model import tables as m
from fellowship.bots.training.model.desk import Desk, copy, judge
from fellowship.bots.training.model.rolls import begin_battle, begin_search, expect, search_dice
from fellowship.content.figures import MOST_HOPE
from fellowship.engine.actions import CAPTURE_HOPE
from fellowship.engine.allowance import MAIN_ACTIONS, SIDE_ACTIONS

ALONE, WITH_ALL, WITHOUT_FRODO, WITH_FRODO = range(4)
CAPTURE_VALOUR: Final = 3


def actor(p: Table, which: int) -> int:
    """The row of the first or second character of this turn."""
    row: int = which * p[m.SOLO] if p[m.SOLO] >= 0 else 2 * p[m.PLAYER] + which
    return row


def actions_left(p: Table, brief: Brief, row: int) -> int:
    if row == p[m.SHUT_OUT] or place_of(p, brief, row) < 0:
        return 0
    by_the_other = sum(p[m.TAKEN : m.FREE]) - p[m.TAKEN + row]
    side = row == 0 if p[m.SOLO] >= 0 else by_the_other > SIDE_ACTIONS
    left: int = (SIDE_ACTIONS if side else MAIN_ACTIONS) - p[m.TAKEN + row] + p[m.FREE + row]
    return left


def rides_free(p: Table, brief: Brief, row: int) -> bool:
    return bool(brief.cast[row][t.WHO] == m.EOMER and not p[m.USED + row] and row != p[m.SHUT_OUT])


def _in_hand(p: Table, brief: Brief) -> int:
    one, two = actor(p, 0), actor(p, 1)
    most: int = MAIN_ACTIONS + SIDE_ACTIONS - sum(p[m.TAKEN : m.FREE]) + sum(p[m.FREE : m.USED])
    left = min(actions_left(p, brief, one) + actions_left(p, brief, two), most)
    return left + rides_free(p, brief, one) + rides_free(p, brief, two)


def _lane(notes: Table, child: Table, spot: int) -> int:
    """Of the acting character's lanes, the one that stands there too, or else the worst."""
    first: int = d.BEAM * (child[m.ACTING] != actor(child, 0))
    worst = first
    for lane in range(first, first + d.BEAM):
        if notes[d.NEXT_SPOT + lane] == spot:
            return lane
        if notes[d.NEXT_RANK + lane] < notes[d.NEXT_RANK + worst]:
            worst = lane
    return worst


def offer(desk: Desk) -> None:
    """Keep the child if it ends the best line yet, or is its character's best to go on from."""
    child, notes, parent = desk.rows[d.CHILD], desk.notes, int(desk.notes[d.PARENT])
    end = desk.rows[d.LIKELY] if child[m.ROLL] else child
    if child[m.ROLL]:
        score, likely = expect(desk, child)
    else:
        do.aftermath(child, desk.brief)
        score = likely = judge(desk, child)
    score += notes[d.LUCK + parent] + notes[d.BONUS] - EFFORT
    anchor = desk.rows[d.ANCHOR + parent] if notes[d.IS_CUT + parent] else child
    if score > notes[d.BEST_SCORE]:
        notes[d.BEST_SCORE] = score
        copy(anchor, desk.rows[d.BEST])
    in_hand = _in_hand(end, desk.brief)
    spot = 2 * place_of(child, desk.brief, child[m.ACTING]) + (child[m.SHUT_OUT] >= 0) + 1
    lane, rank = _lane(notes, child, spot), score + UNSPENT * in_hand
    if in_hand and end[f.HOPE] and not end[m.WON] and rank > notes[d.NEXT_RANK + lane]:
        notes[d.NEXT_SPOT + lane] = spot
        notes[d.NEXT_RANK + lane], notes[d.NEXT_LUCK + lane] = rank, score - likely
        notes[d.NEXT_IS_CUT + lane] = anchor[m.ROLL] > 0
        copy(end, desk.rows[d.NEXT_LINE + lane])
        copy(anchor, desk.rows[d.NEXT_ANCHOR + lane])


def _begin(desk: Desk, p: Table, row: int, travels: bool) -> Table:
    child = copy(p, desk.rows[d.CHILD])
    if child[m.ACTING] >= 0 and child[m.ACTING] != row:
        child[m.SHUT_OUT] = child[m.ACTING]
    child[m.ACTING] = row
    if travels and rides_free(p, desk.brief, row):
        child[m.USED + row] = 1
    elif child[m.FREE + row]:
        child[m.FREE + row] -= 1
    else:
        child[m.TAKEN + row] += 1
    return child


def _journey(desk: Desk, p: Table, row: int, to: int, company: int, troops: int) -> None:
    brief, seat = desk.brief, p[m.PLAYER]
    who, here = brief.cast[row][t.WHO], place_of(p, brief, row)
    rides = who == m.ARAGORN and here == m.EDORAS and to == m.ERECH
    rides = rides and do.is_open(p, brief, m.OATH) and not p[f.MARK_COUNT + m.OATH]
    toll, symbol = (
        0 if rides else max(m.TOLL[here][to] - (who == m.FARAMIR), 0),
        m.TOLL_SYMBOL[here][to],
    )
    if do.means(p, seat, symbol) < toll:
        return
    for way in range(2):  # sneaking or not; or, for Faramir, with an ambush or not
        child = _begin(desk, p, row, True)
        do.pay(child, brief, seat, symbol, toll)
        for other in range(m.CAST_COUNT):
            bearer = other == m.FRODO
            joins = company == WITH_ALL or company == (WITH_FRODO if bearer else WITHOUT_FRODO)
            if other == who or (joins and do.stands(p, other) == here):
                child[f.WHERE + other] = to + 1
        do.move_troops(child, here, to, troops)
        if rides:
            child[f.MARK_COUNT + m.OATH] = 1
            do.add_shadow(child, m.PELARGIR, 2)
            do.move_shadow(child, m.UMBAR, m.PELARGIR)
            do.add_troops(child, m.ERECH, m.MEN, 3)
        frodo, gollum = do.stands(child, m.FRODO), do.stands(child, m.GOLLUM)
        moved = frodo != do.stands(p, m.FRODO)
        if frodo == to and gollum == to and child[f.ALL_TROOPS_AT + to]:
            do.change_hope(child, -int(moved or troops > 0 or gollum != do.stands(p, m.GOLLUM)))
        dice = search_dice(child, 0) * moved
        can_sneak = dice > 0 and do.means(child, seat, SNEAK) > 0
        if way == 0 and can_sneak:
            do.pay(child, brief, seat, SNEAK, 1)
        elif dice:
            begin_search(child)
        elif way == 1:
            child[f.EYE] = REGION_AT[to]
            begin_battle(child, to, child[f.ALL_TROOPS_AT + to], who)
        offer(desk)
        ambush = who == m.FARAMIR and troops > 0 and p[f.SHADOW_AT + to] > 0 and not dice
        if not ambush and not (can_sneak and dice <= WORTH_A_RISK):
            break


def _travel(desk: Desk, p: Table, row: int) -> None:
    who, here = desk.brief.cast[row][t.WHO], place_of(p, desk.brief, row)
    others = [
        other for other in range(m.CAST_COUNT) if other != who and do.stands(p, other) == here
    ]
    companies = 1 if not others else 4 if len(others) > 1 and others.count(m.FRODO) else 2
    most = p[f.ALL_TROOPS_AT + here] * desk.brief.cast[row][t.COMMANDS]
    for to in m.WAYS[here]:
        for company in range(companies if to >= 0 else 0):
            for troops in range(most + 1):
                if (
                    troops == 0
                    or troops == most
                    or (not company and (troops == 1 or troops == most - 1))
                ):
                    _journey(desk, p, row, to, company, troops)
        if who == m.GANDALF and to >= 0 and not m.TOLL[here][to]:
            for far in m.WAYS[to]:
                if far >= 0 and far != here and not m.TOLL[to][far]:
                    _begin(desk, p, row, True)[f.WHERE + who] = far + 1
                    offer(desk)


def _pay_price(p: Table, brief: Brief, price: Table) -> bool:
    for symbol in range(f.SYMBOL_COUNT):
        if do.means(p, p[m.PLAYER], symbol) < price[t.SYMBOLS_FROM + symbol]:
            return False
        do.pay(p, brief, p[m.PLAYER], symbol, price[t.SYMBOLS_FROM + symbol])
    return True


def _capture(desk: Desk, here: int) -> None:
    child = desk.rows[d.CHILD]
    child[f.SITE_AT + here], child[f.EYE] = f.HAVEN, REGION_AT[here]
    do.change_hope(child, CAPTURE_HOPE)
    offer(desk)


def _deeds(desk: Desk, p: Table, row: int, here: int) -> None:
    """Captures, and the actions that objectives give."""
    brief, seat, who = desk.brief, p[m.PLAYER], desk.brief.cast[row][t.WHO]
    takeable = p[f.ALL_TROOPS_AT + here] > 0 and not p[f.SHADOW_AT + here]
    takeable = takeable and p[f.SITE_AT + here] != f.HAVEN and brief.cast[row][t.COMMANDS] > 0
    valour = CAPTURE_VALOUR - (who == m.BOROMIR)
    if takeable and p[f.SITE_AT + here] == f.STRONGHOLD and do.means(p, seat, VALOUR) >= valour:
        do.pay(_begin(desk, p, row, False), brief, seat, VALOUR, valour)
        _capture(desk, here)
    for i in range(len(brief.prices)):
        price, goal = brief.prices[i], brief.prices[i][t.FOR_GOAL]
        if price[t.PAYER] != row or price[t.AT] != here or p[f.DONE + goal]:
            continue
        child = _begin(desk, p, row, False)
        if price[t.CAPTURES]:
            if takeable and _pay_price(child, brief, price):
                _capture(desk, here)
        elif m.IS_ORDEAL[goal] and do.conditions_hold(p, brief, goal):
            child[m.ROLL], child[m.DICE] = m.ORDEAL, goal
            offer(desk)
        elif do.conditions_hold(p, brief, goal) and _pay_price(child, brief, price):
            do.complete(child, brief, goal)
            offer(desk)
    army, card = ARMY_AT[here], REGION_AT[here] * f.SYMBOL_COUNT + FRIEND
    hall = who == m.MERRY and army >= 0 and p[f.SITE_AT + here] == f.HAVEN
    hall = hall and not p[f.ARMY_MARKED + army] and do.is_open(p, brief, m.PLEDGE)
    if hall and p[f.CARD_HOLDER + card] == seat + 1:
        child = _begin(desk, p, row, False)
        do.hand_over(child, card, -1)
        child[f.ARMY_MARKED + army] = 1
        child[f.MARK_COUNT + m.PLEDGE] += 1
        offer(desk)
    if who == m.FRODO and here == DOOM and do.means(p, seat, RESIST) >= RING_COST:
        for goal in range(m.GOAL_COUNT):
            if do.is_open(p, brief, goal):
                return
        child = _begin(desk, p, row, False)
        child[m.ROLL], child[m.DICE] = m.LAST_THROW, search_dice(p, MOST_HOPE - p[f.HOPE])
        offer(desk)


def _cards(desk: Desk, p: Table, row: int, here: int) -> None:
    """Prepare, Fellowship, and taking a card back from the discard pile."""
    brief, seat, who = desk.brief, p[m.PLAYER], desk.brief.cast[row][t.WHO]
    in_haven, fresh, prepared = p[f.SITE_AT + here] == f.HAVEN, not p[m.USED + row], 0
    company = [
        other
        for other in range(len(brief.cast))
        if place_of(p, brief, other) == here and brief.cast[other][t.SEAT] != seat
    ]
    for card in range(m.REGION_CARDS):
        holder, symbol = p[f.CARD_HOLDER + card] - 1, card % f.SYMBOL_COUNT
        local = card // f.SYMBOL_COUNT == REGION_AT[here]
        serves = local or (who == m.ARWEN and in_haven and fresh)
        can = (
            holder == seat
            and (in_haven or who == m.GOLLUM)
            and (serves or brief.clock[PLAYERS] > 1)
        )
        if can and (local or not prepared >> symbol & 1) and do.tokens_left(p, brief, symbol):
            prepared |= 1 << symbol
            child = _begin(desk, p, row, False)
            do.hand_over(child, card, -1)
            do.gain(child, brief, seat, symbol, 1)
            if fresh and (who == m.FRODO if local else who == m.ARWEN and p[m.SOLO] >= 0):
                child[m.USED + row] = 1
                do.gain(child, brief, seat, FRIEND, int(local))
            offer(desk)
        for other in company:
            theirs = brief.cast[other][t.SEAT]
            tempted = symbol == RESIST and (
                who == m.BOROMIR or brief.cast[other][t.WHO] == m.BOROMIR
            )
            if serves and not tempted and (holder == seat) != (holder == theirs):
                child = _begin(desk, p, row, False)
                do.hand_over(child, card, seat + theirs - holder)
                child[m.USED + row] += not local
                offer(desk)
        wisdom = who == m.FARAMIR and in_haven and local and symbol == RESIST
        slinker = who == m.GOLLUM and symbol == SNEAK and not prepared >> f.SYMBOL_COUNT
        if fresh and (wisdom or slinker) and holder < 0 and not p[m.UNSEEN + card]:
            prepared |= 1 << f.SYMBOL_COUNT
            child = _begin(desk, p, row, False)
            do.hand_over(child, card, seat)
            child[m.USED + row] = 1
            offer(desk)


def offer_actions(desk: Desk, p: Table, row: int) -> None:
    brief, seat, cast = desk.brief, p[m.PLAYER], desk.brief.cast[row]
    here, left = place_of(p, brief, row), actions_left(p, brief, row)
    if left or rides_free(p, brief, row):
        _travel(desk, p, row)
    if not left:
        return
    _deeds(desk, p, row, here)
    _cards(desk, p, row, here)
    army, fresh = ARMY_AT[here], not p[m.USED + row]
    price = int(army != cast[t.FREE_ARMY])
    if (
        cast[t.COMMANDS]
        and army >= 0
        and p[f.ARMY_SUPPLY + army]
        and do.means(p, seat, FRIEND) >= price
    ):
        child = _begin(desk, p, row, False)
        do.pay(child, brief, seat, FRIEND, price)
        do.add_troops(child, here, army, cast[t.MUSTERS_UP_TO])
        offer(desk)
    if cast[t.COMMANDS] and p[f.SHADOW_AT + here] and p[f.ALL_TROOPS_AT + here]:
        child = _begin(desk, p, row, False)
        child[f.EYE] = REGION_AT[here]
        begin_battle(child, here, p[f.ALL_TROOPS_AT + here], cast[t.WHO])
        offer(desk)
    if fresh and cast[t.TOKEN] >= 0:
        child = _begin(desk, p, row, False)
        do.gain(child, brief, seat, cast[t.TOKEN], 1)
        child[m.USED + row] = 1
        offer(desk)
    if fresh and cast[t.WHO] == m.ARAGORN and p[f.SHADOW_AT + here] and sum(p[f.DONE : f.SIZE]):
        child = _begin(desk, p, row, False)
        do.add_shadow(child, here, -1)
        child[m.USED + row] = 1
        offer(desk)
    if cast[t.WHO] == m.MERRY and do.stands(p, m.FRODO) == here and do.means(p, seat, FRIEND) >= 3:
        child = _begin(desk, p, row, False)
        do.pay(child, brief, seat, FRIEND, 3)
        do.change_hope(child, 2)
        offer(desk)
