"""Drawing the turn's player cards, and Skies Darken."""

from collections.abc import Sequence
from typing import Final

from fellowship.content.decks import DARKENINGS
from fellowship.content.figures import THREAT_RATES
from fellowship.content.ids import Darkening, PlayerCard
from fellowship.engine import events
from fellowship.engine.aftermath import AFTERMATH
from fellowship.engine.anytime import HandLimit, any_time_plays, begin_play
from fellowship.engine.battle import ShadowBattle
from fellowship.engine.luck import PLAYER_DECK
from fellowship.engine.moves import Move, verb
from fellowship.engine.pieces import add_shadow, lose_hope, move_eye
from fellowship.engine.plugs import EVENT_CARDS
from fellowship.engine.records import record, without
from fellowship.engine.shadow import SHOW_BACK, shuffle_discard_onto_deck
from fellowship.engine.state import SHADOW_PHASE, State
from fellowship.engine.steps import Chance, Decision, Effect, Lots

CARDS_A_TURN: Final = 2
SEEN_HOPE: Final = 2
DARKENING_TROOPS: Final = 3
RESOLVE_FIRST: Final = verb("resolve_first", "card")
GO_ON: Final = verb("go_on")


def draw_next(state: State, drawn: tuple[PlayerCard, ...] = ()) -> None:
    deck = state.player_deck
    if len(drawn) < CARDS_A_TURN and (deck.top or deck.piles):
        state.steps.append(DrawCard(drawn))
        return
    lose_hope(state, CARDS_A_TURN - len(drawn), "empty_deck")
    state.then(EndDraw())
    if darkenings := tuple(filter(DARKENINGS.__contains__, drawn)):
        state.sealed = next((card for card in drawn if card in EVENT_CARDS), None)
        state.then(OrderDarkenings(darkenings))


@record
class DrawCard(Chance):
    stream = PLAYER_DECK
    drawn: tuple[PlayerCard, ...]

    @property
    def at_rest(self) -> bool:
        return not self.drawn

    def lots(self, state: State) -> Lots:
        return state.player_deck.lots()

    def conceivable(self, state: State) -> Sequence[str]:
        return state.player_deck.top + state.player_deck.unseen

    def happen(self, state: State, result: str) -> None:
        state.player_deck = state.player_deck.drawing(result)
        if result not in DARKENINGS:
            state.hands[state.player] += (result,)
        state.log.append(events.CardDrawn(state.player, result))
        draw_next(state, (*self.drawn, result))


@record
class OrderDarkenings(Decision):
    cards: tuple[Darkening, ...]

    def moves(self, state: State) -> Sequence[Move]:
        return [RESOLVE_FIRST(state.player, card) for card in self.cards]

    def choose(self, state: State, move: Move) -> None:
        if rest := without(self.cards, move.args[0]):
            state.then(BetweenDarkenings(rest[0]))
        state.then(SkiesDarken(move.args[0]))
        for card in state.cast.using["before_skies_darken"]:
            card.before_skies_darken(state)


@record
class BetweenDarkenings(Decision):
    card: Darkening

    def moves(self, state: State) -> Sequence[Move]:
        return [GO_ON(state.player), *any_time_plays(state)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "go_on":
            state.then(OrderDarkenings((self.card,)))
        else:
            state.then(self)
            begin_play(state, move)


@record
class SkiesDarken(Effect):
    card: Darkening

    def run(self, state: State) -> None:
        location = DARKENINGS[self.card]
        state.log.append(events.SkiesDarkened(self.card, location))
        state.threat = min(state.threat + 1, len(THREAT_RATES) - 1)
        state.log.append(events.ThreatRose(state.threat, state.threat_rate))
        if state.eye == state.frodo_region:
            lose_hope(state, SEEN_HOPE, "skies_darken")
        move_eye(state, state.frodo_region, "skies_darken")
        add_shadow(state, DARKENING_TROOPS, location, "skies_darken")
        state.then(ShadowBattle(location, "skies_darken"), Intensify(), AFTERMATH)


@record
class Intensify(Effect):
    """The last part of Skies Darken: the shadow cards that were seen will come again."""

    def run(self, state: State) -> None:
        if state.shadow_discard:
            shuffle_discard_onto_deck(state, "skies_darken")
            state.then(SHOW_BACK)


@record
class EndDraw(Effect):
    def run(self, state: State) -> None:
        state.sealed = None
        state.then(HandLimit(state.player), BeginShadowPhase())


@record
class BeginShadowPhase(Effect):
    def run(self, state: State) -> None:
        state.phase = SHADOW_PHASE
        state.shadow_cards_left = state.threat_rate
