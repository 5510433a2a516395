"""The planner's work, from a position alone, so with no luck to see."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Final

from typing_extensions import TypedDict

from fellowship import Game, insight
from fellowship.coach.steps import Step, StepShown, Words, for_a_screen, steps_of
from fellowship.history.entries import Position
from fellowship.text import LANGUAGES

if TYPE_CHECKING:
    from fellowship.bots import Reason

# The computer objects to a move that lowers the chance of winning by more than this.
GRAVE_LOSS: Final = 0.15


class Why(TypedDict):
    group: str
    text: Words


class Advice(TypedDict):
    steps: list[Step]  # as far as the first die or card; none means pass
    reasons: list[Why]
    win_chance: float


class Plan(TypedDict):
    """What a screen is told of the rest of some advice."""

    steps: list[StepShown]
    reasons: list[Why]
    win_chance: float


def advise(
    position: Position, seats: Collection[int], names: Sequence[str], refused: Collection[str] = ()
) -> Advice:
    """What these seats had best do. There is always a step if play waits for one of them."""
    from fellowship import bots

    game = Game.from_position(position, manual_chance=True)
    plan = bots.plan(game, seats=seats, refused=refused)
    moves = plan.moves
    if not moves and (prompt := insight.prompt(game)) and prompt.seat in seats:
        moves = (str(bots.make_bot("planner", 0).choose_for(game, seats, refused)),)
    steps = list(steps_of(game, moves, names))
    return Advice(steps=steps, reasons=reasons_of(plan.reasons), win_chance=plan.win_chance)


def reasons_of(reasons: Iterable["Reason"]) -> list[Why]:
    from fellowship.bots import word_reason

    return [
        Why(group=reason.group, text={lang: word_reason(reason, lang) for lang in LANGUAGES})
        for reason in reasons
    ]


def is_ruinous(position: Position, moves: Sequence[str]) -> bool:
    from fellowship.bots import win_chance

    game = Game.from_position(position, manual_chance=True)
    trial = insight.Trial(game, *moves)
    return win_chance(game) - (0 if trial.loses else win_chance(trial.after)) > GRAVE_LOSS


def steps_left(advice: Advice, position: Position) -> list[Step]:
    """The rest of the plan, if the game has kept to it."""
    steps = advice["steps"]
    return next((steps[i:] for i, step in enumerate(steps) if step["position"] == position), [])


def shown(advice: Advice, position: Position) -> Plan:
    steps = for_a_screen(steps_left(advice, position))
    return Plan(steps=steps, reasons=advice["reasons"], win_chance=advice["win_chance"])
