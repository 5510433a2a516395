"""All that a turn's plays can change, as a string of bytes: quick to make, compare and read."""

from array import array
from functools import lru_cache
from operator import itemgetter
from typing import Final

import numpy as np

from fellowship.bots.sight.atlas import ANY_ARMY, ARMY, NOWHERE, PLACE, PLACES, REGION, SYMBOL
from fellowship.content.decks import REGION_CARDS
from fellowship.content.figures import DEALS
from fellowship.content.ids import SHADOW, Cost, Location, ObjectiveId, PlayerCard, Region, Troops
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES
from fellowship.engine.state import State

CHARACTER: Final = {who: i for i, who in enumerate(sorted(CHARACTERS))}
OBJECTIVE: Final = {name: i for i, name in enumerate(sorted(OBJECTIVES))}
EVENT: Final = {card: i for i, card in enumerate(sorted(EVENT_CARDS))}
NOBODY: Final = -1
_SEATS: Final = max(DEALS)

# A packed position's fields in their order, with their shapes. `Positions` says what they mean.
FIELDS: Final[dict[str, tuple[int, ...]]] = {
    "hope": (),
    "eye": (),
    "supply": (),
    "reserves": (len(ARMY),),
    "shadow": (PLACES,),
    "armies": (len(ARMY) + 1, PLACES),
    "nazgul": (len(REGION) + 1,),
    "where": (len(CHARACTER),),
    "purses": (_SEATS, len(SYMBOL)),
    "hand_sizes": (_SEATS,),
    "holders": (len(SYMBOL), len(REGION)),
    "events": (len(EVENT),),
    "havens": (PLACES,),
    "strongholds": (PLACES,),
    "done": (len(OBJECTIVE),),
    "marks": (len(OBJECTIVE),),
    "marked_regions": (len(REGION) + 1,),
    "marked_armies": (len(ARMY),),
}
PACKED: Final = np.dtype([(name, np.int8, shape) for name, shape in FIELDS.items()])

_supplies = itemgetter(SHADOW, *ARMY)
_ALL_AWAY: Final = bytes([NOWHERE] * len(CHARACTER))
# A play changes few of these runs of fields, so each is remembered.
_remembered = lru_cache(maxsize=2048)


@_remembered
def _shadow(*hosts: tuple[Location, int]) -> bytes:
    row = bytearray(PLACES)
    for at, count in hosts:
        row[PLACE[at]] = count
    return bytes(row)


@_remembered
def _armies(*camps: tuple[Location, Troops]) -> bytes:
    rows = [bytearray(PLACES) for _ in range(ANY_ARMY + 1)]
    for at, troops in camps:
        rows[ANY_ARMY][PLACE[at]] = len(troops)
        for army in troops:
            rows[ARMY[army]][PLACE[at]] += 1
    return b"".join(rows)


@_remembered
def _nazgul(*flights: tuple[Region, int]) -> bytes:
    counts = dict(flights)
    return bytes([*(counts.get(region, 0) for region in REGION), 0])


@_remembered
def _goods(hands: tuple[tuple[PlayerCard, ...], ...], tokens: tuple[Cost, ...]) -> bytes:
    purses = [bytearray(len(SYMBOL)) for _ in range(_SEATS)]
    holders = [array("b", [NOBODY]) * len(REGION) for _ in SYMBOL]
    events = bytearray(len(EVENT))
    for seat, hand in enumerate(hands):
        for card in hand:
            if card in EVENT:
                events[EVENT[card]] = True
            else:
                region, symbol, _ = REGION_CARDS[card]
                holders[SYMBOL[symbol]][REGION[region]] = seat
                purses[seat][SYMBOL[symbol]] += 1
        for token in tokens[seat]:
            purses[seat][SYMBOL[token]] += 1
    return b"".join((*purses, bytes(map(len, hands)).ljust(_SEATS, b"\0"), *holders, events))


@_remembered
def _gains(
    havens: frozenset[Location],
    strongholds: frozenset[Location],
    done: frozenset[ObjectiveId],
    *marked: tuple[ObjectiveId, tuple[str, ...]],
) -> bytes:
    marks = dict(marked)
    notes = {note for each in marks.values() for note in each}
    return bytes(
        [
            *(at in sites for sites in (havens, strongholds) for at in (*PLACE, None)),
            *(name in done for name in OBJECTIVE),
            *(len(marks.get(name, ())) for name in OBJECTIVE),
            *(note in notes for note in (*REGION, None, *ARMY)),
        ]
    )


def pack(state: State) -> bytes:
    where = bytearray(_ALL_AWAY)
    for who, at in state.where.items():
        where[CHARACTER[who]] = PLACE[at]
    return b"".join(
        (
            bytes((state.hope, REGION[state.eye], *_supplies(state.supply))),
            _shadow(*state.shadow.items()),
            _armies(*state.troops.items()),
            _nazgul(*state.nazgul.items()),
            where,
            _goods(tuple(state.hands), tuple(state.tokens)),
            _gains(state.havens, state.strongholds, state.cast.done, *state.marks.items()),
        )
    )
