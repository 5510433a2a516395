"""The end of a turn: the player cards, the shadow cards, and the brief for the next turn."""

from math import exp
from typing import Final

from fellowship.bots.sight import brief as b
from fellowship.bots.sight import packing as f
from fellowship.bots.sight.atlas import (
    BLACK_LAND,
    PLACES,
    PLACES_IN,
    REGIONS_APART,
    RESIST,
    Table,
)
from fellowship.bots.sight.errands import place_of
from fellowship.bots.training.model import pieces as do
from fellowship.bots.training.model import tables as m
from fellowship.bots.training.model.desk import CHOICE, TRIAL, Desk, copy, one_of, pick
from fellowship.bots.training.model.rolls import begin_battle, begin_search, keep_if_best, roll
from fellowship.engine.anytime import HAND_LIMIT
from fellowship.engine.draw import CARDS_A_TURN, DARKENING_TROOPS, SEEN_HOPE
from fellowship.engine.shadow import DEPLOYED_NAZGUL

PLAYER_CARDS: Final = m.REGION_CARDS + f.EVENT_COUNT
TRIBUTES_TRIED: Final = 12


def _top_layer(p: Table) -> int:
    top = 0
    for card in range(m.SHADOW_CARDS):
        top = max(top, p[m.LAYER + card])
    return top


def _shuffle_on_top(p: Table) -> None:
    top = _top_layer(p) + 1
    for card in range(m.SHADOW_CARDS):
        if p[m.LAYER + card] == m.DISCARDED:
            p[m.LAYER + card] = top


def _defend(desk: Desk, p: Table, at: int) -> None:
    if p[f.SHADOW_AT + at] and p[f.ALL_TROOPS_AT + at] and p[f.HOPE]:
        begin_battle(p, at, p[f.SHADOW_AT + at], -1)
        roll(desk, p)


def nearest_nazgul(p: Table, region: int, but: int) -> int:
    """The nearest other region that has one, not counting one in `but`; -1 if none has."""
    best = -1
    for other in range(f.REGION_COUNT):
        nearer = best < 0 or REGIONS_APART[region][other] < REGIONS_APART[region][best]
        if nearer and other != region and p[f.NAZGUL_IN + other] > (other == but):
            best = other
    return best


def _give_order(desk: Desk, p: Table, order: int) -> None:
    quarry, to = do.frodo_region(p), -1
    if order == m.HUNT:
        for _ in range(2):
            origin = nearest_nazgul(p, quarry, to)
            for region in range(f.REGION_COUNT if origin >= 0 else 0):
                nearer = REGIONS_APART[quarry][region] < REGIONS_APART[quarry][origin]
                if nearer and REGIONS_APART[origin][region] == 1:
                    to = region
            do.move_nazgul(p, origin, to)
    elif order == m.DEPLOY:
        for _ in range(DEPLOYED_NAZGUL):
            origin, most = -1, 0
            for region in range(f.REGION_COUNT):
                count = p[f.NAZGUL_IN + region] * (99 if region == BLACK_LAND else 1)
                if region != p[f.EYE] and count > most:
                    origin, most = region, count
            do.move_nazgul(p, origin, p[f.EYE])
    elif p[f.EYE] == quarry:
        begin_search(p)
        roll(desk, p)
    else:
        p[f.EYE] = quarry


def _pay_saruman(desk: Desk, p: Table) -> None:
    best = -99.0
    for way in range(TRIBUTES_TRIED):
        trial, seat = copy(p, desk.rows[TRIAL]), pick(desk, int(desk.brief.clock[b.PLAYERS]))
        unpaid = way == 0
        for _ in range(2 if way else 0):
            if way % 2:
                at = one_of(desk, [at for at in range(PLACES) if trial[f.ALL_TROOPS_AT + at]])
                if at >= 0:
                    do.add_troops(trial, at, do.commonest(trial, at), -1)
            else:
                at = one_of(desk, [i for i in range(f.SYMBOL_COUNT) if do.means(trial, seat, i)])
                do.pay(trial, desk.brief, seat, at, int(at >= 0))
            unpaid = unpaid or at < 0
        do.change_hope(trial, -int(unpaid))
        do.aftermath(trial, desk.brief)
        best = keep_if_best(desk, trial, best)
    copy(desk.rows[CHOICE], p)


def resolve(desk: Desk, p: Table, card: int, advances: bool) -> None:
    route, length = m.ROUTE[card], m.ROUTE_LENGTH[card]
    if m.ORDER[card] == m.WHEELS:
        _pay_saruman(desk, p)
    elif m.ORDER[card] == m.DRUMS:
        for at in PLACES_IN[BLACK_LAND]:
            if at >= 0 and p[f.SITE_AT + at] == f.STRONGHOLD:
                do.add_shadow(p, at, 1)
    elif advances:
        for i in range(length - 1, 0, -1):
            do.move_shadow(p, route[i - 1], route[i])
        for i in range(length - 1, -1, -1):
            _defend(desk, p, route[i])
    else:
        do.add_shadow(p, route[0], int(p[f.SITE_AT + route[0]] != f.HAVEN))
        _defend(desk, p, route[0])
        _give_order(desk, p, m.ORDER[card])
    do.aftermath(p, desk.brief)


def _darken(desk: Desk, p: Table) -> None:
    card = one_of(desk, [card for card in range(m.DARK_CARDS) if p[m.DARK_UNSEEN + card]])
    p[m.DARK_UNSEEN + card] = 0
    if p[f.DONE + m.BALROG] and do.stands(p, m.GANDALF) < 0:
        p[f.WHERE + m.GANDALF] = m.LORIEN + 1
        do.change_hope(p, 2)
    p[m.THREAT] = min(p[m.THREAT] + 1, m.TOP_THREAT)
    do.change_hope(p, -SEEN_HOPE * (p[f.EYE] == do.frodo_region(p)))
    p[f.EYE] = do.frodo_region(p)
    do.add_shadow(p, m.DARK_PLACE[card], DARKENING_TROOPS)
    _defend(desk, p, m.DARK_PLACE[card])
    _shuffle_on_top(p)
    do.aftermath(p, desk.brief)


def top_pile(p: Table) -> int:
    for pile in range(m.MOST_PILES):
        if p[m.PILE_SIZE + pile]:
            return pile
    return -1


def unseen_card(desk: Desk, p: Table) -> int:
    """A random one of the deck's cards other than Skies Darken."""
    cards = [card for card in range(m.REGION_CARDS) if p[m.UNSEEN + card]]
    if pick(desk, len(cards) + p[m.EVENT_SLOTS]) >= len(cards):
        cards = [card for card in range(m.REGION_CARDS, PLAYER_CARDS) if p[m.UNSEEN + card]]
    return one_of(desk, cards)


def take_from_deck(p: Table, card: int) -> None:
    p[m.PILE_SIZE + top_pile(p)] -= 1
    p[m.UNSEEN + card] = 0
    p[m.EVENT_SLOTS] -= card >= m.REGION_CARDS
    do.hand_over(p, card, p[m.PLAYER])


def _draw(desk: Desk, p: Table) -> None:
    darkenings = 0
    for _ in range(CARDS_A_TURN):
        pile = top_pile(p)
        if pile < 0:
            do.change_hope(p, -1)
        elif pick(desk, p[m.PILE_SIZE + pile]) < p[m.PILE_DARK + pile]:
            p[m.PILE_SIZE + pile] -= 1
            p[m.PILE_DARK + pile] = 0
            darkenings += 1
        else:
            take_from_deck(p, unseen_card(desk, p))
    for _ in range(darkenings):
        _darken(desk, p)
    for seat in range(int(desk.brief.clock[b.PLAYERS])):
        while p[f.HAND_SIZE + seat] > HAND_LIMIT:
            best = -99.0
            for card in range(PLAYER_CARDS):
                if p[f.CARD_HOLDER + card] == seat + 1:
                    do.hand_over(copy(p, desk.rows[TRIAL]), card, -1)
                    best = keep_if_best(desk, desk.rows[TRIAL], best)
            copy(desk.rows[CHOICE], p)


def end_turn(desk: Desk, p: Table) -> None:
    _draw(desk, p)
    for _ in range(m.RATES[p[m.THREAT]]):
        if not _top_layer(p):
            _shuffle_on_top(p)
        top = _top_layer(p)
        card = one_of(desk, [card for card in range(m.SHADOW_CARDS) if p[m.LAYER + card] == top])
        p[m.LAYER + card] = m.FLIPPED
        resolve(desk, p, card, pick(desk, 2) == 1)
    for card in range(m.SHADOW_CARDS):
        p[m.LAYER + card] = max(p[m.LAYER + card], m.DISCARDED)
    for i in range(m.TAKEN, m.UNSEEN):
        p[i] = 0
    p[m.ACTING] = p[m.SHUT_OUT] = -1
    p[m.PLAYER] = (p[m.PLAYER] + 1) % int(desk.brief.clock[b.PLAYERS])
    while p[m.SOLO] >= 0:
        p[m.SOLO] = p[m.SOLO] % (len(desk.brief.cast) - 1) + 1
        if place_of(p, desk.brief, p[m.SOLO]) >= 0:
            break


def _darkenings_within(p: Table, cards: int) -> float:
    expected = 0.0
    for pile in range(m.MOST_PILES):
        size = p[m.PILE_SIZE + pile]
        expected += p[m.PILE_DARK + pile] * max(min(cards, size), 0) / max(size, 1)
        cards -= size
    return expected


def _coming(p: Table, cards: float, dark: float, before_dark: float) -> list[float]:
    sizes = [0] * (_top_layer(p) + 1)
    for card in range(m.SHADOW_CARDS):
        sizes[p[m.LAYER + card]] += 1
    flips, dark, early = [0.0] * m.SHADOW_CARDS, min(dark, 1.0), cards * before_dark
    for card in range(m.SHADOW_CARDS):
        layer = p[m.LAYER + card]
        above, size = sum(sizes[layer + 1 : len(sizes)]), sizes[layer]
        calm = min(max(cards - above, 0.0) / size, 1.0)
        before = min(max(early - above, 0.0) / size, 1.0) * (layer > 0)
        after = min(max(cards - early - (above + sizes[0]) * (layer > 0), 0.0) / size, 1.0)
        flips[card] = (1 - dark) * calm + dark * (before + after)
    return flips


def _foresee(
    desk: Desk, p: Table, flips: list[float], dark: float, marches: Table, added: Table
) -> None:
    flow, out = [0.0] * m.STEP_COUNT, [0.0] * PLACES
    for at in range(PLACES):
        added[at] = 0
    for card in range(m.SHADOW_CARDS):
        for i in range(m.ROUTE_LENGTH[card]):
            flow[m.CARD_STEPS[card][i]] += flips[card] / 16
            out[m.ROUTE[card][i]] += flips[card] / 16
        if m.ROUTE_LENGTH[card]:
            added[m.ROUTE[card][0]] += flips[card] / 2
    coming = [card for card in range(m.DARK_CARDS) if p[m.DARK_UNSEEN + card]]
    for card in coming:
        added[m.DARK_PLACE[card]] += DARKENING_TROOPS * dark / len(coming)
    # Each row is a place, and each column the place where its troops began.
    now, entering, battles = 0, PLACES, 2 * PLACES
    table = desk.dwelling
    for at in range(PLACES):
        for origin in range(PLACES):
            table[now + at][origin], table[battles + at][origin] = at == origin, 0
            table[entering + at][origin] = 0
    for _ in range(8):
        for step in range(m.STEP_COUNT):
            share = flow[step] / max(out[m.STEP[step][0]], 1.0)
            behind, ahead = table[now + m.STEP[step][0]], table[entering + m.STEP[step][1]]
            for origin in range(PLACES):
                ahead[origin] += share * behind[origin]
        for at in range(PLACES):
            stay, ahead = 1 - min(out[at], 1.0), table[entering + at]
            for origin in range(PLACES):
                table[battles + at][origin] += ahead[origin]
                table[now + at][origin] = stay * table[now + at][origin] + ahead[origin]
                ahead[origin] = 0
    for at in range(PLACES):
        for origin in range(PLACES):
            marches[at][origin] = 1 - exp(-table[battles + at][origin])


def update_brief(desk: Desk, p: Table) -> None:
    """What `make_brief` works out, as a turn begins."""
    brief, clock = desk.brief, desk.brief.clock
    desk.briefings[0] += 1
    size = sum(p[m.PILE_SIZE : m.PILE_DARK])
    dark_now = _darkenings_within(p, CARDS_A_TURN)
    dark_later = _darkenings_within(p, CARDS_A_TURN * b.LATER_TURNS)
    rate, next_rate = m.RATES[p[m.THREAT]], m.RATES[min(p[m.THREAT] + 1, m.TOP_THREAT)]
    soon = _coming(p, rate + dark_now * (next_rate - rate), dark_now, 0.0)
    later = _coming(p, b.LATER_TURNS * (rate + next_rate) / 2, dark_later, b.BEFORE_DARK)
    _foresee(desk, p, soon, dark_now, brief.march_soon, brief.added_soon)
    _foresee(desk, p, later, dark_later, brief.march_later, brief.added_later)
    resistance, clock[b.EYE_ORDERS] = 0, 0
    for card in range(m.REGION_CARDS):
        brief.unseen[card] = p[m.UNSEEN + card]
        resistance += p[m.UNSEEN + card] * (card % f.SYMBOL_COUNT == RESIST)
    for card in range(m.SHADOW_CARDS):
        clock[b.EYE_ORDERS] += soon[card] / 2 * (m.ORDER[card] == m.EYE_ORDER)
    clock[b.PLAYER], clock[b.RATE], clock[b.TURNS_LEFT] = p[m.PLAYER], rate, size / CARDS_A_TURN
    clock[b.NEXT_SOLO] = (p[m.SOLO] if p[m.SOLO] >= 0 else clock[b.FRODO_ROW]) + 1
    clock[b.DARKENINGS_LEFT] = _darkenings_within(p, size)
    clock[b.DARK_NOW], clock[b.DARK_LATER] = dark_now, dark_later
    b.foresee_resistance(clock, resistance, p[m.PLAYER], brief.draws_enough)
