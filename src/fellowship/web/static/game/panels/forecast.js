// What the shadow may do next, from what everybody at the table knows.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { percent } from "../parts/bits.js";
import { aboutCard, cardTag } from "../parts/cards.js";
import { havenWarning } from "../parts/explanations.js";
import { oddsTable } from "../parts/odds.js";
import { Panel } from "./panel.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Box, Forecast as Figures} from "payloads" */
/** @import {State} from "../types.js" */

/** @type {(title: string, ...body: Child[]) => HTMLElement} */
export const section = (title, ...body) =>
  h("section", null, h("h3", { class: "eyebrow" }, title), ...body);

/** @param {Figures["havens"]} havens */
function havenList(havens) {
  const gravest = Object.entries(havens).sort(
    ([, a], [, b]) => b.next_card - a.next_card || +a.needs_darkening - +b.needs_darkening,
  );
  if (!gravest.length) return h("p", { class: "soft" }, t("page-havens-safe"));
  const rows = gravest.map(([id, threat]) =>
    h(
      "li",
      { class: threat.next_card > 0 && "grave", "data-places": id },
      h("b", null, name(id)),
      h("span", null, havenWarning(threat)),
    ),
  );
  return h("ul", { class: "havens" }, rows);
}

/** @type {(cards: Figures["next_cards"], box: Box) => HTMLElement} */
function cardTable(cards, box) {
  const heads = [t("page-card-shadow"), name("advance"), name("reinforce")];
  const rows = cards.map(({ card, chance, advance, reinforce }) =>
    h(
      "tr",
      aboutCard(card, box),
      h("th", { scope: "row" }, box.cards[card].title),
      box.cards[card].line
        ? [advance, reinforce].map((half) => h("td", null, half ? percent(half) : "–"))
        : h("td", { colspan: 2 }, percent(chance)),
    ),
  );
  const head = h(
    "tr",
    null,
    heads.map((text) => h("th", { scope: "col" }, text)),
  );
  return h("table", { class: "coming" }, h("thead", null, head), h("tbody", null, rows));
}

export class Forecast extends Panel {
  /** @param {State} state */
  render({ game: { view, position }, box }) {
    const { forecast } = view;
    if (!forecast) return h("p", { class: "soft" }, t("page-forecast-over"));
    const { search, final } = forecast;
    /** @type {(picture: string, term: string, text: string) => HTMLElement} */
    const fact = (picture, term, text) =>
      h("p", { class: "fact", "data-term": `term:${term}` }, icon(picture), text);
    return [
      h(
        "section",
        null,
        fact(
          "skies_darken",
          "skies_darken",
          t("page-darken-chance", { chance: percent(forecast.skies_darken) }),
        ),
        fact("threat", "threat", t("page-shadow-cards", { count: forecast.shadow_cards })),
        fact("card", "skies_darken", t("page-player-deck", { count: view.player_cards })),
        fact("shadow", "shadow", t("page-shadow-supply", { count: view.supply.shadow })),
      ),
      section(t("page-havens"), havenList(forecast.havens)),
      section(t("page-search-now", { count: search.dice }), oddsTable(search)),
      section(t("page-final-throw", { count: final.dice }), oddsTable(final)),
      section(t("page-next-cards"), cardTable(forecast.next_cards, box)),
      section(
        t("page-shadow-discard", { count: position.shadow_discard.length }),
        h(
          "ul",
          { class: "card-tags" },
          position.shadow_discard.map((card) => cardTag(card, box)),
        ),
      ),
    ];
  }
}

customElements.define("game-forecast", Forecast);
