"""What the game screen says is so: whose a card is, what a solo card does, what the shadow did."""

from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.scenes import CROWDED
from tests.browser.visiting import SlowLine, new_game


def test_the_summary_has_all_of_the_shadows_turn_through_prompts_and_a_reload(page, server, axe):
    player = Player(page, server, CROWDED | {"hope": 8}, stop="always", seed=15)
    lines = page.locator("game-recap li")
    player.pass_until(lambda: player.asked == "alter_roll")
    expect(lines.last).to_be_in_viewport()
    player.pass_until(lambda: player.state["turn"] == 2)
    events = [event for entry in player.told["log"]["entries"] for event in entry["events"]]
    assert {"nazgul_moved", "troops_lost"} <= {event["kind"] for event in events}
    told = [event["text"] for event in events if event["text"] and event["kind"] != "turn_began"]
    expect(lines).to_have_text(told)
    expect(page.locator("game-recap h2")).to_contain_text("Hope 8 → 5")
    axe(page, "game-recap")
    page.reload()
    expect(lines).to_have_text(told)
    player.action("tom_bombadil").click()
    expect(lines).to_have_count(0)


def test_another_players_event_names_its_owner(page, server):
    player = Player(page, server, CROWDED, names=["Ann", "Bo", "Cy", "Di"])
    expect(player.action("tom_bombadil")).to_have_text("Tom Bombadil Bo")
    expect(player.action("eagles")).to_have_text("Eagles")


def test_a_solo_game_never_speaks_of_fellowship(page, server):
    player = Player(page, server, players=1, scenario="first_game")
    expect(player.action("fellowship")).to_have_count(0)
    page.locator("game-hand .card.region").first.click()
    expect(player.dialog).to_contain_text("or Prepare with it in")
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(player.dialog).to_contain_text("1 with Frodo")
    expect(player.dialog).not_to_contain_text("Fellowship")


def test_a_real_table_never_shows_the_prompt_that_its_own_replaces(page, server):
    game = new_game(server, CROWDED, manual_chance=True)
    line = SlowLine(page, "**/companion/index.js")
    page.goto("/game/{id}#token={token}".format(**game), wait_until="commit")
    line.wait()
    assert page.locator(".table").is_hidden()
    line.deliver()
    expect(page.locator("game-prompt")).to_be_visible()
