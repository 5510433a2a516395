"""Beyond this turn: what the company is working towards, and what it leaves at risk."""

from collections.abc import Iterator
from typing import Final

from fellowship.bots.sight.outlook import LATER_TURNS, RING_COST
from fellowship.bots.why.contrast import is_watched, resistance_held, road_left
from fellowship.bots.why.reasons import Reason, reason
from fellowship.bots.why.survey import Survey, unmet
from fellowship.content.ids import RING
from fellowship.engine.draw import SEEN_HOPE
from fellowship.engine.plugs import OBJECTIVES
from fellowship.engine.state import State

GRAVE_PERIL: Final = 0.45


def aim(survey: Survey, start: State, end: State) -> Iterator[Reason]:
    """The objective that this turn did most for, or else the nearest."""
    if end.outcome or (end.roll and end.roll.cause == RING):
        return
    former, works = survey.works(start), survey.works(end)
    if end.roll:  # an ordeal completes its objective
        works = {name: work for name, work in works.items() if name != end.roll.cause}
    if not works:
        yield reason("aim_ring", None, road_left(end), held=resistance_held(end), need=RING_COST)
        return
    objective = min(works, key=lambda name: 4 * works[name].actions - 3 * former[name].actions)
    parts = unmet(OBJECTIVES[objective].parts(end))
    if parts:
        yield reason("aim", objective, part=parts[0])
    else:
        yield reason("aim_ready", objective)


def risks(survey: Survey, end: State) -> Iterator[Reason]:
    if end.outcome or end.roll:  # the turn is not over, and may yet see to them
        return
    haven = max(sorted(end.havens), key=lambda each: survey.peril(end, each), default=None)
    is_grave = haven and survey.peril(end, haven) > GRAVE_PERIL
    if haven and is_grave and (tenths := survey.tenths_fallen(end, haven)) > 2:
        yield reason("leaves", haven, tenths, turns=LATER_TURNS)
    elif is_watched(end):
        yield reason("watched", None, SEEN_HOPE)
