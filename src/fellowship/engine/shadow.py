"""Shadow cards: flipping one, and resolving the half that the next back calls for."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from fellowship.content.board import LINES
from fellowship.content.decks import LINE_CARDS
from fellowship.content.ids import BANNER, FLAG, Cause, ShadowCard
from fellowship.engine import events
from fellowship.engine.aftermath import AFTERMATH
from fellowship.engine.battle import ShadowBattle
from fellowship.engine.decks import Layer, lifting, shuffled
from fellowship.engine.luck import SHADOW_DECK
from fellowship.engine.nazgul import Deploy, Hunt
from fellowship.engine.pieces import add_shadow, move_eye, move_shadow
from fellowship.engine.plugs import SPECIAL_SHADOW_CARDS
from fellowship.engine.records import record
from fellowship.engine.search import Search
from fellowship.engine.state import State
from fellowship.engine.steps import Chance, Effect, Lots

DEPLOYED_NAZGUL: Final = 3


def shuffle_discard_onto_deck(state: State, cause: Cause) -> None:
    state.log.append(events.ShadowDeckShuffled(len(state.shadow_discard), cause))
    state.shadow_deck = shuffled(state.shadow_discard) + state.shadow_deck
    state.shadow_discard = ()


def refill_shadow_deck(state: State) -> None:
    if not state.shadow_deck:
        shuffle_discard_onto_deck(state, "empty_shadow_deck")


def lift_shadow_card(state: State, card: ShadowCard, depth: int = 0) -> None:
    deck = state.shadow_deck
    if card not in deck[depth].cards:  # a real table has turned up a card that we had elsewhere
        deck = (*deck[:depth], Layer(deck[depth].cards), *deck[depth + 1 :])
        state.shadow_discard = tuple(each for each in state.shadow_discard if each != card)
    state.shadow_deck = lifting(deck, card)


def conceivable_shadow_cards(state: State, depth: int = 0) -> list[ShadowCard]:
    in_deck = [card for layer in state.shadow_deck[depth:] for card in layer.cards]
    return sorted((*in_deck, *state.shadow_discard))


@record
class ShowBack(Chance):
    """The back of a shadow card comes into view."""

    stream = SHADOW_DECK
    depth: int = 0

    def lots(self, state: State) -> Lots:
        deck = state.shadow_deck
        return deck[self.depth].back_lots() if self.depth < len(deck) else ()

    def conceivable(self, state: State) -> Sequence[str]:
        return FLAG, BANNER

    def happen(self, state: State, result: str) -> None:
        deck = list(state.shadow_deck)
        deck[self.depth] = Layer(deck[self.depth].cards, result)
        state.shadow_deck = tuple(deck)
        state.log.append(events.BackShown(result))


SHOW_BACK: Final = ShowBack()


@record
class FlipShadowCard(Chance):
    stream = SHADOW_DECK

    @property
    def at_rest(self) -> bool:
        return True

    def lots(self, state: State) -> Lots:
        return state.shadow_deck[0].card_lots()

    def conceivable(self, state: State) -> Sequence[str]:
        return conceivable_shadow_cards(state)

    def happen(self, state: State, result: str) -> None:
        lift_shadow_card(state, result)
        state.flipped += (result,)
        state.shadow_cards_left -= 1
        state.log.append(events.ShadowCardFlipped(result))
        if result in LINE_CARDS:  # only these need the next back
            refill_shadow_deck(state)
        state.then(SHOW_BACK, ResolveShadowCard(result), AFTERMATH)


@record
class ResolveShadowCard(Effect):
    card: ShadowCard

    def run(self, state: State) -> None:
        if self.card in SPECIAL_SHADOW_CARDS:
            SPECIAL_SHADOW_CARDS[self.card].resolve(state)
        elif state.shadow_deck[0].back == FLAG:
            advance(state, self.card)
        else:
            reinforce(state, self.card)


def advance(state: State, card: ShadowCard) -> None:
    line = LINE_CARDS[card].line
    state.log.append(events.LineAdvanced(card, line))
    front_first, shadow = LINES[line][::-1], state.shadow
    for ahead, behind in pairwise(front_first):
        if behind in shadow:
            move_shadow(state, shadow[behind], behind, ahead, "advance")
    state.then(
        *[ShadowBattle(at, "advance") for at in front_first if at in shadow and at in state.troops]
    )


def reinforce(state: State, card: ShadowCard) -> None:
    line, location, order = LINE_CARDS[card]
    state.log.append(events.LineReinforced(card, line, location, order))
    state.then(ShadowBattle(location, "reinforce"), GiveOrder(card))
    if location not in state.havens:
        add_shadow(state, 1, location, "reinforce")


@record
class GiveOrder(Effect):
    card: ShadowCard

    def run(self, state: State) -> None:
        order = LINE_CARDS[self.card].order
        if order == "hunt":
            state.then(Hunt())
        elif order == "deploy":
            state.then(Deploy(state.player, state.eye, DEPLOYED_NAZGUL, order))
        elif state.eye == state.frodo_region:
            state.then(Search(order))
        else:
            move_eye(state, state.frodo_region, order)
