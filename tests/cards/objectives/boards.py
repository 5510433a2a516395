"""Boards that meet objectives, for the tests of this folder."""

from fellowship.content.board import LOCATIONS_IN
from tests.kit import seat, table

ELF, RIDER = {"elven": 1}, {"rohirrim": 1}
VALOR = "valor+valor+valor"


def checked(objective, *seats, goods="", **keys):
    """The table just after an action that changes nothing on the board."""
    game = table(seat("merry_pippin", goods), *seats, objectives=objective, **keys)
    return game.play("loyal_friend merry_pippin")


def garrisons(region, troops=ELF):
    return dict.fromkeys(LOCATIONS_IN[region], troops)


def havens(*locations):
    return dict.fromkeys(locations, "haven")


# For each objective that is a state of the board: a board that meets it, and ways to spoil that.
GOALS = {
    "staff_is_broken": (
        {"sites": havens("isengard")},
        {"sites": {}},
        {"shadow": {"edoras": 1}},
        {"sites": {"isengard": "haven", "helms_deep": "stronghold"}},
    ),
    "oathbreakers": (
        {"progress": {"oathbreakers": ["ride"]}},
        {"progress": {}},
        {"shadow": {"erech": 1}},
        {"sites": {"dol_amroth": "stronghold"}},
    ),
    "subdue_umbar": (
        {"troops": garrisons("haradwaith")},
        {"shadow": {"harondor": 1}},
        {"troops": {"umbar": ELF, "harondor": ELF}},
    ),
    "frecas_heirs": (
        {"sites": havens("dunland"), "troops": {"dunland": {"rohirrim": 2}}},
        {"sites": {}},
        {"troops": {"dunland": RIDER | ELF}},
    ),
    "shieldmaiden": (
        {"nazgul": {"mordor": 7}},
        {"nazgul": {"mordor": 8}},
        {"shadow": {"edoras": 1}},
    ),
    "lay_bare_the_pits": (
        {"sites": havens("dol_guldur"), "troops": {"dol_guldur": {"elven": 3}}},
        {"sites": {}},
        {"troops": {"dol_guldur": {"elven": 2, "gondor": 1}}},
    ),
    "light_to_mirkwood": (
        {"troops": garrisons("mirkwood")},
        {"shadow": {"dol_guldur": 1}},
        {"troops": garrisons("mirkwood") | {"dol_guldur": RIDER}},
    ),
    "secure_the_anduin": ({"sites": havens("osgiliath")}, {"sites": {}}),
    "infiltrate_morgul": ({"sites": havens("minas_morgul")}, {"sites": havens("udun")}),
    "avenge_balin": (
        {"sites": havens("moria"), "troops": {"moria": {"dwarven": 2}}},
        {"sites": {}},
        {"troops": {"moria": {"dwarven": 1, "elven": 1}}},
    ),
    "dwarven_lands": (
        {"troops": {"ered_luin": {"dwarven": 4}}},
        {"troops": {"ered_luin": {"dwarven": 3, "elven": 1}}},
        {"shadow": {"ered_luin": 1}},
        {"shadow": {"lake_town": 1}},
        {"sites": {"erebor": "stronghold"}},
    ),
    "rangers_secure_eriador": (
        {"troops": garrisons("eriador")},
        {"troops": garrisons("eriador") | {"bree": {}}},
        {"shadow": {"bree": 1}},
        {"sites": {"the_shire": "stronghold"}},
    ),
}


def met(objective, *seats, **keys):
    return checked(objective, *seats, **GOALS[objective][0] | keys)


# The actions in company: where, at what cost, and which troops are held until then.
COUNCILS = {
    "blessing_of_the_elves": ("rivendell", "friendship friendship friendship", "elven", 9 - 3),
    "free_theoden": ("edoras", "friendship friendship resistance", "rohirrim", 8 - 4),
    "unseat_denethor": ("minas_tirith", "stealth stealth friendship valor", "gondor", 10 - 4),
}


def council(objective, *others, **keys):
    place, cost, *_ = COUNCILS[objective]
    pair = seat(f"gimli@{place} legolas@{place}", cost)
    return table(pair, *others, objectives=objective, **keys)
