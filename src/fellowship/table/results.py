"""What a game came to, and in whose record that counts."""

from typing import Annotated, Final, cast

from pydantic import BaseModel, Field

from fellowship.content.figures import DIFFICULTIES
from fellowship.history.entries import Position
from fellowship.table.company import Attempt
from fellowship.table.sitting import Sitting
from fellowship.table.summary import Outcome

_Id = Annotated[str, Field(max_length=40)]
_Ids = Annotated[list[_Id], Field(max_length=40)]
_Count = Annotated[int, Field(ge=0, le=10_000)]
_LEVELS: Final = [*DIFFICULTIES]


class Score(BaseModel):
    outcome: Outcome
    turns: _Count
    hope: _Count
    done: _Count  # objectives

    @staticmethod
    def of(position: Position, outcome: str | None, turns: int) -> "Score":
        done = [*position["objectives"].values()].count("done")
        return Score(outcome=cast(Outcome, outcome), turns=turns, hope=position["hope"], done=done)

    @property
    def rank(self) -> tuple[bool, int, int]:
        """Greater is better: the quicker win, or the loss that got further."""
        if self.outcome == "won":
            return True, -self.turns, self.hope
        return False, self.done, self.turns


class Result(Score):
    """Stored as JSON, and exported: a new field needs a default. It outlives its game."""

    game: _Id
    ended: Annotated[float, Field(ge=0, lt=1e11)]
    difficulty: _Id
    characters: _Ids
    objectives: _Ids
    daily: Attempt | None = None

    @property
    def counts(self) -> bool:
        """Towards the record's goals."""
        return bool(self.outcome) and not (self.daily and self.daily.number > 1)

    @property
    def merit(self) -> tuple[int, tuple[bool, int, int]]:
        """The harder game comes before the better score."""
        return _LEVELS.index(self.difficulty) if self.difficulty in _LEVELS else -1, self.rank


def results_of(sitting: Sitting) -> dict[str, Result]:
    """By player, if it was dealt here. A try at a date's deal is noted before its end, too."""
    if not (sitting.company.daily or (sitting.kind == "dealt" and sitting.outcome)):
        return {}
    position = sitting.chronicle.position
    result = Result(
        **Score.of(position, sitting.outcome, sitting.turn).model_dump(),
        game=sitting.id,
        ended=sitting.updated,
        difficulty=position["difficulty"],
        characters=[who for seat in position["players"] for who in seat["characters"]],
        objectives=[*position["objectives"]],
        daily=sitting.company.daily,
    )
    return dict.fromkeys(_players(sitting), result)


def _players(sitting: Sitting) -> set[str]:
    """Those who hold a seat, unless the computer made most of its moves."""
    company, movers = sitting.company, [entry["seat"] for entry in sitting.chronicle.entries]
    players = {
        company.member(seat.member).player
        for number, seat in enumerate(company.seats)
        if seat.member is not None and 2 * seat.computer_moves <= movers.count(number)
    }
    return {player for player in players if player}
