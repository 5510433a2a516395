// The state of the set-up form: the choice, kept over a reload, and the server's preview of it.

import { ApiError, api } from "../lib/api.js";
import { fill } from "../lib/dom.js";
import { asDraft } from "./choice.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Box, Options, Preview} from "payloads" */
/** @import {Choice} from "./choice.js" */

/**
 * @typedef {object} Given What stays the same while the form is open.
 * @property {Options} options
 * @property {Box["cards"]} cards
 * @property {boolean} underWay the game has begun on a real table, so nothing is left to deal
 * @property {string} key under which the choice is kept
 */

/** @param {Choice} choice */
const previewOf = (choice) => api("POST", "/api/setup/preview", { body: asDraft(choice) });

export class Form {
  /** @type {string | null} Why the preview is not of the present choice. */
  trouble = null;
  /** The choice has changed, and the fields are to be drawn again. */
  onchange = () => {};
  /** Something was typed, or the server has answered. */
  onnews = () => {};
  #key;
  #previewed;
  /** @type {Promise<void> | null} */
  #asking = null;
  /** @type {Map<HTMLElement, (preview: Preview) => Child>} */
  #live = new Map();

  /**
   * Go on with the choice that was kept, if there is one.
   * @param {Given} given
   * @param {Choice} first
   */
  static async open(given, first) {
    const choice = { ...first, ...JSON.parse(sessionStorage.getItem(given.key) ?? "{}") };
    return new Form(given, choice, await previewOf(choice));
  }

  /**
   * @param {Given} given
   * @param {Choice} choice
   * @param {Preview} preview
   */
  constructor({ options, cards, underWay, key }, choice, preview) {
    this.options = options;
    this.cards = cards;
    this.underWay = underWay;
    this.choice = choice;
    this.preview = preview;
    this.#key = key;
    this.#previewed = this.draft;
  }

  /** All that the preview depends on, as text. */
  get draft() {
    return JSON.stringify(asDraft(this.choice));
  }

  /** Whether the preview is of the present choice. */
  get settled() {
    return this.#previewed === this.draft;
  }

  /** @type {(patch: Partial<Choice>) => void} Alter the choice, and draw the form again. */
  change = (patch) => {
    this.type(patch);
    this.onchange();
    this.settle();
  };

  /** @type {(patch: Partial<Choice>) => void} The same from a text field, which stays put. */
  type = (patch) => {
    Object.assign(this.choice, patch);
    sessionStorage.setItem(this.#key, JSON.stringify(this.choice));
    this.onnews();
  };

  /**
   * An element that follows the preview, so that an answer disturbs no field that is in use.
   * @param {HTMLElement} element
   * @param {(preview: Preview) => Child} render
   */
  live(element, render) {
    this.#live.set(element, render);
    fill(element, render(this.preview));
    return element;
  }

  /** Bring the preview up to date, unless the server does not answer. */
  async settle() {
    this.trouble = null;
    while (!this.settled && !this.trouble) {
      this.#asking ??= this.#ask();
      await this.#asking;
    }
    this.onnews();
  }

  forget() {
    sessionStorage.removeItem(this.#key);
  }

  async #ask() {
    const { draft } = this;
    try {
      this.preview = await previewOf(this.choice);
      this.#previewed = draft;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.trouble = error.message;
    } finally {
      this.#asking = null;
    }
    for (const [element, render] of this.#live) {
      if (element.isConnected) fill(element, render(this.preview));
      else this.#live.delete(element);
    }
  }
}
