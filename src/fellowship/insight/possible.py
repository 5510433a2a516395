"""Whether play could have led to a position that somebody entered.

The engine plays on from any position that the box could show, and stored games rely on that.
"""

from collections.abc import Iterator

from fellowship.cards.characters.elves import Galadriel
from fellowship.cards.characters.rohan import Eowyn
from fellowship.cards.objectives.quest import DestroyTheRing, InfiltrateMorgul
from fellowship.content.board import PRINTED_HAVENS, PRINTED_STRONGHOLDS
from fellowship.content.decks import DARKENINGS
from fellowship.content.figures import DEALS, DIFFICULTIES, NAZGUL
from fellowship.content.ids import FRODO, RING
from fellowship.engine.allowance import MAIN_ACTIONS, SIDE_ACTIONS
from fellowship.engine.anytime import HAND_LIMIT
from fellowship.engine.errors import Complaint, located
from fellowship.engine.plugs import EVENT_CARDS, OBJECTIVES
from fellowship.engine.records import distinct
from fellowship.engine.state import State
from fellowship.game import Game, state_of

Found = Iterator[tuple[str, Complaint]]  # each with the field at fault


def impossibilities(game: Game, *, whole: bool = False) -> list[Complaint]:
    """What no game could show.

    Unless the position is meant `whole`, it is a sketch: what it leaves out is not held against it.
    """
    state = state_of(game)
    checks = [_strongholds, _darkenings, _events, _actions, _objectives, _marks, _shadow_cards]
    if whole:
        checks += [_unearned, _left_out]
        # A game ends in the middle of whatever was being resolved.
        if game.at_rest and not game.outcome:
            checks.append(_unresolved)
    return [located(field, complaint) for check in checks for field, complaint in check(state)]


def _strongholds(state: State) -> Found:
    for location in sorted(state.strongholds - PRINTED_HAVENS - PRINTED_STRONGHOLDS):
        yield "sites", Complaint("never-stronghold", location=location)


def _darkenings_in_deck(state: State) -> int:
    deck = state.player_deck
    return sum(pile.skies_darken for pile in deck.piles) + len(DARKENINGS.keys() & deck.top)


def _darkenings_drawn(state: State) -> int:
    deck = state.player_deck
    return len(DARKENINGS.keys() - {*deck.darkenings, *deck.top})


def _darkenings(state: State) -> Found:
    most = DIFFICULTIES[state.difficulty].skies_darken
    gone, to_come = max(state.threat, _darkenings_drawn(state)), _darkenings_in_deck(state)
    if gone + to_come > most:
        field = "threat" if state.threat == gone > most else "skies_darken_seen"
        said = Complaint(
            "darkenings", gone=gone, to_come=to_come, most=most, difficulty=state.difficulty
        )
        yield field, said


def _events(state: State) -> Found:
    deck, dealt = state.player_deck, DEALS[len(state.hands)].events
    # She brings events from the box, and nothing tells them from those of the deck.
    drawn = 0 if Galadriel.id in state.cast.seat_of else len(EVENT_CARDS) - len(deck.events)
    if drawn > dealt:
        yield "players", Complaint("too-many-events", count=drawn, most=dealt)
    elif (excess := drawn + deck.event_slots - dealt) > 0:
        yield "player_deck", Complaint("deck-too-large", count=deck.size, most=deck.size - excess)


def _actions(state: State) -> Found:
    own = (FRODO, state.solo) if state.solo else state.cast.seats[state.player]
    for who in state.actions:
        if who not in own:
            yield "turn.actions", Complaint("not-their-turn", who=who)
    beyond = [who for who, taken in state.actions.items() if taken > SIDE_ACTIONS]
    if state.solo and FRODO in beyond:
        yield "turn.actions", Complaint("solo-actions", who=FRODO, side=SIDE_ACTIONS)
    elif len(beyond) > 1:
        taken = " + ".join(str(count) for count in sorted(state.actions.values(), reverse=True))
        said = Complaint("too-many-actions", taken=taken, main=MAIN_ACTIONS, side=SIDE_ACTIONS)
        yield "turn.actions", said


def _objectives(state: State) -> Found:
    cast = state.cast
    if RING in cast.done and cast.open:
        yield "objectives", Complaint("ring-too-soon", ids=[each.id for each in cast.open])
    elif RING in cast.done and state.where[FRODO] != DestroyTheRing.location:
        yield "objectives", Complaint("ring-elsewhere", location=DestroyTheRing.location)
    for objective in cast.open:
        if objective.needs and objective.needs not in cast.seat_of:
            yield "objectives", Complaint("needed", id=objective.id, who=objective.needs)


def _marks(state: State) -> Found:
    """Only a mark that is a piece on the card can be there several times."""
    for name, marks in state.marks.items():
        for mark in distinct(marks):
            if marks.count(mark) > 1 and mark not in OBJECTIVES[name].holds(state):
                yield "progress", Complaint("marked-twice", id=name)


def _shadow_cards(state: State) -> Found:
    if (left := state.shadow_cards_left) > state.threat_rate:
        yield "turn.shadow_cards_left", Complaint("over-rate", count=left, most=state.threat_rate)


def _unearned(state: State) -> Found:
    """What only an objective brings about."""
    cast = state.cast
    parts = (part for name in cast.objectives for part in OBJECTIVES[name].parts(state))
    outposts = {part.area for part in parts if part.kind == "haven"}
    for location in sorted(state.havens - PRINTED_HAVENS - PRINTED_STRONGHOLDS - outposts):
        yield "sites", Complaint("never-haven", location=location)
    for who in cast.seat_of:
        if who not in state.where and not any(OBJECTIVES[name].needs == who for name in cast.done):
            yield "away", Complaint("away-too-soon", who=who)
    most = InfiltrateMorgul.revealed
    if len(state.shadow_removed) > (most if InfiltrateMorgul.id in cast.done else 0):
        yield "shadow_removed", Complaint("removed", id=InfiltrateMorgul.id, most=most)


def _unresolved(state: State) -> Found:
    """What lasts only until the card or action in hand is finished."""
    for seat, hand in enumerate(state.hands):
        if len(hand) > HAND_LIMIT:
            yield f"players.{seat}.hand", Complaint("hand-limit", count=len(hand), most=HAND_LIMIT)
    for location in sorted(state.havens.intersection(state.shadow).difference(state.troops)):
        yield "sites", Complaint("fallen", location=location)
    if (drawn := _darkenings_drawn(state)) > state.threat:
        yield "threat", Complaint("threat-lags", count=drawn, threat=state.threat)
    elif state.player_deck.size < (
        least := DIFFICULTIES[state.difficulty].skies_darken - state.threat
    ):
        yield "player_deck", Complaint("deck-too-small", least=least)


def _left_out(state: State) -> Found:
    if (count := sum(state.nazgul.values())) < NAZGUL and Eowyn.id not in state.cast.seat_of:
        yield "nazgul", Complaint("too-few-nazgul", count=count, most=NAZGUL, who=Eowyn.id)
