// The chance of winning as a line, and beneath it each turn's change split by its cause.

import { svg } from "../art/svg.js";
import { percent, signed } from "../game/parts/bits.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { CAUSES, legend } from "./figures.js";

/** @import {Review} from "./review.js" */
/** @import {TurnJudged} from "payloads" */
/** @import {State} from "./types.js" */

const [LEFT, RIGHT, TOP, FOOT, GAP] = [34, 8, 10, 15, 12];
const LINE_SHARE = 0.58; // of the height; the bars have the rest
const SCALES = [0.05, 0.1, 0.25, 0.5, 1]; // the longest bar that there may be room for
const CEILINGS = [0.1, 0.2, 0.5, 1]; // a game that was never hopeful still has a shape
const TURN_LABELS = 8;

/** @type {(x: number, y: number, anchor: string, words: string | number) => SVGElement} */
const label = (x, y, anchor, words) => svg("text", { x, y, "text-anchor": anchor }, String(words));

export class Chart {
  #review;
  #caption = h("figcaption");
  #plot = svg("svg", { role: "img" });
  #cursor = svg("line", { class: "cursor" });
  #frame = h("div", { class: "plot" }, this.#plot);
  #width = 0;
  #height = 0;

  /**
   * @param {HTMLElement} figure
   * @param {Review} review
   */
  constructor(figure, review) {
    this.#review = review;
    figure.append(this.#frame, this.#caption);
    review.subscribe(() => this.#draw(), ["account", "verdict", "trouble"]);
    review.subscribe(() => this.#point(), ["moment"]);
    new ResizeObserver(([{ contentRect }]) => {
      [this.#width, this.#height] = [contentRect.width, contentRect.height];
      this.#draw();
    }).observe(this.#frame);
    this.#frame.addEventListener("pointerdown", (event) => {
      this.#frame.setPointerCapture(event.pointerId);
      this.#scrub(event);
    });
    this.#frame.addEventListener("pointermove", (event) => {
      if (this.#frame.hasPointerCapture(event.pointerId)) this.#scrub(event);
    });
  }

  get #turnWidth() {
    return (this.#width - LEFT - RIGHT) / Math.max(this.#review.state.account.turns.length, 1);
  }

  /** @param {number} turns */
  #x(turns) {
    return LEFT + turns * this.#turnWidth;
  }

  /** @param {PointerEvent} event */
  #scrub({ clientX }) {
    const { turns } = this.#review.state.account;
    const across = (clientX - this.#frame.getBoundingClientRect().left - LEFT) / this.#turnWidth;
    const index = Math.max(0, Math.min(Math.floor(across), turns.length - 1));
    const { start = 0, end = 0 } = turns[index] ?? {};
    this.#review.goTo(Math.round(start + (across - index) * (end - start)));
  }

  #point() {
    const { account, moment } = this.#review.state;
    const turn = account.turns.findLastIndex(({ start }) => start <= moment);
    const { start = 0, end = 1 } = account.turns[turn] ?? {};
    const x = this.#x(turn < 0 ? 0 : turn + (moment - start) / (end - start));
    const ends = { x1: x, x2: x, y1: TOP, y2: this.#height - FOOT };
    for (const [name, value] of Object.entries(ends)) this.#cursor.setAttribute(name, `${value}`);
  }

  #draw() {
    const { state } = this.#review;
    const { swings } = state.verdict;
    fill(
      this.#caption,
      state.verdict.done ? legend(swings) : this.#progress(state),
      this.#harder(state),
    );
    if (!this.#height) return;
    const split = TOP + (this.#height - TOP - FOOT - GAP) * LINE_SHARE;
    const [first, last] = [swings[0]?.before ?? 0, swings.at(-1)?.after ?? 0].map(percent);
    this.#plot.ariaLabel = t(swings.length ? "review-chart.told" : "review-chart", { first, last });
    this.#plot.replaceChildren(
      ...this.#turnLabels(),
      ...this.#bars(swings, split + GAP, this.#height - FOOT),
      this.#cursor,
      ...this.#line(state, split),
    );
    this.#point();
  }

  /** @param {State} state */
  #harder({ harder }) {
    const box = { type: "checkbox", checked: harder, "data-key": "harder" };
    return h(
      "label",
      { class: "harder", title: t("partner-harder.title") },
      h("input", { ...box, onchange: () => this.#review.toggleHarder() }),
      t("partner-harder"),
    );
  }

  /** @param {State} state */
  #progress({ account, verdict, trouble }) {
    const [done, all] = [verdict.swings.length, account.turns.length];
    const again = { class: "button", onclick: () => this.#review.judge() };
    if (trouble) {
      const why = h("span", { class: "error-text", role: "alert" }, trouble);
      return h("p", { class: "judging" }, why, h("button", again, t("review-again")));
    }
    const bar = h("progress", { value: done, max: Math.max(all, 1) });
    return h("label", { class: "judging" }, t("review-progress", { done, all }), bar);
  }

  #turnLabels() {
    const { turns } = this.#review.state.account;
    const every = [1, 2, 5, 10].find((n) => turns.length / n <= TURN_LABELS) ?? turns.length;
    return turns.flatMap(({ number }, i) =>
      i === 0 || number % every === 0
        ? label(this.#x(i + 0.5), this.#height - 2, "middle", number)
        : [],
    );
  }

  /** @type {(y: number, words: string) => SVGElement[]} */
  #rule(y, words) {
    const line = svg("line", { class: "rule", x1: LEFT, x2: this.#width - RIGHT, y1: y, y2: y });
    return [line, label(LEFT - 5, y + 3.5, "end", words)];
  }

  /** @type {(state: State, foot: number) => SVGElement[]} */
  #line({ verdict: { done, swings, turning_points } }, foot) {
    const chances = swings.flatMap(({ before, after }, i) => (i ? after : [before, after]));
    const ceiling =
      (done && swings.length && CEILINGS.find((each) => Math.max(...chances) <= each)) || 1;
    /** @param {number} chance */
    const y = (chance) => foot - (chance / ceiling) * (foot - TOP);
    const rules = [0, ceiling / 2, ceiling].flatMap((at) => this.#rule(y(at), percent(at)));
    if (!swings.length) return rules;
    const path = chances.map((chance, i) => `${this.#x(i)} ${y(chance)}`).join("L");
    const pins = turning_points.map((turn, i) => {
      const { before, after } = swings[turn];
      const transform = `translate(${this.#x(turn + 0.5)} ${y((before + after) / 2)})`;
      const pin = [svg("circle", { r: 8 }), label(0, 4, "middle", "ABC"[i])];
      return svg("g", { class: "pin", transform }, ...pin);
    });
    return [
      ...rules,
      svg("path", { class: "area", d: `M${path}V${foot}H${LEFT}z` }),
      svg("path", { class: "chance", d: `M${path}` }),
      ...pins,
    ];
  }

  /** @type {(swings: TurnJudged[], top: number, foot: number) => SVGElement[]} */
  #bars(swings, top, foot) {
    const changes = swings.flatMap((swing) => CAUSES.map((cause) => Math.abs(swing[cause])));
    const scale = SCALES.find((each) => changes.every((change) => change <= each)) ?? 1;
    const [zero, reach] = [(top + foot) / 2, (foot - top) / 2];
    const width = Math.min(this.#turnWidth * 0.42, 12);
    const bars = swings.flatMap((swing, i) =>
      CAUSES.map((cause) => {
        const height = Math.min(Math.abs(swing[cause]) / scale, 1) * reach;
        const x = this.#x(i + 0.5) - (cause === "decisions" ? width : 0);
        const y = swing[cause] > 0 ? zero - height : zero;
        return svg("rect", { class: `by-${cause}`, x, y, width, height });
      }),
    );
    const ends = [label(LEFT - 5, top + 8, "end", signed(scale * 100))];
    ends.push(label(LEFT - 5, foot, "end", signed(-scale * 100)));
    return [...this.#rule(zero, ""), ...ends, ...bars];
  }
}
