"""What the shadow may do before the turn is over, if no player steps in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from fellowship.cards.shadow import DrumsOfWar
from fellowship.content.board import LINES
from fellowship.content.decks import DARKENINGS, LINE_CARDS
from fellowship.content.ids import BANNER, FLAG, SHADOW, Location, ShadowCard
from fellowship.engine.decks import Layer, PlayerDeck, lifting, shuffled
from fellowship.engine.draw import CARDS_A_TURN, DARKENING_TROOPS
from fellowship.engine.flow import probabilities
from fellowship.engine.search import search_dice
from fellowship.engine.shadow import advance
from fellowship.engine.state import SHADOW_PHASE, State
from fellowship.game import Game, state_of
from fellowship.odds.reach import cards_to_fall
from fellowship.odds.rolls import battle_in


class ComingCard(NamedTuple):
    """A card that can be the next one flipped. For a special card, both halves are 0."""

    card: str
    chance: float
    advance: float  # the chance that it comes and advances
    reinforce: float


class Threat(NamedTuple):
    """A haven that may fall this turn."""

    next_card: float  # the chance that the next shadow card fells it, as the deck now lies
    cards: int  # it takes at least this many shadow cards
    needs_darkening: bool  # only if Skies Darken is drawn


@dataclass(frozen=True)
class Forecast:
    skies_darken: float  # the chance of at least one in the next draw of player cards
    shadow_cards: int  # still to be flipped this turn, at the present threat rate
    next_cards: tuple[ComingCard, ...]  # as the deck now lies, likeliest first
    havens: Mapping[str, Threat]


def forecast(game: Game) -> Forecast:
    state = state_of(game)
    in_shadow_phase = state.phase == SHADOW_PHASE
    cards = state.shadow_cards_left if in_shadow_phase else state.threat_rate
    darkens = _darkening_chance(state.player_deck)
    coming = _next_cards(state)
    falls = _falls(state, coming) if cards else {}
    calm = cards_to_fall(state, cards, darkening=False)
    dark = cards_to_fall(state, cards, darkening=True) if darkens and not in_shadow_phase else {}
    havens = {
        haven: Threat(falls.get(haven, 0.0), count, haven not in calm)
        for haven, count in sorted((dark | calm).items())
    }
    return Forecast(darkens, cards, coming, havens)


def in_danger(game: Game) -> bool:
    """Whether what comes next is worth stopping for, by a player who could act first.

    That is a roll; a Skies Darken that would cost hope; or a shadow card that could cost a haven,
    find the supply short, or start a search that could end the game.
    """
    state = state_of(game)
    if state.roll or not game.at_rest:
        return True
    watched = state.eye == state.frodo_region
    if state.phase != SHADOW_PHASE:
        costly = watched or state.supply[SHADOW] < DARKENING_TROOPS
        deck = state.player_deck
        return deck.size < CARDS_A_TURN or (costly and _darkening_chance(deck) > 0)
    coming = _next_cards(state)
    drums = any(each.card == DrumsOfWar.id for each in coming)
    wanted = max(len(DrumsOfWar.reinforced(state)) if drums else 0, 1)
    if state.supply[SHADOW] < wanted or (watched and search_dice(state) >= state.hope):
        return True
    return bool(_falls(state, coming))


def _darkening_chance(deck: PlayerDeck) -> float:
    if any(card in DARKENINGS for card in deck.top[:CARDS_A_TURN]):
        return 1.0
    spared, to_draw = 1.0, max(CARDS_A_TURN - len(deck.top), 0)
    for cards, dark in deck.piles:
        drawn = min(to_draw, cards)
        spared *= 1 - dark * drawn / cards
        to_draw -= drawn
    return 1 - spared


def _next_cards(state: State) -> tuple[ComingCard, ...]:
    deck, reserve = state.shadow_deck, shuffled(state.shadow_discard)
    if not deck:
        deck, reserve = reserve, ()
    coming = []
    for card, chance in probabilities(deck[0].card_lots() if deck else ()).items():
        beneath: tuple[Layer, ...] = lifting(deck, card) or reserve
        backs = probabilities(beneath[0].back_lots()) if beneath and card in LINE_CARDS else {}
        halves = (chance * backs.get(back, 0) for back in (FLAG, BANNER))
        coming.append(ComingCard(card, chance, *halves))
    return tuple(sorted(coming, key=lambda each: -each.chance))


def _falls(state: State, coming: Iterable[ComingCard]) -> dict[Location, float]:
    """Each haven's chance of falling to the next card."""
    falls: dict[Location, float] = {}

    def strike(after: State, places: Iterable[Location], chance: float) -> None:
        for haven in state.havens.intersection(places, after.shadow):
            share = battle_in(after, haven).mean("haven_falls") if haven in after.troops else 1
            if share * chance:
                falls[haven] = falls.get(haven, 0) + share * chance

    for card, _, advances, reinforces in coming:
        if advances and _is_marching(state, card):
            after = state.copy()
            advance(after, card)
            strike(after, LINES[LINE_CARDS[card].line], advances)
        if reinforces and LINE_CARDS[card].location in state.havens:
            strike(state.copy(), (LINE_CARDS[card].location,), reinforces)
    return falls


def _is_marching(state: State, card: ShadowCard) -> bool:
    """Whether the card's advance would leave shadow troops in a haven."""
    line = LINES[LINE_CARDS[card].line]
    ahead = (*line[1:], line[-1])
    return any(
        at in state.shadow and to in state.havens for at, to in zip(line, ahead, strict=True)
    )
