"""How cards plug into the rules: a base class for each kind of card, and the hooks that it has.

Defining a subclass puts the card in the box, under its class's name: `ThatMakesSix` is
`that_makes_six`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final, NamedTuple

from fellowship.content.ids import (
    Army,
    Cause,
    CharacterId,
    Cost,
    Location,
    ObjectiveId,
    PlayerCard,
    Seat,
    ShadowCard,
    Troops,
)
from fellowship.engine.records import id_of

if TYPE_CHECKING:
    from collections.abc import Mapping

    from fellowship.engine.abilities import Ability
    from fellowship.engine.state import Roll, State

CHARACTERS: Final[dict[CharacterId, Character]] = {}
OBJECTIVES: Final[dict[ObjectiveId, Objective]] = {}
EVENT_CARDS: Final[dict[PlayerCard, EventCard]] = {}
SPECIAL_SHADOW_CARDS: Final[dict[ShadowCard, SpecialShadowCard]] = {}


def _new_id(card: type) -> str:
    name = id_of(card)
    if any(name in box for box in (CHARACTERS, OBJECTIVES, EVENT_CARDS, SPECIAL_SHADOW_CARDS)):
        raise TypeError(f"two cards are called {name}")
    return name


class Losses(NamedTuple):
    """What a battle's dice remove."""

    shadow: int
    friendly: int
    nazgul: int = 0


class Part(NamedTuple):
    """One thing that an objective asks for, and how far along it is."""

    kind: str
    have: int
    need: int
    places: tuple[Location, ...] = ()  # where work is left to do, or else where it was done
    subject: str | None = None  # the army, symbol or character that it is about
    area: str | None = None  # the location or region that it names
    way: int = 0  # an objective is met when all the parts of one of its ways are


class Card:
    """A card that stays in play. Its hooks are called while it does: an objective's, while open."""

    id: ClassVar[str]
    by: ClassVar[CharacterId | None] = None  # whose the abilities are; None for anybody's
    actions: ClassVar[tuple[Ability, ...]] = ()
    any_time: ClassVar[tuple[Ability, ...]] = ()
    at_rolls: ClassVar[tuple[Ability, ...]] = ()

    def capture_costs(self, state: State, who: CharacterId) -> tuple[Cost, ...]:
        """Further prices at which the character may Capture the place where they stand."""
        return ()

    def search_dice(self, state: State) -> int:
        """Dice to add to a search, before its limit."""
        return 0

    def battle_losses(self, state: State, roll: Roll, losses: Losses) -> Losses:
        """Change what the dice remove, before that is limited to the pieces there."""
        return losses

    def before_search(self, state: State) -> None:
        """A search with at least one die is the next step."""

    def before_skies_darken(self, state: State) -> None: ...

    def after_arrival(self, state: State, location: Location, who: tuple[str, ...]) -> None:
        """These characters and friendly troops have entered or been added to the location."""

    def after_shadow_removed(self, state: State, cause: Cause) -> None: ...

    def after_battle(self, state: State, roll: Roll) -> None:
        """The losses are taken, and the haven has not yet fallen."""

    def after_reward(self, state: State, objective: ObjectiveId) -> None: ...


class Character(Card):
    start: ClassVar[Location]
    may_leave: ClassVar[bool] = False
    commands_troops: ClassVar[bool] = True
    prepares_anywhere: ClassVar[bool] = False
    musters_free: ClassVar[Army | None] = None
    musters_up_to: ClassVar[int] = 1
    once_a_turn: ClassVar[tuple[str, ...]] = ()  # those of the abilities that are no `Ability`

    def __init_subclass__(cls) -> None:
        cls.id = cls.by = _new_id(cls)
        CHARACTERS[cls.id] = cls()

    def toll(self, printed: Cost) -> Cost:
        return printed

    def capture_cost(self, cost: Cost) -> Cost:
        return cost

    def will_pass(self, card: PlayerCard) -> bool:
        """Whether the card may change hands in a Fellowship that this character is part of."""
        return True

    def region_waiver(self, state: State) -> str | None:
        """The once-a-turn ability, if any, that lets a card of another region serve here."""
        return None

    def free_travel(self, state: State) -> str | None:
        """The once-a-turn ability, if any, that makes the next Travel free of the count."""
        return None

    def after_prepare(self, state: State, card: PlayerCard) -> None: ...

    def after_travel(self, state: State, troops: Troops) -> None:
        """Steps added here follow this character's Travel action and its search."""


class Objective(Card):
    needs: ClassVar[CharacterId | None] = None
    apart_from_frodo: ClassVar[bool] = False  # the needed character is not dealt to his player
    held: ClassVar[Troops] = ()
    extra_shadow: ClassVar[Mapping[Location, int]] = {}
    possible_marks: ClassVar[tuple[str, ...]] = ()
    reward_tokens: ClassVar[Cost] = ()
    reward_hope: ClassVar[int] = 0

    def __init_subclass__(cls, abstract: bool = False) -> None:
        if not abstract:
            cls.id = _new_id(cls)
            OBJECTIVES[cls.id] = cls()

    def parts(self, state: State) -> list[Part]:
        raise NotImplementedError

    def is_met(self, state: State) -> bool:
        """Asked whenever an effect ends. An objective that takes an action completes itself."""
        return False

    def holds(self, state: State) -> tuple[str, ...]:
        """The pieces that lie on the card, out of the supply until it is complete."""
        return self.held

    def reward(self, state: State) -> None:
        """What the reward does after its tokens and before its hope."""


class EventCard:
    id: ClassVar[PlayerCard]
    during_rolls: ClassVar[bool] = False
    actions_phase_only: ClassVar[bool] = False
    draws_cards: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        cls.id = _new_id(cls)
        EVENT_CARDS[cls.id] = cls()

    def playable(self, state: State) -> bool:
        """Whether it has anything to work on."""
        return True

    def play(self, state: State, seat: Seat) -> None:
        raise NotImplementedError


class SpecialShadowCard:
    id: ClassVar[ShadowCard]

    def __init_subclass__(cls) -> None:
        cls.id = _new_id(cls)
        SPECIAL_SHADOW_CARDS[cls.id] = cls()

    def resolve(self, state: State) -> None:
        raise NotImplementedError
