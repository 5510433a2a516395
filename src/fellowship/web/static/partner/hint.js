// A suggested turn, on the map and as a list, to follow step by step or ignore.

import { icon } from "../art/icons.js";
import { offered } from "../game/choices.js";
import { KEYS } from "../game/keys.js";
import { percent } from "../game/parts/bits.js";
import { here, showAddress } from "../lib/address.js";
import { ApiError, gameApi } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { iconButton } from "../lib/forms.js";
import { language, t } from "../lib/words.js";
import { reasonList, Sketch, stepList } from "./plan.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {State} from "../game/types.js" */
/** @import {Hint as Plan, StepShown} from "payloads" */

/** @param {Screen} screen */
export function installHint(screen) {
  const hint = new Hint(screen);
  KEYS.h = () => hint.toggle();
}

/**
 * Whether this player has something to choose.
 * @param {State} state
 */
const isDeciding = (state) => offered(state).some((move) => move.seat !== null);

class Hint {
  #open = false;
  /** @type {{plan: Plan, after: string[]} | null} With the game's moves when it was asked for. */
  #given = null;
  #asking = false;
  /** A phone has room for the steps or the reasons, but not both. */
  #why = false;
  /** @type {{version: number, message: string} | null} */
  #failure = null;
  /** @type {number | null} */
  #turn = null;
  #panel = h("section", { class: "plan hint brief" });
  #button = iconButton("hint", "", () => this.toggle());
  #screen;
  #tab;
  #sketch;
  #stored;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#sketch = new Sketch(screen, "hint");
    this.#stored = `fellowship.hints.${screen.store.state.game.id}`;
    if (here().hash === "#hints=on") {
      localStorage.setItem(this.#stored, "on");
      showAddress(here().pathname);
    }
    screen.slots.toolbar.prepend(this.#button);
    const tab = { id: "hint", icon: "hint", label: () => t("partner-hint"), passing: true };
    this.#tab = screen.addTab({ ...tab, panel: this.#panel });
    screen.store.subscribe(() => this.#update(), ["game", "story", "passing", "box"]);
    this.#update();
  }

  toggle() {
    if (this.#button.hasAttribute("disabled")) return;
    this.#open = !this.#open;
    this.#failure = null;
    this.#update();
  }

  get #everyTurn() {
    return localStorage.getItem(this.#stored) === "on";
  }

  /** The hint, with how many of its steps are done; null once the game has left it. */
  get #current() {
    if (!this.#given) return null;
    const { plan, after } = this.#given;
    const played = this.#screen.store.state.log.map(({ move }) => move).join("\n");
    for (let done = 0; done < Math.max(plan.steps.length, 1); done++) {
      const followed = plan.steps.slice(0, done).flatMap(({ moves }) => moves);
      if ([...after, ...followed].join("\n") === played) return { plan, done };
    }
    return null;
  }

  #update() {
    const { state } = this.#screen.store;
    const { game } = state;
    const deciding = isDeciding(state);
    // A hint is for the rest of one turn.
    if (game.turn !== this.#turn && !state.story) {
      this.#turn = game.turn;
      this.#open = this.#everyTurn && game.you.seats.includes(game.position.turn.player);
    }
    this.#button.title = this.#button.ariaLabel = t("partner-hint");
    this.#button.ariaPressed = String(this.#open && deciding);
    this.#button.toggleAttribute("disabled", !deciding);
    const showing = this.#open && deciding;
    const current = showing ? this.#current : null;
    if (this.#failure?.version !== game.version) this.#failure = null;
    if (showing && !current && !this.#failure) this.#ask();
    this.#tab.offer(showing);
    if (showing) this.#draw();
    this.#sketch.show(current?.plan.steps ?? [], current?.done);
  }

  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    const { game, log } = this.#screen.store.state;
    try {
      const plan = await gameApi(game.id, "GET", "/hint");
      // If the game has moved on, the screen is about to hear of it, and asks again.
      const overtaken = !plan || plan.version !== game.version;
      if (overtaken && this.#screen.store.state.game === game) return;
      if (!overtaken) this.#given = { plan, after: log.map(({ move }) => move) };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#failure = { version: game.version, message: error.message };
    } finally {
      this.#asking = false;
    }
    this.#update();
  }

  #draw() {
    const current = this.#current;
    const chance = current && percent(current.plan.win_chance);
    this.#panel.ariaBusy = String(this.#asking);
    fill(
      this.#panel,
      h(
        "header",
        null,
        icon("hint"),
        h("h2", null, t("partner-hint")),
        chance &&
          h(
            "span",
            { class: "soft", title: t("partner-hint-chance.title") },
            t("partner-hint-chance", { chance }),
          ),
        iconButton("close", t("page-close"), () => this.toggle()),
      ),
      h("div", { class: "plan-body", tabindex: "0", role: "status" }, this.#body()),
      h("footer", null, this.#everyTurnBox(), this.#whyButton(), this.#offer()),
    );
  }

  #body() {
    const current = this.#current;
    if (this.#failure) return h("p", { class: "error-text" }, this.#failure.message);
    if (!current) return h("p", { class: "soft" }, t("partner-hint-thinking"));
    const { steps, reasons } = current.plan;
    if (!steps.length) return h("p", null, t("partner-hint-pass"));
    return [
      stepList(steps, current.done),
      !steps.at(-1)?.goes_on && h("p", { class: "soft" }, t("partner-hint-luck")),
      reasonList(reasons),
    ];
  }

  #offer() {
    const props = { class: "button primary", "data-key": "follow" };
    if (this.#failure) {
      const retry = () => {
        this.#failure = null;
        this.#update();
      };
      return h("button", { ...props, onclick: retry }, t("partner-hint-retry"));
    }
    const current = this.#current;
    const step = current?.plan.steps[current.done];
    // Not `disabled`: the focus must stay here from one step to the next.
    const onclick = (/** @type {MouseEvent} */ event) =>
      step && event.detail !== 2 && this.#follow(step);
    return h(
      "button",
      { ...props, "aria-disabled": String(!step), onclick },
      t("partner-hint-follow"),
    );
  }

  /** @param {StepShown} step */
  #follow({ moves, label, stakes }) {
    const loses = stakes.game_lost === 1;
    return this.#screen.playIfMeant(moves, { loses, label: label[language()] });
  }

  #whyButton() {
    const onclick = () => {
      this.#why = !this.#why;
      this.#update();
    };
    const props = { class: "button", "data-key": "why", "aria-pressed": String(this.#why) };
    const reasons = this.#current?.plan.reasons ?? [];
    return reasons.length > 0 && h("button", { ...props, onclick }, t("partner-reasons"));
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
