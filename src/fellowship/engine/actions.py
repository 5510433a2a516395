"""The actions that every character has. Travel has a module of its own."""

from collections.abc import Container, Iterable, Sequence
from typing import Any, Final

from fellowship.content.board import MUSTERS, REGION_OF
from fellowship.content.decks import CARDS_OF, REGION_CARDS
from fellowship.content.ids import FRIENDSHIP, VALOR, CharacterId, Cost, PlayerCard, Seat
from fellowship.engine import events
from fellowship.engine.abilities import Ability, Options, use_once
from fellowship.engine.anytime import receive
from fellowship.engine.battle import assail, attack_dice
from fellowship.engine.hands import convertible_cards, turn_into_token
from fellowship.engine.moves import Move
from fellowship.engine.pieces import add_troops, gain_hope, move_eye
from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.records import distinct, without
from fellowship.engine.state import State
from fellowship.engine.travel import TRAVEL

CAPTURE_COST: Final = (VALOR,) * 3
CAPTURE_HOPE: Final = 2


def is_local(state: State, who: CharacterId, card: PlayerCard) -> bool:
    """Whether this is a region card of the region that the character stands in."""
    return card in CARDS_OF[REGION_OF[state.where[who]]]


def _serving(state: State, who: CharacterId) -> Container[PlayerCard]:
    """The cards that serve where the rules ask for a local one."""
    waived = CHARACTERS[who].region_waiver(state)
    return REGION_CARDS if waived else CARDS_OF[REGION_OF[state.where[who]]]


def _spend_waiver(state: State, who: CharacterId, card: PlayerCard) -> None:
    if not is_local(state, who, card) and (waiver := CHARACTERS[who].region_waiver(state)):
        use_once(state, who, waiver)


def _partners(state: State, who: CharacterId) -> list[CharacterId]:
    """The other players' characters who stand with this one."""
    here, seat_of = state.where[who], state.cast.seat_of
    partners = []
    for other, at in state.where.items():
        if at == here and seat_of[other] != seat_of[who]:
            partners.append(other)
    return partners


def _may_pass(card: PlayerCard, who: CharacterId, partner: CharacterId) -> bool:
    return CHARACTERS[who].will_pass(card) and CHARACTERS[partner].will_pass(card)


class Fellowship(Ability):
    """The card goes from whichever of the two players holds it to the other."""

    fields = ("card", "partner")

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        if _partners(state, who):
            return None
        return "solo" if state.is_solo else "no_partner"

    def options(self, state: State, who: CharacterId) -> Options:
        seat_of = state.cast.seat_of
        options: dict[tuple[Seat, PlayerCard], tuple[PlayerCard, CharacterId]] = {}
        serving = _serving(state, who)
        for partner in _partners(state, who):
            seat = seat_of[partner]
            for card in state.hands[seat_of[who]] + state.hands[seat]:
                if card in serving and _may_pass(card, who, partner):
                    options.setdefault((seat, card), (card, partner))
        return options.values()

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        return (state.cast.seat_of[move.args[-1]],)

    def use(self, state: State, who: CharacterId, card: PlayerCard, partner: CharacterId) -> None:
        giver, receiver = state.cast.seat_of[who], state.cast.seat_of[partner]
        if card not in state.hands[giver]:
            giver, receiver = receiver, giver
        _spend_waiver(state, who, card)
        state.hands[giver] = without(state.hands[giver], card)
        state.log.append(events.CardPassed(giver, receiver, card))
        receive(state, receiver, card)


class Prepare(Ability):
    fields = ("card",)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        if state.where[who] in state.havens or CHARACTERS[who].prepares_anywhere:
            return None
        return "not_in_haven"

    def moves(self, state: State, who: CharacterId, seat: Seat) -> Sequence[Move]:
        cards, move = convertible_cards(state, seat), self.move
        if state.is_solo:
            cards = [card for card in cards if card in _serving(state, who)]
        return [move(seat, who, card) for card in cards]

    def use(self, state: State, who: CharacterId, card: PlayerCard) -> None:
        if state.is_solo:
            _spend_waiver(state, who, card)
        turn_into_token(state, state.player, card, self.id)
        CHARACTERS[who].after_prepare(state, card)


class Muster(Ability):
    fields = ("count",)
    places = MUSTERS
    elsewhere = "no_muster_here"

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        if not CHARACTERS[who].commands_troops:
            return "no_command"
        if not state.supply[MUSTERS[state.where[who]]]:
            return "empty_supply"
        price = self.price(state, who, ())
        return "cost" if price and not state.can_pay(state.player, price) else None

    def price(self, state: State, who: CharacterId, option: tuple[Any, ...]) -> Cost:
        return () if MUSTERS[state.where[who]] == CHARACTERS[who].musters_free else (FRIENDSHIP,)

    def options(self, state: State, who: CharacterId) -> Options:
        most = min(CHARACTERS[who].musters_up_to, state.supply[MUSTERS[state.where[who]]])
        return [(count,) for count in range(1, most + 1)]

    def use(self, state: State, who: CharacterId, count: int) -> None:
        add_troops(state, count, MUSTERS[state.where[who]], state.where[who], self.id)


def _cannot_lead(state: State, who: CharacterId) -> str | None:
    if state.where[who] not in state.troops:
        return "no_friendly_troops"
    return None if CHARACTERS[who].commands_troops else "no_command"


class Attack(Ability):
    fields = ("dice",)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        return _cannot_lead(state, who) if state.where[who] in state.shadow else "no_shadow_troops"

    def options(self, state: State, who: CharacterId) -> Options:
        return [(dice,) for dice in attack_dice(state, state.where[who])]

    def use(self, state: State, who: CharacterId, dice: int) -> None:
        assail(state, state.where[who], dice, self.id, who)


def capture_costs(state: State, who: CharacterId) -> tuple[Cost, ...]:
    """The prices at which the character could Capture the place where they stand, if no haven."""
    costs: list[Cost] = [CAPTURE_COST] if state.where[who] in state.strongholds else []
    for card in state.cast.using["capture_costs"]:
        costs += card.capture_costs(state, who)
    return distinct(map(CHARACTERS[who].capture_cost, costs)) if costs else ()


class Capture(Ability):
    fields = ("cost",)

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        here = state.where[who]
        if here in state.havens or not (costs := capture_costs(state, who)):
            return "no_stronghold"
        if here in state.shadow:
            return "shadow_troops_remain"
        affordable = any(state.can_pay(state.player, cost) for cost in costs)
        return _cannot_lead(state, who) or (None if affordable else "cost")

    def options(self, state: State, who: CharacterId) -> Options:
        return [(cost,) for cost in capture_costs(state, who) if state.can_pay(state.player, cost)]

    def price(self, state: State, who: CharacterId, option: tuple[Any, ...]) -> Cost:
        return tuple(option[0])

    def use(self, state: State, who: CharacterId, cost: Cost) -> None:
        location = state.where[who]
        state.strongholds -= {location}
        state.havens |= {location}
        state.log.append(events.Captured(who, location))
        move_eye(state, REGION_OF[location], self.id)
        gain_hope(state, CAPTURE_HOPE, self.id)


BASIC_ACTIONS: Final = (TRAVEL, Fellowship(), Prepare(), Muster(), Attack(), Capture())
