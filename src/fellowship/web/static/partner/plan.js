// A plan's parts, as a hint and the computer's own turn both show them.

import { icon } from "../art/icons.js";
import { percent } from "../game/parts/bits.js";
import { alarm, lossLines } from "../game/parts/odds.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";

/** @import {Stakes, StepShown, Why} from "payloads" */

/** @type {Record<string, string>} */
const PICTURES = { progress: "objective", danger: "muster", risk: "warning" };

/** @param {Why[]} reasons */
export function reasonList(reasons, label = t("partner-reasons")) {
  const item = (/** @type {Why} */ { group, text }) =>
    h(
      "li",
      { class: group, title: t(`partner-reasons.${group}`) },
      icon(PICTURES[group]),
      text[language()],
    );
  const props = { class: "plan-reasons", "aria-label": label };
  return reasons.length > 0 && h("ul", props, reasons.map(item));
}

/** @param {Why | null} why What the best turn has, and a worse one lacks. */
export const overlooked = (why) =>
  why &&
  h("p", { class: "overlooked" }, h("b", null, t("partner-overlooks")), " ", why.text[language()]);

/** @param {Stakes} stakes */
function warnings({ search, losses, game_lost }) {
  const chance = percent(game_lost);
  return [
    search > 0 && h("span", null, icon("dice"), t("stakes-search", { dice: search })),
    lossLines(losses),
    game_lost > 0 && alarm(t(game_lost === 1 ? "stakes-loses" : "stakes-may-lose", { chance })),
  ];
}

/**
 * @param {StepShown[]} steps
 * @param {number} done How many of them have been played.
 * @param {boolean} why Whether every step's cause is told, or only that of the next.
 */
export function stepList(steps, done, why = true) {
  const causes = steps.map((step) => step.causes.map(({ text }) => text[language()]).join(" "));
  /** @param {number} index */
  function cause(index) {
    if (!causes[index] || !(why || index === done)) return null;
    const repeated = index > done && causes[index] === causes[index - 1];
    return h("span", { class: "plan-cause" }, repeated ? t("partner-likewise") : causes[index]);
  }
  const item = (/** @type {StepShown} */ { label, details, stakes }, /** @type {number} */ index) =>
    h(
      "li",
      { value: index + 1, "aria-current": index === done && "step", hidden: index < done },
      h("b", { "aria-hidden": "true" }, String(index + 1)),
      h(
        "span",
        null,
        label[language()],
        details.map((detail) => h("small", null, ` · ${detail[language()]}`)),
        " ",
        cause(index),
        h("span", { class: "plan-stakes" }, warnings(stakes)),
      ),
    );
  return h("ol", { class: "plan-steps" }, steps.map(item));
}

/**
 * The steps still to come, as marks for the map.
 * @param {StepShown[]} steps
 */
export function drawn(steps, done = 0) {
  const legs = steps.flatMap(({ legs }, index) => legs.map((leg) => ({ ...leg, step: index + 1 })));
  return { plan: legs.filter(({ step }) => step > done) };
}

/** A plan on the game's map, with its next step kept in view. */
export class Sketch {
  #next = "";
  #screen;
  #owner;

  /**
   * @param {import("../game/screen.js").Screen} screen
   * @param {string} owner
   */
  constructor(screen, owner) {
    this.#screen = screen;
    this.#owner = owner;
  }

  /** @param {StepShown[]} steps */
  show(steps, done = 0) {
    const { plan } = drawn(steps, done);
    const next = plan[0]?.to ?? "";
    if (!next && !this.#next) return;
    this.#screen.mark(this.#owner, { plan });
    if (next && next !== this.#next) this.#screen.board.reveal(next);
    this.#next = next;
  }
}
