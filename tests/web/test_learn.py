import pytest

from fellowship.text import LANGUAGES
from fellowship.text.search import _index
from tests.web.hosts import Device, refusal


def begin(api, chapter):
    return Device(api, **api.post(f"/api/lessons/{chapter}").raise_for_status().json())


def test_a_lessons_luck_comes_with_the_move_and_goes_with_its_undo(api):
    learner = begin(api, "shadow")
    before = learner.get()
    assert before["lesson"]["moves"] == ["draw"]
    assert not before["manual_chance"]
    after = learner.play("draw").json()
    assert after["version"] == before["version"] + 1
    assert after["lesson"]["beat"] == "advance"
    assert "mirkwood_valor" in after["position"]["players"][0]["hand"]
    assert learner.undo().json()["position"] == before["position"]


def test_a_stray_move_is_refused_and_changes_nothing(api):
    learner = begin(api, "travel")
    before = learner.get()
    assert refusal(learner.play("travel frodo_sam bree")) == (422, "off_script")
    assert learner.get()["position"] == before["position"]


def test_lessons_are_not_among_the_saved_games(api):
    learner, player = begin(api, "travel"), Device.found(api)
    listed = {game["id"] for game in api.get("/api/games").json()}
    assert player.id in listed
    assert learner.id not in listed
    assert player.get()["lesson"] is None


def test_an_unknown_chapter_is_not_found(api):
    assert refusal(api.post("/api/lessons/moria")) == (404, "not_found")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_reference_explains_every_card_of_the_box_as_the_box_words_it(api, language):
    book = api.get(f"/api/reference/{language}").json()
    entries = {entry["id"]: entry for entry in book["entries"]}
    assert set(book["index"].values()) == set(entries)
    assert {entry["section"] for entry in entries.values()} == set(book["sections"])
    for card, face in api.get(f"/api/box/{language}").json()["cards"].items():
        assert card in book["index"]
        if card in entries:
            written = [[each["heading"], each["text"]] for each in entries[card]["paragraphs"]]
            assert written[: len(face["text"])] == face["text"]


def test_the_reference_answers_a_question_and_refuses_an_essay(api):
    def ask(question):
        return api.get("/api/reference/pl/search", params={"q": question})

    best = ask("kto zaczyna?").json()[0]
    assert (best["id"], best["title"]) == ("setup", "Przygotowanie gry")
    assert "Zaczyna" in best["marks"]
    assert refusal(ask("a" * 201)) == (422, "invalid")


def test_the_index_is_not_built_where_it_would_hold_up_the_tables(api):
    _index.cache_clear()
    assert api.get("/api/reference/en/search?q=win").json()
    assert _index.cache_info().currsize == 0


def test_the_computer_takes_no_seat_in_a_lesson(api):
    learner = begin(api, "travel")
    assert refusal(learner.ask("PUT", "/computers/0")) == (422, "off_script")
    assert learner.get()["table"]["computer"] is None
