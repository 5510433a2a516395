"""Playing a turn through, though some of its plays may have been left out."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from fellowship.bots.options import Play
from fellowship.bots.outcomes import is_rest, outcomes
from fellowship.bots.reflexes import reflex
from fellowship.content.ids import SEARCH
from fellowship.engine.dice import Throw
from fellowship.engine.events import Event, RollBegan
from fellowship.engine.flow import play_on
from fellowship.engine.moves import Move
from fellowship.engine.state import State
from fellowship.engine.steps import Decision
from fellowship.insight import CLOSING


class Take(NamedTuple):
    """One play as it went."""

    before: State
    stop: State  # at its rest, or at its first die or card
    events: Sequence[Event]  # as far as that
    after: State  # at its rest: a battle goes the likeliest way, and a search finds nothing

    @property
    def search_dice(self) -> int:
        rolls = (each for each in self.events if isinstance(each, RollBegan))
        return sum(roll.dice for roll in rolls if roll.roll == SEARCH)


class Rehearsal(NamedTuple):
    takes: Sequence[Take | None]  # None for a play that was left out or could not be made
    stop: State  # those of the last that was made
    after: State

    @property
    def search_dice(self) -> int:
        return sum(take.search_dice for take in self.takes if take)


def script_of(plays: Sequence[Play]) -> list[Play | None]:
    """Without the plays that merely let the turn go on."""
    return [None if play[0].verb in CLOSING - {"accept_roll"} else play for play in plays]


def rehearse(start: State, plays: Sequence[Play | None]) -> Rehearsal:
    takes, stop, after = list[Take | None](), start, start
    for play, following in zip_longest(plays, plays[1:]):
        takes.append(take := _take(after, play, following) if play else None)
        if take:
            stop, after = take.stop, take.after
    return Rehearsal(takes, stop, after)


def offered(state: State) -> Sequence[Move]:
    step = state.steps[-1] if state.steps and not state.outcome else None
    return step.moves(state) if isinstance(step, Decision) else ()


def _take(before: State, play: Play, following: Play | None) -> Take | None:
    """A choice that is no longer offered is passed over, and a new question gets a plain answer."""
    if [move.verb for move in offered(before)] == ["end_actions"]:  # they end by themselves
        before = before.copy()
        play_on(before, None, offered(before)[0], is_rest)
    if play[0] not in offered(before):
        return None
    state, script = before.copy(), list(play[1:])
    asked = play_on(state, None, play[0], is_rest)
    while asked and asked[0].seat is not None:
        if not script and following and following[0] in asked:
            return Take(before, state, state.log, state)
        said = next((i for i, move in enumerate(script) if move in asked), None)
        move = _unscripted(state, asked) if said is None else script[said]
        script = script if said is None else script[said + 1 :]
        asked = play_on(state, None, move, is_rest)
    return Take(before, state, state.log, _finished(state.copy(), asked))


def _unscripted(state: State, asked: Sequence[Move]) -> Move:
    plain = (move for move in asked if move.verb in ("decline", "risk_search"))
    return next(plain, None) or reflex(state, asked)


def _finished(state: State, asked: Sequence[Move]) -> State:
    while asked and isinstance(state.steps[-1], Throw) and state.dice.kind == SEARCH:
        asked = play_on(state, None, next(move for move in asked if move.text == "slip"), is_rest)
    return outcomes(state, asked)[0][1]
