"""The figures of the page "How to win"."""

from fastapi import APIRouter

from fellowship.guide.measured import Measurements, measurements

router = APIRouter(prefix="/api", tags=["site"])


@router.get("/how-to-win")
async def how_to_win() -> Measurements:
    """What the planner's games show, with the commands that play them."""
    return measurements()
