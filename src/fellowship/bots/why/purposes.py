"""What a play makes ready for later turns: where it brings people, and what it puts by."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Final

from fellowship.bots.options import Play
from fellowship.bots.sight.features.road import readiness
from fellowship.bots.sight.outlook import LATER_TURNS, RING_COST
from fellowship.bots.why.arms import arms
from fellowship.bots.why.contrast import resistance_held
from fellowship.bots.why.goods import eased, goods
from fellowship.bots.why.reasons import Weighed, reason
from fellowship.bots.why.rehearsal import Take
from fellowship.bots.why.survey import NEARER, Survey, next_part, places_left, steps_apart
from fellowship.content.board import LOCATIONS_IN, MUSTERS
from fellowship.content.decks import CARDS_BEARING, REGION_CARDS
from fellowship.content.ids import FRODO, RESISTANCE, CharacterId, Location, ObjectiveId
from fellowship.engine import events as ev
from fellowship.engine.plugs import CHARACTERS, OBJECTIVES
from fellowship.engine.state import State

CLOSE: Final = 3  # steps
IN_PERIL: Final = 0.1
_PEEKS: Final = frozenset({"mirror_of_galadriel", "elronds_foresight"})


def purposes(survey: Survey, play: Play, take: Take, ours: State, theirs: State) -> Weighed:
    """`ours` and `theirs` are where the turn stops, with the play and without it."""
    gains = _gains(survey, ours, theirs)
    for who in _led(take, ours, theirs):
        yield from _arrival(survey, who, ours, theirs, gains)
    yield from goods(survey, play, take, ours, theirs, gains)
    yield from arms(survey, take, ours, theirs, gains)
    if _PEEKS & {play[0].verb, *play[0].args[:1]}:
        yield 2, reason("foresees")
    if play[0].verb == "lady_of_light":
        yield 2, reason("draws_event")


def _gains(survey: Survey, ours: State, theirs: State) -> dict[ObjectiveId, float]:
    """The objectives that come nearer, and by how many actions."""
    former = survey.works(theirs)
    gains = {
        objective: former[objective].actions - work.actions
        for objective, work in survey.works(ours).items()
        if objective in former
    }
    return {objective: gain for objective, gain in gains.items() if gain >= NEARER}


def _led(take: Take, ours: State, theirs: State) -> Iterator[CharacterId]:
    """Those whom the play moves, and who end elsewhere for it."""
    journeys = (event for event in take.events if isinstance(event, ev.Travelled))
    for who in dict.fromkeys(who for journey in journeys for who in journey.characters):
        if who in ours.where and theirs.where.get(who) not in (None, ours.where[who]):
            yield who


def _arrival(
    survey: Survey, who: CharacterId, ours: State, theirs: State, gains: dict[ObjectiveId, float]
) -> Weighed:
    here, there, card = ours.where[who], theirs.where[who], CHARACTERS[who]
    troops = len(ours.troops.get(here, ())) * card.commands_troops

    def nearer(places: Sequence[Location], within: float = inf) -> list[tuple[int, Location]]:
        ways = [(steps_apart(here, place), place) for place in places]
        return sorted(way for way in ways if way[0] < min(steps_apart(there, way[1]), within + 1))[
            :1
        ]

    for objective, gain in gains.items():
        hero, weight = OBJECTIVES[objective].needs, 1 + 1.5 * gain
        places = places_left(objective, ours)
        if not places and who == hero:  # a feat of arms, which any host will serve for
            places = list(ours.shadow)
        parts = OBJECTIVES[objective].parts(ours)
        called = [part.subject for part in parts if part.kind == "present"]
        if called and who not in called and all(p.kind in ("present", "symbols") for p in parts):
            continue
        for steps, place in nearer(places):
            facts = {"who": who, "place": place, "foes": ours.shadow.get(place, 0)}
            yield weight + 0.1 * (who == hero), reason("approaches", objective, steps, **facts)
        yield 0.5, reason("nears", objective, part=next_part(objective, ours))
    yield from _meeting(survey, who, ours, theirs)
    seat_of, frodo = ours.cast.seat_of, ours.where[FRODO]
    if seat_of[who] != seat_of[FRODO] and (way := nearer([frodo])) and there != theirs.where[FRODO]:
        weight = (0.3 + 2 * survey.measure(readiness, ours)) / (1 + way[0][0] / 2)
        yield weight, reason("porter", who, way[0][0])
    if not card.commands_troops or who == FRODO:
        return
    for haven in sorted(ours.havens):
        for steps, _ in nearer([haven], CLOSE):
            if (peril := survey.peril(ours, haven)) > IN_PERIL:
                facts = {"who": who, "turns": LATER_TURNS}
                yield 4 * peril / (1 + steps), reason("relieves", haven, steps, **facts)
    for steps, place in nearer(list(ours.shadow), CLOSE) if troops else ():
        facts = {"who": who, "troops": troops, "foes": ours.shadow[place]}
        yield 1 / (1 + steps), reason("sortie", place, steps, **facts)
    if here in MUSTERS:
        is_free = MUSTERS[here] == card.musters_free
        yield 0.3 + 0.5 * is_free, reason("recruits", here, int(not is_free), who=who)


def _meeting(survey: Survey, who: CharacterId, ours: State, theirs: State) -> Weighed:
    """A card passes only in its own region."""
    gain = eased(survey, ours, theirs)
    seat, bearer = ours.cast.seat_of[who], ours.cast.seat_of[FRODO]
    if not gain:
        return
    for holder, hand in enumerate(ours.hands):
        cards = CARDS_BEARING[RESISTANCE].intersection(hand)
        for card in sorted(cards) if holder != bearer and seat in (holder, bearer) else ():
            region = REGION_CARDS[card].region
            steps, former = (
                min(steps_apart(state.where[who], place) for place in LOCATIONS_IN[region])
                for state in (ours, theirs)
            )
            if (steps < former or not steps) and steps <= CLOSE and CHARACTERS[who].will_pass(card):
                weight = 1 + 1.5 * gain - 0.1 * steps
                yield (
                    weight,
                    reason(
                        "meeting",
                        region,
                        steps,
                        who=who,
                        card=card,
                        held=resistance_held(ours),
                        need=RING_COST,
                    ),
                )
