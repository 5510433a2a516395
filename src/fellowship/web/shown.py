"""The shape of a state: a table as one member's screen is told of it."""

from typing import NotRequired

from typing_extensions import TypedDict

from fellowship.coach import Plan
from fellowship.history import Pace, Setup, Stop
from fellowship.insight import Position
from fellowship.puzzles import Verdict
from fellowship.table.company import Answers, Attempt, RequestKind
from fellowship.table.sequel import Sequel
from fellowship.table.summary import Outcome
from fellowship.tutorial import Standing
from fellowship.web.view import Log, View
from fellowship.web.view.requests import RequestTold


class LegalMove(TypedDict):
    text: str
    seat: int | None


class SeatShown(TypedDict):
    name: str
    member: int | None
    computer: str | None
    stands_in_for: int | None


class MemberShown(TypedDict):
    id: int
    name: str
    host: bool
    present: bool
    looked: float | None  # when they last did


class RequestShown(RequestTold):
    id: int
    kind: RequestKind
    by: int | None
    seat: int | None
    moves: list[str]
    steps: int
    move: str | None
    awaited: list[int]
    forceable: bool
    put_off: int | None


class ComputersPlan(Plan):
    seat: int | None


class Computer(TypedDict):
    pace: Pace
    paused: bool
    harder: bool
    plan: ComputersPlan | None
    orders: int | None  # the first entry that a real table has yet to carry out


class TableShown(TypedDict):
    revision: int
    title: str
    online: bool
    slow: bool
    daily: Attempt | None
    started: bool
    names: list[str]
    seats: list[SeatShown]
    members: list[MemberShown]
    computer: Computer | None
    request: RequestShown | None


class Rights(TypedDict):
    """The seats that a member may free, hand to the computer, or take from it."""

    free: list[int]
    hand_over: list[int]
    relieve: list[int]


class You(TypedDict):
    member: int
    host: bool
    seats: list[int]
    stop: Stop
    answers: Answers
    passing: bool  # until their next turn
    goes_on: str | None  # the move that their screen makes unasked, once no request is open
    seen: int | None  # the version up to which they have followed the game
    may: Rights
    may_force: bool  # the open request
    spectator: bool


class RetryShown(TypedDict):
    """Another try at a moment of a game under review."""

    game: str
    moment: int
    turn: int
    over: bool


class PuzzleShown(Verdict):
    """How a try at a puzzle stands."""

    id: str


class State(TypedDict):
    """`version`, `position`, `outcome` and `moves` are public; the rest serves the page."""

    id: str
    version: int
    position: Position
    outcome: Outcome
    moves: list[LegalMove]
    turn: int
    seed: int | None
    manual_chance: bool
    lesson: Standing | None
    retry: RetryShown | None
    puzzle: PuzzleShown | None
    setup: Setup
    sequel: Sequel | None  # once the game is over
    table: TableShown
    you: You
    undoable: int
    checkable: bool  # there are moves for "check my turn" to judge
    view: NotRequired[View]
    log: NotRequired[Log]
