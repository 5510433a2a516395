"""Reading what is half resolved. Steps and rolls are checked against their own type hints."""

from functools import cache
from itertools import repeat
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Union, get_args, get_origin, get_type_hints

from fellowship.content.ids import SEARCH, CharacterId, Location
from fellowship.engine.battle import MOST_BATTLE_DICE
from fellowship.engine.dice import Throw, die_for
from fellowship.engine.errors import Complaint, unknown
from fellowship.engine.records import distinct
from fellowship.engine.search import MOST_SEARCH_DICE
from fellowship.engine.state import Roll, State
from fellowship.engine.steps import STEPS, Step
from fellowship.position.field import Field, known_ids

LARGEST_COUNT: Final = 60  # more than the box has of any piece, or the board of locations


def read_pending(state: State, position: Field) -> None:
    if position["roll"].given:
        state.roll = Roll(**_fields(Roll, position["roll"], state))
    state.then(*[_step(field, state) for field in position["pending"].items()])
    if state.roll:
        _check_roll(state, position["roll"])


def _check_roll(state: State, field: Field) -> None:
    if not state.steps:
        field.fail(Complaint("endless-roll"))
    roll = state.dice
    for face in roll.faces:
        if face not in die_for(roll):
            field["faces"].fail(unknown("face", face, distinct(die_for(roll))))
    dice = len(roll.faces) + sum(step.dice for step in state.steps if isinstance(step, Throw))
    if dice > (most := MOST_SEARCH_DICE if roll.kind == SEARCH else MOST_BATTLE_DICE):
        field.fail(Complaint("too-many-dice", count=dice, most=most))


def _step(field: Field, state: State) -> Step:
    kind = STEPS[field["step"].id("step")]
    return kind(**_fields(kind, field, state, "step"))


@cache
def hints(kind: type) -> dict[str, Any]:
    names = getattr(kind, "__match_args__", ())
    every = get_type_hints(kind, include_extras=True)
    return {name: every[name] for name in names}


def _fields(kind: type, field: Field, state: State, *others: str) -> dict[str, Any]:
    field.only((*hints(kind), *others))
    return {name: read_value(hint, field[name], state) for name, hint in hints(kind).items()}


def read_value(hint: Any, field: Field, state: State) -> Any:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _tagged(args[1], field, state)
    if origin is tuple:
        items = field.items(LARGEST_COUNT)
        kinds = [args[0]] * len(items) if args[-1] is ... else args
        if len(kinds) != len(items):
            field.fail(Complaint("length", count=len(kinds)))
        values = tuple(map(read_value, kinds, items, repeat(state)))
        # Places and characters are never meant twice, and repeats would multiply the moves.
        return distinct(values) if args in ((Location, ...), (CharacterId, ...)) else values
    if origin in (Union, UnionType):
        if NoneType in args:
            return read_value(args[0], field, state) if field.given else None
        # An ability's option: a word, a number or a list of words.
        kind = {int: int, list: tuple[str, ...]}.get(type(field.value), str)
        return read_value(kind, field, state)
    if hint is bool:
        return field.flag()
    return field.number(0, LARGEST_COUNT) if hint is int else field.word()


def _tagged(kind: str, field: Field, state: State) -> str | int:
    if kind == "seat":
        return field.number(0, len(state.hands) - 1)
    return field.id(kind) if kind in known_ids() else field.word()
