"""Where things lie on the screen. Each question answers with the things that are at fault."""

_OUT_OF_SIGHT = """(elements) => elements.filter((element) => {
  const box = element.getBoundingClientRect();
  const within = (frame) => box.left >= frame.left - 1 && box.right <= frame.right + 1
    && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
  if (box.width < 2 || !within(new DOMRect(0, 0, innerWidth, innerHeight))) return true;
  for (let frame = element.parentElement; frame; frame = frame.parentElement) {
    const { overflow, display, position } = getComputedStyle(frame);
    const clips = overflow !== "visible" && display !== "contents";
    if (clips && !within(frame.getBoundingClientRect())) return true;
    if (position === "fixed") break;
  }
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return element instanceof HTMLElement && !element.contains(onTop) && !onTop.contains(element);
}).map((element) => element.ariaLabel ?? element.textContent)"""

_TOO_SMALL = """(elements, least) => elements.filter((element) => {
  const { width, height } = element.getBoundingClientRect();
  return Math.min(width, height) < least - 0.5;
}).map((element) => element.textContent)"""

_HARD_TO_READ = """(names) => names.filter((name) => {
  const words = document.createRange();
  words.selectNodeContents(name);
  const [text, card] = [words, name.closest(".card")].map((each) => each.getBoundingClientRect());
  const { writingMode, rotate, fontSize } = getComputedStyle(name);
  return writingMode !== "horizontal-tb" || rotate !== "none" || parseFloat(fontSize) < 11
    || text.left < card.left || text.right > card.right
    || text.top < card.top || text.bottom > card.bottom;
}).map((name) => name.textContent)"""

# Boxes are larger than the round things in them, so they may graze.
OVERLAPS = """(these, those) => {
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .map((element) => [element, element.getBoundingClientRect()]);
  const GRAZE = 3;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > GRAZE
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > GRAZE;
  const named = (element) => element.closest("[aria-label]:not(game-board)")?.ariaLabel
    ?? element.textContent;
  const others = boxes(those);
  return boxes(these).flatMap(([one, a]) => others
    .filter(([other, b]) => one !== other && meet(a, b))
    .map(([other]) => `${named(one)} / ${named(other)}`));
}"""


def _ask(page, selector, question, *more):
    found = page.locator(selector)
    assert found.count(), f"nothing matches {selector}"
    return found.evaluate_all(question, *more)


def out_of_sight(page, selector):
    """What is hidden, covered, cut off, or to be reached only by scrolling."""
    return _ask(page, selector, _OUT_OF_SIGHT)


def too_small_to_tap(page, selector):
    return _ask(page, selector, _TOO_SMALL, 44)


def names_hard_to_read(page):
    """Names on cards that are turned, tiny, or larger than their card."""
    return _ask(page, ".card-name", _HARD_TO_READ)
