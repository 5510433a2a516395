"""What a card or a token is gained, passed or put by for."""

from collections.abc import Iterator
from typing import Final

from fellowship.bots.options import Play
from fellowship.bots.sight.atlas import PLACE, ROAD_TOLLS
from fellowship.bots.sight.features.resistance import resistance_work
from fellowship.bots.sight.outlook import RING_COST
from fellowship.bots.why.contrast import resistance_held
from fellowship.bots.why.reasons import Weighed, reason
from fellowship.bots.why.rehearsal import Take
from fellowship.bots.why.survey import NEARER, Survey, next_part
from fellowship.cards.characters.hobbits import ELRONDS_SUPPORT
from fellowship.content.ids import FRODO, RESISTANCE, SYMBOLS, CharacterId, ObjectiveId
from fellowship.engine import events as ev
from fellowship.engine.anytime import HAND_LIMIT
from fellowship.engine.draw import CARDS_A_TURN
from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.state import State

# Those who have a use of their own for a symbol.
_USERS: Final = {"stealth": ("legolas", FRODO), "friendship": ("merry_pippin",)}


def eased(survey: Survey, ours: State, theirs: State) -> float:
    """The actions saved in gathering Frodo's Resistance, if they are worth a word."""
    gain = survey.measure(resistance_work, theirs) - survey.measure(resistance_work, ours)
    return gain if gain >= NEARER else 0


def goods(
    survey: Survey,
    play: Play,
    take: Take,
    ours: State,
    theirs: State,
    gains: dict[ObjectiveId, float],
) -> Weighed:
    for seat, characters in enumerate(ours.cast.seats):
        who = FRODO if FRODO in characters else characters[0]
        who = next((each for each in _named(play, take) if each in characters), who)
        for symbol in SYMBOLS:
            if (held := ours.means(seat, symbol)) <= theirs.means(seat, symbol):
                continue
            for objective, gain in gains.items():
                if need := survey.works(ours)[objective].price[symbol]:
                    facts = {"who": who, "symbol": symbol, "need": need}
                    yield 1.5 + 1.5 * gain, reason("price", objective, held, **facts)
                elif objective == "hobbits_pledge":
                    yield 1 + gain, reason("nears", objective, part=next_part(objective, ours))
            if symbol == RESISTANCE and FRODO not in characters and eased(survey, ours, theirs):
                yield 2, reason("courier", who, resistance_held(ours), need=RING_COST)
            tolls = int(ROAD_TOLLS[:, PLACE[ours.where[FRODO]]].sum())
            use = next((each for each in _USERS.get(symbol, ()) if each in characters), symbol)
            yield (
                0.9,
                reason("gathers", symbol, held, who=who, use=use, tolls=tolls, need=RING_COST),
            )
    yield from _banking(take, ours, theirs)


def _named(play: Play, take: Take) -> Iterator[CharacterId]:
    """Two characters share a hand, and a cause speaks of the one whom its step names."""
    yield from (event.character for event in take.events if isinstance(event, ev.AbilityUsed))
    yield from (arg for move in play for arg in move.args if arg in CHARACTERS)


def _banking(take: Take, ours: State, theirs: State) -> Weighed:
    for event in take.events:
        if isinstance(event, ev.CardPassed):
            cards, former = (len(state.hands[event.giver]) for state in (ours, theirs))
            if cards < former and former + CARDS_A_TURN > HAND_LIMIT:
                yield 1.5, reason("unloads", None, former, limit=HAND_LIMIT)
        if isinstance(event, ev.TokensGained) and event.cause == ELRONDS_SUPPORT:
            yield 1.4, reason("support")
        if isinstance(event, ev.TokensGained) and event.cause == "prepare":
            cards, former = (len(state.hands[event.player]) for state in (ours, theirs))
            if cards < former:
                is_tight = former + CARDS_A_TURN > HAND_LIMIT
                facts = {"limit": HAND_LIMIT, "tight": int(is_tight)}
                yield 2 if is_tight else 0.7, reason("banks", event.symbol, former, **facts)
