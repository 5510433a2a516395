// What stands in for a game that cannot be opened.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/**
 * @param {string} why
 * @param {string} [advice]
 */
export function showDeadEnd(why, advice) {
  const home = h("a", { class: "button primary", href: "/" }, t("page-home"));
  const words = [h("h1", null, why), advice && h("p", { class: "soft" }, advice)];
  fill(document.body, h("main", { class: "panel dead-end" }, words, home));
}
