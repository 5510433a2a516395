// What stands in for a game that cannot be opened.

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @param {string} why */
export function showDeadEnd(why) {
  const home = h("a", { class: "button primary", href: "/" }, t("page-home"));
  fill(document.body, h("main", { class: "panel dead-end" }, h("h1", null, why), home));
}
