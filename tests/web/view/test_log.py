from fellowship.history import Chronicle, Setup
from fellowship.text import wording
from fellowship.web.view import narrate


def test_each_entry_is_told_with_the_places_of_its_events():
    chronicle = Chronicle.new(Setup(players=2, scenario="first_game", seed=1))
    for text in ("travel legolas lake_town", "set_out"):
        chronicle.play(text)
    chosen, made = narrate(chronicle.entries, wording("en"), ["Ann", ""])
    assert (chosen["opens"], made["opens"]) == (True, False)
    [travelled] = made["events"]
    assert travelled["place"] == "lake_town"
    assert "Legolas" in travelled["text"]
