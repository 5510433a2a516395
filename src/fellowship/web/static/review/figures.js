// Changes in the chance of winning, as words and figures.

import { signed } from "../game/parts/bits.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import {TurnJudged} from "payloads" */

export const CAUSES = /** @type {const} */ (["decisions", "luck", "unsplit"]);

/** @type {(swing: TurnJudged) => "decisions" | "luck"} */
export const mainCause = ({ points: { decisions, luck } }) =>
  Math.abs(decisions) > Math.abs(luck) ? "decisions" : "luck";

/**
 * @param {TurnJudged[]} swings
 * @param {(cause: (typeof CAUSES)[number]) => HTMLElement | null} figure
 */
function causes(swings, figure) {
  const shown = CAUSES.filter((cause) => cause !== "unsplit" || swings.some((s) => s.unsplit));
  const items = shown.map((cause) =>
    h(
      "span",
      { class: `by-${cause}`, "data-note": t(`review-${cause}.note`) },
      h("i"),
      t(`review-${cause}`),
      figure(cause),
    ),
  );
  return h("span", { class: "causes" }, items);
}

/**
 * The key to the chart's bars. It has no totals: a chance that is passed up again and again is
 * charged in each turn, so the sums would overstate both causes.
 * @param {TurnJudged[]} swings
 */
export const legend = (swings) => causes(swings, () => null);

/**
 * What each cause did in a turn. The figures add up to its change.
 * @param {TurnJudged} swing
 */
export const split = (swing) =>
  causes([swing], (cause) => h("b", null, signed(swing.points[cause])));

/**
 * A turn's change, with its unit.
 * @param {TurnJudged} swing
 */
export const change = ({ points }) =>
  h(
    "span",
    { class: "change" },
    h("b", null, signed(points.change)),
    " ",
    t("review-points", { count: Math.abs(points.change) }),
  );
