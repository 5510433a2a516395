"""What a play lets the next player do, were the shadow to stand still."""

from random import Random
from typing import Final

from fellowship.bots.judge import Judge
from fellowship.bots.lookahead import handed_on, next_turns
from fellowship.bots.options import traveller
from fellowship.bots.weights import shipped_mind
from fellowship.bots.why.legs import trip_of
from fellowship.bots.why.reasons import Weighed, reason
from fellowship.bots.why.rehearsal import Take, rehearse
from fellowship.engine.state import State
from fellowship.insight import actor

BUDGET: Final = 600


class NextTurn:
    """The one that the planner foresees after a turn."""

    def __init__(self, start: State, end: State) -> None:
        [(line, _)] = next_turns(Judge(shipped_mind(), start), Random(0), BUDGET, [end])
        self._plays = line.plays
        self._takes = rehearse(handed_on(end), line.plays).takes

    def lost_by(self, other_end: State) -> Weighed:
        """What could not be done after a turn that ended there instead. None hangs on a roll."""
        others = rehearse(handed_on(other_end), self._plays).takes
        for play, ours, theirs in zip(self._plays, self._takes, others, strict=True):
            if not ours or not (who := actor(play[0])):
                return
            place = ours.before.where[who]
            is_possible = theirs and theirs.before.where[who] == place
            if traveller(play):
                if is_possible and (troops := _troops_led(ours)) > _troops_led(theirs):
                    yield 2, reason("next_leads", place, troops, who=who)
            elif not is_possible:
                done = sorted(ours.stop.cast.done - ours.before.cast.done)
                yield from ((8, reason("next_completes", each, who=who)) for each in done)
                yield 2.5, reason("next_deed", place, who=who, deed=play[0].verb)
            if ours.stop.roll:
                return


def _troops_led(take: Take | None) -> int:
    return len(trip.troops) if (trip := trip_of(take)) else 0
