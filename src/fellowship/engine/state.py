"""The whole position: plain data, holding only what the players know."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final, NamedTuple

from fellowship.content.board import PRINTED_HAVENS, PRINTED_STRONGHOLDS, REGION_OF
from fellowship.content.decks import CARDS_BEARING
from fellowship.content.figures import MOST_HOPE, PIECES, START_EYE, START_HOPE, THREAT_RATES
from fellowship.content.ids import (
    FRODO,
    RING,
    SHADOW,
    AbilityId,
    Cause,
    CharacterId,
    Cost,
    Faces,
    Location,
    ObjectiveId,
    PlayerCard,
    Region,
    RollKind,
    Seat,
    ShadowCard,
    Symbol,
    Troops,
)
from fellowship.engine.decks import PlayerDeck, ShadowDeck
from fellowship.engine.events import Event

if TYPE_CHECKING:
    from fellowship.engine.cast import Cast
    from fellowship.engine.steps import Step

ACTIONS_PHASE: Final = "actions"
DRAW_PHASE: Final = "draw"
SHADOW_PHASE: Final = "shadow"


class Roll(NamedTuple):
    """The dice on the table."""

    kind: RollKind
    location: Location
    cause: Cause
    faces: Faces = ()
    leader: CharacterId | None = None  # who attacks, or faces the ordeal
    troops: Troops = ()  # the friendly troops that began the battle
    used: tuple[AbilityId, ...] = ()  # abilities that work once a roll
    slain: int = 0  # shadow troops that the battle has removed so far
    spared: int = 0  # lost hope that has been bought off


class State:
    """Dicts and lists are changed in place and copied by `copy()`; all else is replaced whole.

    A place with no pieces has no key, so `location in state.troops` asks whether any are there.
    """

    __slots__ = (
        "acting", "actions", "cast", "difficulty", "eye", "flipped", "free_actions", "hands",
        "havens", "hope", "log", "marks", "nazgul", "phase", "player", "player_deck",
        "player_discard", "roll", "sealed", "shadow", "shadow_cards_left", "shadow_deck",
        "shadow_discard", "shadow_removed", "shut_out", "solo", "steps", "strongholds",
        "supply", "threat", "tokens", "troops", "used", "where",
    )  # fmt: skip

    def __init__(self, cast: Cast, difficulty: str, player_deck: PlayerDeck) -> None:
        """An empty board."""
        self.cast = cast
        self.difficulty = difficulty
        self.hope: int = START_HOPE
        self.threat = 0
        self.eye: Region = START_EYE
        self.nazgul: dict[Region, int] = {}
        self.shadow: dict[Location, int] = {}
        self.troops: dict[Location, Troops] = {}
        self.havens = PRINTED_HAVENS
        self.strongholds = PRINTED_STRONGHOLDS
        self.where: dict[CharacterId, Location] = {}  # in seat order; who is away has no key
        self.supply: dict[str, int] = dict(PIECES)
        self.marks: Mapping[ObjectiveId, tuple[str, ...]] = {}  # what lies on objective cards

        self.hands: list[tuple[PlayerCard, ...]] = [()] * len(cast.seats)
        self.tokens: list[Cost] = [()] * len(cast.seats)
        self.player_deck = player_deck
        self.player_discard: tuple[PlayerCard, ...] = ()
        self.shadow_deck: ShadowDeck = ()
        self.shadow_discard: tuple[ShadowCard, ...] = ()
        self.shadow_removed: tuple[ShadowCard, ...] = ()

        self.player: Seat = 0
        self.solo: CharacterId | None = None  # who has the marker in a solo game
        self.roll: Roll | None = None
        self.sealed: PlayerCard | None = None  # drawn with a Skies Darken that is not yet over
        self.steps: list[Step] = []  # the next one is last
        self.log: list[Event] = []
        self.clear_turn()

    def clear_turn(self) -> None:
        self.phase: str = ACTIONS_PHASE
        self.actions: Mapping[CharacterId, int] = {}  # those that count towards 4 + 1
        self.free_actions: Mapping[CharacterId, int] = {}  # granted and not yet taken
        self.acting: CharacterId | None = None
        self.shut_out: CharacterId | None = None  # acted, and was followed by the other
        self.used: tuple[AbilityId, ...] = ()  # abilities that work once a turn
        self.shadow_cards_left = 0
        self.flipped: tuple[ShadowCard, ...] = ()

    def copy(self) -> State:
        new = State.__new__(State)
        new.cast = self.cast
        new.difficulty = self.difficulty
        new.hope = self.hope
        new.threat = self.threat
        new.eye = self.eye
        new.nazgul = self.nazgul.copy()
        new.shadow = self.shadow.copy()
        new.troops = self.troops.copy()
        new.havens = self.havens
        new.strongholds = self.strongholds
        new.where = self.where.copy()
        new.supply = self.supply.copy()
        new.marks = self.marks
        new.hands = self.hands.copy()
        new.tokens = self.tokens.copy()
        new.player_deck = self.player_deck
        new.player_discard = self.player_discard
        new.shadow_deck = self.shadow_deck
        new.shadow_discard = self.shadow_discard
        new.shadow_removed = self.shadow_removed
        new.player = self.player
        new.solo = self.solo
        new.roll = self.roll
        new.sealed = self.sealed
        new.steps = self.steps.copy()
        new.log = []
        new.phase = self.phase
        new.actions = self.actions
        new.free_actions = self.free_actions
        new.acting = self.acting
        new.shut_out = self.shut_out
        new.used = self.used
        new.shadow_cards_left = self.shadow_cards_left
        new.flipped = self.flipped
        return new

    def then(self, *steps: Step) -> None:
        """Do these next, in this order, before whatever was already waiting."""
        self.steps += steps[::-1]

    @property
    def outcome(self) -> str | None:
        if self.hope == 0:
            return "lost"
        return "won" if RING in self.cast.done else None

    @property
    def is_solo(self) -> bool:
        return len(self.hands) == 1

    @property
    def threat_rate(self) -> int:
        return THREAT_RATES[self.threat]

    @property
    def missing_hope(self) -> int:
        return MOST_HOPE - self.hope

    @property
    def frodo_region(self) -> Region:
        return REGION_OF[self.where[FRODO]]

    @property
    def dice(self) -> Roll:
        """The roll, for rules that run only during one."""
        if self.roll is None:
            raise LookupError("no dice are on the table")
        return self.roll

    def present(self, location: Location) -> list[CharacterId]:
        present = []
        for who, at in self.where.items():
            if at == location:
                present.append(who)
        return present

    def means(self, seat: Seat, symbol: Symbol) -> int:
        """How many of a symbol the player could spend, in cards and tokens."""
        cards = CARDS_BEARING[symbol].intersection(self.hands[seat])
        return len(cards) + self.tokens[seat].count(symbol)

    def can_pay(self, seat: Seat, cost: Cost) -> bool:
        hand, tokens = self.hands[seat], self.tokens[seat]
        if len(cost) == 1:  # by far the commonest question
            return cost[0] in tokens or not CARDS_BEARING[cost[0]].isdisjoint(hand)
        for symbol in cost:  # noqa: SIM110 - all() takes twice as long
            if self.means(seat, symbol) < cost.count(symbol):
                return False
        return True

    def counted_supply(self) -> dict[str, int]:
        """What `supply` must be: the box, less all that is on the board, in hands or on cards."""
        supply = dict(PIECES)
        supply[SHADOW] -= sum(self.shadow.values())
        held = [objective.holds(self) for objective in self.cast.open]
        for pieces in (*self.troops.values(), *self.tokens, *held):
            for piece in pieces:
                supply[piece] -= 1
        return supply
