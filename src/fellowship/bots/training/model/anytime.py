"""Events, each tried in a few random ways, and the abilities that cost no action."""

from typing import Final

from fellowship.bots.search import UNSPENT
from fellowship.bots.sight import packing as f
from fellowship.bots.sight import tasks as t
from fellowship.bots.sight.atlas import (
    BLACK_LAND,
    DOOM,
    FRIEND,
    PLACES,
    REGION_AT,
    RESIST,
    SNEAK,
    Table,
)
from fellowship.bots.sight.brief import PLAYERS
from fellowship.bots.training.model import pieces as do
from fellowship.bots.training.model import tables as m
from fellowship.bots.training.model.desk import BONUS, CHILD, Desk, copy, one_of, pick
from fellowship.bots.training.model.night import (
    PLAYER_CARDS,
    nearest_nazgul,
    take_from_deck,
    top_pile,
    unseen_card,
)
from fellowship.bots.training.model.plays import actor, offer
from fellowship.bots.training.model.rolls import begin_search

WAYS_TRIED: Final = 10


def _step(desk: Desk, at: int) -> int:
    """A random neighbour by a path with no toll, or else the same place."""
    to = one_of(desk, [to for to in m.WAYS[at] if to >= 0 and not m.TOLL[at][to]])
    return to if to >= 0 else at


def _lure(p: Table, region: int, count: int) -> None:
    quarry = do.frodo_region(p)
    for _ in range(count):
        near = quarry if p[f.NAZGUL_IN + quarry] else nearest_nazgul(p, quarry, region)
        do.move_nazgul(p, near, region)


def _journey(desk: Desk, p: Table, event: int, way: int) -> None:
    who = one_of(desk, [who for who in range(m.CAST_COUNT) if do.stands(p, who) >= 0])
    at = do.stands(p, who)
    if event == m.COUNCIL:
        for other in range(m.CAST_COUNT):
            if other == who or (do.stands(p, other) >= 0 and pick(desk, 4) == 0):
                p[f.WHERE + other] = m.RIVENDELL + 1
    elif event == m.EAGLES and (way == 0 or who == m.FRODO):
        p[f.WHERE + m.FRODO], p[f.EYE] = DOOM + 1, BLACK_LAND
        for _ in range(7):
            do.move_nazgul(p, nearest_nazgul(p, BLACK_LAND, -1), BLACK_LAND)
        begin_search(p)
    elif event == m.EAGLES:
        prices, to = desk.brief.prices, pick(desk, PLACES)
        if way % 2 and len(prices):
            to = prices[pick(desk, len(prices))][t.AT]
        p[f.WHERE + who] = to + 1
    elif event == m.CLOAKS:
        who, at = (m.FRODO, do.stands(p, m.FRODO)) if way % 2 else (who, at)
        for _ in range(2):
            to, seat = (
                one_of(desk, [to for to in m.WAYS[at] if to >= 0]),
                do.seat_of(desk.brief, who),
            )
            if do.means(p, seat, m.TOLL_SYMBOL[at][to]) >= m.TOLL[at][to]:
                do.pay(p, desk.brief, seat, m.TOLL_SYMBOL[at][to], m.TOLL[at][to])
                at = to
        p[f.WHERE + who] = at + 1
    elif event == m.HORSES and who != m.FRODO:
        p[f.WHERE + who] = _step(desk, _step(desk, _step(desk, at))) + 1
    elif event == m.PALANTIR:
        p[f.EYE] = REGION_AT[at]
        _lure(p, REGION_AT[at], 3)


def _war(desk: Desk, p: Table, event: int) -> None:
    host = one_of(desk, [at for at in range(PLACES) if p[f.SHADOW_AT + at]])
    havens = [at for at in range(PLACES) if p[f.SITE_AT + at] == f.HAVEN]
    camp = one_of(desk, [at for at in range(PLACES) if p[f.ALL_TROOPS_AT + at]])
    if event == m.ORDERS and host >= 0:
        do.move_shadow(p, host, one_of(desk, [to for to in m.WAYS[host] if to >= 0]))
    elif event == m.INFIGHTING and host >= 0:
        do.add_shadow(p, host, -2)
    elif event == m.ENTMOOT:
        do.add_troops(p, one_of(desk, [to for to in m.WAYS[m.FANGORN] if to >= 0]), m.ELVES, 3)
    elif event == m.GWAIHIR and camp >= 0:
        do.move_troops(p, camp, _step(desk, camp), 1 + pick(desk, 5))
    elif event == m.RED_ARROW and havens:
        do.move_troops(p, one_of(desk, havens), one_of(desk, havens), 1 + pick(desk, 3))


def _foresee(desk: Desk, p: Table) -> None:
    pile = top_pile(p)
    if pile >= 0 and p[m.PILE_SIZE + pile] > p[m.PILE_DARK + pile]:
        card = unseen_card(desk, p)
        for _ in range(3):
            if card >= m.REGION_CARDS or card % f.SYMBOL_COUNT != RESIST:
                card = unseen_card(desk, p)
        take_from_deck(p, card)


def offer_events(desk: Desk, p: Table) -> None:
    for event in range(f.EVENT_COUNT):
        single = event == m.BOMBADIL or event == m.FORESIGHT or event == m.LEMBAS
        for way in range((1 if single else WAYS_TRIED) if p[f.EVENT_HOLDER + event] else 0):
            child = copy(p, desk.rows[CHILD])
            do.hand_over(child, m.REGION_CARDS + event, -1)
            if event == m.BOMBADIL:
                do.change_hope(child, 1)
            elif event == m.FORESIGHT:
                _foresee(desk, child)
            elif event == m.GIFTS:
                seat = pick(desk, int(desk.brief.clock[PLAYERS]))
                do.gain(child, desk.brief, seat, way % f.SYMBOL_COUNT, 1)
            elif event == m.LEMBAS:
                row = p[m.ACTING] if p[m.ACTING] >= 0 else actor(p, pick(desk, 2))
                child[m.FREE + row] += 2
                desk.notes[BONUS] = 2 * UNSPENT
            else:
                _journey(desk, child, event, way)
                _war(desk, child, event)
            offer(desk)
            desk.notes[BONUS] = 0


def _paying(desk: Desk, p: Table, who: int, symbol: int) -> Table:
    child = copy(p, desk.rows[CHILD])
    do.pay(child, desk.brief, do.seat_of(desk.brief, who), symbol, 1)
    return child


def _can_pay(desk: Desk, p: Table, who: int, symbol: int) -> bool:
    return do.stands(p, who) >= 0 and do.means(p, do.seat_of(desk.brief, who), symbol) > 0


def offer_abilities(desk: Desk, p: Table) -> None:
    if _can_pay(desk, p, m.LEGOLAS, SNEAK):
        here = do.stands(p, m.LEGOLAS)
        targets = [at for at in m.WAYS[here] if at >= 0]
        targets.append(here)
        for at in targets:
            if p[f.SHADOW_AT + at]:
                child = _paying(desk, p, m.LEGOLAS, SNEAK)
                do.add_shadow(child, at, -1)
                if do.is_open(p, desk.brief, m.SIX):
                    child[f.MARK_COUNT + m.SIX] += 1
                    child[f.SHADOW_SUPPLY] -= 1
                offer(desk)
        if p[f.NAZGUL_IN + REGION_AT[here]] and REGION_AT[here] == do.frodo_region(p):
            do.move_nazgul(_paying(desk, p, m.LEGOLAS, SNEAK), REGION_AT[here], BLACK_LAND)
            offer(desk)
    if _can_pay(desk, p, m.MERRY, FRIEND) and p[f.NAZGUL_IN + REGION_AT[do.stands(p, m.MERRY)]] < 4:
        _lure(_paying(desk, p, m.MERRY, FRIEND), REGION_AT[do.stands(p, m.MERRY)], 2)
        offer(desk)
    if (
        _can_pay(desk, p, m.GALADRIEL, SNEAK)
        and p[f.SITE_AT + do.stands(p, m.GALADRIEL)] == f.HAVEN
    ):
        boxed = [card for card in range(m.REGION_CARDS, PLAYER_CARDS) if p[m.UNSEEN + card]]
        if len(boxed) > p[m.EVENT_SLOTS]:
            child, card = _paying(desk, p, m.GALADRIEL, SNEAK), one_of(desk, boxed)
            child[m.UNSEEN + card] = 0
            do.hand_over(child, card, do.seat_of(desk.brief, m.GALADRIEL))
            offer(desk)
