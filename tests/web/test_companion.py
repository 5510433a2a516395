"""The routes by which a game follows a real table."""

import pytest

from tests.web.hosts import Device, refusal

# Both cards of the orange line from Isengard have a battle to bring.
POSITION = {
    "eye": "eriador",
    "shadow": {"isengard": 1, "fords_of_isen": 4},
    "troops": {"fords_of_isen": {"rohirrim": 1}, "helms_deep": {"rohirrim": 3}},
    "shadow_discard": ["isengard_orange_eye"],
    "players": [{"characters": ["frodo_sam"], "hand": ["dale_valor"]}, {"characters": ["gimli"]}],
    "turn": {"phase": "shadow"},
}


@pytest.fixture
def device(api):
    return Device.found(api, position=POSITION, manual_chance=True)


def send(device, route, method="POST", **body):
    return device.ask(method, route, {"version": device.get()["version"], **body})


def enter(device, *results):
    return send(device, "/results", results=results)


def correct(device, **changes):
    return send(device, "/position", "PUT", position=device.get()["position"] | changes)


def test_a_card_that_seems_impossible_is_entered_and_taken_back(device):
    before = device.get()
    assert "isengard_orange_eye" not in [move["text"] for move in before["moves"]]
    position = enter(device, "isengard_orange_eye").json()["position"]
    assert (position["turn"]["flipped"], position["shadow_discard"]) == (
        ["isengard_orange_eye"],
        [],
    )
    assert device.undo().json()["position"] == before["position"]


def test_battles_are_foretold_and_their_dice_entered_or_rolled(device):
    assert enter(device, "isengard_orange_hunt", "flag").json()["position"]["roll"]["faces"] == []
    assert device.get(lang="en")["view"]["battles"] == [{"location": "fords_of_isen", "dice": 1}]
    position = enter(device, "rout", "rout", "exchange").json()["position"]
    assert position["shadow"] == {"fords_of_isen": 1, "helms_deep": 1}
    assert device.get(lang="en")["view"]["battles"] == []
    device.undo()
    assert send(device, "/roll").json()["position"]["roll"]["location"] == "fords_of_isen"
    thrown = device.get(lang="en")["log"]["entries"][2:]
    assert [entry["move"] in ("rout", "exchange", "overrun", "nazgul") for entry in thrown] == [
        True
    ] * 3


def test_a_refused_entry_changes_nothing(device):
    before = device.get()
    assert refusal(enter(device, "isengard_orange_hunt", "dale_valor")) == (422, "illegal_move")
    assert refusal(send(device, "/roll")) == (422, "illegal_move")
    assert refusal(send(device, "/results", version=7, results=["flag"])) == (409, "stale")
    assert device.get() == before


def test_a_correction_may_use_names_and_can_be_taken_back(device):
    before = device.get()["position"]
    position = correct(device, hope=3, eye="Misty Mountains", player_deck=20).json()["position"]
    assert (position["hope"], position["eye"]) == (3, "misty_mountains")
    assert sum(pile["cards"] for pile in position["player_deck"]) == 20
    assert device.undo().json()["position"] == before


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"nazgul": {"mordor": 9, "rohan": 1}}, "Nazgûl: 10 Nazgûl, but the box has 9"),
        (
            {"player_discard": ["dale_valor"]},
            "Player discards: duplicate Dale (Valor), which is already in Player 1's hand",
        ),
        ({"troops": {"bree": {"elven": 12}}}, "Troops (Bree): must be a whole number from 0 to 9"),
        ({"threat": 5, "player_deck": 20}, "Introductory has 4 in all"),
        ({"turn": {"player": 0, "actions": {"gimli": 1}}}, "this turn is not for Gimli"),
        ({"objectives": {"destroy_the_ring": "done", "subdue_umbar": "open"}}, "still open"),
    ],
)
def test_an_impossible_correction_names_its_cause(device, changes, cause):
    before, answer = device.get(), correct(device, **changes)
    assert refusal(answer) == (422, "invalid_position")
    assert cause in answer.json()["detail"]
    assert device.get() == before
    (fault,) = device.ask("POST", "/faults", {"position": before["position"] | changes}).json()
    assert cause in fault


def test_a_correction_keeps_the_number_of_players(device):
    answer = correct(
        device, players=[{"characters": ["frodo_sam", "gimli"]}], player_deck=20, events_in_deck=0
    )
    assert "must still list 2" in answer.json()["detail"]


def test_what_a_game_already_has_does_not_stand_in_the_way_of_a_correction(api):
    device = Device.found(api, position=POSITION | {"threat": 6}, manual_chance=True)
    assert correct(device, hope=2).json()["position"]["threat"] == 6
    assert refusal(correct(device, threat=5)) == (422, "invalid_position")


def test_a_game_is_joined_at_its_position_and_no_undo_leads_before_that(api):
    opening = api.post("/api/companion/opening", json={"scenario": "first_game"}).json()
    position = opening | {"pending": [], "threat": 1, "player_deck": 30}
    wrong = {"position": position | {"nazgul": {"mordor": 9, "rohan": 1}}}
    assert api.post("/api/companion/faults?lang=pl", json=wrong).json() == [
        "Nazgûle: Nazgûli jest 10, a w pudełku tylko 9"
    ]
    assert refusal(api.post("/api/companion/games", json=wrong)) == (422, "invalid_position")
    joined = api.post("/api/companion/games", json={"position": position, "names": ["Ann"]}).json()
    bearer = {"Authorization": f"Bearer {joined['token']}"}
    state = api.get(f"/api/games/{joined['id']}", headers=bearer).json()
    assert (state["undoable"], state["position"]["threat"], state["manual_chance"]) == (0, 1, True)
    assert (state["setup"]["scenario"], state["table"]["names"]) == ("first_game", ["Ann", ""])


def test_undo_after_a_wrong_nazgul_takes_back_that_entry_alone(api):
    tied = {"shadow": {}, "nazgul": {"rhudaur": 2, "enedwaith": 2}}
    device = Device.found(api, position=POSITION | tied, manual_chance=True)
    positions = [enter(device, "moria_teal_hunt", "banner").json()["position"]]
    for _ in range(2):
        positions.append(device.play("fly rhudaur eriador").json()["position"])
    assert [device.undo().json()["position"] for _ in range(2)] == positions[1::-1]


def test_a_correction_cannot_take_away_the_troops_of_a_half_made_move(api):
    start = POSITION | {
        "troops": {"the_shire": {"elven": 1}},
        "nazgul": {"eriador": 1},
        "players": [{"characters": ["frodo_sam"], "tokens": {"stealth": 1}}],
        "turn": {},
    }
    device = Device.found(api, position=start, manual_chance=True)
    device.play("travel frodo_sam bree").raise_for_status()
    device.play("bring_troops 1 elven").raise_for_status()
    answer = correct(device, troops={})
    assert refusal(answer) == (422, "invalid_position")
    assert "cannot be finished" in answer.json()["detail"]
    assert correct(device, troops={}, pending=[]).is_success


def test_a_game_with_its_own_luck_cannot_be_told_results_or_edited(api):
    device = Device.found(api, scenario="first_game", seed=1)
    for answer in (enter(device, "rout"), send(device, "/roll"), correct(device, hope=8)):
        assert refusal(answer) == (422, "invalid")


def test_a_spectator_can_enter_nothing(api):
    host = Device.found(api, position=POSITION, manual_chance=True, online=True, names=["Host"])
    spectator = host.link().join(name="Guest")
    host.ask("POST", "/start").raise_for_status()
    assert refusal(enter(spectator, "drums_of_war")) == (403, "spectator")


def test_any_player_enters_results_but_only_the_host_corrects_the_position(api):
    host = Device.found(api, position=POSITION, manual_chance=True, online=True, names=["Host"])
    guest = host.link().join(name="Guest", seat=1)
    host.ask("POST", "/start").raise_for_status()
    assert enter(guest, "isengard_orange_hunt").is_success
    assert refusal(correct(guest, hope=1)) == (403, "host_only")
    assert correct(host, hope=1).json()["position"]["hope"] == 1
