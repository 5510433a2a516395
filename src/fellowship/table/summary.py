"""A game in a list of games."""

from typing import Literal

from pydantic import BaseModel

Outcome = Literal["won", "lost"] | None
# How a game came to be here. One that is played on began at a position.
GameKind = Literal["dealt", "daily", "real_table", "played_on", "imported"]


class Summary(BaseModel):
    """Stored as JSON: a new field needs a default."""

    id: str
    title: str
    created: float
    updated: float
    players: int
    names: list[str]
    difficulty: str
    scenario: str | None
    characters: list[list[str]]
    objectives: dict[str, str]
    outcome: Outcome
    turn: int
    hope: int
    online: bool
    manual_chance: bool
    seed: int | None
    lesson: str | None = None
    slow: bool = False
    kind: GameKind = "dealt"
    day: str | None = None  # of a daily game


class Damaged(BaseModel):
    """A game that can only be deleted."""

    id: str
    damaged: Literal[True]
