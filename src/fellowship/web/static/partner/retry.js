// "Find the better turn": another try at a mistake of a game under review.

import { icon } from "../art/icons.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * @param {import("../game/screen.js").Screen} screen
 * @param {import("payloads").RetryShown} retry
 */
export function installRetry(screen, { game, moment, turn }) {
  const banner = h("section", { class: "plan retry" });
  screen.slots.abovePrompt.prepend(banner);
  const href = `/review/${game}#moment=${moment}`;
  const draw = () =>
    fill(
      banner,
      h(
        "header",
        null,
        h("h2", null, t("partner-retry")),
        h("a", { class: "button quiet", href }, icon("chart"), t("review-title")),
      ),
      !screen.store.state.game.checkable && h("p", null, t("partner-retry.task", { turn })),
    );
  screen.store.subscribe(draw, ["game", "box"]);
  draw();
  screen.addPrompt({
    when: (state) => Boolean(state.game.retry?.over),
    render: () => h("p", { class: "soft retry-over" }, t("partner-retry.over")),
  });
}
