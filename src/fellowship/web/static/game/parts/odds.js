// The exact odds of a roll, in full or in one line.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { decimal, percent } from "./bits.js";

/** @import {Odds, Spread} from "../types.js" */

const PICTURES = { hope: "hope", shadow: "shadow", friendly: "capture" };

/** @param {Spread} spread */
const mean = (spread) => spread.reduce((sum, [value, chance]) => sum + value * chance, 0);

/** @type {(odds: Odds) => (keyof typeof PICTURES)[]} */
const stakes = ({ kind }) => (kind === "battle" ? ["shadow", "friendly"] : ["hope"]);

/** @param {Odds} odds */
function alarms(odds) {
  return /** @type {const} */ (["haven_falls", "game_lost"])
    .filter((key) => odds[key] > 0)
    .map((key) =>
      h(
        "span",
        { class: "alarm" },
        icon("warning"),
        t(`page-odds-${key}`, { chance: percent(odds[key]) }),
      ),
    );
}

/**
 * Each result with its chance.
 * @param {Odds} odds
 */
export function oddsTable(odds) {
  const rows = stakes(odds).map((stake) =>
    h(
      "span",
      { class: ["odds-row", `of-${stake}`] },
      h("span", { class: "odds-name" }, icon(PICTURES[stake]), t(`page-odds-${stake}`)),
      odds[stake].map(([value, chance]) =>
        h(
          "span",
          { class: ["odds-cell", !value && "nothing"], style: { "--chance": String(chance) } },
          h("b", null, value),
          " ",
          h("span", null, percent(chance)),
          " ",
        ),
      ),
    ),
  );
  return h("span", { class: "odds" }, rows, alarms(odds));
}

/**
 * What is lost on average, or for certain.
 * @param {Odds} odds
 */
export function oddsLine(odds) {
  const figures = stakes(odds).map((stake) =>
    h(
      "span",
      null,
      icon(PICTURES[stake]),
      t(`page-odds-${stake}`),
      " ",
      h("b", null, odds[stake].length > 1 && "≈", decimal(mean(odds[stake]))),
      " ",
    ),
  );
  return h("span", { class: "odds-line" }, figures, alarms(odds));
}
