"""What a set-up that is still being chosen comes to: its objectives, its seats and any fault."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final, NamedTuple

from fellowship.content.figures import DEALS, DIFFICULTIES, SCENARIOS, Difficulty
from fellowship.content.ids import FRODO, RING
from fellowship.engine.cast import Cast
from fellowship.engine.errors import Complaint, InvalidSetup
from fellowship.engine.lineup import line_up, seat_size
from fellowship.engine.luck import Luck
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES

_USUAL: Final = SCENARIOS["first_game"]


class Lineup(NamedTuple):
    objectives: list[str]  # those that are known before the deal
    levels: dict[str, Difficulty]  # what each difficulty comes to with them
    needed: list[str]  # the characters that they call for
    seats: list[list[str]] | None  # None if they are dealt
    roster: list[str]  # every character, in the order in which they take the seats
    fixed: list[str]  # the cards that cannot be chosen away
    fault: Complaint | None  # why it cannot be played


def seat_sizes() -> dict[int, int]:
    """How many characters a player has, by the number of players."""
    return {players: seat_size(players) for players in DEALS}


def characters_needed() -> dict[str, str | None]:
    """Each objective, with the character that it calls for."""
    return {name: objective.needs for name, objective in OBJECTIVES.items()}


def all_characters() -> list[str]:
    return list(CHARACTERS)


def all_events() -> list[str]:
    return sorted(EVENT_CARDS)


@dataclass(frozen=True)
class Draft:
    """Choices among what the box holds, which need not make a game together."""

    players: int
    difficulty: str
    scenario: str | None = None
    objectives: Sequence[str] | None = None
    # The characters that the players chose, in the order of the seats; None to have them dealt.
    # Those without a seat wait for more players, and the first game's fill any that are left.
    roster: Sequence[str] | None = None
    # They were seated for another number of players, and may be moved to suit the objectives.
    refit: bool = False

    def lineup(self) -> Lineup:
        roster = self._roster()
        seats = None if self.roster is None else self._seats(roster)
        tried = self._tried(seats)
        if seats is None and isinstance(tried, Cast) and self._scenario_casts():
            seats = [list(seat) for seat in tried.seats]
        objectives = self._known_objectives()
        drawn = self.objectives is None and self.scenario is None
        levels = {
            name: level if drawn else level._replace(objectives=len(objectives))
            for name, level in DIFFICULTIES.items()
        }
        fault = None if isinstance(tried, Cast) else tried
        return Lineup(objectives, levels, self._needed(), seats, roster, self._fixed(), fault)

    def _known_objectives(self) -> list[str]:
        scenarios = SCENARIOS[self.scenario].objectives if self.scenario else ()
        chosen = scenarios if self.objectives is None else self.objectives
        return list(dict.fromkeys((RING, *chosen)))

    def _needed(self) -> list[str]:
        needs = (OBJECTIVES[name].needs for name in self._known_objectives())
        return list(dict.fromkeys(filter(None, needs)))

    def _fixed(self) -> list[str]:
        return [RING, FRODO] if self.players == 1 else [RING]

    def _scenario_casts(self) -> bool:
        casts = self.scenario is not None and bool(SCENARIOS[self.scenario].characters)
        return casts and self.objectives is None

    @property
    def _room(self) -> int:
        return self.players * seat_size(self.players)

    def _roster(self) -> list[str]:
        usual = _USUAL.solo if self.players == 1 else sum(_USUAL.characters, ())
        roster = list(dict.fromkeys((*(self.roster or ()), *usual, *CHARACTERS)))
        return self._refitted(roster) if self.refit else roster

    def _refitted(self, roster: list[str]) -> list[str]:
        """The needed take the last places that can be spared; two more may have to change seats."""
        needed = self._needed()
        spare = [i for i in range(self._room) if roster[i] not in needed]
        waiting = [i for i in range(self._room, len(roster)) if roster[i] in needed]
        for seated, coming in zip(reversed(spare), waiting, strict=False):
            roster = _swapped(roster, seated, coming)
        fitting = (
            each
            for each in _near(roster, self._room)
            if isinstance(self._tried(self._seats(each)), Cast)
        )
        return next(fitting, roster)

    def _seats(self, roster: Sequence[str]) -> list[list[str]]:
        size, fixed = seat_size(self.players), self._fixed()
        seated = sorted(roster[: self._room], key=lambda who: who not in fixed)
        return [seated[i : i + size] for i in range(0, self._room, size)]

    def _tried(self, seats: Sequence[Sequence[str]] | None) -> Cast | Complaint:
        choices = self.players, self.difficulty, self.scenario, self.objectives, seats
        try:
            return line_up(*choices, Luck.from_seed(0))
        except InvalidSetup as error:
            complaint: Complaint = error.args[0]
            return complaint


def _near(roster: list[str], room: int) -> Iterator[list[str]]:
    """The roster, and then each exchange of two places, from the last seats on."""
    yield roster
    for one, other in combinations(reversed(range(room)), 2):
        yield _swapped(roster, one, other)


def _swapped(roster: list[str], one: int, other: int) -> list[str]:
    swapped = list(roster)
    swapped[one], swapped[other] = roster[other], roster[one]
    return swapped
