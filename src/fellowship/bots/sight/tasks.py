"""The characters and open objectives of a game as tables, read off the cards themselves."""

from collections.abc import Iterator
from typing import Final

from fellowship.bots.sight.atlas import ANY_ARMY, ARMY, PLACE, PLACES, REGION, SYMBOL
from fellowship.bots.sight.packing import CHARACTER, OBJECTIVE
from fellowship.cards.common import TakeToken
from fellowship.cards.objectives.kinds import Deed
from fellowship.cards.objectives.ordeal import Ordeal
from fellowship.content.board import LOCATIONS_IN, PRINTED_HAVENS, PRINTED_STRONGHOLDS
from fellowship.content.ids import FRODO, RING, SYMBOLS, CharacterId, Cost, Location
from fellowship.engine.actions import capture_costs
from fellowship.engine.plugs import CHARACTERS, Objective, Part
from fellowship.engine.state import State

# The columns of a character's row.
WHO, SEAT, COMMANDS, FREE_ARMY, MUSTERS_UP_TO, TOKEN = range(6)
# The columns of a task's row. AREA is a place, or PLACES plus a region; BY is a character's row.
GOAL, KIND, AREA, NEED, OF_ARMY, BY, WAY = range(7)
# The columns of a price's row: a way for one character to Capture a place or to do a deed.
FOR_GOAL, CAPTURES, AT, PAYER, SYMBOLS_FROM = range(5)

(
    TAKE, GARRISON, CLEAR, RID, OCCUPY, DEED, ORDEAL, JOIN, SHOOT, RIDE_DOWN, RIDE, SLAY_NAZGUL,
    PLEDGE, LAST_STAND, OTHER,
) = range(15)  # fmt: skip
# A kind of part that is not here is OTHER: so many marks to earn, in the places that it names.
_KINDS: Final = {
    "haven": TAKE,
    "troops": GARRISON,
    "clear": CLEAR,
    "no_shadow": RID,
    "occupied": OCCUPY,
    "present": JOIN,
    "gathered": JOIN,
    "shot": SHOOT,
    "ridden_down": RIDE_DOWN,
    "ride": RIDE,
    "nazgul_slain": SLAY_NAZGUL,
    "pledged": PLEDGE,
    "last_stand": LAST_STAND,
}
_SITES: Final = PRINTED_HAVENS | PRINTED_STRONGHOLDS
NOBODY: Final = -1
Rows = list[list[int]]


def character_row(who: CharacterId, seat: int) -> list[int]:
    card = CHARACTERS[who]
    tokens = [SYMBOL[each.symbol] for each in card.actions if isinstance(each, TakeToken)]
    free = ARMY[card.musters_free] if card.musters_free else -1
    return [CHARACTER[who], seat, card.commands_troops, free, card.musters_up_to, [*tokens, -1][0]]


def task_rows(state: State) -> tuple[Rows, Rows]:
    """The tasks of the open objectives other than the Ring, and the prices that go with them."""
    tasks: Rows = []
    prices: Rows = []
    for objective in state.cast.open:
        if objective.id == RING:
            continue
        goal = OBJECTIVE[objective.id]
        if isinstance(objective, Deed):
            kind, at = ORDEAL if isinstance(objective, Ordeal) else DEED, PLACE[objective.location]
            tasks.append([goal, kind, at, 1, ANY_ARMY, NOBODY, 0])
            offers = _deed_costs(state, objective)
            prices += [[goal, 0, at, *_price(state, *offer)] for offer in offers]
        for part in objective.parts(state):
            if _is_the_deed_itself(objective, part):
                continue
            tasks.append(_task(state, objective, part))
            for place in _to_capture(state, part):
                offers = _captures(state, place)
                prices += [[goal, 1, PLACE[place], *_price(state, *offer)] for offer in offers]
    return tasks, prices


def _is_the_deed_itself(objective: Objective, part: Part) -> bool:
    return (
        part.kind == "symbols"
        or (part.kind == "gathered" and part.need == 1)
        or (part.kind == "present" and part.subject == objective.by)
    )


def _row_of(state: State, who: str | None) -> int:
    cast = list(state.cast.seat_of)
    return cast.index(who) if who in cast else NOBODY


def _task(state: State, objective: Objective, part: Part) -> list[int]:
    kind = _KINDS.get(part.kind, OTHER)
    area = part.area or (part.places[0] if part.places else state.where[FRODO])
    return [
        OBJECTIVE[objective.id],
        kind,
        PLACE[area] if area in PLACE else PLACES + REGION[area],
        part.need,
        ARMY.get(part.subject or "", ANY_ARMY),
        _row_of(state, part.subject if kind == JOIN else objective.needs),
        part.way,
    ]


def _to_capture(state: State, part: Part) -> list[Location]:
    if part.kind == "clear" and part.area:
        places = LOCATIONS_IN.get(part.area, (part.area,))
        return [at for at in places if at in _SITES]
    return list(part.places) if part.kind == "haven" else []


def _captures(state: State, place: Location) -> Iterator[tuple[CharacterId, Cost]]:
    there = state.copy()
    there.where = dict.fromkeys(state.cast.seat_of, place)
    there.havens -= {place}
    there.strongholds |= _SITES & {place}
    for who in there.where:
        if CHARACTERS[who].commands_troops:
            yield from ((who, cost) for cost in capture_costs(there, who))


def _deed_costs(state: State, deed: Deed) -> Iterator[tuple[CharacterId, Cost]]:
    relief = tuple(symbol for ability in deed.at_rolls for symbol in ability.cost)
    for who in state.cast.seat_of:
        if deed.by in (None, who):
            yield who, deed.cost + relief


def _price(state: State, who: CharacterId, cost: Cost) -> list[int]:
    return [_row_of(state, who), *map(cost.count, SYMBOLS)]
