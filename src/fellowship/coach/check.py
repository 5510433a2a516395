"""How some moves compare with the best that the planner finds: "check my turn", and a retry."""

from collections.abc import Collection, Sequence
from typing import Literal

from typing_extensions import TypedDict

from fellowship import insight
from fellowship.coach.advice import Advice, explained
from fellowship.coach.reasons import Why, reasons_of
from fellowship.history import Chronicle
from fellowship.history.entries import EDIT, Position, turns_begun

Rating = Literal["same", "equal", "better", "worse"]


class Judgement(TypedDict):
    rating: Rating  # of the moves, against the best found
    win_chance: float
    best_chance: float
    unfinished: bool  # the turn had actions left, and is judged with the planner's use of them
    overlooks: Why | None  # what the best turn has and a worse one lacks


class Check(Judgement):
    best: Advice


def rating_of(chance: float, other: float) -> Rating:
    from fellowship.bots.planning import are_equal

    return "equal" if are_equal(chance, other) else "better" if chance > other else "worse"


def open_moves(chronicle: Chronicle) -> tuple[Position, list[str]] | None:
    """The moves of this turn's actions since its last die or card, and where they began."""
    entries, start = chronicle.entries, len(chronicle.entries)
    while start:
        entry = entries[start - 1]
        if (
            entry["reveals"]
            or entry["seat"] is None
            or entry["verb"] == EDIT
            or turns_begun([entry])
        ):
            break
        start -= 1
    while start < len(entries) and not entries[start]["opens"]:  # the rest of a roll or a card
        start += 1
    position = chronicle.position_at(start)
    if start == len(entries) or position["turn"]["phase"] != "actions":
        return None
    return position, [entry["text"] for entry in entries[start:]]


def check(
    position: Position,
    moves: Sequence[str],
    seats: Collection[int],
    names: Sequence[str],
    harder: bool = False,
) -> Check:
    """The moves count as far as the first die or card. Raises `IllegalMove`."""
    from fellowship.bots.planning import Turn, turns
    from fellowship.bots.prospects import prospect, stopped, take
    from fellowship.bots.thinker import budget_for
    from fellowship.bots.why import Explainer

    game, budget = stopped(position), budget_for(harder)
    [found] = turns(game, seats=seats, budget=budget)
    best, played = take(position, found.moves), take(position, moves)
    asked = insight.prompt(played.game)
    goes_on = (
        asked and (asked.kind == "actions" or not played.game.at_rest) and asked.seat is not None
    )
    unfinished = bool(goes_on and (game.at_rest or not played.game.at_rest))
    if unfinished:
        is_kept_to = best.moves[: len(played.moves)] == played.moves
        rest = () if is_kept_to else turns(played.game, seats=seats, budget=budget)[0].moves
        played = take(position, best.moves if is_kept_to else (*played.moves, *rest))
    best_chance = prospect(best.game)
    is_same = _deeds(played.moves) == _deeds(best.moves)
    chance = best_chance if is_same else prospect(played.game)
    rating = "same" if is_same else rating_of(chance, best_chance)
    explainer = Explainer(game)
    lacks = [explainer.overlooked(played.moves, best.moves)] if rating == "worse" else []
    later = found.later if best.moves == found.moves else ()
    return Check(
        rating=rating,
        win_chance=chance,
        best_chance=best_chance,
        unfinished=unfinished,
        overlooks=next(iter(reasons_of(lacks)), None),
        best=explained(explainer, Turn(best.moves, best_chance, later), names),
    )


def _deeds(moves: Sequence[str]) -> list[str]:
    return [move for move in moves if move not in ("end_actions", "draw", "flip")]
