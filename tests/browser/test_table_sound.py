"""When the game screen sounds, and when it does not."""

from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.scenes import CROWDED
from tests.browser.test_slow import HIDE, slow_pair
from tests.table.tables import FELLOWSHIP, QUIET

WATCH_CONTEXTS = """
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };"""
WATCH_MIXER = """async () => {
  const { prototype } = (await import("/static/sound/mixer.js")).Mixer;
  window.asked = { play: [], playBar: [], chime: [] };
  for (const method in asked) {
    const real = prototype[method];
    prototype[method] = function (...given) {
      asked[method].push(given);
      return real.apply(this, given);
    };
  }
}"""
# After any timer that is already due.
PLAYED = "new Promise((then) => setTimeout(() => then(asked.play.splice(0).map(([n]) => n))))"
LOADED = "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('mixer.js'))"


def until(page, condition):
    page.wait_for_function(f"() => {condition}", polling=20)


def first_click(page):
    page.evaluate(WATCH_MIXER)
    page.click("#tab-log")
    until(page, "asked.playBar.length && contexts[0].state === 'running'")


def test_sound_waits_for_a_click_and_leaves_a_hidden_tab(new_page, server):
    page = new_page(scale=0.25)
    page.add_init_script(WATCH_CONTEXTS)
    player = Player(page, server, CROWDED | {"hope": 2}, stop="always")
    page.keyboard.press("Tab")
    assert page.evaluate(f"[contexts.length, {LOADED}]") == [0, False]

    first_click(page)
    assert page.evaluate("asked.playBar[0][1]") == {"hope": 2 / 8, "threat": 3 / 6}
    player.pass_until(lambda: player.asked == "hand_limit")
    assert page.evaluate(PLAYED) == ["card"], "two are drawn at once"

    page.evaluate(HIDE, True)
    player.do_the_least()
    until(page, "contexts[0].state === 'suspended'")
    page.evaluate(HIDE, False)
    until(page, "contexts[0].state === 'running'")
    assert page.evaluate(PLAYED) == []


def test_of_events_told_at_once_the_gravest_is_heard(page):
    def heard(*kinds, outcome=None):
        events = [{"kind": kind, "outcome": outcome} for kind in kinds]
        cue = "async (events) => (await import('/static/sound/cues.js')).effectFor(events)"
        return page.evaluate(cue, events)

    page.goto("/")
    assert heard("turn_began") is None
    assert heard("card_discarded", "travelled") == "steps"
    assert heard("roll_began", "die_rolled") == "die"
    assert heard("die_rolled", "die_rolled") == "dice"
    assert heard("shadow_moved", "haven_fell", "hope_lost", "eye_moved") == "haven_fell"
    assert heard("hope_lost", "game_ended", outcome="lost") == "defeat"
    assert heard("objective_completed", "game_ended", outcome="won") == "victory"


def test_volumes_and_mute_are_kept_and_typing_mutes_nothing(new_page, server, axe):
    page = new_page(scale=0.25)
    page.add_init_script(WATCH_CONTEXTS)
    page.add_init_script("localStorage['fellowship.sound'] ??= '{damaged'")
    Player(page, server)
    page.click("[data-key=settings]")
    page.get_by_label("Music").press("ArrowLeft")
    page.get_by_label("Effects").press("End")
    page.keyboard.press("s")
    expect(page.get_by_role("checkbox", name="Mute")).to_be_checked()
    axe(page, ".sound-settings")
    until(page, "contexts[0]?.state === 'suspended'")

    page.reload()
    page.click("[data-key=settings]")
    expect(page.get_by_label("Music")).to_have_value("45")
    expect(page.get_by_label("Effects")).to_have_value("100")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Rules and cards", exact=True).click()
    page.locator("dialog [type=search]").press_sequentially("s")
    page.locator(".dialog-close").click()
    assert not page.evaluate(LOADED)
    page.get_by_role("button", name="Turn the sound on").click()
    until(page, "contexts[0]?.state === 'running'")


def test_a_hidden_tab_chimes_if_asked_to_and_what_was_missed_is_retold_in_silence(new_page, server):
    host, guest = slow_pair(server)
    page = new_page(motion=True, owner=False, scale=0.25)
    page.add_init_script(WATCH_CONTEXTS)
    page.add_init_script("localStorage['fellowship.notice.sound'] = true")
    page.add_init_script("localStorage['fellowship.pace'] = 'fast'")
    page.goto(f"/game/{guest.id}#token={guest.token}")
    page.locator(".mute").wait_for()
    first_click(page)
    page.evaluate(HIDE, True)
    host.play(QUIET)
    host.play(FELLOWSHIP)
    until(page, "asked.chime.length === 1 && contexts[0].state === 'running'")
    with page.expect_response("**/seen"):
        page.evaluate(HIDE, False)
    assert page.evaluate(PLAYED) == []
