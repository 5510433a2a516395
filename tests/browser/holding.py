"""Stops the telling at a chosen moment, however fast or slow the machine is."""

# No timer fires while the page shows what is held.
_HOLD = """(() => {
  const later = setTimeout;
  window.heldAt = null;
  window.setTimeout = (callback, ms) => later(function fire() {
    if (heldAt && document.querySelector(heldAt)) later(fire, 20);
    else callback();
  }, ms / HURRY);
})()"""

_FREEZE = """(ms) => {
  for (const animation of document.getAnimations()) {
    if (!(animation instanceof CSSAnimation) || animation.playState !== "running") continue;
    animation.pause();
    animation.currentTime = ms;
  }
}"""
_THAW = """() => {
  for (const each of document.getAnimations()) if (each.playState === "paused") each.play();
}"""


class Holder:
    def __init__(self, page, hurry=1):
        """Before the page is opened. Its pauses are `hurry` times shorter."""
        self.page = page
        page.add_init_script(_HOLD.replace("HURRY", str(hurry)))
        page.add_init_script("localStorage.setItem('fellowship.pace', 'normal')")

    def hold_at(self, selector):
        self.page.evaluate(_THAW)
        self.page.evaluate("(selector) => { heldAt = selector; }", selector)

    def run_to(self, selector):
        self.hold_at(selector)
        self.page.wait_for_selector(selector, state="attached")

    def freeze(self, ms):
        """Stop what moves at so far into its movement, for a picture."""
        self.page.evaluate(_FREEZE, ms)
