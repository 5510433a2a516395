"""Things that a character may choose to do: actions, any-time abilities and changes to a roll."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Final

from fellowship.content.ids import AbilityId, CharacterId, Cost, Location, RollKind, Seat
from fellowship.engine import events
from fellowship.engine.hands import pay
from fellowship.engine.moves import Argument, Move, verb
from fellowship.engine.records import id_of, record
from fellowship.engine.state import State
from fellowship.engine.steps import Effect

Options = Iterable[tuple[Argument, ...]]
Obstacle = Callable[[State, CharacterId], str | None]

ABILITIES: Final[dict[AbilityId, "Ability"]] = {}


class Ability:
    """Its moves read `<id> <character> <one of its options>`."""

    fields: ClassVar[tuple[str, ...]] = ()  # names for the values of an option
    cost: Cost = ()
    once: ClassVar[bool] = False  # a turn, or for an ability used at a roll, a roll
    places: Container[Location] | None = None  # the only ones where it can ever be used
    elsewhere: ClassVar[str] = "wrong_place"  # the refusal in any other
    is_travel: ClassVar[bool] = False
    draws_cards: ClassVar[bool] = False
    rolls: ClassVar[tuple[RollKind, ...]] = ()  # those that it may be used at

    def __init__(self, name: AbilityId | None = None) -> None:
        self.id = name or id_of(type(self))
        self.move = verb(self.id, "character", *self.fields)
        ABILITIES[self.id] = self

    def obstacle(self, state: State, who: CharacterId) -> str | None:
        """What stands in the way, apart from the cost and a lack of options."""
        return None

    def options(self, state: State, who: CharacterId) -> Options:
        return ((),)

    def use(self, state: State, who: CharacterId, /, *args: Any, **kwargs: Any) -> None:
        """The effect, given one option's values, once the price is paid."""
        raise NotImplementedError

    def price(self, state: State, who: CharacterId, option: tuple[Any, ...]) -> Cost:
        """Override where it varies; `obstacle` or `options` must then see that it can be paid."""
        return self.cost

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        return ()

    @cached_property
    def refusal(self) -> Obstacle:
        """Why a character cannot use it now. Built once, as it is the engine's hottest call."""
        places, obstacle, once, cost = self.places, self.obstacle, self.once, self.cost

        def refusal(state: State, who: CharacterId) -> str | None:
            if places is not None and state.where[who] not in places:
                return self.elsewhere
            if reason := obstacle(state, who):
                return reason
            if once and self.id in (state.dice.used if self.rolls else state.used):
                return "used"
            return "cost" if cost and not state.can_pay(state.cast.seat_of[who], cost) else None

        return refusal if places or once or cost else obstacle

    def moves(self, state: State, who: CharacterId, seat: Seat) -> Sequence[Move]:
        """A move for each option, given that there is no refusal."""
        moves = []
        for option in self.options(state, who):
            moves.append(self.move(seat, who, *option))
        return moves

    def begin(self, state: State, move: Move) -> None:
        who, option = move.args[0], move.args[1:]
        if self.once and self.rolls:
            state.roll = state.dice._replace(used=(*state.dice.used, self.id))
        elif self.once:
            state.used += (self.id,)
        state.log.append(events.AbilityUsed(who, self.id))
        if price := self.price(state, who, option):
            state.steps.append(Use(self.id, who, option))
            pay(state, state.cast.seat_of[who], price, self.id)
        else:
            self.use(state, who, *option)


def offers(state: State, abilities: Iterable[Ability], who: CharacterId) -> list[Move]:
    """The moves that these abilities now give the character."""
    seat = state.cast.seat_of[who]
    moves: list[Move] = []
    for each in abilities:
        if not each.refusal(state, who):
            moves += each.moves(state, who, seat)
    return moves


@record
class Use(Effect):
    ability: AbilityId
    character: CharacterId
    option: tuple[Argument, ...]

    def run(self, state: State) -> None:
        ABILITIES[self.ability].use(state, self.character, *self.option)


def use_once(state: State, who: CharacterId, ability: str) -> None:
    """Spend a once-a-turn ability that is no move of its own."""
    state.used += (ability,)
    state.log.append(events.AbilityUsed(who, ability))
