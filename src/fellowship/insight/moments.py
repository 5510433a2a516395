"""What kind of moment a game is at, and what is about to happen in it."""

from typing import Final, Literal, NamedTuple

from fellowship.content.figures import START_SHADOW_CARDS
from fellowship.content.ids import Location, ObjectiveId
from fellowship.engine.battle import ShadowBattle, is_contested, shadow_dice
from fellowship.engine.draw import BetweenDarkenings
from fellowship.engine.errors import Complaint, IllegalMove
from fellowship.engine.moves import Move
from fellowship.engine.plugs import OBJECTIVES
from fellowship.engine.setup import BeginGame, DealCard, SeedShadow
from fellowship.engine.state import ACTIONS_PHASE
from fellowship.engine.turn import Phase
from fellowship.game import Game, state_of
from fellowship.insight.questions import GOING_ON, prompt

# Why a game that follows no real table takes no dice, cards or corrections.
OWN_LUCK: Final = Complaint("own-luck")


class Battle(NamedTuple):
    location: Location
    dice: int


class Dealing(NamedTuple):
    """How far the set-up of a real table has come."""

    # Shadow cards add troops; the next back shows; the deck is shuffled for the first card dealt.
    stage: Literal["seed", "back", "shuffle", "deal"]
    number: int  # of the card that is awaited
    of: int  # the shadow cards, or that player's hand


def dealing(game: Game) -> Dealing | None:
    state = state_of(game)
    if not any(isinstance(step, BeginGame) for step in state.steps):
        return None
    step = state.steps[-1]
    to_come = state.steps.count(step)
    if isinstance(step, SeedShadow):
        return Dealing("seed", START_SHADOW_CARDS - to_come + 1, START_SHADOW_CARDS)
    if isinstance(step, DealCard):
        held = len(state.hands[step.seat])
        return Dealing("deal" if any(state.hands) else "shuffle", held + 1, held + to_come)
    return Dealing("back", 1, 1)


def is_acting(game: Game) -> bool:
    """Whether the turn has not yet come to its draw."""
    return state_of(game).phase == ACTIONS_PHASE


def is_open_window(game: Game) -> bool:
    """Whether everybody's any-time plays lie beside the current player's moves."""
    return bool(game.moves()) and isinstance(state_of(game).steps[-1], Phase | BetweenDarkenings)


def way_on(game: Game) -> Move | None:
    """The move that merely lets play go on, if somebody could play something first."""
    return next((move for move in game.moves() if move.verb in GOING_ON), None)


def seals_the_turn(game: Game, after: Game) -> bool:
    """Whether a choice ends the actions and the draw follows at once, so that it cannot be undone.

    `after` is a copy with manual chance, on which the choice has been made.
    """
    before = state_of(game)
    acting = before.phase == ACTIONS_PHASE and not before.roll
    return acting and after.is_chance and state_of(after).phase != ACTIONS_PHASE


def battles_to_come(game: Game) -> list[Battle]:
    """The battles that the shadow has yet to start for the card in hand, in their order."""
    state = state_of(game)
    return [
        Battle(step.location, shadow_dice(state, step.location))
        for step in reversed(state.steps)
        if isinstance(step, ShadowBattle) and is_contested(state, step.location)
    ]


def dice_awaited(game: Game) -> int:
    """How many dice are to be thrown now. Raises `IllegalMove` if none are."""
    asked = prompt(game)
    if not asked or asked.kind != "throw":
        raise IllegalMove(Complaint("no-dice"))
    return int(asked.fields["dice"])


def possible_marks() -> dict[ObjectiveId, tuple[str, ...]]:
    """What each objective's card can hold."""
    return {name: objective.possible_marks for name, objective in OBJECTIVES.items()}
