"""What troops are raised, sent or fought for."""

from typing import Final

from fellowship.bots.why.contrast import LOW_SUPPLY
from fellowship.bots.why.reasons import Weighed, reason
from fellowship.bots.why.rehearsal import Take
from fellowship.bots.why.survey import Survey, places_left, unmet
from fellowship.content.board import LINES, REGION_OF
from fellowship.content.ids import BATTLE, SHADOW, Location, ObjectiveId
from fellowship.engine import events as ev
from fellowship.engine.plugs import OBJECTIVES
from fellowship.engine.state import State

MARCHES: Final = 3
_FEATS: Final = frozenset({"nazgul_slain", "ridden_down", "last_stand"})
_CLEARING: Final = frozenset({"haven", "clear", "no_shadow"})


def arms(
    survey: Survey, take: Take, ours: State, theirs: State, gains: dict[ObjectiveId, float]
) -> Weighed:
    if any(_brings_troops(event) for event in take.events):
        yield from _garrisons(take, ours, theirs)
    for event in take.events:
        if isinstance(event, ev.TroopsAdded):
            for objective, gain in gains.items():
                for place in places_left(objective, ours)[:1]:
                    foes = ours.shadow.get(place, 0)
                    yield 1 + gain, reason("levies", objective, foes, place=place)
        elif isinstance(event, ev.ShadowRemoved):
            yield from _thinning(survey, take.before, event.location)
        elif isinstance(event, ev.ShadowMoved):
            for weight, each in _thinning(survey, take.before, event.origin):
                haven = each.subject if each.kind == "shields" else None
                if not haven or survey.peril(ours, haven) < survey.peril(theirs, haven):
                    yield weight, each
    if (roll := take.stop.roll) and roll.kind == BATTLE:
        yield from _thinning(survey, take.stop, roll.location)
        yield from _feats(take)
        if (supply := take.stop.supply[SHADOW]) < LOW_SUPPLY:
            yield 2, reason("supply", None, supply)


def _brings_troops(event: ev.Event) -> bool:
    return isinstance(event, ev.TroopsAdded) or bool(
        isinstance(event, ev.Travelled) and event.troops
    )


def marching_on(state: State, place: Location) -> int:
    """The shadow troops that are in a place, or within a few marches of it."""
    ways = (line[: line.index(place) + 1] for line in LINES.values() if place in line)
    before = {at for way in ways for at in way[-MARCHES - 1 :]}
    return sum(state.shadow.get(at, 0) for at in before)


def _garrisons(take: Take, ours: State, theirs: State) -> Weighed:
    is_raised = any(isinstance(event, ev.TroopsAdded) for event in take.events)
    for place, troops in ours.troops.items():
        if len(troops) > (former := len(theirs.troops.get(place, ()))):
            if foes := marching_on(ours, place):
                weight = 0.65 + 0.4 * (place in ours.havens)
                yield (
                    weight,
                    reason("faces", place, len(troops), was=former, foes=foes, steps=MARCHES),
                )
            elif is_raised:
                yield 0.6, reason("musters", place, len(troops), was=former)


def _thinning(survey: Survey, state: State, place: Location) -> Weighed:
    """Why the shadow troops in this place matter."""
    for objective in survey.works(state):
        parts = unmet(OBJECTIVES[objective].parts(state))
        if any(part.kind in _CLEARING and place in part.places for part in parts):
            yield 3.6, reason("clears", objective, place=place)
    ahead = (line[line.index(place) :][: MARCHES + 1] for line in LINES.values() if place in line)
    ways = {(steps, at) for line in ahead for steps, at in enumerate(line) if at in state.havens}
    if ways:
        steps, haven = max(sorted(ways), key=lambda way: survey.peril(state, way[1]) - way[0] / 50)
        facts = {"place": place, "troops": len(state.troops.get(haven, ()))}
        yield 1 + 6 * survey.peril(state, haven), reason("shields", haven, steps, **facts)


def _feats(take: Take) -> Weighed:
    """The objectives that a battle may serve by how it is fought."""
    state, place = take.stop, take.stop.dice.location
    for card in state.cast.open:
        if state.where.get(card.needs or "") != place:
            continue
        for part, likely in zip(card.parts(state), card.parts(take.after), strict=True):
            has_prey = part.kind == "nazgul_slain" and REGION_OF[place] in state.nazgul
            is_likely = likely.have > part.have or card.id in take.after.cast.done
            if part.kind in _FEATS and (has_prey or is_likely):
                yield 4, reason("feat", card.id, part=part)
