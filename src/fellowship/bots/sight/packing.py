"""All that a turn's plays can change, as a string of bytes: quick to make, compare and read."""

from functools import lru_cache
from operator import itemgetter
from typing import Final

from fellowship.bots.sight.atlas import ANY_ARMY, ARMY, PLACE, PLACES, REGION, SYMBOL, Table
from fellowship.content.board import PRINTED_HAVENS, PRINTED_STRONGHOLDS
from fellowship.content.decks import REGION_CARDS
from fellowship.content.figures import DEALS
from fellowship.content.ids import SHADOW, Cost, Location, ObjectiveId, PlayerCard, Region, Troops
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES
from fellowship.engine.state import State

CHARACTER: Final = {who: i for i, who in enumerate(sorted(CHARACTERS))}
OBJECTIVE: Final = {name: i for i, name in enumerate(sorted(OBJECTIVES))}
EVENT: Final = {card: i for i, card in enumerate(sorted(EVENT_CARDS))}
SYMBOL_COUNT: Final = len(SYMBOL)
EVENT_COUNT: Final = len(EVENT)
REGION_COUNT: Final = len(REGION)
_SEATS: Final = max(DEALS)

# Where each field begins.
HOPE, EYE, SHADOW_SUPPLY, ARMY_SUPPLY = range(4)
SHADOW_AT: Final = ARMY_SUPPLY + ANY_ARMY
TROOPS_AT: Final = SHADOW_AT + PLACES  # a row for each army, and then one for all
ALL_TROOPS_AT: Final = TROOPS_AT + ANY_ARMY * PLACES
NAZGUL_IN: Final = ALL_TROOPS_AT + PLACES
WHERE: Final = NAZGUL_IN + REGION_COUNT  # the place plus 1; 0 for a character who is away
PURSE: Final = WHERE + len(CHARACTER)  # each seat's symbols, in cards and tokens
HAND_SIZE: Final = PURSE + _SEATS * SYMBOL_COUNT
CARD_HOLDER: Final = HAND_SIZE + _SEATS  # by region and symbol: the seat plus 1, or 0
EVENT_HOLDER: Final = CARD_HOLDER + REGION_COUNT * SYMBOL_COUNT
MARK_COUNT: Final = EVENT_HOLDER + EVENT_COUNT  # by objective
REGION_MARKED: Final = MARK_COUNT + len(OBJECTIVE)
ARMY_MARKED: Final = REGION_MARKED + REGION_COUNT
SITE_AT: Final = ARMY_MARKED + ANY_ARMY
DONE: Final = SITE_AT + PLACES
SIZE: Final = DONE + len(OBJECTIVE)

HAVEN: Final = 1
STRONGHOLD: Final = 2
SITE_AT_START: Final[Table] = [
    HAVEN if at in PRINTED_HAVENS else STRONGHOLD * (at in PRINTED_STRONGHOLDS) for at in PLACE
]

_MARKS = {region: REGION_MARKED + i for region, i in REGION.items()} | {
    army: ARMY_MARKED + i for army, i in ARMY.items()
}
_supplies = itemgetter(SHADOW, *ARMY)
# A play changes few of these runs of fields, so each is remembered.
_remembered = lru_cache(maxsize=2048)


@_remembered
def _shadow(*hosts: tuple[Location, int]) -> bytes:
    row = bytearray(PLACES)
    for at, count in hosts:
        row[PLACE[at]] = count
    return bytes(row)


@_remembered
def _troops(*camps: tuple[Location, Troops]) -> bytes:
    row = bytearray(NAZGUL_IN - TROOPS_AT)
    for at, troops in camps:
        row[ANY_ARMY * PLACES + PLACE[at]] = len(troops)
        for army in troops:
            row[ARMY[army] * PLACES + PLACE[at]] += 1
    return bytes(row)


@_remembered
def _nazgul(*flights: tuple[Region, int]) -> bytes:
    counts = dict(flights)
    return bytes(counts.get(region, 0) for region in REGION)


@_remembered
def _goods(hands: tuple[tuple[PlayerCard, ...], ...], tokens: tuple[Cost, ...]) -> bytes:
    row = bytearray(MARK_COUNT)
    for seat, hand in enumerate(hands):
        purse = PURSE + seat * SYMBOL_COUNT
        row[HAND_SIZE + seat] = len(hand)
        for card in hand:
            if card in EVENT:
                row[EVENT_HOLDER + EVENT[card]] = seat + 1
            else:
                region, symbol, _ = REGION_CARDS[card]
                row[CARD_HOLDER + REGION[region] * SYMBOL_COUNT + SYMBOL[symbol]] = seat + 1
                row[purse + SYMBOL[symbol]] += 1
        for token in tokens[seat]:
            row[purse + SYMBOL[token]] += 1
    return bytes(row[PURSE:])


@_remembered
def _gains(
    havens: frozenset[Location],
    strongholds: frozenset[Location],
    done: frozenset[ObjectiveId],
    *marked: tuple[ObjectiveId, tuple[str, ...]],
) -> bytes:
    row = bytearray(SITE_AT)
    for objective, marks in marked:
        row[MARK_COUNT + OBJECTIVE[objective]] = len(marks)
        for mark in _MARKS.keys() & marks:
            row[_MARKS[mark]] = 1
    row.extend(HAVEN if at in havens else STRONGHOLD * (at in strongholds) for at in PLACE)
    row.extend(name in done for name in OBJECTIVE)
    return bytes(row[MARK_COUNT:])


def pack(state: State) -> bytes:
    where = bytearray(len(CHARACTER))
    for who, at in state.where.items():
        where[CHARACTER[who]] = PLACE[at] + 1
    return b"".join(
        (
            bytes((state.hope, REGION[state.eye], *_supplies(state.supply))),
            _shadow(*state.shadow.items()),
            _troops(*state.troops.items()),
            _nazgul(*state.nazgul.items()),
            where,
            _goods(tuple(state.hands), tuple(state.tokens)),
            _gains(state.havens, state.strongholds, state.cast.done, *state.marks.items()),
        )
    )
