"""How games went: what each character did in the first round, and when each stage was reached."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from fellowship import Game, Move, insight
from fellowship.content.ids import FRODO, MORDOR, RING
from fellowship.insight import tabletop
from fellowship.sim.intervals import median

MILESTONES: Final = ("first_objective", "other_objectives", "resistance", "mordor", "last_throw")


@dataclass(frozen=True)
class Opening:
    """One character's first round: a turn of each player, or solo of each in the row."""

    deeds: list[str]  # the kinds of action and ability that were used, but for Travel
    ends_in: str | None  # None if they have left the board


class Course:
    """Follows one game."""

    def __init__(self, game: Game, from_its_deal: bool) -> None:
        seats = insight.standing(game).seats
        self.milestones: dict[str, int] = {}  # the turn of each that was reached
        self.openings: dict[str, Opening] = {}
        self._round = len(seats) if seats[1:] else len(set(seats[0]) - {FRODO})
        self._deeds = {who: set[str]() for seat in seats for who in seat if from_its_deal}

    def note_move(self, move: Move) -> None:
        if (who := insight.actor(move)) and who in self._deeds and move.verb != "travel":
            self._deeds[who].add(move.verb)

    def note_end_of(self, turn: int, game: Game) -> None:
        for milestone in _reached(game):
            self.milestones.setdefault(milestone, turn)
        if turn == self._round:
            where = insight.standing(game).where
            for who, deeds in self._deeds.items():
                self.openings[who] = Opening(sorted(deeds), where.get(who))

    def note_last_throw(self, turn: int) -> None:
        """It needs all the others, which this very turn may have brought."""
        self.milestones = dict.fromkeys(MILESTONES, turn) | self.milestones


def _reached(game: Game) -> Iterator[str]:
    done, progress = tabletop.completed(game) - {RING}, insight.progress(game)
    if done:
        yield "first_objective"
    if done == progress.keys() - {RING}:
        yield "other_objectives"
    if all(part.have >= part.need for part in progress[RING] if part.kind == "symbols"):
        yield "resistance"
    if insight.standing(game).frodo_region == MORDOR:
        yield "mordor"


@dataclass
class _Openings:
    games: int = 0
    deeds: Counter[str] = field(default_factory=Counter)
    ends_in: Counter[str] = field(default_factory=Counter)


class Courses:
    """The totals of many games."""

    def __init__(self) -> None:
        self._turns_in_wins: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._in_losses: Counter[str] = Counter()
        self._openings: defaultdict[str, _Openings] = defaultdict(_Openings)

    def add(
        self, milestones: Mapping[str, int], openings: Mapping[str, Opening], won: bool
    ) -> None:
        for milestone, turn in milestones.items():
            if won:
                self._turns_in_wins[milestone][turn] += 1
            else:
                self._in_losses[milestone] += 1
        for who, opening in openings.items():
            totals = self._openings[who]
            totals.games += 1
            totals.deeds.update(opening.deeds)
            totals.ends_in.update([opening.ends_in] if opening.ends_in else [])

    def as_json(self) -> dict[str, Any]:
        usual = {name: median(each) for name, each in self._turns_in_wins.items()}
        return {
            "milestones": {
                name: {"turn_in_wins": usual.get(name), "reached_in_losses": self._in_losses[name]}
                for name in MILESTONES
                if name in usual or name in self._in_losses
            },
            "openings": {
                who: {
                    "games": each.games,
                    "deeds": dict(each.deeds.most_common()),
                    "ends_in": dict(each.ends_in.most_common()),
                }
                for who, each in sorted(self._openings.items())
            },
        }
