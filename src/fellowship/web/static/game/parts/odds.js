// What a move puts at stake: the exact odds of its roll, and the hope that it costs for certain.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { decimal, percent } from "./bits.js";

/** @import {Loss, Move, Odds} from "payloads" */

const PICTURES = { hope: "hope", shadow: "shadow", friendly: "capture" };

/** @param {Odds["hope"]} spread */
const mean = (spread) => spread.reduce((sum, [value, chance]) => sum + value * chance, 0);

/** @type {(odds: Odds) => (keyof typeof PICTURES)[]} */
const stakes = ({ kind }) => (kind === "battle" ? ["shadow", "friendly"] : ["hope"]);

/** @param {string} text */
export const alarm = (text) => h("span", { class: "alarm" }, icon("warning"), text);

/** @param {Loss[]} [losses] */
export const lossLines = (losses = []) =>
  losses.map((loss) => alarm(t("stakes-loss", { ...loss, haven: loss.haven ?? "" })));

/**
 * A haven that falls for certain is named among the losses, and needs no chance.
 * @type {(odds: Odds, losses: Loss[]) => HTMLElement[]}
 */
function alarms(odds, losses) {
  const chances = /** @type {const} */ (["haven_falls", "game_lost"])
    .filter((key) => odds[key] > 0 && !(key === "haven_falls" && losses.some((l) => l.haven)))
    .map((key) => alarm(t(`page-odds-${key}`, { chance: percent(odds[key]) })));
  return [...lossLines(losses), ...chances];
}

/**
 * Each result with its chance.
 * @param {Odds} odds
 * @param {Loss[]} [losses] Those that the odds count in.
 */
export function oddsTable(odds, losses = []) {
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
  return h("span", { class: "odds" }, rows, alarms(odds, losses));
}

/**
 * What is lost on average, or for certain.
 * @param {Odds} odds
 * @param {Loss[]} [losses]
 */
export function oddsLine(odds, losses = []) {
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
  return h("span", { class: "odds-line" }, figures, alarms(odds, losses));
}

/**
 * All that a move puts at stake; nothing, if it is safe.
 * @param {Pick<Move, "odds" | "losses" | "loses">} move
 * @param {boolean} [brief]
 */
export function stakesOf({ odds, losses = [], loses }, brief) {
  if (odds) return (brief ? oddsLine : oddsTable)(odds, losses);
  const lines = [...lossLines(losses), ...(loses ? [alarm(t("stakes-loses"))] : [])];
  return lines.length > 0 && h("span", { class: "odds" }, lines);
}
