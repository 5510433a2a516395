import re

import pytest
from playwright.sync_api import expect

from fellowship.history import encode_save
from fellowship.review.turns import Turn
from fellowship.review.verdict import Reading, swings
from tests.browser.visiting import PHONE, fits_the_screen, state_of
from tests.review.games import short_game

JUDGING_MS = 120_000
PLAN = "game-board .plan-step"


@pytest.fixture(scope="module")
def chronicle():
    return short_game()


@pytest.fixture(scope="module")
def game(shared_server, chronicle):
    return shared_server.api.post("/api/imports", content=encode_save(chronicle)).json()


def judged(page):
    expect(page.locator(".turning-point")).to_have_count(3, timeout=JUDGING_MS)


def moment_of(page):
    page.locator(".table[aria-busy=false]").wait_for()
    return int(page.locator(".transport input").input_value())


def started(page):
    """The game to whose screen the page has been led."""
    page.wait_for_url(re.compile(r"/game/\w+$"), wait_until="commit")
    id = page.url.rpartition("/")[2]
    return {"id": id, "token": page.evaluate(f"localStorage['fellowship.token.{id}']")}


def test_a_finished_game_is_reviewed_and_branched(page, server, game, chronicle, axe):
    before = state_of(server, game)
    page.goto("/game/{id}#token={token}".format(**game))
    page.get_by_role("link", name="Review").click()
    judged(page)

    page.keyboard.press("End")
    assert moment_of(page) == len(chronicle.entries)
    expect(page.locator(".track.hope b")).to_have_text("0")
    expect(page.get_by_role("button", name="Play on from here")).to_be_disabled()
    page.locator(".plot").click(position={"x": 2, "y": 40})
    assert moment_of(page) == 0
    expect(page.locator(".track.hope b")).to_have_text(str(chronicle.position_at(0)["hope"]))

    page.locator(".turning-point > button").first.click()
    expect(page.locator(".moves").first).to_contain_text("What the planner would play")
    expect(page.locator(PLAN).first).to_be_attached()
    axe(page)
    page.locator(".turning-point [data-key=played]").click()
    expect(page.locator(PLAN)).to_have_count(0)  # these players stood still
    page.get_by_role("button", name="How is it estimated?").click()
    expect(page.get_by_role("dialog")).to_contain_text("It is the planner’s chance, not yours")
    page.keyboard.press("Escape")

    heading, events = page.locator(".happened h2"), page.locator(".happened li")
    for key in ("Home", "PageDown"):
        page.keyboard.press(key)
    expect(heading).to_contain_text("Turn 2")
    expect(events).to_have_text([re.compile("turn begins")])
    second = heading.inner_text().partition("·")[2]
    page.keyboard.press("ArrowLeft")
    expect(heading).to_contain_text("Turn 1")
    expect(heading).not_to_contain_text(second)
    expect(events.first).to_be_visible()
    expect(events.filter(has_text="turn begins")).to_have_count(0)
    for key in ("PageDown", "ArrowRight"):
        page.keyboard.press(key)
    moment = moment_of(page)
    expect(page.locator(".happened h2")).to_contain_text("Turn 2")
    page.get_by_role("button", name="Play on from here").click()
    branch = state_of(server, started(page))
    assert branch["id"] != game["id"]
    assert branch["position"] == chronicle.position_at(moment)
    after = state_of(server, game)
    assert (after["version"], after["position"]) == (before["version"], before["position"])


def test_a_turning_points_figures_add_up_and_noise_is_neither_blamed_nor_praised(page, game):
    turns = [Turn(number, 0, 0) for number in (1, 2, 3)]
    marks = [(0.83, -0.005), (0.824, -0.174), (0.906, 0), (0.916, 0)]
    told = swings(turns, [Reading(chance, decisions, True) for chance, decisions in marks])
    told = [swing | {"choice": None, "mistakes": []} for swing in told]
    verdict = {"done": True, "swings": told, "turning_points": [0, 1, 2]}
    page.route("**/review/verdict*", lambda route: route.fulfill(json=verdict))
    page.goto("/game/{id}#token={token}".format(**game))
    page.get_by_role("link", name="Review").click()
    headlines = page.locator(".turning-point > button strong")
    expect(headlines).to_have_text(["A quiet turn", "Good luck", "A quiet turn"])
    figures = "82% → 91%.*[+]9 points.*Decisions.*−17.*Dice and cards.*[+]26"
    expect(page.locator(".turning-point").nth(1)).to_contain_text(re.compile(figures))
    expect(page.locator(".review-chart .causes")).to_have_text("DecisionsDice and cards")


def test_on_a_phone_it_is_reached_from_the_saves_and_shares_its_deal(
    new_page, server, game, chronicle, axe
):
    server.api.patch(f"/api/games/{game['id']}", json={"title": "<b>Ours"})
    page = new_page(size=PHONE, lang="pl")
    page.goto("/")
    page.locator("[data-key=home-saves]").tap()
    page.locator(".save", has_text="<b>Ours").get_by_role("button", name="Analiza").tap()
    judged(page)
    page.get_by_role("button", name="Turę dalej").tap()
    expect(page.locator(".happened h2")).to_contain_text("Tura 2")
    assert fits_the_screen(page)
    axe(page)

    page.get_by_role("button", name="Udostępnij").tap()
    page.goto(page.locator(".link-field input").input_value())
    page.get_by_role("button", name="W drogę").tap()
    assert state_of(server, started(page))["position"] == chronicle.position_at(0)


def test_a_turn_is_headed_by_whoever_played_it(page, server, chronicle):
    handed_on = chronicle.copy()
    handed_on.names, handed_on.former_names = ["Cy", "Di"], [(1, ["Ann", "Bea"])]
    game = server.api.post("/api/imports", content=encode_save(handed_on)).json()
    page.goto("/review/{id}#token={token}".format(**game))
    slider, heading = page.locator(".transport input"), page.locator(".happened h2")
    slider.fill("1")
    expect(heading).to_contain_text(re.compile("Ann|Bea"))
    slider.fill("2")
    expect(heading).to_contain_text(re.compile("Cy|Di"))
