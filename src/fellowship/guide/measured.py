"""The results of the planner's games. `scripts/how_to_win.py` plays them, and writes the file."""

import json
from functools import cache
from importlib.resources import files
from typing import Final

from typing_extensions import TypedDict

FILE: Final = files(__package__) / "measured.json"


class Interval(TypedDict):
    value: float
    low: float
    high: float


class LossCause(TypedDict):
    cause: str
    games: int  # in which it took the last hope
    hope: int  # that it took in all games


class Milestone(TypedDict):
    id: str
    turn_in_wins: int | None  # the median
    reached_in_losses: int


class UsualOpening(TypedDict):
    character: str
    games: int
    deeds: dict[str, int]  # the commonest, by the games in which each was done
    ends_in: dict[str, int]


class MeasuredSetup(TypedDict):
    command: str
    players: int
    difficulty: str
    scenario: str | None
    games: int
    wins: int
    win_rate: Interval
    estimate: float  # the planner's own, before the first move
    causes: list[LossCause]
    milestones: list[Milestone]
    openings: list[UsualOpening]


class CardEffect(TypedDict):
    id: str
    needs: str | None
    change: Interval | None  # in the win rate; None if the games cannot tell


class CardEffects(TypedDict):
    command: str
    games: int
    characters: list[CardEffect]  # the most helpful first
    objectives: list[CardEffect]


class Measurements(TypedDict):
    setups: list[MeasuredSetup]
    effects: CardEffects


@cache
def measurements() -> Measurements:
    found: Measurements = json.loads(FILE.read_bytes())
    return found
