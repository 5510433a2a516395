"""What a play makes ready for later turns: where it brings people, and what it puts by."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Final

from fellowship.bots.sight.atlas import PLACE, ROAD_TOLLS
from fellowship.bots.sight.features.resistance import resistance_work
from fellowship.bots.sight.features.road import readiness
from fellowship.bots.sight.outlook import LATER_TURNS, RING_COST
from fellowship.bots.why.contrast import resistance_held
from fellowship.bots.why.reasons import Weighed, reason
from fellowship.bots.why.rehearsal import Take
from fellowship.bots.why.survey import Survey, steps_apart, unmet
from fellowship.cards.objectives.kinds import Deed
from fellowship.content.board import LOCATIONS_IN, MUSTERS, REGION_OF
from fellowship.content.decks import CARDS_BEARING, REGION_CARDS
from fellowship.content.ids import FRODO, RESISTANCE, SYMBOLS, CharacterId, Location, ObjectiveId
from fellowship.engine import events as ev
from fellowship.engine.anytime import HAND_LIMIT
from fellowship.engine.draw import CARDS_A_TURN
from fellowship.engine.plugs import CHARACTERS, OBJECTIVES, Part
from fellowship.engine.state import State

NEARER: Final = 0.25  # actions
CLOSE: Final = 3  # steps
IN_PERIL: Final = 0.1
_FEATS: Final = frozenset({"nazgul_slain", "ridden_down", "last_stand"})
# Those who have a use of their own for a symbol.
_USERS: Final = {"stealth": ("legolas", FRODO), "friendship": ("merry_pippin",)}
_CLEARING: Final = frozenset({"haven", "clear", "no_shadow"})


def purposes(survey: Survey, take: Take, ours: State, theirs: State) -> Weighed:
    """`ours` and `theirs` are where the turn stops, with the play and without it."""
    gains = _gains(survey, ours, theirs)
    for who in _led(take, ours, theirs):
        yield from _arrival(survey, who, ours, theirs, gains)
    yield from _symbols(survey, take, ours, theirs, gains)
    for event in take.events:
        if isinstance(event, ev.TroopsAdded):
            for place, troops in ours.troops.items():
                if len(troops) > (former := len(theirs.troops.get(place, ()))):
                    yield 0.6, reason("musters", place, len(troops), was=former)
            for objective, gain in gains.items():
                for place in _places(objective, ours)[:1]:
                    foes = ours.shadow.get(place, 0)
                    yield 1 + gain, reason("levies", objective, foes, place=place)
        elif isinstance(event, ev.ShadowRemoved):
            yield from clearing(survey, ours, event.location)


def clearing(survey: Survey, state: State, place: Location) -> Weighed:
    for objective in survey.works(state):
        parts = unmet(OBJECTIVES[objective].parts(state))
        if any(part.kind in _CLEARING and place in part.places for part in parts):
            yield 3, reason("clears", objective, place=place)


def feats(take: Take) -> Weighed:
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


def _gains(survey: Survey, ours: State, theirs: State) -> dict[ObjectiveId, float]:
    """The objectives that come nearer, and by how many actions."""
    former = survey.works(theirs)
    gains = {
        objective: former[objective].actions - work.actions
        for objective, work in survey.works(ours).items()
        if objective in former
    }
    return {objective: gain for objective, gain in gains.items() if gain >= NEARER}


def _places(objective: ObjectiveId, state: State) -> list[Location]:
    """Where its work is still to be done, the most strongly held first."""
    card = OBJECTIVES[objective]
    places = [place for part in unmet(card.parts(state)) for place in part.places]
    places += [card.location] if isinstance(card, Deed) else []
    return sorted(places, key=lambda place: -state.shadow.get(place, 0))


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
        places = _places(objective, ours)
        if not places and who == hero:  # a feat of arms, which any host will serve for
            places = list(ours.shadow)
        for steps, place in nearer(places):
            facts = {"who": who, "place": place, "foes": ours.shadow.get(place, 0)}
            yield weight + 0.1 * (who == hero), reason("approaches", objective, steps, **facts)
        yield 0.5, reason("nears", objective, part=_next_part(objective, ours))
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


def _next_part(objective: ObjectiveId, state: State) -> Part:
    parts = OBJECTIVES[objective].parts(state)
    return (unmet(parts) or parts)[0]


def _eased(survey: Survey, ours: State, theirs: State) -> float:
    """The actions saved in gathering Frodo's Resistance, if they are worth a word."""
    gain = survey.measure(resistance_work, theirs) - survey.measure(resistance_work, ours)
    return gain if gain >= NEARER else 0


def _meeting(survey: Survey, who: CharacterId, ours: State, theirs: State) -> Weighed:
    """A card passes only in its own region."""
    gain = _eased(survey, ours, theirs)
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
                        held=resistance_held(ours),
                        need=RING_COST,
                    ),
                )


def _symbols(
    survey: Survey, take: Take, ours: State, theirs: State, gains: dict[ObjectiveId, float]
) -> Weighed:
    for seat, characters in enumerate(ours.cast.seats):
        who = FRODO if FRODO in characters else characters[0]
        who = next((each for each in _named(take) if each in characters), who)
        for symbol in SYMBOLS:
            if (held := ours.means(seat, symbol)) <= theirs.means(seat, symbol):
                continue
            for objective, gain in gains.items():
                if need := survey.works(ours)[objective].price[symbol]:
                    facts = {"who": who, "symbol": symbol, "need": need}
                    yield 1.5 + 1.5 * gain, reason("price", objective, held, **facts)
                elif objective == "hobbits_pledge":
                    yield 1 + gain, reason("nears", objective, part=_next_part(objective, ours))
            if symbol == RESISTANCE and FRODO not in characters and _eased(survey, ours, theirs):
                yield 2, reason("courier", who, resistance_held(ours), need=RING_COST)
            tolls = int(ROAD_TOLLS[:, PLACE[ours.where[FRODO]]].sum())
            use = next((each for each in _USERS.get(symbol, ()) if each in characters), symbol)
            yield (
                0.9,
                reason("gathers", symbol, held, who=who, use=use, tolls=tolls, need=RING_COST),
            )
    yield from _banking(take, ours, theirs)


def _named(take: Take) -> Iterator[CharacterId]:
    return (event.character for event in take.events if isinstance(event, ev.AbilityUsed))


def _banking(take: Take, ours: State, theirs: State) -> Weighed:
    for event in take.events:
        if isinstance(event, ev.CardPassed):
            cards, former = (len(state.hands[event.giver]) for state in (ours, theirs))
            if cards < former and former + CARDS_A_TURN > HAND_LIMIT:
                yield 1.5, reason("unloads", None, former, limit=HAND_LIMIT)
        if isinstance(event, ev.TokensGained) and event.cause == "prepare":
            cards, former = (len(state.hands[event.player]) for state in (ours, theirs))
            if cards < former:
                is_tight = former + CARDS_A_TURN > HAND_LIMIT
                facts = {"limit": HAND_LIMIT, "tight": int(is_tight)}
                yield 2 if is_tight else 0.7, reason("banks", event.symbol, former, **facts)
            return
