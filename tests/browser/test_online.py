"""Playing online: the lobby, and a whole game on three devices."""

import re

from playwright.sync_api import expect

from tests.browser.gathering import Table, join, open_lobby
from tests.browser.visiting import PHONE, fits_the_screen

# Ann has Frodo and two Resistance; Bea has Merry & Pippin and Tom Bombadil; Cy has an event too.
DEAL = "players=3&difficulty=legendary&scenario=first_game&seed=28"
MARKUP = "<b>Bea</b><img src=x>"
SERVER_DOWN = ("ERR_CONNECTION_REFUSED", "WebSocket connection")
HEAR_NOTICES = """
    window.notices = [];
    // The chime is the only sound, and is never left out because the last one still rings.
    localStorage.setItem("fellowship.sound", JSON.stringify({ effects: 0, music: 0 }));
    let heardFor = 0;
    const later = { get: () => (heardFor += 10) };
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", later);
    document.hasFocus = () => false;
    window.Notification = class {
        static permission = "granted";
        static requestPermission = async () => "granted";
        // After the chime of the same call, which begins a moment late.
        constructor(title) { setTimeout(() => notices.push(title)); }
        close() {}
    };
    OscillatorNode.prototype.start = () => notices.push("tone");
    OscillatorNode.prototype.stop = () => {};
"""


def test_three_devices_play_a_whole_game(own_server, new_page, axe):
    ann = new_page(allow=(*SERVER_DOWN, "409"))
    bea = new_page(allow=SERVER_DOWN, lang="pl")
    cy = new_page(allow=SERVER_DOWN, size=PHONE)
    link = open_lobby(ann, "Ann", DEAL)
    join(bea, link, "Bea")
    expect(ann.locator(".chair").nth(1)).to_contain_text("Bea")
    join(cy, link, "Cy")
    expect(ann.get_by_text("Every seat is taken.")).to_be_visible()
    ann.get_by_role("button", name="Start the game").click()
    table = Table(own_server, ann, bea, cy)
    expect(ann).to_have_title(re.compile("Your turn"))
    expect(bea).to_have_title("Fellowship")

    play_out_of_turn_and_lose_a_race(table)
    undo_another_players_move(table)
    refuse_consent_and_then_give_it(table, axe)
    reload_and_restart_in_a_roll(table)
    state = wait_for_a_player_who_always_stops(table)
    while not state["outcome"]:
        state = table.go_on(state)

    boards = {tuple(pieces(page)) for page in table.pages}
    assert len(boards) == 1
    assert boards.pop()
    for page in table.pages:
        expect(page.locator(".table")).to_have_attribute("data-version", str(state["version"]))
        expect(page.locator("game-prompt")).to_have_attribute("data-kind", "ending")
    assert ann.locator("game-prompt").text_content() == cy.locator("game-prompt").text_content()


def pieces(page):
    """Every figure that is written on the map."""
    return sorted(re.findall(r"\d+", " ".join(page.locator("game-board text").all_text_contents())))


def play_out_of_turn_and_lose_a_race(table):
    ann, bea, _ = table.pages
    on_its_way = []
    ann.route("**/moves?*", lambda route: on_its_way.append(route), times=1)
    with ann.expect_request("**/moves?*"):
        ann.locator("[data-key=onward]").click()
        ann.locator("dialog.confirm [value=yes]").click()
    with bea.expect_response("**/moves?*"):
        bea.locator("game-prompt [data-action=tom_bombadil]").click()
    on_its_way[0].continue_()
    expect(ann.get_by_role("alert")).to_contain_text("Another move came first")
    state = table.settle()
    assert state["log"]["entries"][-1]["move"] == "play tom_bombadil"
    assert state["position"]["turn"]["phase"] == "actions"


def undo_another_players_move(table):
    ann, bea, cy = table.pages
    table.click(ann, "[data-key=undo]")
    expect(bea.locator(".request")).to_contain_text(
        re.compile("Ann prosi o cofnięcie jednego ruchu.*Bea — Zagraj kartę „Tom Bombadil”")
    )
    expect(cy.locator(".request")).to_contain_text("Waiting for Bea to agree to the undo")
    state = table.click(bea, "[data-key=online-agree]")
    assert "tom_bombadil" in state["position"]["players"][1]["hand"]


def refuse_consent_and_then_give_it(table, axe):
    ann, bea, _ = table.pages
    for answer in ("refuse", "always-agree"):
        ann.locator("[data-actor=frodo_sam]").click()
        ann.locator("[data-location=bree]").click()
        ann.get_by_role("checkbox", name="Merry & Pippin").check()
        ann.locator("dialog.travel [value=risk]").check()
        ann.locator("dialog.travel [data-key='set out']").click()
        expect(bea.locator(".request")).to_contain_text(re.compile("Ann prosi o zgodę.*Merry"))
        expect(bea).to_have_title(re.compile("Stół czeka"))
        if answer == "refuse":
            axe(bea, ".requests")
        state = table.click(bea, f"[data-key=online-{answer}]")
        if answer == "refuse":
            expect(ann.get_by_text("Bea says no to that move.")).to_be_visible()
            assert state["position"]["characters"]["merry_pippin"] == "the_shire"
            while state["undoable"]:
                state = table.click(ann, "[data-key=undo]")
    assert state["position"]["characters"]["merry_pippin"] == "bree"


def reload_and_restart_in_a_roll(table):
    ann = table.pages[0]
    before = table.settle()
    dice = ann.locator("game-prompt .tray > *")
    assert before["position"]["roll"]
    ann.reload()
    ann.locator(".requests").wait_for(state="attached")
    expect(dice).to_have_count(len(before["position"]["roll"]["faces"]))

    table.server.kill()
    for page in table.pages:
        expect(page.locator(".touch-banner p")).to_be_visible()
    table.server.start()
    for page in table.pages:
        expect(page.locator(".touch-banner p")).to_have_count(0)
    assert table.settle()["position"] == before["position"]


def wait_for_a_player_who_always_stops(table):
    ann, _, cy = table.pages
    set_stop(cy, "always")
    state = table.settle()
    while (state["table"]["request"] or {}).get("awaited") != [2]:
        state = table.go_on(state)
    expect(ann.locator(".request")).to_contain_text("Cy to play or pass")
    expect(cy.locator(".request")).to_contain_text("The table waits for you")
    assert fits_the_screen(cy)
    assert table.go_on(state)["version"] > state["version"]
    set_stop(cy, "never")
    return table.settle()


def set_stop(page, stop):
    page.get_by_role("button", name="Settings").click()
    with page.expect_response("**/me?*"):
        page.locator(f"[name=stop][value={stop}]").check()
    page.keyboard.press("Escape")


def test_seats_are_taken_moved_and_freed_in_the_lobby(new_page, axe):
    ann, bea, late = new_page(), new_page(), new_page(size=PHONE, allow=("409", "403"))
    link = open_lobby(ann, "Ann", DEAL)
    late.goto(link)
    late.get_by_label("Your name").fill("Cy")
    axe(late)
    join(bea, link, MARKUP)
    chairs = ann.locator(".chair")
    expect(chairs.nth(1)).to_contain_text(MARKUP)

    late.get_by_role("button", name="Join the table").click()
    expect(late.get_by_role("alert")).to_be_visible()
    expect(late.get_by_role("radio", name="Bea")).to_be_disabled()

    bea.get_by_role("button", name="Take the seat").click()
    expect(chairs.nth(2)).to_contain_text(MARKUP)
    bea.get_by_role("button", name="Move to another device").click()
    handover = bea.get_by_label("Link for your other device").input_value()
    late.goto(handover)
    expect(late.locator(".chair.mine")).to_have_count(2)
    assert "#" not in late.url
    assert fits_the_screen(late)
    late.goto("about:blank")
    late.goto(handover)  # used, but this device holds the seats
    expect(late.locator(".chair.mine")).to_have_count(2)

    chairs.nth(2).get_by_role("button", name="Free the seat").click()
    ann.locator("dialog.confirm [value=yes]").click()
    expect(late.locator(".chair.mine")).to_have_count(1)
    late.get_by_placeholder("Say something").fill(MARKUP)
    late.keyboard.press("Enter")
    expect(ann.get_by_role("log")).to_contain_text(re.compile(f"({MARKUP}.*){{2}}"))
    expect(ann.locator("img, b")).to_have_count(0)
    axe(ann)

    ann.get_by_role("button", name="Replace the link").click()
    expect(ann.get_by_label("Invitation link")).not_to_have_value(link)
    stranger = new_page(allow=("401", "403"))
    for spent, why in ((link, "doesn’t open the game"), (handover, "has been used")):
        stranger.goto("about:blank")
        stranger.goto(spent)
        expect(stranger.get_by_role("alert")).to_contain_text(why)


def test_a_spectator_talks_and_points_and_then_takes_a_seat(server, new_page, axe):
    ann, sam = new_page(), new_page()
    sam.add_init_script(HEAR_NOTICES)
    link = open_lobby(ann, "Ann", DEAL)
    ann.get_by_role("button", name="Start the game").click()
    ann.wait_for_url(re.compile("/game/"))
    join(sam, link, "Sam", seat=-1)
    table = Table(server, ann, sam)
    expect(sam.locator(".request")).to_contain_text("You are watching")
    expect(sam.locator("[data-move], [data-action]")).to_have_count(0)

    sam.get_by_role("button", name="Point at a place").click()
    sam.locator("[data-location=moria]").click()
    expect(ann.get_by_text("Sam points at Moria.")).to_be_visible()
    expect(ann.locator("[data-location=moria]")).to_have_attribute("data-mark", "focus")

    sam.get_by_role("tab", name="Chat").click()
    sam.get_by_placeholder("Say something").fill("Not that way!")
    sam.keyboard.press("Enter")
    chat = ann.get_by_role("tab", name="Chat")
    expect(chat).to_have_attribute("data-unread", "")
    chat.click()
    expect(ann.get_by_role("log", name="Chat")).to_contain_text("Not that way!")
    expect(chat).not_to_have_attribute("data-unread", "")

    ann.goto("about:blank")
    with sam.expect_response("**/chat?*"):
        sam.get_by_placeholder("Say something").fill("Are you there?")
        sam.keyboard.press("Enter")
    ann.goto(sam.url)
    expect(chat).to_have_attribute("data-unread", "")
    chat.click()
    expect(chat).not_to_have_attribute("data-unread", "")
    ann.reload()
    expect(ann.locator(".chat-line")).to_have_count(2)
    expect(chat).not_to_have_attribute("data-unread", "")

    sam.get_by_role("button", name="Table").click()
    sam.get_by_role("button", name="Take the seat").first.click()
    sam.get_by_role("checkbox", name="Play a sound").check()
    sam.get_by_role("checkbox", name="Show a notification").check()
    axe(sam, "dialog[open]")
    sam.keyboard.press("Escape")
    sam.evaluate("notices.length = 0")
    state = table.settle()
    while state["position"]["turn"]["player"] == 0:
        state = table.go_on(state)
    expect(sam).to_have_title(re.compile("Your turn"))
    assert sam.evaluate("notices")[-3:] == ["tone", "tone", "Your turn"]

    sam.close()
    expect(ann.locator(".request")).to_contain_text("Sam is away")
    ann.locator(".request").get_by_role("button", name="Let the computer play").click()
    expect(ann.get_by_text("Sam is away")).to_have_count(0)
