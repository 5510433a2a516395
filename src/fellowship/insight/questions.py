"""What a game is waiting for, and what is open to the players."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from fellowship.content.ids import Cost
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.allowance import actors, counted_actions_left
from fellowship.engine.dice import ALTER_ROLL
from fellowship.engine.errors import Complaint, IllegalMove, unknown
from fellowship.engine.events import Event
from fellowship.engine.moves import Move, chance_move
from fellowship.engine.plugs import CHARACTERS, OBJECTIVES, Part
from fellowship.engine.records import fields_of
from fellowship.engine.state import ACTIONS_PHASE
from fellowship.engine.steps import Chance, Decision
from fellowship.engine.travel import TRAVEL, toll_for
from fellowship.engine.turn import actions_of, why_not
from fellowship.game import Game, play_unlisted, state_of
from fellowship.insight.facts import facts_of


class Prompt(NamedTuple):
    kind: str  # the step that asks
    seat: int | None  # who must answer for play to go on; None for chance
    fields: dict[str, Any]
    facts: Mapping[str, int] = {}  # what its wording must know besides


class Allowance(NamedTuple):
    """What is left of one character's share of 4 + 1."""

    taken: int
    left: int
    free: int
    free_travel: bool


# The moves that merely let play go on, where somebody could have played something first.
GOING_ON = frozenset({"draw", "flip", "go_on", "accept_roll"})
# After these moves, what another player could have played first comes too late.
CLOSING = GOING_ON | {"end_actions"}


def prompt(game: Game) -> Prompt | None:
    moves, state = game.moves(), state_of(game)
    if not moves:
        return None
    seats = {move.seat for move in moves}
    step = state.steps[-1]
    seat = seats.pop() if len(seats) == 1 else state.player
    return Prompt(step.kind, seat, fields_of(step), facts_of(state, moves))


def progress(game: Game) -> dict[str, list[Part]]:
    """Every objective's parts. Those of a completed one count as met, whatever happened since."""
    state = state_of(game)
    parts = {name: OBJECTIVES[name].parts(state) for name in state.cast.objectives}
    for name in state.cast.done:
        parts[name] = [part._replace(have=part.need) for part in parts[name]]
    return parts


def allowances(game: Game) -> dict[str, Allowance]:
    """For each character who may still act this turn."""
    state = state_of(game)
    return {
        who: Allowance(
            state.actions.get(who, 0),
            counted_actions_left(state, who),
            state.free_actions.get(who, 0),
            CHARACTERS[who].free_travel(state) is not None,
        )
        for who in (actors(state) if state.phase == ACTIONS_PHASE else ())
    }


def obstacles(game: Game, character: str) -> dict[str, str | None]:
    """Each of the character's actions, with why it is not open; None if it is."""
    state = state_of(game)
    return {action.id: why_not(state, character, action) for action in actions_of(state, character)}


def actor(move: Move) -> str | None:
    """The character whose action or ability the move is."""
    return move.args[0] if move.verb in ABILITIES else None


def price(game: Game, move: Move) -> Cost:
    """The symbols that a legal move asks for as it begins."""
    if not (who := actor(move)):
        return ()
    state = state_of(game)
    if move.verb == TRAVEL.id:
        return toll_for(who, state.where[who], move.args[1])
    return ABILITIES[move.verb].price(state, who, move.args[1:])


def is_rolling(game: Game) -> bool:
    """Whether there is a roll whose dice have not yet been applied."""
    return ALTER_ROLL in state_of(game).steps


def concerned(game: Game, move: Move) -> set[int]:
    """The other players whose agreement a legal move needs."""
    state = state_of(game)
    step = state.steps[-1]
    seats = step.concerns(state, move) if isinstance(step, Decision) else ()
    return {seat for seat in seats if seat != move.seat}


def conceivable(game: Game) -> list[str]:
    """The results that `insist` takes: the legal ones, and any that a real table might show."""
    state = state_of(game)
    if game.is_chance and isinstance(step := state.steps[-1], Chance):
        return list(dict.fromkeys(step.conceivable(state)))
    return []


def insist(game: Game, result: str) -> list[Event]:
    """Enter what a real table shows, even where our data thinks it impossible."""
    if not game.is_chance:
        raise IllegalMove(Complaint("no-chance"))
    if result not in (results := conceivable(game)):
        raise IllegalMove(unknown("result", result, results))
    return play_unlisted(game, chance_move(result, 0.0))
