"""Companion mode on a phone, beside an imagined box."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.visiting import PHONE, fits_the_screen

NINE_CARDS = (
    "dunland lime eye", "isengard pink eye", "isengard lime hunt", "moria teal hunt",
    "rhun pink eye", "nurn teal hunt", "umbar pink eye", "near_harad teal eye", "nurn yellow eye",
)  # fmt: skip
HANDS = (
    "eriador stealth", "rohan valor", "event lembas", "dale stealth",
    "dale valor", "gondor valor", "gondor stealth", "mordor valor",
)  # fmt: skip
WINDOWS = ("before_draw", "before_shadow_card", "alter_roll")
GAMES_HELD = "Object.keys(localStorage).filter((key) => key.includes('.token.')).length"
TWO_BATTLES = {
    "eye": "eriador",
    "shadow": {"isengard": 2, "fords_of_isen": 4},
    "troops": {"fords_of_isen": {"rohirrim": 1}, "helms_deep": {"rohirrim": 7}},
    "players": [{"characters": ["frodo_sam"], "hand": ["dale_valor"]}, {"characters": ["gimli"]}],
    "turn": {"phase": "shadow"},
}


class Owner(Player):
    """Someone with the box."""

    @classmethod
    def from_the_home_page(cls, page, server, way):
        page.goto("/")
        page.locator('a[href="/companion"]').click()
        page.locator(f'[data-key="{way}"]').click()
        page.locator(".setup .primary").click()
        page.locator("dialog.layout, dialog.editor").wait_for()
        owner = cls.__new__(cls)
        owner.page, owner.server, owner.version = page, server, -1
        owner.prompt, owner.dialog = page.locator("game-prompt"), page.locator("dialog[open]").last
        return owner

    def sit_down(self):
        self.settle()
        id = self.page.url.rpartition("/")[2]
        token = self.page.evaluate("(id) => localStorage.getItem(`fellowship.token.${id}`)", id)
        self.game = {"id": id, "token": token}

    @property
    def chores(self):
        return self.page.locator("companion-chores")

    @property
    def position(self):
        return self.state["position"]

    def tap(self, taps):
        for tap in taps.split():
            self.page.locator(f'[data-tap="{tap}"]').last.click()

    def enter(self, *entries):
        for taps in entries:
            self.go_on()
            self.tap(taps)
            self.settle()

    def go_on(self):
        self.pass_until(lambda: self.asked not in (*WINDOWS, "actions"))

    def press(self, *keys):
        for key in keys:
            within = self.dialog if self.dialog.count() else self.page
            within.locator(f'[data-key="{key}"]').click()

    def edit(self):
        self.page.locator(".companion-tools button").click()
        self.dialog.wait_for()


@pytest.fixture
def phone(new_page):
    return new_page(size=PHONE, allow=("422",))


def test_guided_set_up_and_three_turns(phone, server, axe):
    owner = Owner.from_the_home_page(phone, server, "new")
    owner.sit_down()
    for line in ("Frodo & Sam in the Shire", "2 Minas Tirith", "4 Mordor"):
        expect(owner.dialog).to_contain_text(line)
    axe(phone)
    owner.dialog.locator(".primary").click()
    expect(owner.chores).to_contain_text("Shadow card 1 of 9")
    owner.enter(*NINE_CARDS)
    expect(owner.chores).to_contain_text("Add 1 shadow troop in Nurn.")
    owner.enter("flag")
    expect(owner.chores).to_contain_text("Shuffle 6 unseen events")
    owner.enter(*HANDS[:-1], "mordor stealth")
    owner.press("undo")
    owner.settle()
    expect(owner.chores).to_contain_text("Card 4 of 4")
    owner.enter(HANDS[-1])
    expect(owner.chores).to_contain_text("4 piles (12, 12, 11, 11 cards)")
    assert owner.position["players"][0]["hand"] == [
        card.replace("event ", "").replace(" ", "_") for card in HANDS[:4]
    ]

    # The first turn: an advance, and a reinforcement that calls the Nazgûl.
    owner.enter("rohan stealth", "mirkwood valor", "isengard orange hunt", "flag")
    expect(owner.chores).to_contain_text("Move 5 shadow troops from Isengard to the Fords of Isen.")
    owner.enter("dunland orange deploy", "banner")
    expect(owner.chores).to_contain_text("Move 3 Nazgûl from Mordor to Eriador.")
    assert (owner.asked, owner.position["turn"]["player"]) == ("actions", 1)

    # The second: a battle, then a card that we have among the discards, which is taken back.
    owner.enter("ithilien valor", "mordor stealth", "isengard orange eye", "flag")
    expect(owner.chores).to_contain_text("Battle in Helm's Deep, with 3 dice")
    owner.enter("rout overrun rout")
    owner.go_on()
    expect(owner.chores).to_contain_text("Remove 2 shadow troops from Helm's Deep.")
    owner.tap("dunland lime eye")
    expect(owner.dialog).to_contain_text("among the discards")
    owner.dialog.locator(".primary").click()
    owner.settle()
    before = owner.position
    owner.enter("flag")
    expect(owner.chores).to_contain_text("from Dunland to Hollin")
    for asked in ("show_back", "flip_shadow_card"):
        owner.press("undo")
        owner.settle()
        assert (owner.asked, owner.position["shadow"]) == (asked, before["shadow"])
    owner.enter("moria yellow deploy", "flag")

    # The third begins with a correction, made on the map.
    owner.edit()
    owner.dialog.locator('[data-location="bree"]').click()
    owner.press("elven plus", "here legolas", "section:turn", "hope plus", "save")
    owner.settle()
    position = owner.position
    assert (position["troops"]["bree"], position["characters"]["legolas"]) == ({"elven": 1}, "bree")
    owner.enter("haradwaith valor", "darkening dorwinion")
    expect(owner.chores).to_contain_text("Add 3 shadow troops in Dorwinion.")
    owner.enter("banner", "rhun pink eye", "flag", "moria teal hunt", "flag")
    position = owner.position
    assert (position["hope"], position["threat"], position["turn"]["player"]) == (5, 1, 1)
    assert fits_the_screen(phone)


def test_battles_are_foretold_and_the_app_rolls_if_asked(new_page, server, axe):
    owner = Owner(new_page(size=PHONE, lang="pl"), server, TWO_BATTLES, manual_chance=True)
    owner.enter("isengard orange hunt", "flag")
    expect(owner.chores).to_contain_text("Potem bitwa u Brodów na Isenie: 2 kości.")
    owner.tap("rout")
    axe(owner.page)
    owner.page.locator(".dice-entered button").click()
    owner.press("roll")
    owner.settle()
    assert owner.position["roll"]["location"] == "fords_of_isen"
    assert len(owner.told["log"]["entries"]) == 2 + 3


def test_neither_a_card_in_the_wrong_place_nor_a_fatal_slip_blocks_the_game(phone, server):
    last_hope = TWO_BATTLES | {"hope": 2, "turn": {"phase": "draw"}}
    owner = Owner(phone, server, last_hope, manual_chance=True)
    owner.tap("dale valor")
    owner.dialog.get_by_role("button", name="Enter it anyway").click()
    expect(owner.dialog).to_contain_text("in the hand of Player 1. It cannot be in two places")
    owner.dialog.locator(".primary").click()
    phone.locator("dialog.editor").wait_for()
    owner.press("section:players", "remove dale_valor", "save")
    owner.settle()
    owner.enter("dale valor")
    assert owner.position["players"][0]["hand"] == ["dale_valor"]

    owner.enter("darkening hollin")
    assert owner.asked == "ending"
    phone.get_by_role("button", name="Take the last entry back").click()
    owner.settle()
    assert (owner.position["hope"], owner.state["outcome"]) == (2, None)


def test_joining_a_game_in_progress_and_asking_for_advice(phone, server, axe):
    owner = Owner.from_the_home_page(phone, server, "join")
    owner.press("nazgul plus")
    expect(owner.dialog).to_contain_text("10 Nazgûl, but the box has 9")
    owner.press("save")
    expect(phone.locator(".editor-faults")).to_be_focused()
    owner.press("nazgul minus", "section:players", "add hand 1")
    owner.tap("rohan valor")
    owner.press("valor 1 plus")
    axe(phone)
    owner.press("section:decks", "add top")
    owner.tap("moria teal hunt")
    owner.press("back:flag")
    owner.dialog.locator('[data-key="deck"]').fill("30")
    owner.press("section:turn", "threat plus", "threat plus", "player:1", "challenge_sauron")
    phone.keyboard.press("Escape")  # a slip, which loses nothing
    phone.get_by_role("button", name="Go on entering the position").click()
    owner.dialog.locator('[data-key="objective"]').select_option("subdue_umbar")
    owner.press("remove staff_is_broken")
    phone.reload()
    phone.locator("dialog.editor").wait_for()
    assert phone.evaluate(GAMES_HELD) == 0
    owner.press("actions eowyn plus", "section:players")
    owner.dialog.locator('[data-key="who 1 1"]').select_option("gimli")
    owner.press("save")
    owner.sit_down()
    expect(owner.prompt.locator('[data-key="undo"]')).to_be_disabled()
    position = owner.position
    assert position["players"][1] | {"characters": None} == {
        "characters": None,
        "hand": ["rohan_valor"],
        "tokens": {"valor": 1},
    }
    assert position["shadow_deck"][0] == {"cards": ["moria_teal_hunt"], "back": "flag"}
    assert [tuple(pile.values()) for pile in position["player_deck"]] == [
        (6, False),
        (12, True),
        (12, True),
    ]
    assert position["objectives"] == {
        "blessing_of_the_elves": "open",
        "challenge_sauron": "done",
        "subdue_umbar": "open",
        "destroy_the_ring": "open",
    }
    assert (position["turn"]["player"], position["turn"]["actions"]) == (1, {"gimli": 1})
    owner.press("hint")
    expect(phone.locator(".hint")).to_contain_text("%")


def test_giving_up_a_joining_leaves_nothing_behind(phone, server):
    owner = Owner.from_the_home_page(phone, server, "join")
    owner.press("shadow plus", "cancel")
    phone.get_by_role("button", name="Throw it away").click()
    phone.get_by_role("button", name="Join a game in progress").click()
    expect(owner.dialog).to_contain_text("Your own objectives")
    expect(owner.dialog).not_to_contain_text("Random objectives")
    assert phone.evaluate(GAMES_HELD) == 0


def test_a_correction_outlasts_a_reload_and_a_move_from_another_screen(phone, server):
    owner = Owner(phone, server, TWO_BATTLES, manual_chance=True)
    owner.edit()
    owner.press("section:turn", "hope minus")
    phone.reload()
    phone.locator("dialog.editor").wait_for()
    owner.send("POST", "/results", version=0, results=["moria_teal_hunt"])
    owner.settle()
    owner.press("save")
    phone.get_by_role("button", name="Use my position").click()
    owner.settle()
    assert (owner.position["hope"], owner.position["turn"].get("flipped")) == (5, None)


def test_the_computers_order_stays_until_it_is_ticked_off(phone, server):
    its_turn = TWO_BATTLES | {"turn": {"player": 1}}
    owner = Owner(phone, server, its_turn, manual_chance=True, computers=[1])
    owner.send("PATCH", "/computers", pace="instant")
    tick = phone.get_by_role("button", name="Done on the table")
    tick.wait_for()
    order, version = owner.chores.inner_text(), owner.state["version"]
    assert "Gimli" in order or "Dwar" in order
    phone.reload()
    tick.wait_for()
    assert (owner.chores.inner_text(), owner.state["version"]) == (order, version)
    tick.click()
    expect(owner.chores.locator(".done").first).to_have_text(order.splitlines()[0])
    owner.version = version
    owner.settle()
    assert owner.state["version"] > version


def test_nazgul_are_ordered_and_taken_back_one_by_one(phone, server):
    hunt = {"nazgul": {"gondor": 2, "rohan": 2}, "shadow_deck": [{"back": "flag"}]}
    owner = Owner(phone, server, TWO_BATTLES | hunt, manual_chance=True)
    owner.enter("moria teal hunt", "banner")
    for _ in range(2):
        owner.prompt.get_by_role("button", name="from Gondor to Enedwaith").click()
        owner.settle()
    flights = owner.chores.get_by_text("Move 1 Nazgûl from Gondor to Enedwaith.")
    expect(flights).to_have_count(2)
    owner.press("undo")
    owner.settle()
    expect(flights).to_have_count(1)
    assert owner.position["nazgul"] == {"enedwaith": 1, "gondor": 1, "rohan": 2}
