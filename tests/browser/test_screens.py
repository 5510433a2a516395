"""What shows at once on each size of screen, and what may cover what on the map."""

import pytest

from tests.browser.measuring import OVERLAPS, names_hard_to_read, out_of_sight, too_small_to_tap
from tests.browser.playing import Player
from tests.browser.scenes import CROWDED
from tests.browser.visiting import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, TABLET, TOUCHED

CONTROLS = "[data-actor], [data-action], game-prompt > footer button, game-hand .card, [role=tab]"
COUNTS = "game-hand h2, game-hand .tally, game-decks .pile, game-decks .tally, .track b"
SCREENS = {"laptop": LAPTOP, "tablet": TABLET, "phone": PHONE, "sideways": PHONE_ON_ITS_SIDE}

# The whole party stands in each place in turn, and the Eye looks from every region near it.
EYES_HIDDEN = f"""(characters) => {{
  const board = document.querySelector("game-board");
  const ids = (kind) => [...board.querySelectorAll(`[data-${{kind}}]`)].map((e) => e.dataset[kind]);
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const pairs = ids("location").flatMap((place) => ids("region")
    .filter((eye) => apart(board.rectOf(place), board.rectOf(eye)) < 140)
    .map((eye) => [place, eye]));
  const hidden = pairs.filter(([place, eye]) => {{
    board.show({{
      eye,
      nazgul: {{ [eye]: 2 }},
      characters: Object.fromEntries(characters.map((who) => [who, place])),
      troops: {{ [place]: {{ elven: 1, gondor: 1, dwarven: 1 }} }},
      shadow: {{ [place]: 2 }},
    }});
    const watch = "[data-piece=eye] > g > g, [data-piece=nazgul]";
    const pieces = ".halo, [data-piece]:not([data-piece=eye], [data-piece=nazgul])";
    return ({OVERLAPS})(watch, pieces).length;
  }});
  return [pairs.length, hidden];
}}"""

# From each place, a plan that acts there twice and then takes each road out of it.
HIDDEN_BY_PLANS = f"""({{ locations, paths }}) => {{
  const board = document.querySelector("game-board");
  let tags = 0;
  const hidden = Object.keys(locations).flatMap((from) => {{
    const ends = paths.filter((ends) => ends.includes(from)).flat().filter((to) => to !== from);
    const plan = [from, from, ...ends.slice(0, 3)]
      .map((to, i) => ({{ from, to, step: i + 1, character: "aragorn" }}));
    board.mark({{ plan, warnings: {{ helms_deep: 0.04, minas_tirith: 0.5 }} }});
    tags += board.querySelectorAll(".plan-step").length;
    const kept = ".place-name tspan, [data-piece] .figure, [data-piece=eye] > g > g, .map-tag";
    return ({OVERLAPS})(".map-tag", kept);
  }});
  return [tags, hidden];
}}"""


@pytest.mark.parametrize("lang", ["en", "pl"])
@pytest.mark.parametrize("screen", SCREENS)
def test_every_action_card_and_count_shows_with_no_scrolling(new_page, server, screen, lang):
    size = SCREENS[screen]
    page = new_page(size=size, lang=lang, scale=0.5)
    Player(page, server, CROWDED, names=["Anna Maria Wielkopolska", "Bartek", "Celia", "Dawid"])
    assert out_of_sight(page, f"{CONTROLS}, {COUNTS}") == []
    assert page.locator("game-hand h2").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    assert names_hard_to_read(page) == []
    if size in TOUCHED:
        assert too_small_to_tap(page, CONTROLS) == []
    if size in (LAPTOP, TABLET):
        assert out_of_sight(page, "[data-location], li.objective > button") == []
    else:
        assert out_of_sight(page, '[data-character="aragorn"]') == []
        assert page.locator("game-board").bounding_box()["height"] >= size[1] / 3


def test_a_phone_opens_half_map_and_a_hint_leaves_it_the_actions_either_way_up(new_page, server):
    page = new_page(size=PHONE, lang="pl", scale=0.5)
    Player(page, server, players=2, scenario="first_game")
    board = page.locator("game-board")
    assert board.bounding_box()["height"] > PHONE[1] / 2
    page.tap("[data-key=hint]")
    page.locator(".hint .plan-steps").wait_for()
    for width, height in (PHONE, PHONE_ON_ITS_SIDE):
        page.set_viewport_size({"width": width, "height": height})
        assert out_of_sight(page, "game-prompt .button, .hint button, [role=tab]") == []
        assert board.bounding_box()["height"] >= height / 3


@pytest.mark.parametrize("lang", ["en", "pl"])
def test_every_name_fits_its_card_in_a_hand_that_is_over_the_limit(new_page, server, lang):
    cards = server.api.get("/api/box/en").json()["cards"]
    events = [id for id, card in cards.items() if card["kind"] == "event"]
    regions = {card["region"]: id for id, card in cards.items() if card["kind"] == "region"}
    page = new_page(lang=lang, scale=0.5)
    Player(page, server, CROWDED)
    deal = """async ([hand, lang]) => {
      const { smallCard } = await import("/static/game/parts/cards.js");
      const box = await (await fetch(`/api/box/${lang}`)).json();
      const faces = hand.map((card) => smallCard(card, box));
      document.querySelector("game-hand .cards").replaceChildren(...faces);
    }"""
    page.evaluate(deal, [[*events, *regions.values()], lang])
    for width, height in SCREENS.values():
        page.set_viewport_size({"width": width, "height": height})
        assert names_hard_to_read(page) == []


def test_no_piece_hides_the_eye_or_the_nazgul(page, server):
    Player(page, server, CROWDED)
    tried, hidden = page.evaluate(EYES_HIDDEN, list(CROWDED["characters"]))
    assert tried > 30
    assert hidden == []


@pytest.mark.parametrize("lang", ["en", "pl"])
def test_a_plans_markers_cover_no_name_count_or_other_marker(new_page, server, lang):
    page = new_page(lang=lang, scale=0.5)
    Player(page, server, CROWDED)
    tags, hidden = page.evaluate(HIDDEN_BY_PLANS, server.api.get("/api/box/en").json()["board"])
    assert tags > 100
    assert hidden == []
