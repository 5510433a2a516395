// Hope and threat above the map, and the two decks in its sea.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { percent, spoken, tally } from "../parts/bits.js";
import { Panel } from "./panel.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {State} from "../types.js" */

const LOW_HOPE = 2;

/** @type {(id: string, value: number, spaces: Child, look?: string | false) => HTMLElement} */
const track = (id, value, spaces, look) =>
  h(
    "div",
    { class: ["track", id, look], tabindex: 0, "data-term": `term:${id}`, "data-key": id },
    icon(id),
    h("span", { class: "track-name" }, name(id)),
    h("b", null, value),
    h("span", { class: "spaces", "aria-hidden": true }, spaces),
  );

class Tracks extends Panel {
  /** @type {(keyof State)[]} */
  watches = ["position"];
  /** @type {number | undefined} */
  #hope;

  /** @param {State} state */
  render({ position: { hope, threat }, box }) {
    const before = this.#hope ?? hope;
    this.#hope = hope;
    const stars = Array.from({ length: box.most_hope }, (_, i) =>
      h("i", { class: [i < hope && "full", i < hope !== i < before && "changed"] }),
    );
    const rates = box.threat_rates.map((rate, i) =>
      h("i", { class: [i === threat && "full", i < threat && "past"] }, rate),
    );
    return [
      track("hope", hope, stars, hope <= LOW_HOPE && "low"),
      track("threat", box.threat_rates[threat], rates),
    ];
  }
}

/**
 * The two decks, with what is known of the top of each.
 * @param {State} state
 */
export function decks({ game: { view }, position }) {
  const back = position.shadow_deck?.[0]?.back;
  /** @type {(look: string, count: number, note: string, ...lines: Child[]) => HTMLElement} */
  const deck = (look, count, note, ...lines) =>
    h(
      "div",
      { class: "deck", "data-note": note },
      h("span", { class: ["pile", look] }, h("b", null, count), spoken(note)),
      h("span", { class: "deck-facts" }, ...lines),
    );
  return [
    deck(
      "back-player",
      view.player_cards,
      t("page-player-deck", { count: view.player_cards }),
      view.forecast &&
        h(
          "span",
          {
            class: "tally",
            "data-term": "term:skies_darken",
            "data-note": t("page-darken-chance", { chance: percent(view.forecast.skies_darken) }),
          },
          icon("skies_darken"),
          percent(view.forecast.skies_darken),
        ),
    ),
    deck(
      back ? `back-${back}` : "back-unseen",
      view.shadow_cards,
      t("page-shadow-deck", { count: view.shadow_cards }),
      tally("shadow", view.supply.shadow, t("page-shadow-supply", { count: view.supply.shadow })),
    ),
  ];
}

class Decks extends Panel {
  /** @type {(keyof State)[]} */
  watches = ["game", "position"];

  /** @param {State} state */
  render(state) {
    return decks(state);
  }
}

customElements.define("game-tracks", Tracks);
customElements.define("game-decks", Decks);
