"""Where a character can get to with the actions that are left."""

from collections.abc import Iterator
from typing import NamedTuple

from fellowship.content.ids import CharacterId, Cost, Location
from fellowship.engine.abilities import Ability
from fellowship.engine.moves import Move
from fellowship.engine.records import joined
from fellowship.engine.travel import TRAVEL, toll_for
from fellowship.engine.turn import actions_of
from fellowship.game import Game, state_of
from fellowship.insight.questions import allowances


class Route(NamedTuple):
    moves: tuple[Move, ...]  # one an action
    toll: Cost

    @property
    def places(self) -> list[Location]:
        return [move.args[1] for move in self.moves]


def goes_anywhere(action: Ability) -> bool:
    """Whether it is a way to travel to a place of the player's choosing."""
    return action.is_travel and action.fields == TRAVEL.fields


def routes(game: Game, who: CharacterId, *, alone: bool = True) -> dict[Location, list[Route]]:
    """The ways to each place, shortest first. A longer one is kept only if it is cheaper.

    Only Travel itself takes a party along, so other means serve those who go `alone`.
    """
    allowance = allowances(game).get(who)
    if allowance is None:
        return {}
    state = state_of(game).copy()
    start, seat = state.where[who], state.player
    means = [each for each in actions_of(state, who) if goes_anywhere(each)] if alone else [TRAVEL]

    def onward(route: Route) -> Iterator[Route]:
        here = state.where[who] = route.moves[-1].args[1] if route.moves else start
        for ability in means:
            for move in ability.moves(state, who, seat):
                toll = toll_for(who, here, move.args[1]) if ability is TRAVEL else ()
                longer = Route((*route.moves, move), joined(route.toll, toll))
                if not toll or state.can_pay(seat, longer.toll):
                    yield longer

    found: dict[Location, list[Route]] = {start: [Route((), ())]}
    frontier = found[start]
    for steps in range(1, allowance.left + allowance.free + allowance.free_travel + 1):
        reached = [longer for route in frontier for longer in onward(route)]
        frontier = []
        for route in sorted(reached, key=lambda route: len(route.toll)):
            known = found.setdefault(route.moves[-1].args[1], [])
            if all(len(old.moves) == steps or len(route.toll) < len(old.toll) for old in known):
                known.append(route)
                frontier.append(route)
    del found[start]
    return found
