"""Walks of several steps, made without judging each. Their reward often comes only at the end."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from fellowship.bots.options import Option, worthwhile_plays
from fellowship.bots.outcomes import is_rest
from fellowship.bots.reflexes import reflex
from fellowship.content.ids import FRODO, CharacterId, Location
from fellowship.engine.abilities import offers
from fellowship.engine.allowance import actors
from fellowship.engine.flow import play_on
from fellowship.engine.hands import Pay
from fellowship.engine.moves import Move
from fellowship.engine.party import Party
from fellowship.engine.state import State
from fellowship.engine.travel import TRAVEL
from fellowship.engine.turn import open_actions

Allowed = Callable[[Move], bool]

_WORTH_A_WALK: Final = ("attack", "capture", "fellowship")  # as is any action with its own places


class Walk(NamedTuple):
    who: CharacterId
    state: State
    travels: tuple[Option, ...] = ()
    troops: int = 0  # those that came on the last step

    def deeds(self) -> list[Move]:
        """What can be done here that could not be done just anywhere."""
        actions = open_actions(self.state, self.who)
        local = [action for action in actions if action.places or action.id in _WORTH_A_WALK]
        return worthwhile_plays(self.state, offers(self.state, local, self.who), thrifty=False)


def walks(start: State, may: Allowed) -> Iterator[Walk]:
    """A shortest one to each place in reach: gathering every troop on the way, and alone."""
    for who in actors(start):
        if who == FRODO:  # his steps roll dice, and each is a gain that the judge can see
            continue
        seen: set[tuple[Location, int]] = set()
        for gathering in (True, False):
            for walk in _fanning_out(Walk(who, start), gathering, may):
                if (end := (walk.state.where[who], walk.troops)) not in seen:
                    seen.add(end)
                    yield walk


def _fanning_out(start: Walk, gathering: bool, may: Allowed) -> Iterator[Walk]:
    """Of equally short ways to a place, the one that brings the most troops."""
    who, front = start.who, [start]
    been = {start.state.where[who]}
    while front:
        reached: dict[Location, Walk] = {}
        for walk in front:
            state = walk.state
            if TRAVEL not in open_actions(state, who):
                continue
            troops = len(state.troops.get(state.where[who], ())) if gathering else 0
            for travel in TRAVEL.moves(state, who, state.player):
                to = travel.args[1]
                if to in been or (to in reached and reached[to].troops >= troops):
                    continue
                if further := _step(walk, travel, gathering, may):
                    reached[to] = further
        been.update(reached)
        front = list(reached.values())
        yield from front


def _step(walk: Walk, move: Move, gathering: bool, may: Allowed) -> Walk | None:
    """None if it is not allowed, or if more comes of it than arriving."""
    state, troops = walk.state.copy(), 0
    moves: Option = (move,)
    while may(move):
        asked = play_on(state, None, move, is_rest)
        if not asked:
            arrived = not state.outcome and walk.who in actors(state)
            return Walk(walk.who, state, (*walk.travels, moves), troops) if arrived else None
        if isinstance(state.steps[-1], Party):
            escorts = [each for each in asked if each.verb == "bring_troops" and gathering]
            move = escorts[-1] if escorts else asked[0]
            troops += move.args[0] if escorts else 0
        elif isinstance(state.steps[-1], Pay):
            move = reflex(state, asked)
        else:
            break
        moves += (move,)
    return None
