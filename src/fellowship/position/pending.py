"""Reading what is half resolved. Steps and rolls are checked against their own type hints."""

from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Final, Union, get_args, get_origin, get_type_hints

from fellowship.engine.state import Roll, State
from fellowship.engine.steps import STEPS, Step
from fellowship.position.field import Field, known_ids

LARGEST_COUNT: Final = 50


def read_pending(state: State, position: Field) -> None:
    if position["roll"].given:
        state.roll = Roll(**_fields(Roll, position["roll"], state))
    state.then(*[_step(field, state) for field in position["pending"].items()])
    if state.roll and not state.steps:
        position["roll"].fail("no pending step would ever end it")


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
        items = field.items()
        kinds = [args[0]] * len(items) if args[-1] is ... else args
        if len(kinds) != len(items):
            field.fail(f"must have {len(kinds)} entries")
        return tuple(read_value(each, item, state) for each, item in zip(kinds, items, strict=True))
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
