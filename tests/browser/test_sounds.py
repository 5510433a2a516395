"""Each sound by itself, rendered offline at full volume."""

import pytest

from tests.browser.hearing import render
from tests.browser.visiting import Visitor

START = 0.3
SMALL, LARGE = (-37, -24), (-26, -15)
# The seconds that it lasts, give or take a fifth, and the range of its loudness in dB.
EFFECTS = {
    "card": (0.17, SMALL),
    "piece": (0.1, SMALL),
    "steps": (0.45, SMALL),
    "march": (0.5, SMALL),
    "wings": (0.65, SMALL),
    "shadow_card": (0.5, SMALL),
    "shake": (0.35, SMALL),
    "die": (0.25, SMALL),
    "dice": (0.5, SMALL),
    "eye": (1.6, LARGE),
    "hope_gained": (1.5, LARGE),
    "hope_lost": (1.7, LARGE),
    "skies_darken": (2.4, LARGE),
    "capture": (1.5, LARGE),
    "haven_fell": (2.7, LARGE),
    "objective": (2.1, LARGE),
    "defeat": (5, LARGE),
    "victory": (5, LARGE),
}
NAMES = "async () => Object.keys((await import('/static/sound/effects.js')).EFFECTS)"


@pytest.fixture(scope="module")
def studio(browser, shared_server):
    visitor = Visitor(browser, shared_server, scale=0.25)
    visitor.page.goto("/")
    yield visitor.page
    assert not visitor.leave()


def effect(page, name, **levels):
    return render(page, [("play", name, START)], int(EFFECTS[name][0] * 1.2 + 2), **levels)


def bed(page, hope, threat, **levels):
    bar = ("playBar", 0, {"hope": hope, "threat": threat}, START)
    return render(page, [bar], 10, **levels)


def test_every_effect_is_measured(studio):
    assert studio.evaluate(NAMES) == list(EFFECTS)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_has_its_length_and_level(studio, name):
    seconds, (softest, loudest) = EFFECTS[name]
    heard = effect(studio, name)
    assert heard.length == pytest.approx(seconds, rel=0.2)
    assert softest < heard.loudness < loudest
    assert heard.peak < -7
    assert heard.band(300).loudness > heard.loudness - 9, "a phone's speaker has no bass"


@pytest.mark.parametrize("name", ["hope_gained", "hope_lost", "capture", "objective"])
def test_notes_begin_and_end_without_a_click(studio, name):
    """A click has every frequency, and these notes have none so high."""
    assert effect(studio, name).band(9000).peak < -70


@pytest.mark.parametrize(
    ("name", "chord"),
    [("hope_gained", "D F# A"), ("objective", "D F# A"), ("hope_lost", "D F A")],
)
def test_good_news_is_major_and_bad_news_minor(studio, name, chord):
    shares = [effect(studio, name).notes()[note] for note in chord.split()]
    assert min(shares) > 0.1
    assert sum(shares) > 0.9


def test_the_chime_sounds_whatever_the_volumes(studio):
    heard = render(studio, [("chime", START)], 3, effects=0, music=0)
    assert heard.length == pytest.approx(1.4, rel=0.2)
    assert LARGE[0] < heard.loudness < LARGE[1]


def test_the_bed_is_quiet_and_follows_hope_and_the_threat(studio):
    hopeful, hopeless, hunted = bed(studio, 1, 0), bed(studio, 1 / 8, 0), bed(studio, 1, 1)
    for heard in (hopeful, hopeless, hunted):
        assert heard.length == pytest.approx(9.5, abs=0.3)
        assert -36 < heard.loudness < -25
    assert hopeful.notes()["F#"] > 10 * hopeful.notes()["F"]
    assert hopeless.notes()["F"] > 10 * hopeless.notes()["F#"]
    assert hopeful.band(500).loudness > hopeless.band(500).loudness + 4
    assert hunted.band(0, 100).loudness > hopeful.band(0, 100).loudness + 15


def test_each_volume_governs_its_own_sounds(studio):
    full = effect(studio, "steps", music=0)
    assert effect(studio, "steps", effects=50).peak == pytest.approx(full.peak - 12, abs=0.1)
    assert not effect(studio, "hope_lost", effects=0).samples.any()
    assert not bed(studio, 1, 1, music=0).samples.any()


def test_a_flood_of_effects_is_thinned_and_never_clips(studio):
    flood = [("play", name, START + i * 0.02) for i, name in enumerate(EFFECTS)]
    heard = render(studio, [("playBar", 0, {"hope": 0.1, "threat": 1}, 0), *flood], 4)
    sounded = [name for name, sounds in zip(EFFECTS, heard.answers[1:], strict=True) if sounds]
    assert sounded == ["card", "die", "hope_gained", "skies_darken", "defeat"]
    assert heard.peak < -3


def test_at_the_instant_pace_an_effect_is_heard_out_before_its_like(studio):
    def sounded(rushed):
        calls = [("play", "hope_lost", START + i * 0.5, rushed) for i in range(5)]
        return render(studio, calls, 1).answers

    assert sounded(rushed=False) == [True] * 5
    assert sounded(rushed=True) == [True, False, False, False, True]
