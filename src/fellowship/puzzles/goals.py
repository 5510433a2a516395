"""What a puzzle can ask for, and how a try stands. Facts count, and not how they came about."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, Literal, NamedTuple

from typing_extensions import TypedDict

from fellowship import Game, insight, odds
from fellowship.content.ids import FRODO, RING
from fellowship.insight import tabletop

Kind = Literal["ring", "objective", "capture", "havens", "frodo", "hidden"]
# Why a try has stopped: it is solved; the actions are spent; dice or a card are due; it is lost.
End = Literal["solved", "spent", "dice", "card", "lost"]


class PuzzleGoal(TypedDict):
    kind: Kind
    subject: str | None  # the objective or the location


class Lack(NamedTuple):
    """What keeps a goal from being met. Its words are the message `puzzle-lack.<why>`."""

    why: str
    places: Sequence[str] = ()
    amount: int = 0


class Progress(PuzzleGoal):
    lack: str | None  # None if it is met
    places: Sequence[str]
    count: int


class Verdict(TypedDict):
    goals: list[Progress]
    end: End | None  # None while the try goes on


def judge(goals: Sequence[PuzzleGoal], start: Game, game: Game) -> Verdict:
    """How a try that began at `start` stands. Neither game has luck of its own."""
    progress = [_progress(goal, start, game) for goal in goals]
    return Verdict(goals=progress, end=_end(progress, game))


def _progress(goal: PuzzleGoal, start: Game, game: Game) -> Progress:
    lack = _CHECKS[goal["kind"]](goal["subject"] or "", start, game)
    why, places, count = lack or (None, (), 0)
    return Progress(**goal, lack=why, places=places, count=count)


def _end(goals: Sequence[Progress], game: Game) -> End | None:
    if game.outcome:
        return "solved" if game.outcome == "won" else "lost"
    met = not any(goal["lack"] for goal in goals)
    if not game.is_chance:
        return "solved" if met and game.at_rest else None
    if insight.is_rolling(game):  # which could undo any other goal
        return "solved" if met and insight.is_sure_to_win(game) else "dice"
    if met:
        return "solved"
    return "card" if insight.is_acting(game) else "spent"


def _ring(_: str, start: Game, game: Game) -> Lack | None:
    if insight.is_sure_to_win(game):
        return None
    if insight.is_last_throw(game) and game.is_chance:
        return Lack("throw", amount=insight.dice_awaited(game))
    return _objective(RING, start, game)


def _objective(objective: str, _: Game, game: Game) -> Lack | None:
    if objective in tabletop.completed(game):
        return None
    parts = insight.progress(game)[objective]
    wanting = [part for part in parts if part.have < part.need]
    places = dict.fromkeys(at for part in wanting or parts for at in part.places)
    return Lack("parts" if wanting else "deed", [*places])


def _capture(location: str, _: Game, game: Game) -> Lack | None:
    board = insight.standing(game)
    if location in board.havens:
        return None
    if count := board.shadow.get(location, 0):
        return Lack("held", [location], count)
    return Lack("untaken" if location in board.troops else "no-troops", [location])


def _havens(_: str, start: Game, game: Game) -> Lack | None:
    if fallen := {*insight.standing(start).havens} - {*insight.standing(game).havens}:
        return Lack("fallen", sorted(fallen))
    exposed = [haven for haven, threat in odds.forecast(game).havens.items() if threat.next_card]
    return Lack("exposed", exposed) if exposed else None


def _frodo(location: str, _: Game, game: Game) -> Lack | None:
    return None if insight.standing(game).where[FRODO] == location else Lack("away", [location])


def _hidden(_: str, __: Game, game: Game) -> Lack | None:
    dice = odds.search(game).dice
    return Lack("hunted", [insight.standing(game).where[FRODO]], dice) if dice else None


_CHECKS: Final[Mapping[Kind, Callable[[str, Game, Game], Lack | None]]] = {
    "ring": _ring,
    "objective": _objective,
    "capture": _capture,
    "havens": _havens,
    "frodo": _frodo,
    "hidden": _hidden,
}
