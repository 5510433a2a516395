"""Random positions far richer than random play ever reaches, so that it meets every card."""

import random
from functools import cache

from fellowship import Game, insight
from fellowship.content.board import (
    LOCATIONS,
    LOCATIONS_IN,
    PATHS,
    PRINTED_HAVENS,
    PRINTED_STRONGHOLDS,
    REGIONS,
)
from fellowship.content.decks import BACK_OF, REGION_CARDS
from fellowship.content.figures import DIFFICULTIES, PIECES
from fellowship.content.ids import ARMIES, SYMBOLS
from fellowship.engine.plugs import EVENT_CARDS, OBJECTIVES


def garrisons(region, army):
    return {at: {army: 1} for at in LOCATIONS_IN[region]}


ALL_ARMIES = dict.fromkeys(ARMIES, 1)
# The brinks that do not follow from an objective's own parts.
BRINKS = {
    "staff_is_broken": ("isengard", {"troops": {"isengard": {"rohirrim": 2}}}),
    "ride_with_the_eored": (
        "edoras",
        {
            "troops": {"edoras": {"rohirrim": 3}},
            "shadow": {"edoras": 3},
            "progress": {"ride_with_the_eored": ["gondor", "mirkwood", "ithilien"]},
        },
    ),
    "shieldmaiden": (
        "edoras",
        {
            "troops": {"edoras": {"rohirrim": 3}},
            "shadow": {"edoras": 1},
            "nazgul": {"rohan": 3, "mordor": 5},
        },
    ),
    "that_makes_six": (
        "bree",
        {"shadow": {"bree": 3}, "progress": {"that_makes_six": ["shadow"] * 5}},
    ),
    "light_to_mirkwood": ("woodland_realm", {"troops": garrisons("mirkwood", "elven")}),
    "boromirs_honor": ("bree", {"troops": {"bree": {"gondor": 1}}, "shadow": {"bree": 4}}),
    "avenge_balin": ("moria", {"troops": {"moria": {"dwarven": 3}, "erebor": {"dwarven": 2}}}),
    "rangers_secure_eriador": ("bree", {"troops": garrisons("eriador", "dwarven")}),
    "hobbits_pledge": (
        "rivendell",
        {"progress": {"hobbits_pledge": ["gondor"]}, "cards": ["rhudaur_friendship"]},
    ),
}


@cache
def brink_of(objective):
    """Where the characters gather, and a board on which the objective is all but met."""
    if objective in BRINKS:
        return BRINKS[objective]
    parts = insight.progress(Game.new(objectives=[objective], seed=0))[objective]
    troops = {}
    for part in parts:
        if part.kind == "troops":
            troops.setdefault(part.area, {})[part.subject] = part.need
        elif part.kind == "occupied":
            for at in LOCATIONS_IN.get(part.area, [part.area]):
                troops.setdefault(at, {}).setdefault(part.subject or "gondor", 1)
    for part in parts:
        if part.kind == "haven":
            troops.setdefault(part.area, {"gondor": 1})
    places = [at for part in parts for at in part.places]
    scene = getattr(OBJECTIVES[objective], "location", None) or [*places, "bree"][0]
    return scene, {"troops": troops} if troops else {}


def rich_position(seed):
    rng = random.Random(seed)
    position = Game.new(rng.randint(1, 5), rng.choice(list(DIFFICULTIES)), seed=seed).position()
    names = list(position["objectives"])
    focus = rng.choice(names)
    scene, brink = brink_of(focus)
    finished = 1 if focus == "destroy_the_ring" else 0.2
    done = [name for name in names[:-1] if name != focus and rng.random() < finished]
    everyone = list(position["characters"])
    leavers = {"gandalf": "confront_the_balrog", "boromir": "boromirs_honor"}
    away = [who for who in everyone if leavers.get(who) in done and rng.random() < 0.7]
    spots = [scene] * 6 + [*PATHS[scene], rng.choice(LOCATIONS), rng.choice(sorted(PRINTED_HAVENS))]
    written = {
        "difficulty": position["difficulty"],
        "hope": rng.choice([3, 6, 8, 8, 8]),
        "threat": rng.randint(0, 3),
        "eye": rng.choice(REGIONS),
        "objectives": {name: "done" if name in done else "open" for name in names},
        "away": away,
        "characters": {who: rng.choice(spots) for who in everyone if who not in away},
        "progress": brink.get("progress", {}),
        "shadow_discard": rng.sample(sorted(BACK_OF), rng.choice([5, 20, 49, 50])),
        "turn": {"player": rng.randrange(len(position["players"]))},
    }
    held = [army for name in names if name not in done for army in OBJECTIVES[name].held]
    return written | _board(rng, scene, brink, held) | _hands(rng, position, brink)


def _board(rng, scene, brink, held):
    supply = {army: PIECES[army] - held.count(army) for army in ARMIES}
    wanted = [
        (at, army)
        for at, armies in brink.get("troops", {}).items()
        for army, count in armies.items()
        for _ in range(count)
    ]
    posts = [*sorted(PRINTED_HAVENS), *PATHS[scene]]
    wanted += [(rng.choice(posts), rng.choice(ARMIES)) for _ in range(rng.choice([1, 15, 40]))]
    troops = {}
    for at, army in wanted:
        if supply[army]:
            supply[army] -= 1
            troops.setdefault(at, {})[army] = troops.get(at, {}).get(army, 0) + 1
    shadow = dict(brink.get("shadow", {}))
    fronts = [at for at in LOCATIONS if at in troops or at not in PRINTED_HAVENS]
    fronts = rng.sample([at for at in fronts if at not in brink.get("troops", {})], 12)
    for _ in range(rng.choice([0, 8, 25, 39])):
        at = rng.choice(fronts)
        shadow[at] = shadow.get(at, 0) + 1
    nazgul = {}
    for region in rng.choices(REGIONS, k=9):
        nazgul[region] = nazgul.get(region, 0) + 1
    sites = {rng.choice(sorted(PRINTED_STRONGHOLDS)): "haven"} if rng.random() < 0.3 else {}
    return {
        "troops": troops,
        "shadow": shadow,
        "nazgul": brink.get("nazgul", nazgul),
        "sites": sites,
    }


def _hands(rng, position, brink):
    players = [{"characters": each["characters"], "tokens": {}} for each in position["players"]]
    given = brink.get("cards", [])
    events = rng.sample(sorted(EVENT_CARDS), rng.choice([0, 3, 14]))
    cards = [card for card in REGION_CARDS if card not in given] + events
    rng.shuffle(cards)
    for player in players:
        own = given if "merry_pippin" in player["characters"] else []
        player["hand"] = own + [cards.pop() for _ in range(rng.randint(3, 7 - len(own)))]
    for symbol in SYMBOLS:
        lucky = rng.choice(players)
        for _ in range(rng.choice([0, 5, 9])):
            tokens = rng.choice([lucky, lucky, rng.choice(players)])["tokens"]
            tokens[symbol] = tokens.get(symbol, 0) + 1
    left = [card for card in cards if card in REGION_CARDS]
    return {"players": players, "player_discard": left[: rng.choice([0, 10, 48])]}
