"""Positions that use the names on the board."""

import unicodedata

import pytest

from fellowship import Game, InvalidPosition
from fellowship.engine.plugs import EVENT_CARDS
from fellowship.position.field import Field, known_ids
from fellowship.typed import as_position
from fellowship.typed.names import meant, spellings

TYPED_KINDS = (
    "location", "region", "army", "symbol", "back", "character", "objective", "player card",
    "shadow card", "difficulty", "site", "mark",
)  # fmt: skip
BARE = {"eye": "eriador", "players": [{"characters": ["frodo_sam"]}, {"characters": ["gimli"]}]}


def read(**keys):
    return Game.from_position(as_position(BARE | keys), manual_chance=True).position()


@pytest.mark.parametrize("kind", TYPED_KINDS)
def test_every_name_means_its_own_thing_in_any_case(kind):
    ids = known_ids()[kind]
    for id in ids:
        for name in spellings(id):
            for typed in (name, name.upper(), unicodedata.normalize("NFD", name.lower())):
                assert meant(Field(typed), kind, ids) == id, typed


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("Helm's Deep", "helms_deep"),
        ("helm’s deep", "helms_deep"),
        ("Helmʼs Deep", "helms_deep"),
        ("HELMS DEEP", "helms_deep"),
        ("Helmowy Jar", "helms_deep"),
        ("Barad-dur", "barad_dur"),
        ("Laketown", "lake_town"),
        (" Shire ", "the_shire"),
        ("the Grey\u00a0Havens", "grey_havens"),
        ("plaskowyz gorgoroth", "plateau_of_gorgoroth"),
    ],
)
def test_a_place_is_known_however_it_is_written(typed, id):
    assert read(shadow={typed: 2}, characters={"Frodo": typed})["shadow"] == {id: 2}


@pytest.mark.parametrize(
    ("kind", "typed", "id"),
    [
        ("character", "Sam", "frodo_sam"),
        ("character", "Pippin", "merry_pippin"),
        ("player card", "Stealth, Rohan", "rohan_stealth"),
    ],
)
def test_either_half_of_a_name_may_come_first(kind, typed, id):
    assert meant(Field(typed), kind, known_ids()[kind]) == id


def test_names_are_read_as_keys_and_as_values_at_every_depth():
    by_name = {
        "Eye": "Góry Mgliste",
        "Nazgûl": {"MORDOR": 9},
        "Difficulty": "Heroic",
        "troops": {"Lórien": {"Elves": 2, "Krasnoludowie": 1}},
        "sites": {"Moria": "Haven"},
        "characters": {"Frodo and Sam": "Bree", "EOWYN": "Rhun"},
        "away": ["Gandalf"],
        "objectives": {"Zniszcz Jedyny Pierścień": "Open", "That makes six": "open"},
        "progress": {"“That Makes Six!”": ["shadow", "shadow"]},
        "player_discard": ["Elrond’s Foresight"],
        "skies_darken_seen": ["Skies Darken: Hollin"],
        "shadow_discard": ["Dol Guldur teal hunt", "The Drums of War"],
        "shadow_deck": [{"cards": ["Umbar, pink line (Eye)"], "back": "Red flag"}, {}],
        "players": [
            {"Characters": ["Frodo i Sam", "Éowina"], "tokens": {"Waleczność": 1}},
            {"characters": ["Gandalf", "Legolas"], "hand": ["Rohan (Valor)", "dale stealth"]},
        ],
        "turn": {"phase": "Actions", "actions": {"Éowyn": 2}, "acting": "Eowyn"},
    }
    assert as_position(by_name) == {
        "eye": "misty_mountains",
        "nazgul": {"mordor": 9},
        "difficulty": "heroic",
        "troops": {"lorien": {"elven": 2, "dwarven": 1}},
        "sites": {"moria": "haven"},
        "characters": {"frodo_sam": "bree", "eowyn": "rhun"},
        "away": ["gandalf"],
        "objectives": {"destroy_the_ring": "open", "that_makes_six": "open"},
        "progress": {"that_makes_six": ["shadow", "shadow"]},
        "player_discard": ["elronds_foresight"],
        "skies_darken_seen": ["darken_hollin"],
        "shadow_discard": ["dol_guldur_teal_hunt", "drums_of_war"],
        "shadow_deck": [{"cards": ["umbar_pink_eye"], "back": "flag"}, {}],
        "players": [
            {"characters": ["frodo_sam", "eowyn"], "tokens": {"valor": 1}},
            {"characters": ["gandalf", "legolas"], "hand": ["rohan_valor", "dale_stealth"]},
        ],
        "turn": {"phase": "actions", "actions": {"eowyn": 2}, "acting": "eowyn"},
    }


@pytest.mark.parametrize("seed", range(5))
def test_what_the_engine_wrote_is_left_as_it_is(seed):
    game = Game.new(players=seed + 1, seed=seed)
    while not game.outcome:
        assert as_position(game.position()) == game.position()
        game.play(game.moves()[0])


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        (
            {"shadow": {"Helm's Depe": 1}},
            "shadow: unknown location \"Helm's Depe\"; did you mean Helm's Deep (helms_deep)?",
        ),
        (
            {"characters": {"Gimli": "Góra Przeznaczena"}},
            "characters.Gimli: unknown location 'Góra Przeznaczena'; "
            "did you mean Góra Przeznaczenia (mount_doom)?",
        ),
        ({"hoep": 3}, "position: unknown key 'hoep'; did you mean Hope (hope)?"),
        ({"eye": "Bree"}, "eye: 'Bree' is a location; name its region: eriador"),
        (
            {"shadow": {"HARADWAITH": 1}},
            "shadow: 'HARADWAITH' is a region; name one of its locations: "
            "harondor, umbar, near_harad",
        ),
        ({"hope": None}, "hope: is null: give a number, or leave the key out"),
        ({"eye": ""}, "eye: unknown region ''"),
        (
            {"shadow": {"Rhûn": 1, "rhun": 2}},
            "shadow: rhun is named twice, as 'Rhûn' and as 'rhun'",
        ),
        ({"EYE": "rohan"}, "position: eye is named twice, as 'eye' and as 'EYE'"),
        (
            {"player_discard": ["Eagles", "Orły"]},
            "player_discard: eagles is named twice, as 'Eagles' and as 'Orły'",
        ),
        ({"shadow": ["Moria"]}, "shadow: must be a table, not ['Moria']"),
        ({"away": "Gandalf"}, "away: must be a list, not 'Gandalf'"),
        ({"away": [["Gandalf"]]}, "away.0: must be the id of a character, not ['Gandalf']"),
        (
            {"player_deck": 99},
            f"player_deck: 95 region cards and events, but only {48 + len(EVENT_CARDS)} are unseen",
        ),
        ({"player_deck": 2.5}, "player_deck: must be a whole number from 0 to 99, not 2.5"),
        ({"player_deck": True}, "player_deck: must be a whole number from 0 to 99, not True"),
    ],
)
def test_a_fault_is_quoted_with_its_field(keys, complaint):
    with pytest.raises(InvalidPosition) as refusal:
        read(**keys)
    assert str(refusal.value) == complaint


@pytest.mark.parametrize("players", range(1, 6))
def test_a_count_of_the_player_deck_gives_the_piles_that_play_leaves(players):
    game = Game.new(players=players, difficulty="epic", seed=players)
    counts = set()
    while not game.outcome:
        position = game.position()
        if game.at_rest and "player_deck_top" not in position:
            count = sum(pile["cards"] for pile in position["player_deck"])
            assert as_position(position | {"player_deck": count}) == position
            counts.add(count)
        game.play(game.moves()[-1])
    assert len(counts) > 2


def test_a_deck_that_was_stacked_wrongly_still_holds_the_skies_darken_to_come():
    piles = read(player_deck=10, threat=1)["player_deck"]
    assert piles == [{"cards": cards, "skies_darken": True} for cards in (4, 3, 3)]


@pytest.mark.parametrize("spelt", [float, str, " {} ".format, "{}.0".format])
def test_a_count_may_be_written_as_text_or_with_a_point(spelt):
    def counts(n):
        return {
            "hope": n(4),
            "threat": n(1),
            "nazgul": {"Mordor": n(2)},
            "troops": {"Bree": {"Gondor": n(2)}},
            "player_deck": n(20),
            "turn": {"player": n(1), "actions": {"Gimli": n(2)}},
        }

    assert read(**counts(spelt)) == read(**counts(int))


@pytest.mark.parametrize("hope", [4.5, "4.5", "four", "", "1.000", True, float("nan"), -4.0])
def test_what_is_no_whole_number_is_not_taken_for_one(hope):
    with pytest.raises(InvalidPosition, match="hope: must be a whole number"):
        read(hope=hope)
