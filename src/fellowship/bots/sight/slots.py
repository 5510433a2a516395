"""The features: where each lies, and its worth in actions by the hand-written score."""

from typing import Final

from fellowship.bots.sight.atlas import ARMY, PLACES, REGION, SYMBOL
from fellowship.bots.sight.packing import CHARACTER, EVENT, OBJECTIVE
from fellowship.content.board import PRINTED_HAVENS

WORTH: Final[list[float]] = []
DOUBT: Final[list[float]] = []  # how freely training may change each worth


def _slots(*worths: float) -> int:
    WORTH.extend(worths)
    DOUBT.extend(0.2 + 0.25 * abs(worth) for worth in worths)
    return len(WORTH) - len(worths)


def _unpriced(count: int) -> int:
    """Features that only the network reads."""
    return _slots(*[0.0] * count)


def _setting(count: int) -> int:
    """The same, for those that no choice changes, so that no error in them can be chased."""
    first = _unpriced(count)
    DOUBT[first:] = [1.0] * count
    return first


def _signs(count: int) -> int:
    """There are so many that, given more freedom, the network would learn its games by heart."""
    first = _unpriced(count)
    DOUBT[first:] = [0.09] * count
    return first


_EVENT_WORTH: Final = {"eagles": 9.0, "council_of_elrond": 4.0, "gifts_from_the_elves": 4.0}

ONE: Final = _slots(60)
SEATS: Final = _setting(5)
TURNS: Final = _slots(2.5)
LAST_TURNS: Final = _slots(-2)
THREAT: Final = _setting(5)  # the rate, Skies Darken left, now and later, and Frodo's wait
HOPE_ABOVE: Final = _slots(8, 6.5, 5.5, 4.5, 4, 3.6, 3.3)

SUPPLY: Final = _slots(1.0, 0.5, 1.0)  # all of it, its last 12 and its last 5
SUPPLY_SHORT: Final = _slots(-2, -0.5, -0.1)  # this turn, soon, and by the likely end
SHADOW_A_TURN: Final = _slots(-5)
TROOPS: Final = _slots(0.85)
CONTACT: Final = _slots(0.15)  # shadow troops that will march into ours
SORTIE: Final = _slots(-0.1, -0.25)  # actions to bring a force to battle; and as supply runs low
HAVENS: Final = _unpriced(2)  # all, and the empty ones
FALL_SOON: Final = _slots(-11)
FALL_LATER: Final = _slots(-9.5)
FALL_FATAL: Final = _slots(-15, -4)
FALL_WORST: Final = _unpriced(2)
FALL_UNGUARDED: Final = _slots(-0.55, -1)  # by the nearest character, and by the next player's
HOME_FALLS: Final = _unpriced(len(PRINTED_HAVENS))

WATCHED: Final = _slots(-1.5, -8, -2)  # the Eye on Frodo; with Skies Darken; with a search
WATCHED_FATAL: Final = _slots(-20)
DICE_HERE: Final = _slots(-0.3)
NAZGUL_NEAR: Final = _slots(-0.15, -0.05, 0, -0.6)  # his region, next to it, Mordor, anywhere
SHELTERED: Final = _slots(0.6)
ABROAD: Final = _slots(-0.7)  # out of a haven while there is still much to do
ROAD: Final = _slots(-0.4, -2.4)  # its length; and as all else comes to be ready
ROAD_STEPS: Final = _unpriced(2)  # and their tolls
ROAD_DICE: Final = _slots(-0.3, -0.1, -0.07)  # the next step, the next three, all
STEALTH_SHORT: Final = _slots(-0.8, -2.4, -0.4)  # for the tolls; when ready; for every step
STRANDED: Final = _slots(-5)  # short of it in Mordor, with nobody at hand who can get more
ESCORT: Final = _slots(0.4, 1.2, 0.3, 0)  # anybody, Gollum, Aragorn, troops
IN_MORDOR: Final = _slots(0, -9, 0)  # at all, too early, and at Mount Doom
LAST_THROW: Final = _slots(0, 20, 0)  # its chance; as it nears; its dice
RESISTANCE_ABOVE: Final = _slots(1, 1, 1, 1, 1.5, 0.5)
RESISTANCE_WORK: Final = _slots(-1.2)
RESISTANCE_HOPES: Final = _slots(3, 2, 0.3, 0, 0)
READY: Final = _slots(5, 2)
EAGLES_ROAD: Final = _unpriced(2)
ROAD_HOPE: Final = _unpriced(3)  # what its searches will cost; when ready; beyond the hope left
PORTERS: Final = _unpriced(3)  # players who could lead him; the wait for the tolls, and when ready
LAST_STRETCH: Final = _unpriced(2)  # he could end it on his next turn; and that turn is the next

OPEN: Final = _slots(-5)
ALL_DONE: Final = _slots(2)
ORDEALS: Final = _slots(-9)
WORK: Final = _slots(-3.4, -1.6)  # counts the nearer objectives for more, so that they get finished
WANTING: Final = _slots(-1, -2, -0.7, -0.7)  # symbols that objectives need and nobody has
WORK_RANKED: Final = _unpriced(6)  # the sum, then each from the nearest
PACE: Final = _unpriced(3)
GOAL_OPEN: Final = _setting(len(OBJECTIVE))
GOAL_WORK: Final = _unpriced(len(OBJECTIVE))

GOODS: Final = _slots(1.2, 1.3, 1.3, 0.9)  # each symbol, worth less to a player who has many
FRODO_GOODS: Final = _slots(0.6, 0, 0.3, 0)
MOST_GOODS: Final = _unpriced(4)
OVERFLOW: Final = _slots(
    -1.0, -0.6, -0.15
)  # at this draw, at the others', and at Frodo's next but one
EVENTS_HELD: Final = _slots(*(_EVENT_WORTH.get(card, 3.0) for card in EVENT))
IN_PLAY: Final = _slots(*[2.0] * len(CHARACTER))
POSTS: Final = _slots(0.05, 0.1, 0.25, 0.15)  # in a haven, at home, in battle, leading troops
ARCHER: Final = _slots(0.1, 0.1)  # Legolas's Stealth, and the shots that he has

MEASURES: Final = len(WORTH)  # the rest are signs: 1 or 0, and read only by the network

RUNGS: Final = 4  # a ladder is the signs for at least 1, 2, 3 and 5 of something
SIGNS_A_CHARACTER: Final = 15
SIGNS_A_GOAL: Final = 8
SHADOW_SIGNS: Final = _signs(PLACES * RUNGS)
TROOP_SIGNS: Final = _signs(PLACES * RUNGS)
ARMY_SIGNS: Final = _signs(len(ARMY) * len(REGION))
SITE_SIGNS: Final = _signs(PLACES)  # fallen or captured
RESERVE_SIGNS: Final = _signs(len(ARMY) * RUNGS)
NAZGUL_SIGNS: Final = _signs(len(REGION) * RUNGS)
EYE_SIGNS: Final = _signs(len(REGION))
FRODO_SIGNS: Final = _signs(2 * PLACES)  # where he is; and with only the Ring left
REGION_SIGNS: Final = _signs(len(CHARACTER) * len(REGION))
CHARACTER_SIGNS: Final = _signs(len(CHARACTER) * SIGNS_A_CHARACTER)
STAND_SIGNS: Final = _signs(3 * PLACES)  # who acts next; anybody else; with a force
ESCORT_SIGNS: Final = _signs(len(SYMBOL) * RUNGS + 5)  # their symbols, and when they act
BEARER_SIGNS: Final = _signs((2 * len(SYMBOL) + 1) * RUNGS)  # his player's symbols and cards
PURSE_SIGNS: Final = _signs(3 * len(SYMBOL) * RUNGS)
RESISTANCE_SIGNS: Final = _signs(2 * len(REGION))  # in another player's hand; in the deck
GOAL_SIGNS: Final = _signs(len(OBJECTIVE) * SIGNS_A_GOAL)

COUNT: Final = len(WORTH)
