import pytest

from fellowship import Game
from fellowship.content.board import LINES, LOCATIONS, REGIONS
from fellowship.text import LANGUAGES, wording
from fellowship.tutorial import CHAPTERS, OffScript

every_chapter = pytest.mark.parametrize("chapter", CHAPTERS.values(), ids=CHAPTERS)


def take(chapter, until="end"):
    """Do as the coach asks. Returns the chronicle and the beats that were met."""
    chronicle, met = chapter.begin(), []
    while (standing := chapter.standing(chronicle.position))["beat"] != until:
        met.append(standing["beat"])
        chronicle.play(standing["moves"][0])
        chapter.deal_luck(chronicle)
    return chronicle, list(dict.fromkeys(met))


@every_chapter
def test_the_script_is_legal_on_the_engine_and_its_luck_could_really_fall(chapter):
    game = Game.from_position(chapter.position, manual_chance=True)
    for beat in chapter.beats:
        assert not game.is_chance, f"{beat.id} must begin with the learner's own move"
        for text in beat.script:
            move = {move.text: move for move in game.moves()}[text]
            assert move.seat is not None or move.probability > 0
            game.play(move)
        # The page goes on by itself where that is the only move.
        assert game.outcome or len(game.moves()) > 1


@every_chapter
def test_a_learner_who_follows_the_coach_meets_every_beat_in_order(chapter):
    chronicle, met = take(chapter)
    assert [*met, "end"] == [beat.id for beat in chapter.beats]
    assert chapter.standing(chronicle.position)["moves"] == []


@every_chapter
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_coach_has_words_and_real_places_for_every_beat(chapter, language):
    words, key = wording(language), f"learn-{chapter.id}"
    assert words.has(key)
    assert words.has(f"{key}.about")
    for beat in chapter.beats:
        assert words.has(f"{key}-{beat.id}")
        assert words.has(f"{key}-{beat.id}.task") == bool(beat.script)
        assert set(beat.show) <= {*LOCATIONS, *REGIONS, *LINES}


@pytest.mark.parametrize(
    ("chapter", "field", "value"),
    [
        ("travel", "characters.merry_pippin", "rivendell"),
        ("symbols", "troops.rivendell.elven", 2),
        ("search", "hope", 5),
        ("search", "nazgul.rhudaur", 1),
        ("battle", "sites.isengard", "haven"),
        ("battle", "hope", 7),
        ("shadow", "sites.the_shire", "stronghold"),
        ("shadow", "hope", 3),
        ("darken", "eye", "rhudaur"),
        ("darken", "troops.lorien.elven", 1),
        ("objectives", "objectives.staff_is_broken", "done"),
        ("objectives", "objectives.blessing_of_the_elves", "done"),
        ("doom", "objectives.destroy_the_ring", "done"),
        ("doom", "hope", 1),
    ],
)
def test_a_chapter_ends_as_the_coach_says(chapter, field, value):
    found = take(CHAPTERS[chapter])[0].position
    for key in field.split("."):
        found = found[key]
    assert found == value


def test_a_stray_move_is_off_the_script():
    chapter = CHAPTERS["travel"]
    chronicle = chapter.begin()
    chronicle.play("travel frodo_sam bree")
    with pytest.raises(OffScript):
        chapter.deal_luck(chronicle)
    assert chapter.standing(chronicle.position)["beat"] == ""


def test_an_undo_never_stops_among_the_dice():
    chapter = CHAPTERS["search"]
    chronicle, _ = take(chapter, until="reroll")
    chronicle.undo()
    chapter.take_back_luck(chronicle)
    assert chapter.standing(chronicle.position)["beat"] == "roll"
