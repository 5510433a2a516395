// The game so far, in sentences: the latest turn first. Pointing at one lights up its place.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { turns } from "../parts/chronicle.js";
import { Panel } from "./panel.js";

/** @import {Happening} from "payloads" */
/** @import {State} from "../types.js" */

/** The turns that are open unasked. An older one is written out only when it is opened. */
const RECENT = 2;

/** @type {Record<string, string>} */
const TONES = {
  hope_lost: "ill",
  haven_fell: "ill",
  skies_darkened: "ill",
  hope_gained: "well",
  captured: "well",
  objective_completed: "well",
  shadow_card_flipped: "card-turned",
};

/** @param {Happening} event */
export const sentence = (event) =>
  h(
    "li",
    {
      class: TONES[event.kind],
      "data-places": event.place,
      "data-line": "line" in event ? event.line : null,
      "data-term": "card" in event ? `card:${event.card}` : null,
    },
    event.text,
  );

export class Log extends Panel {
  /** @type {(keyof State)[]} */
  watches = ["log"];
  /** @type {Map<number, boolean>} The turns that the reader has opened or shut. */
  #opened = new Map();

  /** @param {State} state */
  render({ log }) {
    const all = turns(log);
    return all
      .map((events, index) => this.#turn(events, index, index >= all.length - RECENT))
      .reverse();
  }

  /** @type {(events: Happening[], index: number, recent: boolean) => HTMLElement} */
  #turn(events, index, recent) {
    const open = this.#opened.get(index) ?? recent;
    const told = events.filter(({ kind, text }) => text && kind !== "turn_began");
    /** @param {Event} event */
    const onclick = (event) => {
      event.preventDefault();
      this.#opened.set(index, !open);
      this.redraw();
    };
    return h(
      "details",
      { open },
      h(
        "summary",
        { onclick, "data-key": index },
        h("b", null, t("page-turn", { number: index + 1 })),
        index > 0 && h("span", { class: "soft" }, events[0].text),
      ),
      open && h("ol", { class: "sentences" }, told.map(sentence)),
    );
  }
}

customElements.define("game-log", Log);
