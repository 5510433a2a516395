// An arrow that follows one control, wherever redraws, dialogs and the map's camera take it.

import { h } from "../lib/dom.js";

/** @import {GameBoard} from "../board/board.js" */

const LOOK_MS = 60;

export class Pointer {
  #ring = h("div", { class: "coach-pointer", popover: "manual", "aria-hidden": true });
  /** @type {Element | null} */
  #target = null;
  #find;
  #board;

  /**
   * @param {() => Element | null | undefined} find
   * @param {GameBoard} board
   */
  constructor(find, board) {
    this.#find = find;
    this.#board = board;
    document.body.append(this.#ring);
    setInterval(() => this.#ring.isConnected && this.#follow(), LOOK_MS);
  }

  focus() {
    this.#follow();
    const place = this.#target?.getAttribute("data-location");
    if (place) this.#board.focusOn(place);
    else if (this.#target instanceof HTMLElement) this.#target.focus();
  }

  #follow() {
    const target = this.#find() ?? null;
    const place = target?.getAttribute("data-location");
    if (target !== this.#target) {
      this.#target?.removeAttribute("data-coached");
      this.#target = target;
      target?.setAttribute("data-coached", "");
      if (place) this.#board.reveal(place);
      else target?.scrollIntoView({ block: "nearest" });
      this.#ring.togglePopover(false); // shown afresh, it lies above any dialog
    }
    const rect = place ? this.#onMap(place) : target?.getBoundingClientRect();
    this.#ring.togglePopover(Boolean(rect));
    if (!rect) return;
    this.#ring.classList.toggle("on-map", Boolean(place));
    this.#ring.classList.toggle(
      "below",
      Boolean(place) && rect.top < this.#board.getBoundingClientRect().top,
    );
    for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
      this.#ring.style[side] = `${rect[side]}px`;
    }
  }

  /**
   * Null while the place is panned out of sight.
   * @param {string} place
   */
  #onMap(place) {
    const rect = this.#board.rectOf(place);
    const { left, right, top, bottom } = this.#board.getBoundingClientRect();
    return rect && rect.right > left && rect.left < right && rect.bottom > top && rect.top < bottom
      ? rect
      : null;
  }
}
