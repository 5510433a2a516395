"""Which objectives and characters a new game has: chosen, a scenario's, or random."""

from collections.abc import Collection, Sequence
from typing import Final

from fellowship.content.figures import DEALS, DIFFICULTIES, SCENARIOS, Scenario
from fellowship.content.ids import FRODO, RING, CharacterId, ObjectiveId
from fellowship.engine.cast import Cast, Seats, cast_of
from fellowship.engine.errors import Complaint, InvalidSetup, quoted, unknown
from fellowship.engine.luck import Luck
from fellowship.engine.plugs import CHARACTERS, OBJECTIVES

SOLO_CHARACTERS: Final = 5
PAIR: Final = 2


def seat_size(players: int) -> int:
    return SOLO_CHARACTERS if players == 1 else PAIR


def line_up(
    players: int,
    difficulty: str,
    scenario: str | None,
    objectives: Sequence[ObjectiveId] | None,
    characters: Sequence[Sequence[CharacterId]] | None,
    luck: Luck,
) -> Cast:
    if type(players) is not int or players not in DEALS:
        raise InvalidSetup(Complaint("players", most=max(DEALS), players=quoted(players)))
    _check_id("difficulty", difficulty, DIFFICULTIES)
    if scenario is not None:
        _check_id("scenario", scenario, SCENARIOS)
    script = SCENARIOS[scenario] if scenario else None
    seats = None if characters is None else _chosen_seats(characters, players)

    if objectives is not None:
        chosen = _checked_ids("objective", objectives, OBJECTIVES)
    elif script:
        chosen = script.objectives
    else:
        chosen = _random_objectives(DIFFICULTIES[difficulty].objectives - 1, players, seats, luck)
    if fault := _misfit(chosen, players, seats):
        raise InvalidSetup(fault)
    seats = seats or _scenario_seats(script, chosen, players)
    return cast_of(seats or _random_seats(chosen, players, luck), chosen)


def _check_id(kind: str, value: object, known: Collection[str]) -> None:
    if not isinstance(value, str) or value not in known:
        raise InvalidSetup(unknown(kind, value, known))


def _checked_ids(kind: str, values: object, known: Collection[str]) -> tuple[str, ...]:
    if not isinstance(values, list | tuple):
        raise InvalidSetup(Complaint("no-ids", kind=kind, value=quoted(values)))
    for i, value in enumerate(values):
        _check_id(kind, value, known)
        if value in values[:i]:
            raise InvalidSetup(Complaint("chosen-twice", kind=kind, id=value))
    return tuple(values)


def _chosen_seats(characters: Sequence[Sequence[CharacterId]], players: int) -> Seats:
    if not isinstance(characters, list | tuple) or len(characters) != players:
        raise InvalidSetup(Complaint("seats", players=players))
    seats = tuple(_checked_ids("character", seat, CHARACTERS) for seat in characters)
    everyone = _checked_ids("character", sum(seats, ()), CHARACTERS)
    if FRODO not in everyone:
        raise InvalidSetup(Complaint("no-frodo", who=FRODO))
    for number, seat in enumerate(seats, 1):
        if len(seat) != seat_size(players):
            raise InvalidSetup(
                Complaint("seat-size", number=number, need=seat_size(players), have=len(seat))
            )
    if players == 1:
        return ((FRODO, *(who for who in everyone if who != FRODO)),)
    return seats


def _needed(objectives: Sequence[ObjectiveId]) -> list[CharacterId]:
    return sorted({who for name in (RING, *objectives) if (who := OBJECTIVES[name].needs)})


def _misfit(
    objectives: Sequence[ObjectiveId], players: int, seats: Seats | None
) -> Complaint | None:
    """Why these objectives cannot be played by these seats, or by any if none are given."""
    needed, room = _needed(objectives), players * seat_size(players)
    if len(needed) > room:
        return Complaint(
            "too-many-needed", count=len(needed), ids=needed, players=players, room=room
        )
    return _unseated(objectives, seats) if seats else None


def _unseated(objectives: Sequence[ObjectiveId], seats: Seats) -> Complaint | None:
    """Which objective's character is missing from these seats, or is in the wrong one."""
    seat_of = {who: seat for seat in seats for who in seat}
    for name in objectives:
        if who := OBJECTIVES[name].needs:
            if who not in seat_of:
                return Complaint("needed", id=name, who=who)
            if OBJECTIVES[name].apart_from_frodo and len(seats) > 1 and FRODO in seat_of[who]:
                return Complaint("not-with-frodo", id=name, who=who)
    return None


def _random_objectives(
    count: int, players: int, seats: Seats | None, luck: Luck
) -> tuple[ObjectiveId, ...]:
    others = sorted(OBJECTIVES)
    others.remove(RING)
    while True:  # ends: more objectives need no character than any difficulty asks for
        drawn = tuple(luck.shuffled(others)[:count])
        if not _misfit(drawn, players, seats):
            return drawn


def _scenario_seats(
    script: Scenario | None, objectives: Sequence[ObjectiveId], players: int
) -> Seats | None:
    """The scenario's own characters, unless chosen objectives need others."""
    if not script or not script.characters:
        return None
    seats = (script.solo,) if players == 1 else script.characters[:players]
    return None if _unseated(objectives, seats) else seats


def _random_seats(objectives: Sequence[ObjectiveId], players: int, luck: Luck) -> Seats:
    needed, size = _needed(objectives), seat_size(players)
    spare = luck.shuffled(sorted(CHARACTERS.keys() - needed))
    everyone = (needed + spare)[: players * size]
    if players == 1:
        return ((FRODO, *luck.shuffled([who for who in everyone if who != FRODO])),)
    while True:
        dealt = luck.shuffled(everyone)
        seats = tuple(zip(dealt[::PAIR], dealt[1::PAIR], strict=True))
        if not _unseated(objectives, seats):
            return seats
