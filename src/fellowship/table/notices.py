"""What is said or done at a table that is no part of its state."""

from typing import Literal

from typing_extensions import TypedDict

from fellowship.table.company import Request, RequestKind
from fellowship.table.store import ChatLine


class Chat(TypedDict):
    type: Literal["chat"]
    lines: list[ChatLine]


class Pointed(TypedDict):
    type: Literal["point"]
    member: int
    name: str
    location: str


class Refused(TypedDict):
    """Someone said no to a request."""

    type: Literal["refused"]
    kind: RequestKind
    by: int | None
    seat: int | None
    moves: list[str]
    move: str | None
    member: int | None  # who said it; None for the computer
    name: str
    standing: bool  # it was said in advance


class Lapsed(TypedDict):
    """A move overtook a request."""

    type: Literal["lapsed"]
    by: int | None
    seat: int | None


class Pong(TypedDict):
    type: Literal["pong"]


Notice = Chat | Pointed | Refused | Lapsed | Pong


def refused(request: Request, member: int | None, name: str, standing: bool = False) -> Refused:
    return {
        "type": "refused",
        "kind": request.kind,
        "by": request.by,
        "seat": request.seat,
        "moves": request.moves,
        "move": next(iter(request.moves), None),
        "member": member,
        "name": name,
        "standing": standing,
    }
