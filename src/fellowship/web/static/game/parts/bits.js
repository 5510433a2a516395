// The small things that every panel is made of.

import { dieFace, icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { language, name, seatName } from "../../lib/words.js";

/** @import {Game} from "../types.js" */

/**
 * Rounding never makes a risk look impossible or certain.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return "<1%";
  return rounded === 100 && chance < 1 - 1e-9 ? ">99%" : `${rounded}%`;
}

/** @param {number} value */
export const decimal = (value) => value.toLocaleString(language(), { maximumFractionDigits: 2 });

/** @param {number} points */
export const signed = (points) =>
  points.toLocaleString(language(), { signDisplay: "exceptZero" }).replace("-", "−");

/** @type {(game: Game, seat: number) => string} */
export const playerName = ({ table }, seat) => seatName(table, seat);

/** @param {string} text What only a screen reader needs. */
export const spoken = (text) => h("span", { class: "visually-hidden" }, text);

/**
 * An icon that has a name, for those who cannot see it.
 * @param {string} id
 */
export const emblem = (id) =>
  h("span", { class: "emblem", role: "img", "aria-label": name(id) }, icon(id));

/** @param {string[]} cost */
export const symbols = (cost) => cost.length > 0 && h("span", { class: "cost" }, cost.map(emblem));

/**
 * So many of a piece or token.
 * @param {string} id
 * @param {number} count
 * @param {string} [note]
 */
export const tally = (id, count, note) =>
  h(
    "span",
    { class: ["tally", !count && "none"], "data-term": `term:${id}`, "data-note": note },
    emblem(id),
    count,
  );

/** @param {string} face */
export const die = (face) =>
  h(
    "span",
    { class: "die", "data-term": `face:${face}` },
    dieFace(face),
    h("span", null, name(face)),
  );
