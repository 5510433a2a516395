"""Questions about a game that change nothing."""

from fastapi import APIRouter
from pydantic import Field

from fellowship.insight import Wishes
from fellowship.table.refusal import Refusal
from fellowship.web.access import Seated
from fellowship.web.models import Body
from fellowship.web.view import JourneyShown, journey

router = APIRouter(prefix="/api/games/{id}", tags=["play"])


class Journey(Body):
    character: str
    destination: str
    route: int = 0
    companions: list[str] = Field(default_factory=list)
    troops: dict[str, int] = Field(default_factory=dict)
    risked: list[str] = Field(default_factory=list)
    spend: list[str] = Field(default_factory=list)


@router.post("/journey")
async def preview_journey(at: Seated, body: Journey) -> JourneyShown:
    """The moves that would make a journey as it is wished, and its odds."""
    wishes = Wishes(**body.model_dump(exclude={"character", "destination"}))
    try:
        return journey(at.table.sitting.chronicle.game, body.character, body.destination, wishes)
    except ValueError as error:
        raise Refusal("invalid", cause=error) from None
