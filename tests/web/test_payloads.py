"""What real games send is just what the types say, from which the page's types are generated."""

import json
import random

import pytest
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from fellowship import Game, insight
from fellowship.engine.moves import VERBS
from fellowship.engine.steps import STEPS
from fellowship.position.pending import hints
from fellowship.text import LANGUAGES, wording
from fellowship.web.routes import ROUTERS
from fellowship.web.routes.socket import Message
from fellowship.web.view import View, describe
from fellowship.web.view.log import Happening
from fellowship.web.view.moment import PromptFields
from fellowship.web.view.offers import Fields
from tests.random_play.harness import pick
from tests.random_play.rich import rich_position
from tests.table.tables import position
from tests.web.hosts import PATIENCE, Device, client_at, online_pair
from tests.web.view.decisions import waiting_games

ROUTES = [route for router in ROUTERS for route in router.routes if isinstance(route, APIRoute)]


def exactly(adapter, sent):
    """Raises if anything is missing or of another type, and fails if anything is undeclared."""
    read = adapter.validate_json(sent, strict=True)
    assert adapter.dump_python(read, mode="json", exclude_unset=True) == json.loads(sent)


@pytest.fixture(scope="module")
def checked(api):
    """A client that holds every answer to its route's type."""
    adapters = {}

    def check(response):
        request = response.raise_for_status().request
        route = next(
            each
            for each in ROUTES
            if request.method in each.methods and each.path_regex.match(request.url.path)
        )
        if route.name not in adapters:
            adapters[route.name] = TypeAdapter(route.response_model)
        if response.read():
            exactly(adapters[route.name], response.content)

    with client_at(api.base_url, api.headers) as client:
        client.event_hooks["response"] = [check]
        yield client


def play_on(device, rng, moves):
    state = device.get(lang="en")
    for _ in range(moves):
        if state["outcome"]:
            break
        move, version = rng.choice(state["moves"])["text"], state["version"]
        state = device.play(move, version, lang="pl", since=version).json()
    return state


def test_a_missing_a_mistyped_and_an_undeclared_field_are_all_noticed():
    adapter, sound = TypeAdapter(insight.Position), Game.new(2, seed=1).position()
    exactly(adapter, to_json(sound))
    for unsound in ({"hope": 6}, sound | {"hope": "6"}):
        with pytest.raises(ValidationError):
            exactly(adapter, to_json(unsound))
    with pytest.raises(AssertionError):
        exactly(adapter, to_json(sound | {"turn": sound["turn"] | {"mood": 1}}))


@pytest.mark.parametrize("setup", [{"players": 1}, {"players": 3, "manual_chance": True}])
def test_a_whole_game_and_its_review(checked, setup):
    device = Device.found(checked, seed=3, **setup)
    assert play_on(device, random.Random(3), 2000)["outcome"]
    assert device.get("/review")["turns"]
    assert device.get("/review/moments/30")["moves"]
    verdicts = [device.get("/review/verdict", version=45) for _ in range(3)]
    assert any(swing["choice"] for swing in verdicts[-1]["swings"])
    assert device.get("/summary") in checked.get("/api/games").json()


def test_the_view_at_every_kind_of_decision():
    adapter = TypeAdapter(View)
    for game in waiting_games().values():
        exactly(adapter, to_json(describe(game, wording("en"), ["Ann"] * 5)))


def test_the_positions_and_events_of_games_rich_in_cards():
    positions, events = TypeAdapter(insight.Position), TypeAdapter(Happening)
    for seed in range(20):
        game, rng = Game.from_position(rich_position(seed), seed), random.Random(seed)
        while not game.outcome:
            for event in game.play(pick(game, rng)):
                exactly(events, to_json(event.as_dict() | {"text": None, "place": None}))
            exactly(positions, to_json(game.position()))


def test_the_fields_that_the_page_reads_of_a_move_or_a_prompt_exist():
    assert set(PromptFields.__annotations__) <= {n for s in STEPS.values() for n in hints(s)}
    assert set(Fields.__annotations__) <= {name for names in VERBS.values() for name in names}


def test_a_hint_a_journey_and_the_computers_plan(checked):
    device = Device.found(checked, position=position(), seed=1)
    assert device.get("/hint")["plans"]
    assert device.ask("POST", "/check", {"version": 0, "then": ["end_actions"]}).json()["best"]
    wish = {"character": "frodo_sam", "destination": "bree"}
    assert device.ask("POST", "/journey", wish).json()["legs"]
    messages = TypeAdapter(Message)
    with device.screen() as socket:
        device.ask("PUT", "/computers/0")
        plan = None
        while not plan:
            exactly(messages, sent := socket.recv(PATIENCE))
            plan = (json.loads(sent).get("table", {}).get("computer") or {}).get("plan")
    device.ask("DELETE")


def test_the_lobby_and_every_message_of_the_socket(checked):
    host, guest = online_pair(checked)
    assert host.link().get("/lobby")["table"]["members"]
    messages, journey = TypeAdapter(Message), ["travel frodo_sam bree", "bring merry_pippin"]
    with guest.screen(lang="en") as socket:
        exactly(messages, socket.recv(PATIENCE))
        host.ask("POST", "/chat", {"text": "Onward"})
        host.ask("POST", "/point", {"location": "moria"})
        request = host.play(journey).json()["table"]["request"]
        guest.ask("POST", f"/requests/{request['id']}/answer", {"agree": False})
        host.play(journey)
        host.play(journey[0])
        socket.send(json.dumps({"type": "ping"}))
        kinds = set()
        while "pong" not in kinds:
            exactly(messages, sent := socket.recv(PATIENCE))
            kinds.add(json.loads(sent)["type"])
    assert kinds == {"state", "chat", "point", "refused", "lapsed", "pong"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_words_the_box_and_the_reference(checked, lang):
    for part in ("words", "box", "reference"):
        assert checked.get(f"/api/{part}/{lang}").json()
    assert checked.get(f"/api/reference/{lang}/search", params={"q": "Gollum"}).json()


def test_setting_up_and_learning(checked):
    for path in ("health", "server", "setup", "companion/bounds"):
        assert checked.get(f"/api/{path}").json()
    choices = {"players": 2, "difficulty": "standard"}
    for path in ("setup/preview", "setup/hardness", "companion/opening"):
        assert checked.post(f"/api/{path}", json=choices).json()
    chapter = checked.get("/api/lessons").json()[0]
    assert Device(checked, **checked.post(f"/api/lessons/{chapter}").json()).get()["lesson"]


def test_a_puzzle(checked):
    puzzle = checked.get("/api/puzzles").json()[0]["id"]
    solver = Device(checked, **checked.post(f"/api/puzzles/{puzzle}").json())
    assert solver.get()["puzzle"]
    assert solver.ask("GET", "/solution").json()["steps"]


def test_how_to_win(checked):
    assert checked.get("/api/how-to-win").json()["setups"]
