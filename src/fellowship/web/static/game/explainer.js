// Explanations on hover, focus or long press, for the map and for anything marked `data-term`
// ("kind:id") or `data-note` (a sentence). `data-places` and `data-line` light up the map.

import { fill, h } from "../lib/dom.js";
import { lit } from "./map.js";
import { explanation } from "./parts/explanations.js";

/** @import {Pick} from "../board/types.js" */
/** @import {MapView} from "./map.js" */
/** @import {Store} from "./store.js" */
/** @import {State} from "./types.js" */

const EXPLAINED = "[data-term], [data-note], [data-places], [data-line]";
const HOVER_MS = 450;
const LINGER_MS = 150;
const GAP = 10;

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.max(GAP, Math.min(value, most - GAP));

export class Explainer {
  /** @type {((kind: string, id: string) => Node | null) | null} Adds a link to an explanation. */
  link = null;
  #tip = h("div", { class: "tip", id: "tip", role: "tooltip", popover: "manual" });
  /** @type {HTMLElement | null} */
  #subject = null;
  #timer = 0;
  #longPressed = false;
  #store;
  #map;

  /**
   * @param {Store<State>} store
   * @param {MapView} map
   */
  constructor(store, map) {
    this.#store = store;
    this.#map = map;
    store.subscribe(() => this.hide(), ["game", "action", "selected"]);
    map.board.addEventListener("board-hover", (event) => {
      const pick = /** @type {CustomEvent} */ (event).detail;
      this.hide();
      if (pick) this.#later(() => this.showOnMap(pick), HOVER_MS);
    });
    this.#listen();
  }

  /** @param {Pick} pick */
  showOnMap({ kind, id }) {
    const rect = this.#map.board.rectOf(id);
    if (rect) this.#show(document.body, rect, { term: `${kind}:${id}` });
  }

  /** @param {HTMLElement} element */
  showFor(element) {
    if (!element.isConnected) return;
    // Beside the side panel, so as to cover none of its buttons.
    const side = [".desk", ".side"]
      .map((panel) => element.closest(panel)?.getBoundingClientRect())
      .find((panel) => panel?.width);
    const { top, height, left, width } = element.getBoundingClientRect();
    const rect = side?.left ? new DOMRect(side.left, top, side.width, height) : null;
    const host = element.closest("dialog") ?? document.body;
    this.#show(host, rect ?? new DOMRect(left, top, width, height), element.dataset, !!rect);
    this.#tip.classList.toggle("of-term", !(element instanceof HTMLButtonElement));
    element.setAttribute("aria-describedby", this.#tip.id);
  }

  /** @returns {boolean} Whether there was anything to hide. */
  hide() {
    clearTimeout(this.#timer);
    this.#subject?.removeAttribute("aria-describedby");
    this.#subject = null;
    this.#map.mark("pointed", null);
    const shown = this.#tip.isConnected;
    this.#tip.remove();
    this.#tip.classList.remove("of-term");
    return shown;
  }

  /**
   * @param {Element} host
   * @param {DOMRect} rect
   * @param {{term?: string, note?: string}} about
   */
  #show(host, rect, { term, note }, beside = false) {
    if (!term && !note) return;
    const [kind, id] = term?.split(":") ?? [];
    const link = term && this.link?.(kind, id);
    const tip = this.#tip;
    fill(
      tip,
      term && explanation(kind, id, this.#store.state),
      note && h("p", { class: "note" }, note),
      link,
    );
    host.append(tip);
    tip.showPopover();
    const { width, height } = tip.getBoundingClientRect();
    const below = rect.bottom + GAP + height < innerHeight;
    const left = beside ? rect.left - width - GAP : rect.left + (rect.width - width) / 2;
    const top = beside ? rect.top : below ? rect.bottom + GAP : rect.top - height - GAP;
    tip.style.left = `${within(left, innerWidth - width)}px`;
    tip.style.top = `${within(top, innerHeight - height)}px`;
  }

  /** @type {(callback: () => void, ms: number) => void} */
  #later(callback, ms) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(callback, ms);
  }

  /**
   * @param {EventTarget | null} target
   * @param {() => void} [onShown]
   */
  #attend(target, onShown) {
    if (!(target instanceof Element) || this.#map.board.contains(target)) return;
    if (this.#tip.contains(target)) return clearTimeout(this.#timer);
    const element = /** @type {HTMLElement | null} */ (target.closest(EXPLAINED));
    if (element && element === this.#subject && !onShown) return;
    if (!element) return this.#later(() => this.hide(), LINGER_MS);
    this.hide();
    this.#subject = element;
    const { places, line } = element.dataset;
    if (places || line) {
      const kind = element.closest("game-objectives") ? "objective" : "focus";
      const marks = lit(places?.split(" ") ?? [], kind, this.#store.state);
      this.#map.mark("pointed", { ...marks, lines: line ? [line] : [] });
    }
    this.#later(() => {
      this.showFor(element);
      onShown?.();
    }, HOVER_MS);
  }

  #listen() {
    document.addEventListener("pointerover", ({ pointerType, target }) => {
      if (pointerType !== "touch") this.#attend(target);
    });
    document.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(":focus-visible")) this.#attend(target);
    });
    document.addEventListener(
      "pointerdown",
      ({ pointerType, target }) => {
        this.#longPressed = false;
        if (target instanceof Node && this.#tip.contains(target)) return;
        this.hide();
        if (pointerType !== "touch") return;
        this.#attend(target, () => {
          this.#longPressed = this.#tip.isConnected;
        });
      },
      { capture: true },
    );
    for (const type of ["pointerup", "pointercancel"]) {
      document.addEventListener(type, () => this.#subject && clearTimeout(this.#timer));
    }
    for (const type of ["click", "contextmenu"]) {
      document.addEventListener(type, (event) => this.#pressed(event), { capture: true });
    }
  }

  /**
   * A long press is no click, and a tap on what does nothing else explains it.
   * @param {Event} event
   */
  #pressed(event) {
    if (this.#longPressed) {
      event.preventDefault();
      event.stopPropagation();
      this.#longPressed = event.type !== "click";
    } else if (event.target instanceof Element) {
      const element = /** @type {HTMLElement | null} */ (event.target.closest(EXPLAINED));
      const control = event.target.closest("button:not([aria-disabled=true]), label, a, summary");
      if (element && !control) this.showFor(element);
    }
  }
}
