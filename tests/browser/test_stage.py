"""The big moments over the map: what they show, what a tap does, and how long they take."""

import random

import pytest
from playwright.sync_api import expect

from fellowship import Game
from tests.browser.holding import Holder
from tests.browser.playing import Player
from tests.browser.scenes import AT_THE_CRACKS, CROWDED, FEAT, SIEGE, STORM
from tests.browser.visiting import PHONE

# The ms that a move may pause for each of its events at the normal pace: what telling it in the
# prompt alone would take.
BUDGET = {
    "card_drawn": 550, "skies_darkened": 1300, "shadow_card_flipped": 800, "line_advanced": 300,
    "line_reinforced": 300, "roll_began": 450, "die_rolled": 260, "roll_ended": 800,
    "hope_lost": 900, "hope_gained": 600, "haven_fell": 700, "threat_rose": 500,
    "objective_completed": 1800,
}  # fmt: skip

PAUSES = """async (moves) => {
  const { continued, opening, pauseAfter } = await import("/static/game/story.js");
  return moves.map((events) => {
    let story = opening("");
    return events.reduce((sum, event, index) => {
      story = continued(story, event, events.slice(index + 1));
      return sum + pauseAfter(event, story);
    }, 0);
  });
}"""

TAKES_CLICKS = """() => [...document.querySelectorAll(".stage, .stage *")]
  .some((each) => each.checkVisibility() && getComputedStyle(each).pointerEvents !== "none")"""


@pytest.fixture
def page(new_page):
    return new_page(scale=0.25)


def random_moves(seed):
    """The events of each move of a game, short of the one that ends it."""
    game, dice = Game.new(players=2, seed=seed), random.Random(seed)
    moves = []
    while not game.outcome:
        moves.append([event.as_dict() for event in game.play(dice.choice(game.moves()))])
    return moves[:-1]


def events_of(position, move):
    return [event.as_dict() for event in Game.from_position(position, seed=1).play(move)]


def budget(events):
    return sum(BUDGET.get(event["kind"], 0) for event in events)


def faces(page):
    return page.locator(".die-name").all_inner_texts()


def test_only_the_last_throw_and_the_ending_take_longer_for_the_stage(page, server):
    Player(page, server, FEAT)
    moves = [move for seed in range(20) for move in random_moves(seed) if budget(move)]
    moves += [events_of(FEAT, "challenge_sauron legolas"), events_of(SIEGE, "flip")]
    assert {event["kind"] for move in moves for event in move} >= set(BUDGET)
    throw = events_of(AT_THE_CRACKS, "destroy_the_ring frodo_sam")
    *pauses, slow = page.evaluate(PAUSES, [*moves, throw])
    assert [move for move, ms in zip(moves, pauses, strict=True) if ms > budget(move)] == []
    assert slow > 3 * budget(throw)


def test_a_tap_on_a_die_rerolls_that_die_at_the_instant_pace_on_a_phone(new_page, server, axe):
    page = new_page(size=PHONE, scale=0.25)
    player = Player(page, server, CROWDED)
    player.action("attack").click()
    player.play("attack aragorn 3")
    assert faces(page) == ["Exchange", "Rout", "Rout"]
    axe(page, ".stage")
    die = page.locator(".thrown-die button").nth(1)
    assert min(die.bounding_box()[side] for side in ("width", "height")) >= 44
    die.press("Enter")
    player.settle()
    assert player.last_move == "reroll aragorn rout"
    expect(player.prompt).to_be_focused()
    player.pass_until(lambda: player.asked == "alter_roll")
    assert faces(page)[::2] == ["Exchange", "Rout"]
    player.pass_until(lambda: player.asked == "actions")
    expect(page.locator(".thrown")).to_be_hidden()


def test_a_die_with_two_ways_asks_which_and_the_ending_gives_way_to_a_click(page, server):
    holder = Holder(page, hurry=50)
    player = Player(page, server, AT_THE_CRACKS)
    player.action("destroy_the_ring").click()
    player.play("destroy_the_ring frodo_sam")
    expect(page.locator(".thrown-title")).to_have_text("The last throw")
    weary, menu = page.get_by_label("Alter the die: Weary"), page.locator(".die-menu")
    weary.press("Enter")
    expect(menu.get_by_role("button")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    weary.click()
    menu.get_by_role("button", name="cancel").press("Enter")
    player.settle()
    assert player.last_move == "sams_aid frodo_sam weary"
    assert faces(page) == ["Slip By", "Slip By", "Recall", "Exposed"]

    holder.hold_at(".curtain:not(.lifting)")
    page.keyboard.press("e")
    curtain = page.locator(".curtain")
    expect(curtain).to_contain_text("The Ring is destroyed")
    assert curtain.bounding_box() == {"x": 0, "y": 0} | page.viewport_size
    curtain.click()
    expect(page.locator(".ending")).to_be_visible()
    expect(curtain).to_have_count(0)


def test_the_shadows_moments_take_no_click_and_escape_ends_them(page, server):
    holder = Holder(page, hurry=50)
    player = Player(page, server, SIEGE, "always")
    holder.hold_at(".turned")
    player.move("flip").click()
    expect(page.locator(".turned .applies")).to_contain_text("Advance")
    holder.run_to(".thrown-die:last-child .cube")
    assert len(faces(page)) == 3
    assert not page.evaluate(TAKES_CLICKS)
    holder.run_to(".herald")
    expect(page.locator(".herald")).to_have_text("A haven fallsHelm's Deep")
    assert not page.evaluate(TAKES_CLICKS)
    page.keyboard.press("Escape")
    player.settle()
    expect(page.locator(".herald, .turned, .sky.overcast")).to_have_count(0)

    player = Player(page, server, STORM, "always")
    holder.hold_at(".herald")
    player.move("draw").click()
    expect(page.locator(".herald")).to_contain_text("Skies Darken")
    expect(page.locator(".sky[data-mood=storm]")).to_be_visible()
    holder.hold_at(None)
    player.settle()
    expect(page.locator(".herald, .sky.overcast")).to_have_count(0)
