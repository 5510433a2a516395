import { fill } from "../../lib/dom.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Screen} from "../screen.js" */
/** @import {State} from "../types.js" */

/** A part of the screen that redraws itself when the state that it watches changes. */
export class Panel extends HTMLElement {
  /** @type {(keyof State)[]} */
  watches = ["game"];
  /** @type {Screen | undefined} */
  #screen;

  /** @param {Screen} screen A panel that only shows needs no more of it than its `store`. */
  attach(screen) {
    this.#screen = screen;
    // The box comes anew with each language.
    screen.store.subscribe(() => this.redraw(), ["box", ...this.watches]);
    this.redraw();
  }

  /** A hidden panel waits until it is shown. */
  redraw() {
    if (this.#screen && !this.hidden)
      fill(this, this.render(this.#screen.store.state, this.#screen));
  }

  /**
   * @param {State} _state
   * @param {Screen} _screen
   * @returns {Child}
   */
  render(_state, _screen) {
    return null;
  }
}
