"""Beyond this turn: what the company is working towards, and what it leaves at risk."""

from collections.abc import Iterator, Sequence
from typing import Final

from fellowship.bots.sight.outlook import LATER_TURNS, RING_COST
from fellowship.bots.why.contrast import is_watched, resistance_held, road_left
from fellowship.bots.why.reasons import Reason, Task, reason
from fellowship.bots.why.sieges import doom
from fellowship.bots.why.survey import Survey, unmet
from fellowship.cards.objectives.kinds import Deed
from fellowship.content.ids import RING
from fellowship.engine.draw import SEEN_HOPE
from fellowship.engine.plugs import OBJECTIVES, Part
from fellowship.engine.state import State

GRAVE_PERIL: Final = 0.45
GRAVE_DOOM: Final = 2  # in tenths
MOST_TASKS: Final = 2


def aim(survey: Survey, end: State, served: Sequence[str | None]) -> Iterator[Reason]:
    """The first objective among those `served`, or else the nearest; and what Frodo lacks."""
    if end.outcome or (end.roll and end.roll.cause == RING):
        return
    ordeal = end.roll.cause if end.roll else None  # which completes its objective
    works = {name: work.actions for name, work in survey.works(end).items() if name != ordeal}
    held = resistance_held(end)
    if not works:
        yield reason("aim_ring", None, road_left(end), held=held, need=RING_COST)
        return
    objective = next((name for name in served if name in works), None)
    card = OBJECTIVES[objective or min(works, key=works.__getitem__)]
    parts = unmet(card.parts(end))
    if parts := [part for part in parts if part.way == parts[0].way]:
        tasks = tuple(_task(end, part) for part in parts[:MOST_TASKS])
        yield reason("aim", card.id, max(len(parts) - MOST_TASKS, 0), tasks=tasks)
    elif isinstance(card, Deed):
        yield reason("aim_ready", card.id, place=card.location)


def _task(state: State, part: Part) -> Task:
    return Task(part, sum(state.shadow.get(place, 0) for place in part.places))


def risks(survey: Survey, end: State) -> Iterator[Reason]:
    if end.outcome or end.roll:  # the turn is not over, and may yet see to them
        return
    if (tenths := doom(end)) >= GRAVE_DOOM:
        yield reason("doom", None, tenths)
        return
    haven = max(sorted(end.havens), key=lambda each: survey.peril(end, each), default=None)
    is_grave = haven and survey.peril(end, haven) > GRAVE_PERIL
    if haven and is_grave and (tenths := survey.siege(end, haven).tenths) > 2:
        yield reason("leaves", haven, tenths, turns=LATER_TURNS)
    elif is_watched(end):
        yield reason("watched", None, SEEN_HOPE)
