// Changes in the chance of winning, as words and figures.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";

/** @import {Swing} from "./types.js" */

export const CAUSES = /** @type {const} */ (["decisions", "luck", "unsplit"]);

/** @param {number} change Shown in percentage points, and whole ones unless it is under one. */
export function points(change) {
  const maximumFractionDigits = Math.abs(change) < 0.01 ? 1 : 0;
  return (change * 100)
    .toLocaleString(language(), { signDisplay: "exceptZero", maximumFractionDigits })
    .replace("-", "−");
}

/** @type {(swing: Swing) => "decisions" | "luck"} */
export const mainCause = ({ decisions, luck }) =>
  Math.abs(decisions) > Math.abs(luck) ? "decisions" : "luck";

/**
 * What each cause did over some turns. It is also the chart's legend.
 * @param {Swing[]} swings
 */
export function causeList(swings) {
  const items = CAUSES.map((cause) => {
    const total = swings.reduce((sum, swing) => sum + swing[cause], 0);
    return (
      (cause !== "unsplit" || total !== 0) &&
      h(
        "li",
        { class: `by-${cause}`, "data-note": t(`review-${cause}.note`) },
        h("i"),
        t(`review-${cause}`),
        h("b", null, points(total)),
      )
    );
  });
  return h("ul", { class: "causes" }, items);
}
