"""The features: where each lies, and its worth in actions by the hand-written score."""

from typing import Final

from fellowship.bots.sight.packing import CHARACTER, EVENT, OBJECTIVE
from fellowship.bots.sight.tasks import OTHER
from fellowship.content.board import PRINTED_HAVENS, REGIONS

WORTH: Final[list[float]] = []


def _slots(*worths: float) -> int:
    WORTH.extend(worths)
    return len(WORTH) - len(worths)


def _unpriced(count: int) -> int:
    """Features that only the network reads."""
    return _slots(*[0.0] * count)


_EVENT_WORTH: Final = {"eagles": 7.0, "tom_bombadil": 3.6, "lembas": 2.2, "entmoot": 2.6}

ONE: Final = _slots(-35)
SEATS: Final = _unpriced(5)
TURNS: Final = _slots(2.5)
LAST_TURNS: Final = _slots(-2)
THREAT: Final = _unpriced(5)  # the rate, Skies Darken left, now and later, and Frodo's wait
HOPE_ABOVE: Final = _slots(8, 6.5, 5.5, 4.5, 4, 3.5, 3)

SUPPLY: Final = _slots(1.0, 0.4, 0.6)  # all of it, its last 12 and its last 5
SUPPLY_SHORT: Final = _slots(-2, -0.5, -0.1)  # this turn, soon, and by the likely end
SHADOW_A_TURN: Final = _slots(-3)
TROOPS: Final = _slots(0.75)
CONTACT: Final = _slots(0.15)  # shadow troops that will march into ours
SORTIE: Final = _slots(-0.1, -0.25)  # actions to bring a force to battle; and as supply runs low
HAVENS: Final = _unpriced(2)  # all, and the empty ones
FALL_SOON: Final = _slots(-11)
FALL_LATER: Final = _slots(-10)
FALL_FATAL: Final = _slots(-15, -4)
FALL_WORST: Final = _unpriced(2)
FALL_UNGUARDED: Final = _slots(-0.5, -2)  # by the nearest character, and by the next player's
HOME_FALLS: Final = _unpriced(len(PRINTED_HAVENS))
HOME_GARRISON: Final = _unpriced(len(PRINTED_HAVENS))
SHADOW_IN: Final = _unpriced(len(REGIONS))
TROOPS_IN: Final = _unpriced(len(REGIONS))
CAST_IN: Final = _unpriced(len(REGIONS))
FRODO_IN: Final = _unpriced(len(REGIONS))

WATCHED: Final = _slots(-0.7, -7, -1.5)  # the Eye on Frodo; with Skies Darken; with a search
WATCHED_FATAL: Final = _slots(-20)
DICE_HERE: Final = _slots(-0.15)
NAZGUL_NEAR: Final = _slots(-0.15, -0.05, 0, -0.2)  # his region, next to it, Mordor, anywhere
SHELTERED: Final = _slots(0.6)
EYE_AWAY: Final = _unpriced(2)  # how far from Frodo, and whether in Mordor
ROAD: Final = _slots(-0.3, -1.6)  # its length; and as all else comes to be ready
ROAD_STEPS: Final = _unpriced(2)  # and their tolls
ROAD_DICE: Final = _slots(-0.15, -0.1, -0.05)  # the next step, the next three, all
STEALTH_SHORT: Final = _slots(-0.5, -0.8, -0.15)  # for the tolls; when ready; for every step
ESCORT: Final = _slots(0.2, 0.8, 0, 0)  # anybody, Gollum, Aragorn, troops
IN_MORDOR: Final = _slots(0, -5, 0)  # at all, too early, and at Mount Doom
LAST_THROW: Final = _slots(0, 12, 0)  # its chance; as it nears; its dice
RESISTANCE_ABOVE: Final = _slots(1, 1, 1, 1, 1.5, 0.5)
RESISTANCE_WORK: Final = _slots(-1.0)
RESISTANCE_HOPES: Final = _slots(0, 0, 0.3, 0, 0)
READY: Final = _unpriced(2)
EAGLES_ROAD: Final = _unpriced(2)

OPEN: Final = _slots(-6)
ALL_DONE: Final = _slots(2)
ORDEALS: Final = _slots(-12)
WORK: Final = _slots(-1.7)  # counts the nearer objectives for more, so that they get finished
WORK_RANKED: Final = _unpriced(6)  # the sum, then each from the nearest
PACE: Final = _unpriced(3)
KIND_WORK: Final = _unpriced(OTHER + 1)
GOAL_OPEN: Final = _unpriced(len(OBJECTIVE))
GOAL_WORK: Final = _unpriced(len(OBJECTIVE))

GOODS: Final = _slots(1.0, 0.9, 1.15, 0.6)  # each symbol, worth less to a player who has many
FRODO_GOODS: Final = _slots(0.15, 0, 0.15, 0)
NEXT_GOODS: Final = _unpriced(4)
MOST_GOODS: Final = _unpriced(4)
OVERFLOW: Final = _slots(-1.0, -0.6, -0.15)  # at this draw, at the others', and at Frodo's next but one
EVENTS_HELD: Final = _slots(*(_EVENT_WORTH.get(card, 2.0) for card in EVENT))
EVENT_TOTAL: Final = _unpriced(1)
IN_PLAY: Final = _slots(*[2.0] * len(CHARACTER))
POSTS: Final = _slots(0.05, 0.1, 0.15, 0.1, 0)  # in a haven, at home, in battle, leading, in company
ARCHER: Final = _slots(0.1, 0.1)  # Legolas's Stealth, and the shots that he has

COUNT: Final = len(WORTH)
