// What is about to be played.

import { titleOf } from "../home/games.js";
import { h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";

/**
 * @param {string} eyebrow
 * @param {import("../home/games.js").Summary} game
 */
export function heading(eyebrow, game) {
  const objectives = Object.keys(game.objectives).map(name).join(" · ");
  return h(
    "header",
    { class: "lobby-heading" },
    h("p", { class: "eyebrow" }, eyebrow),
    h("h1", null, titleOf(game)),
    h("p", null, t("home-player-count", { count: game.players }), " · ", name(game.difficulty)),
    h("p", { class: "soft" }, objectives),
  );
}
