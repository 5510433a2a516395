// The game screen's plug-in for a lesson: says one thing, offers one move and points at it.

import { icon } from "../art/icons.js";
import { lit } from "../game/map.js";
import { addStyles, fill, find, h } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { onLanguage, t } from "../lib/words.js";
import { lessons, listChapters, startFirstGame } from "./course.js";
import { Pointer } from "./pointer.js";
import { noteFinished } from "./progress.js";
import { nextControl } from "./targets.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {Standing} from "payloads" */

class Coach {
  #head = h("header");
  #speech = h("div", { class: "coach-speech", role: "status" });
  #foot = h("footer");
  #panel = h("section", { class: "coach" }, this.#head, this.#speech, this.#foot);
  #pointer;
  #screen;
  #chapters;
  /** @type {Standing} */
  #lesson;
  /** @type {string | undefined} The place spoken of, until the map has been moved to it. */
  #unseen;

  /**
   * @param {Screen} screen
   * @param {string[]} chapters
   */
  constructor(screen, chapters) {
    this.#screen = screen;
    this.#chapters = chapters;
    this.#lesson = this.#latest;
    this.#pointer = new Pointer(() => this.#target(), screen.board);
    screen.slots.abovePrompt.append(this.#panel);
    screen.narrow(({ text }) => text === this.#latest.moves[0]);
    // The coach speaks of what has happened only once it has been seen.
    screen.store.subscribe(
      ({ story }) => {
        if (story || this.#lesson.beat === this.#latest.beat) return;
        this.#lesson = this.#latest;
        this.#begin();
      },
      ["game", "story"],
    );
    onLanguage(() => this.#draw());
    this.#begin();
  }

  get #latest() {
    return /** @type {Standing} */ (this.#screen.store.state.game.lesson);
  }

  #begin() {
    const { chapter, beat, moves, show, panel } = this.#lesson;
    const { state } = this.#screen.store;
    const lines = show.filter((id) => id in state.box.board.lines);
    this.#screen.mark("coach", { ...lit(show, "focus", state), lines });
    find(".table").dataset.spotlight = panel ?? "";
    if (beat && !moves.length) noteFinished(chapter);
    this.#unseen = show.find((id) => id in state.box.board.locations);
    this.#draw();
    if (!moves.length) this.#foot.querySelector("button")?.focus();
  }

  #target() {
    if (find(".table").ariaBusy === "true") return null;
    // Where the travel dialog lies over the coach, it repeats the task.
    const form = document.querySelector("dialog.travel:not(:has(.coach-task)) form");
    form?.before(this.#task());
    const control = nextControl(this.#latest.moves, this.#screen.store.state);
    if (this.#unseen && !control?.matches("[data-location]"))
      this.#screen.board.reveal(this.#unseen);
    this.#unseen = undefined;
    return control;
  }

  #task() {
    const { chapter, beat } = this.#lesson;
    return h("p", { class: "coach-task" }, t(`learn-${chapter}-${beat}.task`));
  }

  #draw() {
    const { chapter, beat, number, of, moves } = this.#lesson;
    const index = this.#chapters.indexOf(chapter);
    const steps = Array.from({ length: of }, (_, i) => h("i", { class: i < number && "full" }));
    /** @type {(key: string) => Record<string, string>} */
    const named = (key) => ({
      class: "icon-button",
      "aria-label": t(key),
      title: t(key),
      "data-key": key,
    });
    this.#panel.ariaLabel = t("learn-coach");
    this.#panel.dataset.beat = `${chapter}-${beat}`;
    fill(
      this.#head,
      h("h2", null, t("learn-heading", { number: index + 1, title: t(`learn-${chapter}`) })),
      h(
        "span",
        {
          class: "coach-steps",
          role: "img",
          "aria-label": t("learn-steps", { done: number, all: of }),
        },
        steps,
      ),
      h(
        "button",
        {
          ...named("learn-restart"),
          onclick: oneAtATime(() => lessons.start(chapter, this.#screen.connection)),
        },
        icon("skip"),
      ),
      h("a", { ...named("learn-chapters"), href: "/learn" }, icon("menu")),
    );
    fill(
      this.#speech,
      h("p", null, t(beat ? `learn-${chapter}-${beat}` : "learn-outdated")),
      moves.length > 0 && this.#task(),
    );
    fill(
      this.#foot,
      moves.length ? this.#shortcut() : beat && this.#onward(this.#chapters[index + 1]),
    );
  }

  /** For the keyboard, which cannot simply reach for what the arrow points at. */
  #shortcut() {
    const onclick = () => this.#pointer.focus();
    return h(
      "button",
      { class: "button coach-shortcut", "data-key": "onward", onclick },
      t("learn-show-me"),
    );
  }

  /** @param {string | undefined} next */
  #onward(next) {
    const { connection } = this.#screen;
    const onclick = oneAtATime(() =>
      next ? lessons.start(next, connection) : startFirstGame(connection),
    );
    return h(
      "button",
      { class: "button primary", "data-key": "onward", onclick },
      next ? t("learn-next", { title: t(`learn-${next}`) }) : t("learn-first-game"),
      icon("next"),
    );
  }
}

/** @param {Screen} screen */
export async function install(screen) {
  addStyles("learn/coach.css");
  new Coach(screen, await listChapters());
}
