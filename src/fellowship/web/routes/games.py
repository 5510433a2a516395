"""Making a game and playing it."""

from typing import Annotated, Any, Final

from fastapi import APIRouter, Request, Response
from pydantic import Field

from fellowship.history import Chronicle, Setup
from fellowship.table import playing
from fellowship.table.refusal import Refusal
from fellowship.table.sitting import Sitting
from fellowship.web.access import Dealing, Player, Seated, ThisSite
from fellowship.web.errors import language_of
from fellowship.web.models import (
    LONGEST_SERIES,
    Admission,
    Body,
    Name,
    Problem,
    Title,
    Versioned,
)
from fellowship.web.state import Answer, Wants, answer

_OF_A_NEW_GAME: Final = {"players", "difficulty", "scenario", "objectives", "characters"}
_ANSWERS: Final[dict[int | str, dict[str, Any]]] = {
    202: {"model": Answer, "description": "Held for other players, or the computer, to answer"},
    401: {"model": Problem, "description": "No token"},
    403: {"model": Problem, "description": "A wrong token, or another player's move"},
    409: {"model": Problem, "description": "The game is no longer at this version"},
    422: {"model": Problem, "description": "Illegal or malformed"},
}

router = APIRouter(prefix="/api/games")


class NewGame(Body):
    """The arguments of `Game.new`, and then those of the table."""

    players: int | None = Field(None, examples=[2])
    difficulty: str = Setup.difficulty
    scenario: str | None = Field(None, examples=["first_game"])
    seed: int | None = None
    objectives: list[str] | None = None
    characters: list[list[str]] | None = None
    manual_chance: bool = False
    position: dict[str, Any] | None = Field(None, description="To begin here, with no set-up")
    names: list[Name] = Field(default_factory=list)
    title: Title = ""
    online: bool = False
    computers: list[int] = Field(default_factory=list, description="The computer's seats")

    def chronicle(self) -> Chronicle:
        if self.position is None:
            setup = Setup(**self.model_dump(include=_OF_A_NEW_GAME | {"seed", "manual_chance"}))
            return Chronicle.new(setup, self.title, self.names)
        if clash := self.model_dump(include=_OF_A_NEW_GAME, exclude_defaults=True):
            raise Refusal("invalid", cause=f"{min(clash)}: cannot be given with a position")
        return Chronicle.from_position(
            self.position,
            self.seed,
            manual_chance=self.manual_chance,
            title=self.title,
            names=self.names,
        )


class Play(Versioned):
    move: str | Annotated[list[str], Field(min_length=1, max_length=LONGEST_SERIES)] = Field(
        description="A move's text; or several, to be made all or none"
    )


class Undo(Versioned):
    steps: int | None = Field(None, ge=1, description="Of the history. By default, the last action")


@router.post("", tags=["public"])
async def create_game(
    site: Dealing, request: Request, player: Player, body: NewGame | None = None
) -> Admission:
    """Set a game up. Unless it is online, the token may act for every seat but the computer's."""
    body = body or NewGame.model_validate({})
    if body.online and not site.settings.online:
        raise Refusal("needs_server")
    chronicle = body.chronicle()
    chronicle.computers = body.computers
    table, token = await site.hall.create(
        chronicle, body.online, language_of(request), player=player
    )
    return Admission(id=table.sitting.id, token=token)


@router.get("/{id}", tags=["public"], response_model=Answer)
async def get_game(at: Seated, wanted: Wants) -> Response:
    """The position, and every legal move of every seat."""
    return await answer(at, wanted)


@router.post("/{id}/moves", tags=["public"], response_model=Answer, responses=_ANSWERS)
async def play_move(at: Seated, site: ThisSite, body: Play, wanted: Wants) -> Response:
    """Make a move. It is on disk before the answer is sent, and if refused changes nothing."""
    texts = [body.move] if isinstance(body.move, str) else body.move
    async with at.table.changing() as draft:
        playing.play(draft, at.table.presence, at.member.id, body.version, texts)
    await site.partner.answered(at.table)
    return await answer(at, wanted, _status(draft, body.version))


@router.post("/{id}/undo", tags=["play"], response_model=Answer, responses=_ANSWERS)
async def undo(at: Seated, body: Undo, wanted: Wants) -> Response:
    async with at.table.changing() as draft:
        playing.undo(draft, at.table.presence, at.member.id, body.version, body.steps)
    return await answer(at, wanted, _status(draft, body.version))


def _status(after: Sitting, version: int) -> int:
    return 202 if after.version == version else 200
