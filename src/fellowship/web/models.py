"""The shapes of the answers, as the OpenAPI document states them."""

from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field

from fellowship.history import LONGEST_NAME, LONGEST_TITLE
from fellowship.table.company import RequestKind
from fellowship.table.stops import Stop
from fellowship.table.summary import Outcome
from fellowship.table.summary import Summary as Summary

LONGEST_SERIES: Final = 50  # of moves or results that are sent together

Language = Literal["en", "pl"]
Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Title = Annotated[str, Field(max_length=LONGEST_TITLE)]


class Body(BaseModel):
    """A misspelt key or a value of the wrong type is refused, never guessed at."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Versioned(Body):
    version: int


class Problem(BaseModel):
    code: str
    detail: str


class Admission(BaseModel):
    id: str
    token: str


class LegalMove(BaseModel):
    text: str
    seat: int | None


class SeatShown(BaseModel):
    name: str
    member: int | None
    computer: str | None
    stands_in_for: int | None


class MemberShown(BaseModel):
    id: int
    name: str
    host: bool
    present: bool


class RequestShown(BaseModel):
    id: int
    kind: RequestKind
    by: int | None
    seat: int | None
    move: str | None
    moves: list[str]
    steps: int
    awaited: list[int]
    forceable: bool
    put_off: int | None
    count: int
    can_leave_behind: bool
    words: dict[Language, dict[str, list[str]]]


class TableShown(BaseModel):
    revision: int
    title: str
    online: bool
    started: bool
    names: list[str]
    seats: list[SeatShown]
    members: list[MemberShown]
    request: RequestShown | None
    computer: dict[str, Any] | None


class You(BaseModel):
    member: int
    host: bool
    seats: list[int]
    stop: Stop
    agrees: bool
    may: dict[str, list[int]]


class Log(BaseModel):
    start: int
    entries: list[dict[str, Any]]


class State(BaseModel):
    """`version`, `position`, `outcome` and `moves` are public; the rest serves the page."""

    id: str
    version: int
    position: dict[str, Any]
    outcome: Outcome
    moves: list[LegalMove]
    turn: int
    undoable: int
    seed: int | None
    manual_chance: bool
    lesson: dict[str, Any] | None
    setup: dict[str, Any]
    table: TableShown
    you: You
    view: dict[str, Any] | None = None
    log: Log | None = None
