"""The planner's work, from a position alone, so with no luck to see."""

from collections.abc import Collection, Sequence
from typing import Final

from typing_extensions import TypedDict

from fellowship import Game, insight
from fellowship.coach.reasons import Why, reasons_of
from fellowship.coach.steps import Step, StepShown, for_a_screen, steps_of
from fellowship.history.entries import Position

# The computer objects to a move that lowers the chance of winning by more than this.
GRAVE_LOSS: Final = 0.15
MOST_PLANS: Final = 3  # in a hint


class _Summary(TypedDict):
    reasons: list[Why]  # the weightiest of the steps' causes
    outlook: list[Why]  # what the company is working towards, and what it leaves at risk
    win_chance: float
    equal: bool  # to the best plan, within the estimate's noise


class Advice(_Summary):
    steps: list[Step]  # as far as the first die or card; none means pass


class Plan(_Summary):
    """What a screen is told of the rest of some advice."""

    steps: list[StepShown]


def advise(
    position: Position,
    seats: Collection[int],
    names: Sequence[str],
    refused: Collection[str] = (),
    harder: bool = False,
) -> Advice:
    """What these seats had best do. There is always a step if play waits for one of them."""
    return plans(position, seats, names, 1, harder, refused)[0]


def plans(
    position: Position,
    seats: Collection[int],
    names: Sequence[str],
    most: int = MOST_PLANS,
    harder: bool = False,
    refused: Collection[str] = (),
) -> list[Advice]:
    """The advice, and after it the best plans that are really different, up to `most` in all."""
    from fellowship.bots import make_bot
    from fellowship.bots.planning import are_equal, turns
    from fellowship.bots.thinker import budget_for
    from fellowship.bots.why import Explainer

    game = Game.from_position(position, manual_chance=True)
    best, *rivals = turns(game, 0, seats, budget_for(harder), refused, most)
    if not best.moves and (prompt := insight.prompt(game)) and prompt.seat in seats:
        best = best._replace(moves=(str(make_bot("planner", 0).choose_for(game, seats, refused)),))
    explainer, found = Explainer(game), []
    for moves, chance, later in (best, *rivals):
        causes, outlook, reasons = explainer.explain(moves, later)
        advice = Advice(
            steps=list(steps_of(game, moves, names, causes)),
            reasons=reasons_of(reasons),
            outlook=reasons_of(outlook),
            win_chance=chance,
            equal=are_equal(chance, best.win_chance),
        )
        found.append(advice)
    return found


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
    return {**advice, "steps": for_a_screen(steps_left(advice, position))}
