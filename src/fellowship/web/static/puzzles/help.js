// Help with a puzzle: first a nudge, and then a solution to follow step by step.

import { icon } from "../art/icons.js";
import { gameApi } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { iconButton, oneAtATime } from "../lib/forms.js";
import { t } from "../lib/words.js";
import { Sketch, stepList } from "../partner/plan.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {Solution} from "payloads" */

/** The try whose solution has been seen, which a reload must not forget. */
const SHOWN_IN = "fellowship.puzzles.shown-in";

export class Help {
  /** @type {"nudge" | "solution" | null} */
  showing = null;
  /** @type {Solution | null} */
  #solution = null;
  #screen;
  #sketch;
  #redraw;

  /**
   * @param {Screen} screen
   * @param {() => void} redraw
   */
  constructor(screen, redraw) {
    this.#screen = screen;
    this.#redraw = redraw;
    this.#sketch = new Sketch(screen, "puzzle-solution");
  }

  get #game() {
    return this.#screen.store.state.game;
  }

  get wasShown() {
    return localStorage.getItem(SHOWN_IN) === this.#game.id;
  }

  async toggle() {
    this.#solution ??= await gameApi(this.#game.id, "GET", "/solution");
    this.showing = this.showing ? null : "nudge";
    this.#redraw();
  }

  render() {
    const solution = this.showing && this.#solution;
    const done = this.showing === "solution" ? this.#stepsDone : -1;
    this.#sketch.show(solution && done >= 0 ? solution.steps : [], done);
    if (!solution) return null;
    // The map follows whoever is selected.
    const next = solution.steps[done]?.legs[0]?.character;
    if (next && next !== this.#screen.store.state.selected) this.#screen.select(next);
    const [text, button] = this.showing === "nudge" ? this.#nudge(solution) : this.#steps(solution);
    const close = iconButton("close", t("page-close"), () => this.toggle());
    return h(
      "div",
      { class: ["puzzle-help", this.showing] },
      text,
      h("footer", null, button, close),
    );
  }

  /** How many of the solution's steps the try is; -1 if it has gone another way. */
  get #stepsDone() {
    const played = this.#screen.store.state.log.map(({ move }) => move).join("\n");
    const steps = this.#solution?.steps.map(({ moves }) => moves.join("\n")) ?? [];
    return steps.findIndex((_, count) => steps.slice(0, count).join("\n") === played);
  }

  /** @param {Solution} solution */
  #nudge({ nudge: { steps, lead, means } }) {
    const sentences = [
      t("puzzle-nudge", { steps }),
      lead && t("puzzle-nudge.lead", { lead }),
      t(means.length ? "puzzle-nudge.means" : "puzzle-nudge.travel", { means }),
    ];
    const props = {
      class: "button",
      "data-key": "help-on",
      onclick: oneAtATime(() => this.#show()),
    };
    return [
      h("p", { role: "status" }, icon("hint"), " ", sentences.filter(Boolean).join(" ")),
      h("button", props, t("puzzle-show")),
    ];
  }

  async #show() {
    localStorage.setItem(SHOWN_IN, this.#game.id);
    if (this.#stepsDone < 0) await this.#screen.undo(this.#game.undoable);
    this.showing = "solution";
    this.#redraw();
  }

  /** @param {Solution} solution */
  #steps({ steps }) {
    const done = this.#stepsDone;
    const follow = (/** @type {MouseEvent} */ { detail }) =>
      detail !== 2 && this.#screen.play(steps[done].moves);
    const onclick = done < 0 ? oneAtATime(() => this.#show()) : follow;
    const props = { class: "button primary", "data-key": "help-on", onclick };
    return [
      done < 0
        ? h("p", null, t("puzzle-strayed"))
        : h("div", { tabindex: "0" }, stepList(steps, done)),
      h("button", props, t(done < 0 ? "puzzle-restart" : "partner-hint-follow")),
    ];
  }
}
