"""Positions worth looking at, for the game screen's tests, pictures and benchmark."""

CROWDED = {
    "hope": 4,
    "threat": 3,
    "difficulty": "heroic",
    "eye": "gondor",
    "nazgul": {"gondor": 2, "ithilien": 2, "rohan": 1, "mordor": 3, "mirkwood": 1},
    "shadow": {
        "minas_tirith": 3, "osgiliath": 2, "minas_morgul": 3, "udun": 5, "barad_dur": 2, "nurn": 3,
        "dunland": 2, "fords_of_isen": 2, "moria": 3, "dol_guldur": 2, "rhun": 4, "dagorlad": 2,
        "near_harad": 3, "harondor": 1, "old_forest_road": 2, "umbar": 2,
    },
    "troops": {
        "minas_tirith": {"gondor": 3, "rohirrim": 2, "elven": 1, "dwarven": 1},
        "north_ithilien": {"gondor": 1, "elven": 2},
        "helms_deep": {"rohirrim": 1},
        "isengard": {"rohirrim": 2},
        "dol_amroth": {"gondor": 2},
        "erebor": {"dwarven": 2},
        "lorien": {"elven": 1},
        "rivendell": {"elven": 1},
    },
    "sites": {"isengard": "haven"},
    "characters": {
        "frodo_sam": "minas_tirith", "aragorn": "minas_tirith", "gandalf": "minas_tirith",
        "boromir": "minas_tirith", "eowyn": "minas_tirith", "merry_pippin": "minas_tirith",
        "legolas": "north_ithilien", "gimli": "erebor",
    },
    "objectives": {
        "staff_is_broken": "done", "blessing_of_the_elves": "done", "challenge_sauron": "open",
        "avenge_balin": "open", "destroy_the_ring": "open",
    },
    "players": [
        {
            "characters": ["aragorn", "frodo_sam"],
            "hand": [
                "gondor_valor", "misty_mountains_resistance", "mordor_stealth", "rohan_friendship",
                "haradwaith_stealth", "eagles", "elronds_foresight",
            ],
            "tokens": {"stealth": 1, "resistance": 2},
        },
        {"characters": ["gandalf", "boromir"], "hand": ["dale_valor", "tom_bombadil"]},
        {"characters": ["eowyn", "merry_pippin"], "hand": ["eriador_friendship"]},
        {"characters": ["legolas", "gimli"], "tokens": {"valor": 2}},
    ],
}  # fmt: skip

# A quiet road to Mount Doom, with all that it takes in hand.
LAST_MARCH = {
    "hope": 8,
    "eye": "eriador",
    "nazgul": {"eriador": 8, "mordor": 1},
    "characters": {"frodo_sam": "south_ithilien", "legolas": "osgiliath"},
    "troops": {"minas_tirith": {"gondor": 3}, "north_ithilien": {"elven": 2}},
    "shadow": {"udun": 4, "barad_dur": 2},
    "objectives": {"staff_is_broken": "done", "destroy_the_ring": "open"},
    "players": [
        {
            "characters": ["frodo_sam", "legolas"],
            "hand": [
                "mordor_stealth", "rohan_stealth", "dale_stealth", "gondor_stealth",
                "mordor_resistance",
            ],
            "tokens": {"stealth": 4, "resistance": 4},
        },
        {"characters": ["merry_pippin", "eowyn"]},
    ],
}  # fmt: skip

_FAR_OFF = {"eye": "mordor", "nazgul": {"mordor": 9}}

# The next shadow card marches on Helm's Deep, and nobody can alter the battle.
SIEGE = _FAR_OFF | {
    "hope": 6,
    "shadow": {"fords_of_isen": 5, "dunland": 2},
    "troops": {"helms_deep": {"rohirrim": 1}},
    "shadow_deck": [{"cards": ["isengard_orange_hunt"]}, {"cards": ["dunland_lime_eye"]}, {}],
    "turn": {"phase": "shadow"},
    "players": [
        {"characters": ["frodo_sam", "legolas"], "hand": ["eagles"]},
        {"characters": ["gimli", "arwen"]},
    ],
}

STORM = _FAR_OFF | {
    "player_deck": [{"cards": 1, "skies_darken": True}, {"cards": 9, "skies_darken": False}],
    "turn": {"phase": "draw"},
    "players": SIEGE["players"],
}

FEAT = _FAR_OFF | {
    "characters": {"legolas": "north_ithilien"},
    "troops": {"north_ithilien": {"gondor": 3, "elven": 2, "rohirrim": 2}},
    "objectives": {"challenge_sauron": "open", "destroy_the_ring": "open"},
    "players": [{"characters": ["legolas", "frodo_sam"]}, {"characters": ["gimli", "arwen"]}],
}

AT_THE_CRACKS = LAST_MARCH | {
    "nazgul": {"eriador": 4, "mordor": 5},
    "characters": {"frodo_sam": "mount_doom", "legolas": "osgiliath"},
    "players": [
        {
            "characters": ["frodo_sam", "legolas"],
            "tokens": {"resistance": 7, "friendship": 1},
        },
        {"characters": ["merry_pippin", "eowyn"]},
    ],
}
