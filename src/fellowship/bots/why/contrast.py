"""What is better at the end of one turn than at the end of another.

Every figure is read from where a turn stops, before its die or card, so none depends on luck.
"""

from collections.abc import Iterable, Iterator
from typing import Final

from fellowship.bots.sight.atlas import PLACE, ROAD_STEPS
from fellowship.bots.sight.features.road import readiness
from fellowship.bots.sight.outlook import LATER_TURNS, RING_COST
from fellowship.bots.why.reasons import Reason, Weighed, reason
from fellowship.bots.why.rehearsal import Rehearsal
from fellowship.bots.why.survey import Survey
from fellowship.content.decks import DARKENINGS
from fellowship.content.ids import FRODO, MORDOR, RESISTANCE, RING, SHADOW
from fellowship.engine.aftermath import FALLEN_HAVEN_HOPE
from fellowship.engine.draw import SEEN_HOPE
from fellowship.engine.plugs import OBJECTIVES
from fellowship.engine.search import search_dice
from fellowship.engine.state import State
from fellowship.game import Game
from fellowship.odds import final_throw

SAFER: Final = 0.04  # a smaller change in a haven's peril is not worth counting out
LOW_SUPPLY: Final = 12
NEARLY_READY: Final = 0.5


def road_left(state: State) -> int:
    return int(ROAD_STEPS[PLACE[state.where[FRODO]]])


def resistance_held(state: State) -> int:
    return min(state.means(state.cast.seat_of[FRODO], RESISTANCE), RING_COST)


def is_watched(state: State) -> bool:
    """Whether the Eye is on Frodo, with a Skies Darken card still to come."""
    deck = state.player_deck
    is_due = any(pile.skies_darken for pile in deck.piles) or set(deck.top) & set(DARKENINGS)
    return bool(is_due) and state.eye == state.frodo_region


def contrast(survey: Survey, ours: Rehearsal, theirs: Rehearsal) -> Weighed:
    """A reason of the kind `guards` has no figures until it has been through `weightiest`."""
    yield from _quest(survey, ours.stop, theirs.stop)
    yield from _hunt(survey, ours, theirs)
    yield from _war(survey, ours, theirs)


def weightiest(
    survey: Survey, weighed: Iterable[tuple[float, Reason]], ours: State, theirs: State
) -> Iterator[tuple[float, Reason]]:
    """A haven's chances are counted only once it is to be spoken of, and may then not differ."""
    for weight, each in sorted(weighed, key=lambda each: -each[0]):
        if each.kind not in ("guards", "relieves") or not (haven := each.subject):
            yield weight, each
            continue
        now = survey.siege(ours, haven)
        if each.kind == "relieves":
            if now.tenths > 1:
                yield weight, each._replace(details=(*each.details, ("falls", now.tenths)))
        elif now.is_surely_safer_than(was := survey.siege(theirs, haven)):
            details = (*each.details, ("was", was.tenths))
            yield weight, each._replace(amount=now.tenths, details=details)


def counted(survey: Survey, ours: State, theirs: State) -> Weighed:
    """The parts of objectives that are further along."""
    if ours.outcome or theirs.outcome:
        return
    for objective in sorted(survey.works(ours).keys() & survey.works(theirs).keys()):
        nearer = survey.works(theirs)[objective].actions - survey.works(ours)[objective].actions
        card = OBJECTIVES[objective]
        for part, former in zip(card.parts(ours), card.parts(theirs), strict=True):
            if part.have > former.have and nearer > 0:
                yield 2 + 1.5 * nearer, reason("part", objective, part=part)


def completed(ours: State, theirs: State) -> Weighed:
    for objective in sorted(ours.cast.done - theirs.cast.done - {RING}):
        left = len(ours.cast.objectives) - 1 - len(ours.cast.done - {RING})
        yield 20, reason("completes", objective, left)


def _quest(survey: Survey, ours: State, theirs: State) -> Weighed:
    yield from completed(ours, theirs)
    for location in sorted(ours.havens - theirs.havens):
        if location in survey.root.havens:
            yield 30, reason("keeps", location, FALLEN_HAVEN_HOPE)
        else:
            yield 10, reason("captures", location)
    if (gained := ours.hope - theirs.hope) > 0:
        yield gained * (5 - ours.hope / 2), reason("hope", None, ours.hope, was=theirs.hope)
    yield from counted(survey, ours, theirs)
    if (held := resistance_held(ours)) > resistance_held(theirs):
        yield 6, reason("resistance", None, held, need=RING_COST)
    if (steps := road_left(theirs) - road_left(ours)) > 0:
        weight = steps * (0.5 + 2.5 * survey.measure(readiness, ours))
        yield weight, reason("road", None, road_left(ours), was=road_left(theirs))


def _hunt(survey: Survey, ours: Rehearsal, theirs: Rehearsal) -> Weighed:
    we, they = ours.stop, theirs.stop
    here, region = we.where[FRODO], we.frodo_region
    is_same_road = here == they.where[FRODO]
    spared = theirs.search_dice - ours.search_dice
    if spared > 0 and road_left(we) <= road_left(they):
        yield 2 + 2 * spared, reason("dice", None, ours.search_dice, was=theirs.search_dice)
    if is_watched(they) and not is_watched(we):
        yield 3.5, reason("eye_off", we.eye, SEEN_HOPE, drawn=int(we.eye != they.eye))
    dice, former = search_dice(we), search_dice(they)
    if dice < former and spared <= 0:
        weight = (former - dice) * (1.2 if is_watched(we) else 0.6)
        if is_same_road and (gone := they.nazgul.get(region, 0) - we.nazgul.get(region, 0)) > 0:
            yield weight, reason("nazgul_off", region, dice, was=former, gone=gone)
        else:
            yield weight, reason("hunt", here, dice, was=former)
    if here in we.havens and they.where[FRODO] not in they.havens:
        yield 1.2, reason("shelter", here)
    is_near = survey.measure(readiness, we) > NEARLY_READY and not we.roll and not they.roll
    if is_near and we.nazgul.get(MORDOR, 0) < they.nazgul.get(MORDOR, 0):
        dice, former = (final_throw(Game(each, None, ())).dice for each in (we, they))
        if dice < former:
            yield 2 * (former - dice), reason("last_throw", None, dice, was=former)


def _war(survey: Survey, ours: Rehearsal, theirs: Rehearsal) -> Weighed:
    we, they = ours.stop, theirs.stop
    for haven in sorted(ours.after.havens & we.havens & they.havens):
        safer = survey.peril(theirs.after, haven) - survey.peril(ours.after, haven)
        if safer >= SAFER:
            troops, former = (len(each.troops.get(haven, ())) for each in (we, they))
            facts = {"troops": troops if troops > former else 0, "turns": LATER_TURNS}
            yield 18 * safer, reason("guards", haven, **facts)
    supply, former = we.supply[SHADOW], they.supply[SHADOW]
    if supply > former:
        weight = (supply - former) * (2 if former < LOW_SUPPLY else 0.5)
        yield weight, reason("thins", None, supply, was=former)
