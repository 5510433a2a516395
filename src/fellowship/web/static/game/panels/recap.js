// The note on the map of what happened unwatched: the latest turn first, as in the log.

import { find, h } from "../../lib/dom.js";
import { iconButton } from "../../lib/forms.js";
import { name, t } from "../../lib/words.js";
import { turns } from "../parts/chronicle.js";
import { unseen } from "../recap.js";
import { sentence } from "./log.js";
import { Panel } from "./panel.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Screen} from "../screen.js" */
/** @import {Happening} from "payloads" */
/** @import {State} from "../types.js" */

const FADE_PX = 16;

/**
 * What matters most, where it needs no scrolling.
 * @param {Happening[]} events
 */
function hopeChange(events) {
  const changes = events.filter((e) => e.kind === "hope_lost" || e.kind === "hope_gained");
  const [first] = changes;
  if (!first) return null;
  const before = first.hope + (first.kind === "hope_lost" ? first.amount : -first.amount);
  return [" · ", h("b", null, `${name("hope")} ${before} → ${changes.at(-1)?.hope}`)];
}

class Recap extends Panel {
  /** @type {(keyof State)[]} */
  watches = ["log", "seen"];
  /** Whether the latest of the turns that are told is still going on. */
  #unfinished = false;

  /** The reader keeps their place; news in the middle of a turn shows what led to its question. */
  redraw() {
    const { textContent: told, scrollTop = 0 } = this.querySelector(".recap-text") ?? {};
    super.redraw();
    const text = this.querySelector(".recap-text");
    if (!text) return;
    if (text.textContent === told) text.scrollTop = scrollTop;
    else if (this.#unfinished) {
      const { bottom } = find("ol", text).getBoundingClientRect();
      text.scrollTop = bottom - text.getBoundingClientRect().bottom + FADE_PX;
    }
  }

  /** @type {(state: State, screen: Screen) => Child} */
  render(state, { store }) {
    const { game } = state;
    const events = unseen(state);
    if (game.outcome || !events.length) return null;
    this.#unfinished = events.at(-1)?.kind !== "turn_began";
    const told = turns([{ events }])
      .map((all, index, { length }) => ({
        number: game.turn - (length - 1 - index),
        lines: all.filter(({ kind, text }) => text && kind !== "turn_began"),
      }))
      .filter(({ lines }) => lines.length)
      .reverse();
    if (!told.length) return null;
    return [
      h("h2", { class: "eyebrow" }, t("page-recap"), hopeChange(events)),
      iconButton("close", t("page-close"), () => store.set({ seen: store.state.game.version })),
      h(
        "div",
        { class: "recap-text", tabindex: 0, role: "group", "aria-label": t("page-recap") },
        told.map(({ number, lines }) => [
          told.length > 1 && h("h3", null, t("page-turn", { number })),
          h("ol", { class: "sentences" }, lines.map(sentence)),
        ]),
      ),
    ];
  }
}

customElements.define("game-recap", Recap);
