"""The planner's work, as the pool does it: from a position alone, so with no luck to see."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Final, TypedDict

from fellowship import Game, Move, insight
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.events import Travelled
from fellowship.game import legal_move, state_of
from fellowship.history.entries import Position
from fellowship.table.playing import CLOSING
from fellowship.text import LANGUAGES, wording

if TYPE_CHECKING:
    from fellowship.bots import Reason

# The computer objects to a move that lowers the chance of winning by more than this.
GRAVE_LOSS: Final = 0.15
_UNSAID: Final = frozenset({"set_out", "done"})  # they only end a choice that was said

Words = dict[str, str]  # by language
Leg = TypedDict("Leg", {"from": str, "to": str, "character": str | None})


class Step(TypedDict):
    """An action or a play with all of its choices: moves that are made together."""

    position: Position  # in which it is due
    seat: int | None
    moves: list[str]
    label: Words
    details: list[Words]
    legs: list[Leg]  # on the map; what happens in one place goes from it to itself
    goes_on: bool


class Why(TypedDict):
    group: str
    text: Words


class Advice(TypedDict):
    steps: list[Step]  # as far as the first die or card; none means pass
    reasons: list[Why]
    win_chance: float


def advise(
    position: Position, seats: Collection[int], names: Sequence[str], refused: Collection[str] = ()
) -> Advice:
    """What these seats had best do. There is always a step if play waits for one of them."""
    from fellowship import bots  # with NumPy, which would slow the server's start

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
    before = win_chance(game)
    for text in moves:
        game.play(text)
    return before - win_chance(game) > GRAVE_LOSS


def steps_left(advice: Advice, position: Position) -> list[Step]:
    """The rest of the plan, if the game has kept to it."""
    steps = advice["steps"]
    return next((steps[i:] for i, step in enumerate(steps) if step["position"] == position), [])


def shown(advice: Advice, position: Position) -> dict[str, Any]:
    """What a screen is told of the rest of a plan."""
    return {**advice, "steps": without_positions(steps_left(advice, position))}


def without_positions(steps: Iterable[Step]) -> list[dict[str, Any]]:
    return [{key: value for key, value in step.items() if key != "position"} for step in steps]


def steps_of(game: Game, texts: Sequence[str], names: Sequence[str]) -> Iterator[Step]:
    step: Step | None = None
    arrived: list[Leg] = []
    for text in texts:
        move = legal_move(game, text)
        closing, words = move.verb in CLOSING, _worded(game, move, names)
        if step and not (game.at_rest or closing or step["goes_on"]):
            step["moves"].append(text)
            step["details"] += [] if move.verb in _UNSAID else [words]
        else:
            if step:
                yield step
            step = Step(
                position=game.position(),
                seat=move.seat,
                moves=[text],
                label=words,
                details=[],
                legs=_on_the_spot(game, move),
                goes_on=closing,
            )
            arrived = []
        arrived += [_leg(event) for event in game.play(move) if isinstance(event, Travelled)]
        step["legs"] = arrived or step["legs"]
    if step:
        yield step


def _worded(game: Game, move: Move, names: Sequence[str]) -> Words:
    prompt = insight.prompt(game)
    return {lang: wording(lang).move(move.verb, move.fields, prompt, names) for lang in LANGUAGES}


def _on_the_spot(game: Game, move: Move) -> list[Leg]:
    if move.verb not in ABILITIES or not (here := state_of(game).where.get(move.args[0])):
        return []
    # A journey that is cut short by a search has not arrived, and is still to be shown.
    there = move.fields["location"] if move.verb == "travel" else here
    return [{"from": here, "to": there, "character": move.args[0]}]


def _leg(journey: Travelled) -> Leg:
    leader = next(iter(journey.characters), None)
    return {"from": journey.origin, "to": journey.destination, "character": leader}
