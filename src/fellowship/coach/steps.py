"""Moves gathered into steps, each with what it does when tried."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from fellowship import Game, Move, insight
from fellowship.coach.reasons import Why, Words, reasons_of
from fellowship.history.entries import Position
from fellowship.odds.trial import of_trial
from fellowship.text import LANGUAGES, wording
from fellowship.text.phrasing import UNSAID

if TYPE_CHECKING:
    from fellowship.bots import Reason

Leg = TypedDict("Leg", {"from": str, "to": str, "character": str | None})


class Loss(TypedDict):
    """Hope that is lost for certain."""

    hope: int
    cause: str
    haven: str | None  # if it is lost because this haven falls


class Stakes(TypedDict):
    losses: list[Loss]
    search: int  # the dice of the search that the step begins, or 0
    game_lost: float


class Step(TypedDict):
    """An action or a play with all of its choices: moves that are made together."""

    position: Position  # in which it is due
    seat: int | None
    moves: list[str]
    labels: list[Words]  # one for each move
    legs: list[Leg]  # on the map; what happens in one place goes from it to itself
    stakes: Stakes
    causes: list[Why]
    opens: bool  # it begins at rest, rather than settling what was begun before
    goes_on: bool


class StepShown(TypedDict):
    """A step as a screen lists it."""

    seat: int | None
    moves: list[str]
    label: Words
    details: list[Words]
    legs: list[Leg]
    stakes: Stakes
    causes: list[Why]
    goes_on: bool


def losses_of(trial: insight.Trial) -> list[Loss]:
    return [{"hope": hope, "cause": cause, "haven": haven} for hope, cause, haven in trial.losses]


def steps_of(
    game: Game,
    texts: Sequence[str],
    names: Sequence[str],
    causes: Sequence[Sequence["Reason"]] = (),
) -> Iterator[Step]:
    """`causes` are those of each step in turn."""
    for i, moves in enumerate(insight.plays_of(game, texts)):
        start, labels = game, []
        named: int | None = insight.standing(game).player
        for move in moves:
            labels.append(_label(game, move, names, named))
            named = move.seat
            game = insight.Trial(game, move).after
        yield _step(start, moves, labels, reasons_of(causes[i]) if causes else [])


def for_a_screen(steps: Iterable[Step]) -> list[StepShown]:
    return [
        {
            "seat": step["seat"],
            "moves": step["moves"],
            "label": step["labels"][0],
            "details": list(_details(step)),
            "legs": step["legs"],
            "stakes": step["stakes"],
            "causes": step["causes"],
            "goes_on": step["goes_on"],
        }
        for step in steps
    ]


def _details(step: Step) -> Iterator[Words]:
    choices = zip(step["moves"][1:], step["labels"][1:], strict=True)
    for label, same in groupby(label for move, label in choices if move not in UNSAID):
        times = len(list(same))
        yield label if times == 1 else {lang: f"{text} (×{times})" for lang, text in label.items()}


def _step(game: Game, moves: Sequence[Move], labels: list[Words], causes: list[Why]) -> Step:
    trial = insight.Trial(game, *moves)
    return Step(
        position=game.position(),
        seat=moves[0].seat,
        moves=[move.text for move in moves],
        labels=labels,
        legs=_legs(game, trial),
        stakes=_stakes(game, trial),
        causes=causes,
        opens=game.at_rest,
        goes_on=moves[0].verb in insight.CLOSING,
    )


def _label(game: Game, move: Move, names: Sequence[str], named: int | None) -> Words:
    """With the player's name, unless it is the one who is understood."""
    seat = None if move.seat == named else move.seat
    prompt, fields = insight.prompt(game), insight.label_fields(game, move)
    return {lang: wording(lang).told(move.verb, fields, prompt, names, seat) for lang in LANGUAGES}


def _legs(game: Game, trial: insight.Trial) -> list[Leg]:
    """A party carries the emblem of whoever leads it."""
    legs: list[Leg] = []
    for event in trial.events:
        if event.kind == "travelled":
            journey = event.as_dict()
            party = sorted(journey["characters"], key=lambda who: who not in trial.actors)
            leader = party[0] if party else None
            legs.append(
                {"from": journey["origin"], "to": journey["destination"], "character": leader}
            )
    where = insight.standing(game).where
    return legs or [
        {"from": where[who], "to": trial.travellers.get(who) or where[who], "character": who}
        for who in trial.actors[:1]
    ]


def _stakes(game: Game, trial: insight.Trial) -> Stakes:
    # The odds of an altered roll would leave out the alterations that the plan has still to make.
    roll = None if insight.is_rolling(game) else of_trial(trial)
    return Stakes(
        losses=losses_of(trial),
        search=roll.dice if roll and roll.kind == "search" else 0,
        game_lost=1 if trial.loses else roll.mean("game_lost") if roll else 0,
    )
