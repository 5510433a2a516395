"""Each run of a saved game's actions as far as a die or a card, with the goals that it met."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from fellowship import Game, IllegalMove, insight
from fellowship.content.ids import FRODO, RING
from fellowship.history import Chronicle, Entry, Position
from fellowship.insight import tabletop
from fellowship.puzzles import PuzzleGoal, judge

Play = tuple[str, ...]  # an action or an event, with all of its choices
FEWEST_PLAYS = 3


class Candidate(NamedTuple):
    source: str  # the game
    position: Position
    goals: list[PuzzleGoal]
    plays: list[Play]

    @property
    def start(self) -> Game:
        return Game.from_position(self.position, manual_chance=True)

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(goal["kind"] for goal in self.goals)

    @property
    def theme(self) -> str:
        """The kind of its first goal, unless it has the rarest."""
        return "havens" if "havens" in self.kinds else self.kinds[0]


def candidates(source: str, chronicle: Chronicle) -> Iterator[Candidate]:
    entries, positions = chronicle.entries, chronicle.positions()
    for moment in _fresh_starts(entries, positions):
        start = Game.from_position(positions[moment], manual_chance=True)
        game, moves = start.copy(), []
        for each in entries[moment:]:
            if game.is_chance or game.outcome:
                break
            game.play(each["text"])
            moves.append(each["text"])
        plays = [tuple(move.text for move in play) for play in insight.plays_of(start, moves)]
        while len(plays) >= FEWEST_PLAYS:
            # A turn that ends in a battle may have done something worth asking for before it.
            if goals := _goals_met(start, game):
                for asked in _worth_asking(goals):
                    yield Candidate(source, positions[moment], asked, list(plays))
            if goals or not insight.is_rolling(game):
                break
            plays.pop()
            game = insight.Trial(start, *(move for play in plays for move in play)).after


def _fresh_starts(entries: Sequence[Entry], positions: Sequence[Position]) -> Iterator[int]:
    """The moments at which a turn's actions begin, or go on after dice or a card."""
    is_fresh = True
    for moment, entry in enumerate(entries):
        if is_fresh and entry["opens"] and positions[moment]["turn"]["phase"] == "actions":
            is_fresh = False
            yield moment
        is_fresh |= entry["reveals"]


def _goals_met(start: Game, end: Game) -> list[PuzzleGoal]:
    if insight.is_sure_to_win(end):
        return [PuzzleGoal(kind="ring", subject=None)]
    before, after = insight.standing(start), insight.standing(end)
    done = sorted(tabletop.completed(end) - tabletop.completed(start) - {RING})
    taken = [] if done else sorted({*after.havens} - {*before.havens})
    goals = [
        *(PuzzleGoal(kind="objective", subject=each) for each in done),
        *(PuzzleGoal(kind="capture", subject=each) for each in taken),
        PuzzleGoal(kind="havens", subject=None),
        PuzzleGoal(kind="frodo", subject=after.where[FRODO]),
        PuzzleGoal(kind="hidden", subject=None),
    ]
    return [
        goal
        for goal in goals
        if not judge([goal], start, start)["end"] and judge([goal], start, end)["end"] == "solved"
    ]


def _worth_asking(goals: Sequence[PuzzleGoal]) -> Iterator[list[PuzzleGoal]]:
    for asked in (*combinations(goals, 1), *combinations(goals, 2)):
        # Where Frodo is to go says too much about where he is hidden.
        if [goal["kind"] for goal in asked] != ["frodo", "hidden"]:
            yield list(asked)


def solving(start: Game, goals: Sequence[PuzzleGoal], plays: Sequence[Play]) -> list[Play] | None:
    """As many of the plays as it takes to solve the puzzle; None if they do not."""
    game = start.copy()
    for count, play in enumerate(plays, 1):
        try:
            for move in play:
                game.play(move)
        except IllegalMove:
            return None
        if end := judge(goals, start, game)["end"]:
            return list(plays[:count]) if end == "solved" else None
    return None


def without_the_needless(start: Game, goals: Sequence[PuzzleGoal], plays: list[Play]) -> list[Play]:
    plays = solving(start, goals, plays) or []
    for index in reversed(range(len(plays))):
        plays = solving(start, goals, plays[:index] + plays[index + 1 :]) or plays
    return plays
