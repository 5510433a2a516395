"""The model's row, and the cards as tables of numbers."""

from itertools import accumulate, pairwise
from typing import Final

from fellowship.bots.sight import packing
from fellowship.bots.sight.atlas import ARMY, PLACE, REGION, SYMBOL, Table, padded
from fellowship.bots.sight.packing import CHARACTER, EVENT, OBJECTIVE
from fellowship.bots.sight.tasks import character_row
from fellowship.cards.objectives.ordeal import Ordeal
from fellowship.content import board, decks, figures
from fellowship.content.ids import ARMIES, SYMBOLS
from fellowship.engine.plugs import CHARACTERS, OBJECTIVES

MOST_CAST: Final = 2 * max(figures.DEALS)
MOST_PILES: Final = max(each.skies_darken for each in figures.DIFFICULTIES.values())
REGION_CARDS: Final = len(decks.REGION_CARDS)
SHADOW_CARDS: Final = len(decks.BACK_OF)
DARK_CARDS: Final = len(decks.DARKENINGS)
SHADOW_CARD: Final = {card: i for i, card in enumerate(decks.BACK_OF)}

# Where each further field begins. A character is named by their row of the brief's cast.
(
    PLAYER, SOLO, THREAT, WON, EVENT_SLOTS, BOROMIR_FELL, ROLL, DICE, ROLL_AT, ROLL_BY, ACTING,
    SHUT_OUT, TAKEN, FREE, USED, UNSEEN, EVENT_UNSEEN, DARK_UNSEEN, PILE_SIZE, PILE_DARK, LAYER,
    WIDTH,
) = accumulate(
    (*[1] * 12, *[MOST_CAST] * 3, REGION_CARDS, len(EVENT), DARK_CARDS, *[MOST_PILES] * 2,
     SHADOW_CARDS),
    initial=packing.SIZE,
)  # fmt: skip
# A shadow card's LAYER is higher the nearer it lies to the top of the deck, or else one of these.
DISCARDED: Final = 0
FLIPPED: Final = -1
# What is about to be rolled. For an ordeal, DICE holds the objective.
SEARCH, BATTLE, ORDEAL, LAST_THROW = range(1, 5)
ROUT, EXCHANGE, OVERRUN, WRAITH = range(4)
BATTLE_DIE: Final[Table] = [
    ("rout", "exchange", "overrun", "nazgul").index(face) for face in decks.BATTLE_DIE
]

(
    ARAGORN, ARWEN, BOROMIR, EOMER, EOWYN, FARAMIR, FRODO, GALADRIEL, GANDALF, GIMLI, GOLLUM,
    LEGOLAS, MERRY,
) = CHARACTER.values()  # fmt: skip
CAST_COUNT: Final = len(CHARACTER)
CAST_ROWS: Final[Table] = [list(map(int, character_row(who, 0))) for who in CHARACTER]
STARTS: Final[Table] = [PLACE[CHARACTERS[who].start] for who in CHARACTER]

WAYS: Final = padded([[PLACE[to] for to in board.PATHS[at]] for at in PLACE])
_TOLLS = [[board.PATHS[at].get(to, ()) for to in PLACE] for at in PLACE]
TOLL: Final[Table] = [[len(toll) for toll in row] for row in _TOLLS]
TOLL_SYMBOL: Final[Table] = [[SYMBOL[toll[0]] if toll else 0 for toll in row] for row in _TOLLS]
IS_SITE: Final[Table] = [
    int(at in board.PRINTED_HAVENS | board.PRINTED_STRONGHOLDS) for at in PLACE
]
RATES: Final[Table] = list(figures.THREAT_RATES)
TOP_THREAT: Final = len(RATES) - 1
TOKENS: Final = figures.PIECES[SYMBOLS[0]]

EYE_ORDER, HUNT, DEPLOY, DRUMS, WHEELS = range(5)
_ORDERS = ("eye", "hunt", "deploy", "drums_of_war", "wheels_of_saruman")
_FACES = [decks.LINE_CARDS.get(card) for card in SHADOW_CARD]
_ROUTES = [[PLACE[at] for at in board.LINES[face.line]] if face else [] for face in _FACES]
ORDER: Final[Table] = [
    _ORDERS.index(face.order if face else card)
    for card, face in zip(SHADOW_CARD, _FACES, strict=True)
]
ROUTE: Final = padded(_ROUTES)
ROUTE_LENGTH: Final[Table] = [len(route) for route in _ROUTES]
# Every step of a line, with its end as a step onto itself; and which of them each card takes.
_CARD_STEPS = [list(pairwise(route + route[-1:])) for route in _ROUTES]
_STEPS = sorted({step for steps in _CARD_STEPS for step in steps})
STEP: Final[Table] = [list(step) for step in _STEPS]
STEP_COUNT: Final = len(STEP)
CARD_STEPS: Final = padded([[_STEPS.index(step) for step in steps] for steps in _CARD_STEPS])
DARK_PLACE: Final[Table] = [PLACE[at] for at in decks.DARKENINGS.values()]

_GOALS = [OBJECTIVES[name] for name in OBJECTIVE]
GOAL_COUNT: Final = len(_GOALS)
IS_ORDEAL: Final[Table] = [int(isinstance(goal, Ordeal)) for goal in _GOALS]
REWARD_HOPE: Final[Table] = [goal.reward_hope for goal in _GOALS]
REWARD_TOKENS: Final[Table] = [list(map(goal.reward_tokens.count, SYMBOLS)) for goal in _GOALS]
HELD: Final[Table] = [list(map(goal.held.count, ARMIES)) for goal in _GOALS]
_LEVIES = {
    "free_theoden": (2, "edoras", "rohirrim"),
    "unseat_denethor": (3, "minas_tirith", "gondor"),
    "frecas_heirs": (1, "dunland", "rohirrim"),
    "secure_the_anduin": (1, "osgiliath", "gondor"),
}
LEVY: Final[Table] = [
    [count, PLACE[at], ARMY[army]]
    for count, at, army in (_LEVIES.get(name, (0, "bree", "elven")) for name in OBJECTIVE)
]
BALROG, BLESSING, CHALLENGE, EORED, HONOR, OATH, PITS, PLEDGE, SHELOB, SHIELDMAIDEN, SIX = (
    OBJECTIVE[name]
    for name in (
        "confront_the_balrog", "blessing_of_the_elves", "challenge_sauron", "ride_with_the_eored",
        "boromirs_honor", "oathbreakers", "lay_bare_the_pits", "hobbits_pledge", "shelobs_lair",
        "shieldmaiden", "that_makes_six",
    )
)  # fmt: skip
(
    ORDERS, COUNCIL, EAGLES, FORESIGHT, CLOAKS, ENTMOOT, GIFTS, GWAIHIR, LEMBAS, INFIGHTING,
    PALANTIR, RED_ARROW, HORSES, BOMBADIL,
) = EVENT.values()  # fmt: skip
EDORAS, ERECH, FANGORN, LORIEN, PELARGIR, RIVENDELL, UDUN, UMBAR, DOL_GULDUR = (
    PLACE[at]
    for at in (
        "edoras", "erech", "fangorn_forest", "lorien", "pelargir", "rivendell", "udun", "umbar",
        "dol_guldur",
    )
)  # fmt: skip
ITHILIEN: Final = REGION["ithilien"]
ELVES, MEN = ARMY["elven"], ARMY["gondor"]
