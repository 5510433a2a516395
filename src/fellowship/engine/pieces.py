"""The only ways in which hope, troops, characters, Nazgûl and the Eye change."""

from typing import NoReturn, TypeVar

from fellowship.content.figures import MOST_HOPE
from fellowship.content.ids import SHADOW, Army, Cause, CharacterId, Location, Region, Troops
from fellowship.engine import events
from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.records import joined, without
from fellowship.engine.state import State

K = TypeVar("K")


class GameOver(Exception):
    """Stops whatever effect is under way: the game ends the moment it is decided."""


def end_game(state: State, outcome: str, cause: Cause) -> NoReturn:
    state.log.append(events.GameEnded(outcome, cause))
    state.steps.clear()
    state.roll = state.sealed = None
    raise GameOver


def lose_hope(state: State, amount: int, cause: Cause) -> None:
    if amount > 0:
        amount = min(amount, state.hope)
        state.hope -= amount
        state.log.append(events.HopeLost(amount, state.hope, cause))
        if state.hope == 0:
            end_game(state, "lost", cause)


def gain_hope(state: State, amount: int, cause: Cause) -> None:
    if amount := min(amount, MOST_HOPE - state.hope):
        state.hope += amount
        state.log.append(events.HopeGained(amount, state.hope, cause))


def move_eye(state: State, region: Region, cause: Cause) -> None:
    if region != state.eye:
        state.log.append(events.EyeMoved(state.eye, region, cause))
        state.eye = region


def _change(counts: dict[K, int], place: K, by: int) -> None:
    if count := counts.get(place, 0) + by:
        counts[place] = count
    else:
        del counts[place]


def move_nazgul(state: State, count: int, origin: Region, to: Region, cause: Cause) -> None:
    _change(state.nazgul, origin, -count)
    _change(state.nazgul, to, count)
    state.log.append(events.NazgulMoved(count, origin, to, cause))


def slay_nazgul(state: State, count: int, region: Region) -> None:
    if count:
        _change(state.nazgul, region, -count)
        state.log.append(events.NazgulSlain(count, region))


def add_shadow(state: State, count: int, location: Location, cause: Cause) -> None:
    """Each troop that the supply lacks costs 1 hope instead."""
    if added := min(count, state.supply[SHADOW]):
        state.supply[SHADOW] -= added
        _change(state.shadow, location, added)
        state.log.append(events.ShadowAdded(added, location, cause))
    lose_hope(state, count - added, "empty_supply")


def remove_shadow(state: State, count: int, location: Location, cause: Cause) -> None:
    if count:
        state.supply[SHADOW] += count
        _change(state.shadow, location, -count)
        state.log.append(events.ShadowRemoved(count, location, cause))
        for card in state.cast.using["after_shadow_removed"]:
            card.after_shadow_removed(state, cause)


def move_shadow(state: State, count: int, origin: Location, to: Location, cause: Cause) -> None:
    if count:
        _change(state.shadow, origin, -count)
        _change(state.shadow, to, count)
        state.log.append(events.ShadowMoved(count, origin, to, cause))


def _lift_troops(state: State, troops: Troops, location: Location) -> None:
    if left := without(state.troops[location], *troops):
        state.troops[location] = left
    else:
        del state.troops[location]


def add_troops(state: State, count: int, army: Army, location: Location, cause: Cause) -> None:
    if count:
        state.supply[army] -= count
        state.troops[location] = joined(state.troops.get(location, ()), (army,) * count)
        state.log.append(events.TroopsAdded(army, count, location, cause))
        arrive(state, location, (army,))


def remove_troops(state: State, troops: Troops, location: Location, cause: Cause) -> None:
    _lift_troops(state, troops, location)
    for army in troops:
        state.supply[army] += 1
    state.log.append(events.TroopsLost(troops, location, cause))


def shift(
    state: State,
    characters: tuple[CharacterId, ...],
    troops: Troops,
    origin: Location,
    to: Location,
    cause: Cause,
) -> None:
    """Move pieces as part of a larger move, at whose end the caller has them `arrive`."""
    for who in characters:
        state.where[who] = to
    if troops:
        _lift_troops(state, troops, origin)
        state.troops[to] = joined(state.troops.get(to, ()), troops)
    state.log.append(events.Travelled(characters, troops, origin, to, cause))


def arrive(state: State, location: Location, who: tuple[str, ...]) -> None:
    for card in state.cast.using["after_arrival"]:
        card.after_arrival(state, location, who)


def move_party(
    state: State,
    characters: tuple[CharacterId, ...],
    troops: Troops,
    origin: Location,
    to: Location,
    cause: Cause,
) -> None:
    shift(state, characters, troops, origin, to, cause)
    arrive(state, to, characters + troops)


def leave_board(state: State, who: CharacterId) -> None:
    state.log.append(events.CharacterLeft(who, state.where.pop(who)))


def enter_board(state: State, who: CharacterId, location: Location | None = None) -> None:
    """Put a character of the cast on the board, by default at their start."""
    where = state.where | {who: location or CHARACTERS[who].start}
    state.where = {each: where[each] for each in state.cast.seat_of if each in where}
    state.log.append(events.CharacterArrived(who, where[who]))
    arrive(state, where[who], (who,))
