// What has been entered in the editor, kept in this browser until it is used or given up.

/** @import {Draft} from "../position.js" */

/**
 * @typedef {object} Work
 * @property {Draft} draft
 * @property {boolean} [changed] Whether there is anything to lose.
 * @property {boolean} [open] Whether the editor was, so that a reload opens it again.
 * @property {string} [section]
 * @property {string} [place]
 */

/** @template {Work} T */
export class Kept {
  #key;

  /** @param {string} name */
  constructor(name) {
    this.#key = `fellowship.editor.${name}`;
  }

  /** @returns {T | null} */
  read() {
    return JSON.parse(localStorage.getItem(this.#key) ?? "null");
  }

  /** @param {T} work */
  write(work) {
    localStorage.setItem(this.#key, JSON.stringify(work));
  }

  forget() {
    localStorage.removeItem(this.#key);
  }
}
