"""Setting a game up: what there is to choose from, and what a choice comes to."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Final

from fastapi import APIRouter, Request
from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from fellowship import insight
from fellowship.content.figures import DEALS, DIFFICULTIES, SCENARIOS, Difficulty
from fellowship.guide import hardness
from fellowship.history import Setup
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


class Level(TypedDict):
    skies_darken: int
    objectives: int


class Scenario(TypedDict):
    difficulties: Sequence[str]
    objectives: Sequence[str]
    characters: Sequence[Sequence[str]]
    solo: Sequence[str]


class Needs(TypedDict):
    needs: str | None  # the character that an objective calls for


class Options(TypedDict):
    """What there is to choose from."""

    difficulties: dict[str, Level]
    scenarios: dict[str, Scenario]
    characters: list[str]
    objectives: dict[str, Needs]
    seat_sizes: dict[int, int]  # by the number of players


class Preview(TypedDict):
    """What some choices come to."""

    objectives: list[str]  # those that are known before the deal
    drawn: int  # how many more are drawn
    levels: dict[str, Level]  # each difficulty, with these objectives
    alike: list[str]  # the difficulties that give this very game
    seats: list[list[str]] | None  # None if the characters are dealt
    roster: list[str]  # every character, the seated first
    fixed: list[str]  # the cards that cannot be chosen away
    fault: str | None  # why it cannot be played


class Estimate(TypedDict):
    chance: float
    deals: int


@router.get("")
async def setup_options() -> Options:
    return {
        "difficulties": _levels(DIFFICULTIES),
        "scenarios": {
            name: Scenario(difficulties=levels, objectives=quest, characters=seats, solo=solo)
            for name, (levels, quest, seats, solo) in SCENARIOS.items()
        },
        "characters": _CHARACTERS,
        "objectives": {name: {"needs": who} for name, who in _NEEDS.items()},
        "seat_sizes": insight.seat_sizes(),
    }


@router.post("/preview")
async def preview_setup(body: Choices, request: Request) -> Preview:
    """The objectives and the seats that these choices come to, and why they make no game."""
    lineup = body.lineup()
    levels, level = lineup.levels, lineup.levels[body.difficulty]
    return {
        "objectives": lineup.objectives,
        "drawn": level.objectives - len(lineup.objectives),
        "levels": _levels(levels),
        "alike": [name for name, each in levels.items() if each == level],
        "seats": lineup.seats,
        "roster": lineup.roster,
        "fixed": lineup.fixed,
        "fault": _fault(lineup, language_of(request)),
    }


@router.post("/hardness")
async def estimate_hardness(site: ThisSite, body: Choices) -> Estimate:
    """The planner's chance with these choices over so many deals, corrected by its real games."""
    lineup = body.lineup()
    if lineup.fault:
        raise Refusal("invalid_setup", cause=lineup.fault)
    seats = None if body.roster is None else lineup.seats
    setup = Setup(body.players, body.difficulty, body.scenario, None, body.objectives, seats)
    chance = await site.pool.run("set-up", hardness.mean_chance, setup, background=True)
    return {"chance": chance, "deals": hardness.DEALS}


def _levels(levels: Mapping[str, Difficulty]) -> dict[str, Level]:
    return {
        name: Level(skies_darken=level.skies_darken, objectives=level.objectives)
        for name, level in levels.items()
    }


def _fault(lineup: insight.Lineup, language: str) -> str | None:
    if lineup.fault is None:
        return None
    words, key = wording(language), f"home-fault-{lineup.fault.key}"
    if not words.has(key):
        return words.error(lineup.fault)
    return words.text(key, needed=lineup.needed, **lineup.fault.details)
