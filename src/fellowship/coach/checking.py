"""How some moves compare with the best that the planner finds: "check my turn", and a retry."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile
from typing import Literal

from typing_extensions import TypedDict

from fellowship import Game, Move, insight
from fellowship.coach.reasons import Why, reasons_of
from fellowship.coach.steps import Step, steps_of
from fellowship.history import Chronicle
from fellowship.history.entries import Entry, Position, turns_begun

Rating = Literal["same", "equal", "better", "worse"]


class Former(TypedDict):
    """What was played in the game, where the moves are another try."""

    win_chance: float
    rating: Rating  # of the new moves, against these


class Judgement(TypedDict):
    rating: Rating  # of the moves, against the best found
    win_chance: float
    best_chance: float
    unfinished: bool  # the moves stop short, and are judged with the planner's way to go on
    overlooks: Why | None  # what the best turn has and a worse one lacks
    former: Former | None


class Check(Judgement):
    best: list[Step]


def rating_of(chance: float, other: float) -> Rating:
    from fellowship.bots.planning import are_equal

    return "equal" if are_equal(chance, other) else "better" if chance > other else "worse"


def open_since(chronicle: Chronicle) -> int | None:
    """Where the moves begin that were made in this turn's actions since its last die or card."""
    entries, start = chronicle.entries, len(chronicle.entries)
    while start and not _is_a_break(entries[start - 1]):
        start -= 1
    # Passing over the rest of a roll or a card.
    start = next((i for i in range(start, len(entries)) if entries[i]["opens"]), len(entries))
    is_open = start < len(entries) and chronicle.position_at(start)["turn"]["phase"] == "actions"
    return start if is_open else None


def _is_a_break(entry: Entry) -> bool:
    return entry["reveals"] or entry["seat"] is None or turns_begun([entry]) > 0


def moves_from(chronicle: Chronicle, moment: int) -> list[str]:
    """As far as the next die, card or edit."""
    made = takewhile(lambda entry: entry["seat"] is not None, chronicle.entries[moment:])
    moves = []
    for entry in made:
        moves.append(entry["text"])
        if entry["reveals"]:
            break
    return moves


def playable(game: Game, moves: Iterable[str]) -> list[str]:
    """The moves as far as the first die or card. Raises `IllegalMove`."""
    game, made = game.copy(manual_chance=True), []
    for move in moves:
        if game.is_chance:
            break
        game.play(move)
        made.append(move)
    return made


def is_try_over(start: Position, now: Game) -> bool:
    """Another try reaches the next die or card, or the end of the effect that it began in."""
    is_mid_effect = not Game.from_position(start, manual_chance=True).at_rest
    return bool(now.outcome) or now.is_chance or (is_mid_effect and now.at_rest)


def check(
    position: Position,
    moves: Sequence[str],
    seats: Collection[int],
    names: Sequence[str],
    harder: bool = False,
    former: Sequence[str] = (),
) -> Check:
    """The moves count as far as the first die or card. Raises `IllegalMove`."""
    from fellowship.bots.planning import turns
    from fellowship.bots.prospects import prospect, stopped, take
    from fellowship.bots.thinker import budget_for

    game, budget = stopped(position), budget_for(harder)
    [found] = turns(game, seats=seats, budget=budget)
    best, played = take(position, found.moves), take(position, moves)
    if unfinished := _stops_short(played.game):
        is_kept_to = best.moves[: len(played.moves)] == played.moves
        rest = () if is_kept_to else turns(played.game, seats=seats, budget=budget)[0].moves
        played = take(position, best.moves if is_kept_to else (*played.moves, *rest))
    best_chance = prospect(best.game)
    is_same = _deeds(played.moves) == _deeds(best.moves)
    chance = best_chance if is_same else prospect(played.game)
    rating = "same" if is_same else rating_of(chance, best_chance)
    later = found.later if best.moves == found.moves else ()
    steps, overlooks = beside(game, best.moves, played.moves, rating, names, later)
    before = None
    if former:
        then = take(position, former)
        was = prospect(then.game)
        is_repeated = _deeds(then.moves) == _deeds(played.moves)
        before = Former(win_chance=was, rating="same" if is_repeated else rating_of(chance, was))
    return Check(
        rating=rating,
        win_chance=chance,
        best_chance=best_chance,
        unfinished=unfinished,
        overlooks=overlooks,
        former=before,
        best=steps,
    )


def beside(
    game: Game,
    best: Sequence[str],
    played: Sequence[str],
    rating: Rating,
    names: Sequence[str],
    later: Sequence[Sequence[Move]] = (),
) -> tuple[list[Step], Why | None]:
    """The best moves with their causes, and what the played ones overlook if they are worse."""
    from fellowship.bots.why import Explainer

    explainer = Explainer(game)
    steps = list(steps_of(game, best, names, explainer.explain(best, later).causes))
    return steps, reasons_of([explainer.overlooked(played, best)])[0] if rating == "worse" else None


def _stops_short(game: Game) -> bool:
    asked = insight.prompt(game)
    return (
        asked is not None and not game.is_chance and (asked.kind == "actions" or not game.at_rest)
    )


def _deeds(moves: Sequence[str]) -> list[str]:
    return [move for move in moves if move not in ("end_actions", "draw", "flip")]
