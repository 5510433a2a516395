"""4 + 1: which of the current player's characters may still act, and how often."""

from typing import Final

from fellowship.content.ids import FRODO, Cause, CharacterId
from fellowship.engine import events
from fellowship.engine.abilities import Ability, use_once
from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.state import State

MAIN_ACTIONS: Final = 4
SIDE_ACTIONS: Final = 1


def actors(state: State) -> list[CharacterId]:
    """The characters of this turn who are on the board and whom the order has not shut out."""
    actors = []
    for who in (FRODO, state.solo) if state.solo else state.cast.seats[state.player]:
        if who != state.shut_out and who in state.where:
            actors.append(who)
    return actors


def counted_actions_left(state: State, who: CharacterId) -> int:
    """The most that the character could still take, were the other to take no more."""
    actions = state.actions
    taken = actions.get(who, 0)
    side = who == FRODO if state.solo else sum(actions.values()) - taken > SIDE_ACTIONS
    allowed = SIDE_ACTIONS if side else MAIN_ACTIONS
    return allowed - taken if taken < allowed else 0


def count_action(state: State, who: CharacterId, action: Ability) -> None:
    """Charge the action to the character: to a free one before a counted one."""
    if state.acting not in (None, who):
        state.shut_out = state.acting
    state.acting = who
    if action.is_travel and (ability := CHARACTERS[who].free_travel(state)):
        use_once(state, who, ability)
    elif who in state.free_actions:
        free = {**state.free_actions, who: state.free_actions[who] - 1}
        state.free_actions = {each: count for each, count in free.items() if count}
    else:
        state.actions = {**state.actions, who: state.actions.get(who, 0) + 1}


def grant_actions(state: State, who: CharacterId, count: int, cause: Cause) -> None:
    state.free_actions = {**state.free_actions, who: state.free_actions.get(who, 0) + count}
    state.log.append(events.ActionsGranted(who, count, cause))


def hand_over(state: State, old: CharacterId, new: CharacterId) -> None:
    """One character takes another's place: their seat, their marker and their count."""
    state.cast = state.cast.replacing(old, new)
    state.actions, state.free_actions = (
        {new if who == old else who: count for who, count in counts.items()}
        for counts in (state.actions, state.free_actions)
    )
    state.acting, state.shut_out, state.solo = (
        new if who == old else who for who in (state.acting, state.shut_out, state.solo)
    )
