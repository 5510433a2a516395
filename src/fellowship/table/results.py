"""What a game came to, and in whose record that counts."""

from typing import Annotated, Final

from pydantic import BaseModel, Field

from fellowship.content.figures import DIFFICULTIES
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

    @property
    def merit(self) -> tuple[int, tuple[bool, int, int]]:
        """The harder game comes before the better score."""
        return _LEVELS.index(self.difficulty) if self.difficulty in _LEVELS else -1, self.rank


def results_of(sitting: Sitting) -> dict[str, Result]:
    """By player. Only a game that was dealt here and played to its end has any."""
    if sitting.kind != "dealt" or not sitting.outcome:
        return {}
    summary = sitting.summary()
    result = Result(
        game=sitting.id,
        ended=sitting.updated,
        outcome=summary.outcome,
        turns=summary.turn,
        hope=summary.hope,
        done=[*summary.objectives.values()].count("done"),
        difficulty=summary.difficulty,
        characters=[who for seat in summary.characters for who in seat],
        objectives=[*summary.objectives],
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
