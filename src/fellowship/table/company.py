"""Who is at a table, which seats they hold, and what admits them."""

from __future__ import annotations

from datetime import date
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, Field, model_validator

from fellowship.history import Pace, Stop
from fellowship.puzzles import Task
from fellowship.table.keys import derived, digest, new_secret
from fellowship.table.refusal import Refusal

HOST: Final = 0  # the member who made the game
OWNER: Final = "owner"  # the player who holds the server's key, on whatever device
MOST_MEMBERS: Final = 50
MOST_TOKENS: Final = 50  # a member's; the oldest that has invited nobody makes way for a new one

RequestKind = Literal["wait", "consent", "undo"]
# To answer a request, to make a move, or, for the host, to find a player for a free seat.
Purpose = Literal[RequestKind, "move", "seat"]
Use = Literal["characters", "frodo", "cards", "unknown"]  # of another player's; tokens are cards
Reply = Literal["ask", "yes", "no"]


def unclaimed(member: int) -> str:
    """Stands for a member's player, in a game from before players were told apart."""
    return f"unclaimed {member}"


class Answers(BaseModel):
    """A member's standing answers."""

    characters: Reply = "ask"  # other than Frodo, to being moved
    frodo: Reply = "ask"
    cards: Reply = "ask"  # and tokens, to being taken, given or spent
    undo: Reply = "ask"
    rolls: Literal["ask", "pass"] = "ask"


class Call(BaseModel):
    """One wait for one member."""

    member: int
    number: int  # counts this member's calls
    purpose: Purpose
    about: int  # the request's number, or else the turn's
    since: float
    over: bool = False


class Member(BaseModel):
    """A person, on one device or several."""

    id: int
    player: str | None  # in whose record their games count; None for a program
    name: str = ""
    stop: Stop = "danger"
    answers: Answers = Answers()
    passing: bool = False  # at every stop, until their next turn begins
    tokens: dict[str, str | None] = {}  # each token's digest, with that of its invitation
    handover: str | None = None
    arrived: int | None = None  # the version at which they came to an online table
    call: Call | None = None  # the latest

    @model_validator(mode="before")
    @classmethod
    def _from_earlier_schemas(cls, stored: Any) -> Any:
        """Before version 4 a member had no player, and before 3 one answer to all requests."""
        if not isinstance(stored, dict) or "player" in stored:
            return stored
        stored = stored | {"player": unclaimed(stored.get("id", HOST))}
        if stored.get("agrees"):
            stored["answers"] = Answers(characters="yes", frodo="yes", cards="yes")
        return stored

    def new_token(self) -> str:
        token = new_secret()
        if len(self.tokens) >= MOST_TOKENS:
            del self.tokens[min(self.tokens, key=lambda each: self.tokens[each] is not None)]
        self.tokens[digest(token)] = None
        return token

    def new_handover(self) -> str:
        """A code that admits one more device as this member, once."""
        code = new_secret()
        self.handover = digest(code)
        return code


class Seat(BaseModel):
    member: int | None = None
    computer: str | None = None  # the name of the bot that holds it
    stands_in_for: int | None = None  # the member who had it before the computer
    former_name: str = ""
    computer_moves: int = 0  # how many of the seat's moves it has made

    @property
    def free(self) -> bool:
        return self.member is None and self.computer is None


class Request(BaseModel):
    """Moves, or an undo, held until other players have had their say."""

    id: int = 0
    kind: RequestKind
    by: int | None  # the member who asks; None for a computer
    seat: int | None = None
    moves: list[str] = []
    steps: int = 0
    seats: list[int]  # all whom it could concern
    agreed: list[int] = []
    asked: float = 0.0
    contested: list[str] = []  # the moves that a no is to
    uses: dict[int, list[Use]] = {}  # of each seat that is asked for consent
    put_off: Request | None = None  # the wait that this interrupted, which then resumes


class Retry(BaseModel):
    """What makes a table another try at some moves of a game under review."""

    game: str
    moment: int
    turn: int
    moves: list[str]  # that were played there
    harder: bool  # the review thought harder


class Attempt(BaseModel):
    """What makes a game a try at a date's deal."""

    day: date
    code: Annotated[str, Field(max_length=8)]  # the deal's
    number: Annotated[int, Field(ge=1, le=100_000)]  # any but the first knows the luck
    hinted: bool = False


class Company(BaseModel):
    """Stored as JSON: a new field needs a default, and any other change a migration."""

    online: bool = False
    slow: bool = False  # played over days: it waits for those who are away
    started: bool = True
    imported: bool = False
    daily: Attempt | None = None
    seats: list[Seat]
    members: list[Member]
    members_ever: int = 1
    invitations_renewed: int = 0
    request: Request | None = None
    requests_ever: int = 0
    # Seats that let the actions end, and so are not asked again before the draw.
    passed: list[int] = []
    passed_at: int | None = None
    pace: Pace = "normal"  # the computer's
    computer_paused: bool = False
    computer_harder: bool = False
    ticked_off: int = 0  # the version up to which a real table has carried out its orders
    # Moves that the computer asked for in vain, and does not ask for again in that turn.
    refused: list[str] = []
    refused_in: int | None = None
    lesson: str | None = None  # the chapter of the tutorial that is being played
    retry: Retry | None = None
    puzzle: Task | None = None
    # The seats' earlier names, each with the last version at which they held.
    former_names: list[tuple[int, list[str]]] = []

    @classmethod
    def gather(cls, players: int, online: bool, host_name: str) -> Company:
        """At one screen the host has every seat; online, the first."""
        seats = [Seat(member=None if online and seat else HOST) for seat in range(players)]
        host = Member(id=HOST, player=None, name=host_name)
        return cls(online=online, started=not online, seats=seats, members=[host])

    @property
    def exercise(self) -> str | None:
        """What is being practised, if this is no game of its own: no list shows such a table."""
        return "puzzle" if self.puzzle else "retry" if self.retry else self.lesson

    def member(self, member: int) -> Member:
        for each in self.members:
            if each.id == member:
                return each
        raise Refusal("no_member")

    def bearer_of(self, token: str) -> Member:
        hashed = digest(token)
        for member in self.members:
            if hashed in member.tokens:
                return member
        raise Refusal("wrong_token")

    def seat(self, seat: int) -> Seat:
        if not 0 <= seat < len(self.seats):
            raise Refusal("no_seat")
        return self.seats[seat]

    def seats_of(self, member: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.member == member]

    def is_spectator(self, member: int) -> bool:
        """The host never is, though the computer may hold every seat."""
        return member != HOST and not self.seats_of(member)

    def refused_during(self, turn: int) -> list[str]:
        return self.refused if self.refused_in == turn else []

    def close_request(self) -> None:
        """Drop the held request without carrying it out."""
        self.request = self.request and self.request.put_off

    @property
    def computer_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.computer]

    def invitation(self, token: str) -> str:
        """The code with which this token's holder invites others: the same until it is renewed."""
        code = derived(token, f"invitation {self.invitations_renewed}")
        self.bearer_of(token).tokens[digest(token)] = digest(code)
        return code

    def renew_invitations(self) -> None:
        self.invitations_renewed += 1
        for member in self.members:
            member.tokens = dict.fromkeys(member.tokens)

    def invites(self, code: str) -> bool:
        hashed = digest(code)
        return any(hashed in member.tokens.values() for member in self.members)

    def handing_over(self, code: str) -> Member | None:
        hashed = digest(code)
        return next((member for member in self.members if member.handover == hashed), None)

    def admit(self, name: str, player: str | None = None) -> Member:
        if len(self.members) >= MOST_MEMBERS:
            raise Refusal("too_many_members", most=MOST_MEMBERS)
        member = Member(id=self.members_ever, player=player, name=name)
        self.members_ever += 1
        self.members.append(member)
        return member
