"""The asker's own record."""

from typing import Final, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from fellowship.table.company import HOST, OWNER, unclaimed
from fellowship.table.record import Deeds, deeds
from fellowship.table.results import Result
from fellowship.web.access import Founding, KnownPlayer, Player, Seated, ThisSite

RESULTS_A_PAGE: Final = 100

router = APIRouter(prefix="/api", tags=["record"])


class RecordPage(BaseModel):
    """A part of a record, small enough to be sent back. See docs/record.md."""

    application: Literal["fellowship"]
    record: Literal[1] = Field(description="The format's version")
    results: list[Result] = Field(max_length=RESULTS_A_PAGE)


class TakenIn(TypedDict):
    added: int


@router.get("/record")
async def read_record(site: ThisSite, player: Player) -> Deeds:
    results = await site.hall.clerk.run(lambda store: store.ledger.results(player))
    return deeds(results)


@router.get("/record/pages")
async def export_record(site: ThisSite, player: Player) -> list[RecordPage]:
    results = await site.hall.clerk.run(lambda store: store.ledger.results(player))
    return [
        RecordPage(application="fellowship", record=1, results=results[at : at + RESULTS_A_PAGE])
        for at in range(0, len(results), RESULTS_A_PAGE)
    ]


@router.post("/record/pages")
async def import_record(site: Founding, player: KnownPlayer, body: RecordPage) -> TakenIn:
    """Results that the record has already are left out."""
    added = await site.hall.clerk.run(lambda store: store.ledger.take_in(player, body.results))
    return {"added": added}


@router.post("/games/{id}/claim", status_code=204)
async def claim_game(at: Seated, site: ThisSite, player: KnownPlayer) -> None:
    """Count in the asker's record a game from before players were told apart."""
    former = unclaimed(at.member.id)
    # The owner can have the host's token of anybody's game, and so proves nothing by it.
    if at.member.player != former or (player, at.member.id) == (OWNER, HOST):
        return
    game = at.table.sitting.id
    await site.hall.clerk.run(lambda store: store.ledger.hand_over(game, former, player))
    async with at.table.changing() as draft:
        draft.company.member(at.member.id).player = player
