"""Small choices that are made without looking ahead."""

from collections.abc import Sequence
from typing import Final

from fellowship.cards.objectives.ordeal import HOPE_COST, ordeal_cost
from fellowship.cards.shadow import SarumansPrice
from fellowship.content.board import REGION_DISTANCE
from fellowship.content.decks import CARDS_BEARING, DARKENINGS, REGION_CARDS
from fellowship.content.ids import (
    BATTLE,
    FRIENDSHIP,
    FRODO,
    RESISTANCE,
    RING,
    SEARCH,
    Faces,
    PlayerCard,
)
from fellowship.engine.anytime import HandLimit
from fellowship.engine.dice import AlterRoll
from fellowship.engine.flow import play_on
from fellowship.engine.hands import Pay
from fellowship.engine.luck import Luck
from fellowship.engine.moves import Move
from fellowship.engine.nazgul import Summon
from fellowship.engine.peek import ArrangePlayerCards
from fellowship.engine.search import search_cost
from fellowship.engine.state import State
from fellowship.engine.steps import Step
from fellowship.engine.turn import Actions

LOW_HOPE: Final = 3
_PLEDGE: Final = "hobbits_pledge"


def hope_at_stake(state: State, faces: Faces) -> int:
    """What the search or ordeal under way would cost with these faces."""
    return search_cost(state, faces) if state.dice.kind == SEARCH else ordeal_cost(state, faces)


def _payment(state: State, step: Pay, moves: Sequence[Move]) -> Move:
    """Tokens take no room in the hand, so cards go first, unless they have another use."""
    cast, symbol = state.cast, step.cost[0]
    passed_on = symbol == RESISTANCE and step.seat != cast.seat_of[FRODO]
    pledged = symbol == FRIENDSHIP and _PLEDGE in cast.objectives and _PLEDGE not in cast.done
    return moves[0] if passed_on or pledged else moves[-1]


def _at_a_roll(state: State, moves: Sequence[Move]) -> Move:
    """Buy off lost hope when little would be left."""
    roll = state.dice
    if roll.kind == BATTLE:
        return moves[0]
    cost = hope_at_stake(state, roll.faces)
    if not cost or state.hope - cost >= (1 if roll.cause == RING else LOW_HOPE):
        return moves[0]
    sure = {each.id for _, each in state.cast.at_rolls if each.cost}
    aids = [move for move in moves if move.verb in sure]
    return max(aids, key=lambda move: HOPE_COST.get(move.args[-1], 1), default=moves[0])


def _next_card(state: State, moves: Sequence[Move]) -> Move:
    """Resistance to Frodo's player, and Skies Darken as late as can be."""
    wanted = state.player == state.cast.seat_of[FRODO]
    return min(
        moves,
        key=lambda move: (
            move.args[0] in DARKENINGS,
            (move.args[0] in CARDS_BEARING[RESISTANCE]) != wanted,
        ),
    )


def _is_precious(card: PlayerCard) -> bool:
    return card not in REGION_CARDS or card in CARDS_BEARING[RESISTANCE]


def reflex(state: State, moves: Sequence[Move]) -> Move:
    """A sound answer to the decision at hand, which sooner or later ends it."""
    step = state.steps[-1]
    if isinstance(step, Pay):
        return _payment(state, step, moves)
    if isinstance(step, AlterRoll):
        return _at_a_roll(state, moves)
    if isinstance(step, ArrangePlayerCards):
        return _next_card(state, moves)
    if isinstance(step, HandLimit):
        return min(moves, key=lambda move: _is_precious(move.args[0]))
    if isinstance(step, SarumansPrice):
        return moves[-2] if len(moves) > 1 else moves[0]
    if isinstance(step, Summon):
        away = REGION_DISTANCE[state.frodo_region]
        return min(moves, key=lambda move: away[move.args[0]] if move.args else len(away))
    return moves[-1] if moves[-1].verb == "done" else moves[0]


def play_to_the_actions(state: State, luck: Luck, move: Move | None = None) -> None:
    """By reflex, as far as the next choice of an action."""
    asked = play_on(state, luck, move, _is_actions)
    while asked:
        asked = play_on(state, luck, reflex(state, asked), _is_actions)


def _is_actions(step: Step) -> bool:
    return isinstance(step, Actions)
