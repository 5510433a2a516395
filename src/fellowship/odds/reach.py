"""Which havens are within the shadow's reach this turn.

This is a bound, since the turn's cards and dice combine in too many ways to list while a player
waits: it never misses a haven that can fall, but may name one that cannot quite.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from fellowship.cards.shadow import DrumsOfWar
from fellowship.content.board import LINES, REGION_DISTANCE, REGION_OF
from fellowship.content.decks import DARKENINGS, LINE_CARDS
from fellowship.content.figures import THREAT_RATES
from fellowship.content.ids import MORDOR, Line, Location
from fellowship.engine.battle import MOST_BATTLE_DICE, NAZGUL_TOLL
from fellowship.engine.draw import CARDS_A_TURN, DARKENING_TROOPS
from fellowship.engine.state import State

_RED = frozenset(line[0] for line in LINES.values())


def cards_to_fall(state: State, cards: int, *, darkening: bool) -> dict[Location, int]:
    """For each haven in reach, the fewest shadow cards that it could take."""
    darkenings = _most_darkenings(state) if darkening else 0
    if darkenings:
        cards = THREAT_RATES[min(state.threat + darkenings, len(THREAT_RATES) - 1)]
    lines = _lines_in_play(state, cards, reshuffled=darkening)
    fewest = {}
    for haven in state.havens:
        marches = _marches_to(haven, lines)
        for count in range(1, cards + 1):
            if _could_fall(state, haven, marches, count, darkenings):
                fewest[haven] = count
                break
    return fewest


def _most_darkenings(state: State) -> int:
    deck = state.player_deck
    known = sum(card in DARKENINGS for card in deck.top[:CARDS_A_TURN])
    straddles = bool(deck.piles) and deck.piles[0].cards == 1
    return min(known + 1 + straddles, CARDS_A_TURN)


def _lines_in_play(state: State, cards: int, *, reshuffled: bool) -> frozenset[Line]:
    within: list[str] = []
    for layer in state.shadow_deck:
        if len(within) < cards:
            within += layer.cards
    if reshuffled or len(within) < cards:
        within += state.shadow_discard
    return frozenset(LINE_CARDS[card].line for card in within if card in LINE_CARDS)


@lru_cache(maxsize=4096)
def _marches_to(haven: Location, lines: frozenset[Line]) -> Mapping[Location, int]:
    """How many advances along these lines each place is from the haven."""
    steps = {step for line in lines for step in pairwise(LINES[line])}
    marches = {haven: 0}
    for count in range(1, max(THREAT_RATES) + 1):
        marches = {at: count for at, to in steps if to in marches} | marches
    return marches


def _could_fall(
    state: State, haven: Location, marches: Mapping[Location, int], cards: int, darkenings: int
) -> bool:
    def overrun(cards: int, kills_a_die: int) -> bool:
        near = {at: steps for at, steps in marches.items() if steps <= cards}
        # Troops that are there, that Skies Darken may add, and that one card each may add.
        hosts = [(steps, state.shadow[at]) for at, steps in near.items() if at in state.shadow]
        if darkenings and (sites := [near[at] for at in DARKENINGS.values() if at in near]):
            hosts.append((min(sites), DARKENING_TROOPS * darkenings))
        if sources := [steps for at, steps in near.items() if steps < cards and _is_fed(state, at)]:
            hosts.append((min(sources) + 1, cards - min(sources)))
        if not hosts:
            return False
        troops, defenders = sum(count for _, count in hosts), len(state.troops.get(haven, ()))
        battles = cards + 1 - max(min(hosts)[0], 1)
        if kills_a_die == 1 and troops <= defenders:  # each exchange costs an attacker too
            return False
        return battles * min(troops, MOST_BATTLE_DICE) * kills_a_die >= defenders

    if REGION_OF[haven] in state.nazgul:
        return overrun(cards, NAZGUL_TOLL)
    # A card that brings Nazgûl advances nothing, though it may add a troop.
    return overrun(cards, NAZGUL_TOLL if _nazgul_could_come(state, haven, cards - 1) else 1)


def _is_fed(state: State, location: Location) -> bool:
    """Whether a shadow card can add a troop here."""
    if location in _RED and location not in state.havens:
        return True
    return location in DrumsOfWar.reinforced(state)


def _nazgul_could_come(state: State, haven: Location, cards: int) -> bool:
    region = REGION_OF[haven]
    if not cards or not state.nazgul:
        return False
    if region in (state.eye, state.frodo_region, MORDOR):
        return True
    # Otherwise only on their way to Frodo, from where they are or where an order first puts them.
    to_frodo, away = REGION_DISTANCE[state.frodo_region], REGION_DISTANCE[region]
    origins = {*state.nazgul, *((state.eye, MORDOR) if cards > 1 else ())}
    return any(away[at] <= cards and to_frodo[at] - away[at] == to_frodo[region] for at in origins)
