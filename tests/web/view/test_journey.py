import random

import pytest

from fellowship import Game, insight, odds
from fellowship.insight import Wishes, routes
from fellowship.web.view import journey
from tests.random_play.rich import rich_position


def company(hand=(), tokens=None, characters=("frodo_sam", "legolas"), **keys):
    players = [
        {"characters": list(characters), "hand": list(hand), "tokens": tokens or {}},
        {"characters": ["gimli", "eowyn"]},
    ]
    return Game.from_position(
        {"eye": "mordor", "nazgul": {"mordor": 9}, "players": players} | keys, 1
    )


def make(game, plan):
    for text in plan["moves"]:
        game.play(text)
    return game.position()


WATCHED = {"nazgul": {"eriador": 2, "mordor": 7}}


def test_a_step_with_nothing_to_choose_is_plain():
    plan = journey(company(), "legolas", "lake_town", Wishes())
    assert plan["plain"]
    assert plan["moves"] == ["travel legolas lake_town"]


def test_stealth_is_not_spent_where_no_die_would_be_rolled():
    plan = journey(company(tokens={"stealth": 1}), "frodo_sam", "bree", Wishes())
    assert plan["plain"]
    assert plan["moves"] == ["travel frodo_sam bree", "risk_search"]


def test_a_search_can_be_bought_off_or_faced_and_shows_its_odds_either_way():
    game = company(tokens={"stealth": 1}, **WATCHED)
    hidden = journey(game, "frodo_sam", "bree", Wishes())
    faced = journey(game, "frodo_sam", "bree", Wishes(risked=["bree"]))
    assert (hidden["moves"][-1], hidden["spent"]) == ("sneak", ["stealth"])
    assert (faced["moves"][-1], faced["spent"]) == ("risk_search", [])
    exact = odds.search(game, "bree").spread("hope_lost")
    assert (
        dict(hidden["legs"][0]["odds"]["hope"]) == dict(faced["legs"][0]["odds"]["hope"]) == exact
    )


def test_a_far_journey_halts_at_its_first_dice():
    plan = journey(company(tokens={"stealth": 1}, **WATCHED), "frodo_sam", "rivendell", Wishes())
    assert [(leg["to"], leg["sneaks"]) for leg in plan["legs"]] == [
        ("bree", True),
        ("weather_hills", False),
    ]


def test_the_party_stays_together_all_the_way():
    game = company(characters=("legolas", "frodo_sam"), troops={"woodland_realm": {"elven": 3}})
    plan = journey(game, "legolas", "iron_hills", Wishes(troops={"elven": 2}))
    assert plan["troops"] == {"elven": 3}
    assert make(game, plan)["troops"] == {
        "woodland_realm": {"elven": 1},
        "iron_hills": {"elven": 2},
    }


def test_the_player_picks_what_pays():
    game = company(["rohan_stealth"], {"stealth": 1}, **WATCHED)
    plan = journey(game, "frodo_sam", "bree", Wishes(spend=["spend_card rohan_stealth"]))
    assert [option["id"] for option in plan["payments"][0]["options"]] == [
        "stealth",
        "rohan_stealth",
    ]
    assert make(game, plan)["players"][0]["tokens"] == {"stealth": 1}


def test_a_longer_way_is_offered_when_it_saves_a_toll():
    game = company(tokens={"stealth": 1}, characters=("eomer", "frodo_sam"))
    game = Game.from_position(game.position() | {"characters": {"eomer": "isengard"}})
    ways = routes(game, "eomer")["fangorn_forest"]
    assert [(len(way.moves), way.toll) for way in ways] == [(1, ("stealth",)), (3, ())]


def test_shadowfax_carries_gandalf_only_when_he_goes_alone():
    game = company(characters=("gandalf", "frodo_sam"), troops={"tharbad": {"elven": 1}})
    alone = journey(game, "gandalf", "weather_hills", Wishes())
    leading = journey(game, "gandalf", "weather_hills", Wishes(troops={"elven": 1}))
    assert alone["moves"] == ["shadowfax gandalf weather_hills"]
    assert len(leading["legs"]) == 2


@pytest.mark.parametrize(("who", "to"), [("legolas", "umbar"), ("gimli", "iron_hills"), ("x", "y")])
def test_a_journey_that_cannot_be_made_is_refused(who, to):
    with pytest.raises(ValueError, match="cannot reach"):
        journey(company(), who, to, Wishes())


@pytest.mark.parametrize("seed", range(20))
def test_every_plan_can_be_played_whatever_is_wished(seed):
    rng, game = random.Random(seed), Game.from_position(rich_position(seed), seed)
    for who in insight.allowances(game):
        for place in routes(game, who):
            wishes = Wishes(
                route=rng.randrange(4),
                companions=rng.sample(sorted(game.position()["characters"]), rng.randrange(3)),
                troops={"gondor": rng.randrange(3)},
                risked=rng.choice([[], [place]]),
            )
            plan, played = journey(game, who, place, wishes), game.copy()
            events = [event for text in plan["moves"] for event in played.play(text)]
            arrivals = [event.destination for event in events if event.kind == "travelled"]
            assert arrivals[: len(plan["legs"])] == [leg["to"] for leg in plan["legs"]]
