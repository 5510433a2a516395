/** The characters' portraits and the events' pictures, which lie in cards/. */

import { h } from "../lib/dom.js";

/** Each is 240 x 120, with its subject in the middle square, as a narrow frame shows no more. */
export const PICTURED = new Set([
  "aragorn",
  "arwen",
  "boromir",
  "conflicting_orders",
  "council_of_elrond",
  "eagles",
  "elronds_foresight",
  "elven_cloaks",
  "entmoot",
  "eomer",
  "eowyn",
  "faramir",
  "frodo_sam",
  "galadriel",
  "gandalf",
  "gifts_from_the_elves",
  "gimli",
  "gollum",
  "gwaihir",
  "legolas",
  "lembas",
  "merry_pippin",
  "orc_infighting",
  "palantir",
  "red_arrow",
  "rohan_lends_horses",
  "tom_bombadil",
]);

/**
 * A picture is decoration: whoever shows it supplies the name.
 * @param {string} id
 * @param {"character" | "event"} kind Whose stock picture it gets, if it has none of its own.
 */
export function picture(id, kind) {
  const src = import.meta.resolve(`./cards/${PICTURED.has(id) ? id : `any-${kind}`}.svg`);
  return h("img", { class: "picture", src, alt: "", draggable: "false" });
}
