"""Setting a game up: what there is to choose from, and what a choice comes to."""

from collections.abc import Collection
from typing import Annotated, Any, Final

from fastapi import APIRouter, Request
from pydantic import AfterValidator, Field

from fellowship import insight
from fellowship.content.figures import DEALS, DIFFICULTIES, SCENARIOS
from fellowship.history import Setup
from fellowship.review import hardness
from fellowship.table.refusal import Refusal
from fellowship.text import wording
from fellowship.web.access import ThisSite
from fellowship.web.errors import language_of
from fellowship.web.models import Body

router = APIRouter(prefix="/api/setup", tags=["site"])

_NEEDS: Final = insight.characters_needed()
_CHARACTERS: Final = insight.all_characters()


def _among(known: Collection[object]) -> AfterValidator:
    def check(value: object) -> object:
        if value not in known:
            raise ValueError(f"must be one of {', '.join(map(str, known))}")
        return value

    return AfterValidator(check)


class Choices(Body):
    """The fields of `insight.Draft`."""

    players: Annotated[int, _among(DEALS)]
    difficulty: Annotated[str, _among(DIFFICULTIES)]
    scenario: Annotated[str, _among(SCENARIOS)] | None = None
    objectives: list[Annotated[str, _among(_NEEDS)]] | None = Field(None, max_length=len(_NEEDS))
    roster: list[Annotated[str, _among(_CHARACTERS)]] | None = None
    refit: bool = False

    def lineup(self) -> insight.Lineup:
        return insight.Draft(**self.model_dump()).lineup()


@router.get("")
async def setup_options() -> dict[str, Any]:
    return {
        "difficulties": {name: each._asdict() for name, each in DIFFICULTIES.items()},
        "scenarios": {name: each._asdict() for name, each in SCENARIOS.items()},
        "characters": _CHARACTERS,
        "objectives": {name: {"needs": who} for name, who in _NEEDS.items()},
        "seat_sizes": insight.seat_sizes(),
    }


@router.post("/preview")
async def preview_setup(body: Choices, request: Request) -> dict[str, Any]:
    """The objectives and the seats that these choices come to, and why they make no game."""
    lineup = body.lineup()
    levels, level = lineup.levels, lineup.levels[body.difficulty]
    return {
        "objectives": lineup.objectives,
        "drawn": level.objectives - len(lineup.objectives),
        "levels": {name: each._asdict() for name, each in levels.items()},
        "alike": [name for name, each in levels.items() if each == level],
        "seats": lineup.seats,
        "roster": lineup.roster,
        "fixed": lineup.fixed,
        "fault": _fault(lineup, language_of(request)),
    }


@router.post("/hardness")
async def estimate_hardness(site: ThisSite, body: Choices) -> dict[str, Any]:
    """The planner's own estimate of winning with these choices, as a mean over so many deals."""
    lineup = body.lineup()
    if lineup.fault:
        raise Refusal("invalid_setup", cause=lineup.fault)
    seats = None if body.roster is None else lineup.seats
    setup = Setup(body.players, body.difficulty, body.scenario, None, body.objectives, seats)
    chance = await site.pool.run("set-up", hardness.mean_chance, setup, background=True)
    return {"chance": chance, "deals": hardness.DEALS}


def _fault(lineup: insight.Lineup, language: str) -> str | None:
    if lineup.fault is None:
        return None
    words, key = wording(language), f"home-fault-{lineup.fault.key}"
    if not words.has(key):
        return words.error(lineup.fault)
    return words.text(key, needed=lineup.needed, **lineup.fault.details)
