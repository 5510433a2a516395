// Suggested turns, on the map and as a list, to follow step by step or ignore.

import { offered } from "../game/choices.js";
import { KEYS } from "../game/keys.js";
import { percent } from "../game/parts/bits.js";
import { here, showAddress } from "../lib/address.js";
import { gameApi } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/forms.js";
import { language, t } from "../lib/words.js";
import { reasonList, stepList } from "./plan.js";
import { Sheet } from "./sheet.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {State} from "../game/types.js" */
/** @import {Plan, StepShown} from "payloads" */

/** @typedef {{plan: Plan, index: number, done: number}} Course A plan, and the steps played. */

/** @param {Screen} screen */
export function installHint(screen) {
  const hint = new Hint(screen);
  KEYS.h = () => hint.toggle();
  return hint;
}

/**
 * Whether this player has something to choose.
 * @param {State} state
 */
const isDeciding = (state) => offered(state).some((move) => move.seat !== null);

export class Hint {
  /** @type {{plans: Plan[], after: string[]} | null} With the game's moves when it was asked for. */
  #given = null;
  #chosen = 0;
  /** Whether every step's cause is told, or only that of the next. */
  #why = !matchMedia("(width < 900px) and (orientation: portrait)").matches;
  /** @type {number | null} */
  #turn = null;
  #button = iconButton("hint", "", () => this.toggle());
  #screen;
  #sheet;
  #stored;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#stored = `fellowship.hints.${screen.store.state.game.id}`;
    if (here().hash === "#hints=on") {
      localStorage.setItem(this.#stored, "on");
      showAddress(here().pathname);
    }
    screen.slots.toolbar.prepend(this.#button);
    const look = { id: "hint", icon: "hint", label: () => t("partner-hint") };
    this.#sheet = new Sheet(screen, look, () => this.#update());
    screen.store.subscribe(() => this.#update(), ["game", "story", "passing", "box"]);
    this.#update();
  }

  toggle() {
    if (!this.#button.hasAttribute("disabled")) this.#sheet.toggle();
  }

  /** @param {boolean} harder */
  show(harder) {
    if (harder !== this.#sheet.harder) this.#given = null;
    [this.#sheet.harder, this.#chosen] = [harder, 0];
    this.#sheet.toggle(true);
  }

  get #everyTurn() {
    return localStorage.getItem(this.#stored) === "on";
  }

  /**
   * The plans that the game has kept to.
   * @returns {Course[]}
   */
  get #courses() {
    const { plans = [], after = [] } = this.#given ?? {};
    const played = this.#screen.store.state.log.map(({ move }) => move).join("\n");
    return plans.flatMap((plan, index) => {
      for (let done = 0; done < Math.max(plan.steps.length, 1); done++) {
        const followed = plan.steps.slice(0, done).flatMap(({ moves }) => moves);
        if ([...after, ...followed].join("\n") === played) return { plan, index, done };
      }
      return [];
    });
  }

  /** @returns {Course | undefined} */
  get #current() {
    const courses = this.#courses;
    return courses.find(({ index }) => index === this.#chosen) ?? courses[0];
  }

  #update() {
    const { state } = this.#screen.store;
    const { game } = state;
    const deciding = isDeciding(state);
    // A hint is for the rest of one turn.
    if (game.turn !== this.#turn && !state.story) {
      this.#turn = game.turn;
      const own = game.you.seats.includes(game.position.turn.player);
      return this.#sheet.toggle(this.#everyTurn && own);
    }
    const showing = this.#sheet.open && deciding;
    this.#button.title = this.#button.ariaLabel = t("partner-hint");
    this.#button.ariaPressed = String(showing);
    this.#button.toggleAttribute("disabled", !deciding);
    if (showing && !this.#current) this.#ask(state);
    this.#sheet.offer(showing);
    if (showing) this.#draw();
    this.#sketch(showing ? this.#current : undefined);
  }

  /** @param {Course} [course] */
  #sketch(course) {
    this.#sheet.sketch.show(course?.plan.steps ?? [], course?.done);
  }

  /** @param {State} state */
  #ask({ game, log }) {
    this.#sheet.ask(
      (harder) => gameApi(game.id, "GET", `/hint?harder=${harder}`),
      ({ plans }) => {
        this.#given = { plans, after: log.map(({ move }) => move) };
        this.#chosen = 0;
      },
    );
  }

  #draw() {
    const current = this.#current;
    const several = (this.#given?.plans.length ?? 0) > 1;
    const chance = current && percent(current.plan.win_chance);
    const estimate = { class: "soft", title: t("partner-hint-chance.title") };
    this.#sheet.draw({
      title: t("partner-hint"),
      above: several
        ? current && this.#choice(current)
        : chance && h("p", estimate, t("partner-hint-chance", { chance })),
      body: current && this.#body(current),
      footer: [this.#everyTurnBox(), this.#whyButton(), this.#offer(current)],
      rethink: () => {
        this.#given = null;
      },
    });
  }

  /** @param {Course} current */
  #choice(current) {
    const courses = this.#courses;
    const button = (/** @type {Plan} */ plan, /** @type {number} */ index) => {
      const course = courses.find((each) => each.index === index);
      const [point, leave] = [() => this.#sketch(course), () => this.#sketch(this.#current)];
      const standing = index ? (plan.equal ? "equal" : "worse") : "first";
      const props = {
        class: "button",
        "data-key": `plan ${index}`,
        "aria-pressed": index === current.index,
        title: t(`partner-plans.${standing}-title`),
        disabled: !course,
        onpointerenter: course && point,
        onfocus: point,
        onpointerleave: leave,
        onblur: leave,
        onclick: () => {
          this.#chosen = index;
          this.#update();
        },
      };
      return h(
        "button",
        props,
        h("span", null, t("partner-plans.chance", { chance: percent(plan.win_chance) })),
        h("small", null, t(`partner-plans.${standing}`, { number: index + 1 })),
      );
    };
    const props = { class: "plan-choice", role: "group", "aria-label": t("partner-plans") };
    return h("div", props, this.#given?.plans.map(button));
  }

  /** @param {Course} course */
  #body({ plan: { steps, outlook }, done }) {
    if (!steps.length) return h("p", null, t("partner-hint-pass"));
    return [
      stepList(steps, done, this.#why),
      !steps.at(-1)?.goes_on && h("p", { class: "soft" }, t("partner-hint-luck")),
      this.#why && reasonList(outlook, t("partner-outlook")),
    ];
  }

  /** @param {Course} [course] */
  #offer(course) {
    const step = course?.plan.steps[course.done];
    // Not `disabled`: the focus must stay here from one step to the next.
    const onclick = (/** @type {MouseEvent} */ event) =>
      step && event.detail !== 2 && this.#follow(step);
    const props = {
      class: "button primary",
      "data-key": "follow",
      "aria-disabled": !step,
      onclick,
    };
    return h("button", props, t("partner-hint-follow"));
  }

  /** @param {StepShown} step */
  #follow({ moves, label, stakes }) {
    const loses = stakes.game_lost === 1;
    return this.#screen.playIfMeant(moves, { loses, label: label[language()] });
  }

  #whyButton() {
    const onclick = () => {
      this.#why = !this.#why;
      this.#sheet.giveRoomBack();
      this.#update();
    };
    const props = { class: "button", "data-key": "why", "aria-pressed": this.#why, onclick };
    return h("button", props, t("partner-reasons"));
  }

  #everyTurnBox() {
    const box = h("input", { type: "checkbox", checked: this.#everyTurn, "data-key": "hints" });
    box.addEventListener("change", () =>
      box.checked
        ? localStorage.setItem(this.#stored, "on")
        : localStorage.removeItem(this.#stored),
    );
    return h("label", null, box, t("partner-hints-on"));
  }
}
