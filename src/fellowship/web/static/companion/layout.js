// What to put where on the real board.

import { icon } from "../art/icons.js";
import { playerName } from "../game/parts/bits.js";
import { wholeCard } from "../game/parts/cards.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { language, name, t } from "../lib/words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Screen} from "../game/screen.js" */
/** @import {Draft} from "./position.js" */

/** @type {(picture: string, title: string, ...body: Child[]) => HTMLElement} */
const item = (picture, title, ...body) =>
  h(
    "li",
    null,
    h("label", null, h("input", { type: "checkbox" }), icon(picture), h("strong", null, title)),
    h("div", null, ...body),
  );

/** @param {Record<string, number>} counts By place. */
const spread = (counts) =>
  h(
    "ul",
    { class: "spread" },
    Object.keys(counts)
      .toSorted((a, b) => name(a).localeCompare(name(b), language()))
      .map((place) => h("li", null, h("b", null, counts[place]), " ", name(place))),
  );

/** @param {Draft} position */
function armies({ troops }) {
  /** @type {Record<string, Record<string, number>>} */
  const byArmy = {};
  for (const [place, counts] of Object.entries(troops)) {
    for (const [army, count] of Object.entries(counts))
      byArmy[army] = { ...byArmy[army], [place]: count };
  }
  return Object.entries(byArmy).map(([army, counts]) => item(army, name(army), spread(counts)));
}

/** @param {Screen} screen */
export function openLayout({ store }) {
  const { game, box } = store.state;
  const position = /** @type {Draft} */ (game.position);
  const { hope, threat, eye, nazgul, shadow, players, characters, objectives, turn } = position;
  const seats = players.map((player, seat) =>
    item(
      "person",
      playerName(game, seat),
      player.characters.map((who) =>
        h(
          "p",
          null,
          icon(who),
          " ",
          t("companion-layout-character", { who, place: characters[who] }),
        ),
      ),
      turn.solo && h("p", null, t("companion-layout-solo", { who: turn.solo })),
    ),
  );
  const cards = Object.keys(objectives).map((id) =>
    h("details", null, h("summary", null, name(id)), wholeCard(id, box)),
  );
  openDialog(
    { title: t("companion-layout"), class: "layout" },
    h(
      "ul",
      { class: "layout-list" },
      item(
        "hope",
        t("companion-layout-tracks"),
        t("companion-layout-tracks.text", { hope, space: threat + 1 }),
      ),
      item("objective", t("companion-objectives"), t("companion-layout-objectives"), cards),
      seats,
      armies(position),
      item("shadow", name("shadow"), spread(shadow)),
      item("nazgul", t("companion-nazgul"), spread(nazgul)),
      item("eye", name("eye"), name(eye)),
      item("card", t("companion-shadow-deck"), t("companion-layout-shadow-deck")),
    ),
    h(
      "form",
      { method: "dialog", class: "dialog-actions" },
      h("button", { class: "button primary", autofocus: true }, t("companion-layout-done")),
    ),
  );
}
