"""How a game began."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Final

from fellowship.engine.errors import Complaint, InvalidSetup, quoted
from fellowship.game import Game

LARGEST_SEED: Final = 2**53 - 1  # JavaScript reads no larger whole number exactly


@dataclass(frozen=True)
class Setup:
    """The arguments of `Game.new`. `Setup(**asdict(setup))` survives a trip through JSON."""

    # Sent as JSON it has every field, default or not.
    __pydantic_config__: ClassVar = {"json_schema_serialization_defaults_required": True}

    players: int | None = None
    difficulty: str = "introductory"
    scenario: str | None = None
    seed: int | None = None
    objectives: Sequence[str] | None = None
    characters: Sequence[Sequence[str]] | None = None
    manual_chance: bool = False
    # The players did not choose the seed, and could read the luck ahead from it.
    secret_seed: bool = False
    # The game began at its first position, which these arguments would not deal again.
    from_position: bool = False

    def seeded(self) -> Setup:
        """The same with a seed for certain, so that the deal can be had again."""
        if self.seed is None:
            return replace(self, seed=secrets.randbelow(LARGEST_SEED), secret_seed=True)
        if type(self.seed) is not int or abs(self.seed) > LARGEST_SEED:
            raise InvalidSetup(
                Complaint("seed-range", most=str(LARGEST_SEED), seed=quoted(self.seed))
            )
        return self

    def public(self) -> Setup:
        """What the players may know of it while the game goes on."""
        return replace(self, seed=None) if self.secret_seed else self

    def new_game(self) -> Game:
        return Game.new(
            self.players,
            self.difficulty,
            self.scenario,
            self.seed,
            objectives=self.objectives,
            characters=self.characters,
            manual_chance=self.manual_chance,
        )
