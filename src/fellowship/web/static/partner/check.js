// "Check my turn": the moves that can still be undone, against the best that the planner finds.

import { icon } from "../art/icons.js";
import { KEYS } from "../game/keys.js";
import { percent } from "../game/parts/bits.js";
import { gameApi } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { overlooked, stepList } from "./plan.js";
import { Sheet } from "./sheet.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {State} from "../game/types.js" */
/** @import {Hint} from "./hint.js" */
/** @import {Checked} from "payloads" */

/** @param {State} state */
const isCheckable = ({ game, story, passing }) =>
  game.checkable &&
  !story &&
  !passing &&
  (Boolean(game.retry) || game.you.seats.includes(game.position.turn.player));

/** @type {(screen: Screen, hint: Hint) => void} */
export function installCheck(screen, hint) {
  const check = new Check(screen, hint);
  const toggle = () => isCheckable(screen.store.state) && check.toggle();
  KEYS.k = toggle;
  screen.checkFirst = (moves) => check.before(moves);
  const props = { class: "button quiet", "data-key": "check", onclick: toggle };
  screen.addPromptTool(
    (state) =>
      isCheckable(state) &&
      h(
        "button",
        { ...props, title: t("partner-check") },
        icon("hint"),
        h("span", null, t("partner-check.short")),
      ),
  );
}

class Check {
  /** @type {Checked | null} */
  #given = null;
  /** The version of the game that the sheet was opened for, or last heard of. */
  #version = -1;
  /** In a retry, the better turn is the answer, and is shown only on request. */
  #spoiled = false;
  /** @type {string[]} */
  #meant = [];
  #screen;
  #hint;
  #sheet;

  /**
   * @param {Screen} screen
   * @param {Hint} hint
   */
  constructor(screen, hint) {
    this.#screen = screen;
    this.#hint = hint;
    const look = { id: "checked", icon: "hint", label: () => t("partner-check") };
    this.#sheet = new Sheet(screen, look, () => this.#update());
    screen.store.subscribe(() => this.#update(), ["game", "story", "passing", "box"]);
    this.#update();
  }

  toggle() {
    if (this.#meant.length) this.before([]);
    else this.#sheet.toggle();
  }

  /** @param {string[]} moves Meant, but not made: the cards would be drawn at once. */
  before(moves) {
    [this.#meant, this.#given] = [moves, null];
    this.#sheet.toggle(true);
  }

  #update() {
    const { state } = this.#screen.store;
    const { id, version, retry } = state.game;
    if (version !== this.#version) {
      [this.#version, this.#given, this.#meant] = [version, null, []];
      return this.#sheet.toggle(Boolean(retry?.over));
    }
    const then = this.#meant;
    const showing = this.#sheet.open && (then.length > 0 || isCheckable(state));
    if (showing && !this.#given)
      this.#sheet.ask(
        (harder) => gameApi(id, "POST", "/check", { version, then, harder }),
        (answer) => {
          if (then === this.#meant) this.#given = answer;
        },
      );
    this.#sheet.offer(showing);
    if (showing) this.#draw();
    this.#sheet.sketch.show(showing && this.#tellsBest ? (this.#given?.best ?? []) : []);
  }

  get #tellsBest() {
    const { rating } = this.#given ?? {};
    const secret = this.#screen.store.state.game.retry && rating === "worse" && !this.#spoiled;
    return Boolean(rating) && rating !== "same" && !secret;
  }

  #draw() {
    const given = this.#given;
    this.#sheet.draw({
      title: t(this.#screen.store.state.game.retry ? "partner-retry.verdict" : "partner-check"),
      body: given && this.#body(given),
      footer: given && this.#buttons(given),
      rethink: () => {
        this.#given = null;
      },
    });
  }

  /** @param {Checked} check */
  #body({ rating, win_chance, best_chance, unfinished, overlooks, former, best }) {
    /** @type {(whose: string, chance: number) => HTMLElement} */
    const figure = (whose, chance) =>
      h("div", null, h("dt", null, t(`partner-chances.${whose}`)), h("dd", null, percent(chance)));
    const standing = unfinished && rating !== "worse" ? "so-far" : rating;
    return [
      h("p", { class: ["check-rating", rating] }, t(`partner-rating.${standing}`)),
      former && rating === "worse" && h("p", null, t(`partner-former.${former.rating}`)),
      h(
        "dl",
        { class: "check-chances", "aria-label": t("partner-chances") },
        former && figure("former", former.win_chance),
        figure("yours", win_chance),
        figure("best", best_chance),
      ),
      h("p", { class: "soft" }, t(unfinished ? "partner-chances.unfinished" : "partner-chances")),
      overlooked(overlooks),
      this.#tellsBest && [h("h3", null, t("partner-chances.best")), stepList(best, -1)],
    ];
  }

  /** @param {Checked} check */
  #buttons({ rating, steps }) {
    /** @type {(key: string, onclick: () => unknown, primary?: boolean) => HTMLElement} */
    const button = (key, onclick, primary) =>
      h(
        "button",
        { class: ["button", primary && "primary"], "data-key": key, onclick },
        t(`partner-check.${key}`),
      );
    const spoil = () => {
      this.#spoiled = true;
      this.#update();
    };
    const redo = async () => {
      if (!steps || (await this.#screen.undo(steps))) this.#hint.show(this.#sheet.harder);
    };
    const meant = this.#meant;
    const keep = () => (meant.length ? this.#screen.play(meant) : this.#sheet.toggle(false));
    const worse = rating === "worse";
    if (this.#screen.store.state.game.retry)
      return [
        worse && !this.#spoiled && button("spoil", spoil),
        button("again", () => this.#screen.undo(steps), worse),
      ];
    return [
      button(meant.length ? "go" : "keep", keep, !worse),
      rating !== "same" && button(steps ? "redo" : "hint", redo, worse),
    ];
  }
}
