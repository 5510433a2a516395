// The game screen's plug-in for a puzzle: its goals, the verdict on a try, and the ways on.

import { icon } from "../art/icons.js";
import { KEYS } from "../game/keys.js";
import { lit } from "../game/map.js";
import { addStyles, fill, h } from "../lib/dom.js";
import { attempt, iconButton, oneAtATime } from "../lib/forms.js";
import { t } from "../lib/words.js";
import { listPuzzles, nextPlace, noteMark, tries } from "./book.js";
import { goalList } from "./goals.js";
import { Help } from "./help.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {PuzzleListed, PuzzleShown} from "payloads" */

class Card {
  #head = h("header");
  #verdict = h("div", { class: "puzzle-verdict", role: "status" });
  #rest = h("div", { class: "puzzle-rest" });
  #panel = h("section", { class: "puzzle" }, this.#head, this.#verdict, this.#rest);
  /** @type {PuzzleShown["end"]} */
  #end = null;
  #screen;
  #book;
  #place;
  #help;

  /**
   * @param {Screen} screen
   * @param {PuzzleListed[]} book
   */
  constructor(screen, book) {
    this.#screen = screen;
    this.#book = book;
    this.#place = book.findIndex(({ id }) => id === this.#puzzle.id);
    this.#help = new Help(screen, () => this.#draw());
    screen.slots.abovePrompt.append(this.#panel);
    screen.store.subscribe(() => this.#follow(), ["game", "story", "box"]);
    KEYS.h = () => this.#end !== "solved" && attempt(() => this.#help.toggle());
    this.#follow();
  }

  get #puzzle() {
    return /** @type {PuzzleShown} */ (this.#screen.store.state.game.puzzle);
  }

  #follow() {
    const { state } = this.#screen.store;
    if (state.story) return; // the verdict waits until the move has been seen
    const [before, { id, end, goals }] = [this.#end, this.#puzzle];
    this.#end = end;
    if (end === "solved") {
      noteMark(id, this.#help.wasShown ? "shown" : "solved");
      this.#help.showing = null;
    }
    const places = goals.flatMap(({ places }) => places);
    this.#screen.mark("puzzle", lit(places, "focus", state));
    this.#draw();
    if (end === before) return;
    this.#screen.narrow(end ? () => false : null);
    // The controls that had the focus have just been hidden.
    if (end) this.#rest.querySelector("button")?.focus({ preventScroll: true });
    else if (!this.#panel.contains(document.activeElement)) KEYS.p(this.#screen);
  }

  #draw() {
    const { game } = this.#screen.store.state;
    const [end, number] = [this.#end, this.#place + 1];
    const title = number ? t("puzzle-heading", { number }) : t("puzzle-title");
    const restart = () => this.#screen.undo(game.undoable);
    const help = { "aria-expanded": Boolean(this.#help.showing), "data-key": "nudge" };
    const list = { href: "/puzzles", title: t("puzzle-all"), "aria-label": t("puzzle-all") };
    this.#panel.ariaLabel = title;
    this.#panel.dataset.end = end ?? "";
    fill(
      this.#head,
      h("h2", null, title, !end && h("small", null, t("puzzle-terms"))),
      end !== "solved" &&
        h(
          "button",
          { class: "button quiet", ...help, onclick: oneAtATime(() => this.#help.toggle()) },
          icon("hint"),
          t("puzzle-nudge.button"),
        ),
      iconButton("skip", t("puzzle-restart"), restart, { disabled: !game.undoable }),
      h("a", { class: "icon-button", "data-key": "all", ...list }, icon("menu")),
    );
    fill(
      this.#verdict,
      end && h("p", null, h("b", null, t(`puzzle-end.${end}`)), " ", this.#why(end)),
      goalList(this.#puzzle.goals, this.#screen, Boolean(end)),
    );
    const helping = this.#help.render();
    const mending = end && this.#help.showing !== "solution" && this.#mending(restart);
    fill(this.#rest, end === "solved" ? this.#onward() : mending, helping);
  }

  /** @param {NonNullable<PuzzleShown["end"]>} end */
  #why(end) {
    const { goals } = this.#puzzle;
    if (end === "solved") {
      if (this.#help.wasShown) return t("puzzle-why.shown");
      return goals[0].kind === "ring" && t("puzzle-why.ring");
    }
    return !goals.some(({ lack }) => lack === "throw") && t(`puzzle-why.${end}`);
  }

  /** @param {() => unknown} restart */
  #mending(restart) {
    const undo = { class: "button", "data-key": "undo", onclick: () => this.#screen.undo() };
    const again = { class: "button primary", "data-key": "again", onclick: restart };
    return h(
      "footer",
      null,
      h("button", undo, icon("undo"), t("page-undo")),
      h("button", again, t("puzzle-restart")),
    );
  }

  #onward() {
    const next = nextPlace(this.#book, this.#place + 1);
    const props = { class: "button primary", "data-key": "onward" };
    if (next === undefined || next === this.#place)
      return h("footer", null, h("a", { ...props, href: "/puzzles" }, t("puzzle-all")));
    const onclick = oneAtATime(() => tries.start(this.#book[next].id, this.#screen.connection));
    return h("footer", null, h("button", { ...props, onclick }, t("puzzle-next"), icon("next")));
  }
}

/** @param {Screen} screen */
export async function install(screen) {
  addStyles("puzzles/card.css");
  new Card(screen, await listPuzzles());
}
