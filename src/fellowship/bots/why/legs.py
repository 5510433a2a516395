"""A journey of several Travels has one cause, which its last leg tells."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from fellowship.bots.options import Play, traveller
from fellowship.bots.why.reasons import Reason, reason
from fellowship.bots.why.rehearsal import Take
from fellowship.content.board import REGION_OF
from fellowship.content.ids import CharacterId
from fellowship.engine.events import Travelled
from fellowship.engine.plugs import OBJECTIVES
from fellowship.engine.state import State

_ANYWHERE: Final = frozenset(
    {"walk_silently", "dwarven_craft", "loyal_friend", "slinker", "mirror_of_galadriel"}
)


def _is_a_halt(play: Play, who: CharacterId | None) -> bool:
    """Whether this character does something for which it matters where they stand."""
    is_theirs = bool(who) and play[0].args[:1] == (who,)
    return is_theirs and not traveller(play) and play[0].verb not in _ANYWHERE


def is_local(play: Play, who: CharacterId | None) -> bool:
    """Whether it would be another deed in another place, though it has the same words."""
    return _is_a_halt(play, who) and play[0].verb in ("muster", "attack", "capture", "anduril")


def legs(plays: Sequence[Play], who: CharacterId | None, among: range) -> Iterator[int]:
    """The character's Travels among these plays, as far as a halt."""
    for i in among if who else ():
        if _is_a_halt(plays[i], who):
            return
        if traveller(plays[i]) == who:
            yield i


def trip_of(take: Take | None) -> Travelled | None:
    events = take.events[::-1] if take else ()
    return next((each for each in events if isinstance(each, Travelled)), None)


def onward(plays: Sequence[Play], takes: Sequence[Take | None], i: int) -> Reason | None:
    """If this Travel is not its journey's last: what is done at its end, or where it leads."""
    journey = (i, *legs(plays, traveller(plays[i]), range(i + 1, len(plays))))
    trips = [trip for j in journey if (trip := trip_of(takes[j]))]
    for trip, following in pairwise(trips):
        if errand := _errand(trip, following):
            return errand if trip is trips[0] else reason("bound_for", trip.destination)
    return reason("bound_for", trips[-1].destination) if trips[1:] else None


def _errand(trip: Travelled, following: Travelled) -> Reason | None:
    place, troops = trip.destination, len(following.troops) - len(trip.troops)
    if joining := [who for who in following.characters if who not in trip.characters]:
        return reason("joins", place, who=tuple(joining))
    if troops:
        return reason("fetches" if troops > 0 else "posts", place, abs(troops))
    if staying := [who for who in trip.characters if who not in following.characters]:
        return reason("escorts", place, who=tuple(staying))
    return None


def is_about(gain: Reason, errand: Reason, state: State) -> bool:
    """Whether the errand leaves troops in a place that the gain concerns."""
    if errand.kind != "posts" or not (place := errand.subject):
        return False
    parts = [value for name, value in gain.details if name == "part"]
    if gain.kind == "needed_for":
        parts = OBJECTIVES[gain.subject or ""].parts(state)
    return gain.subject == place or any(part.area in (place, REGION_OF[place]) for part in parts)
