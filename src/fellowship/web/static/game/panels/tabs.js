// The side panel's tabs. On a phone they are the foot of a sheet, which a tap on one opens.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { onLanguage } from "../../lib/words.js";
import { Panel } from "./panel.js";

/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} icon
 * @property {() => string} label
 * @property {HTMLElement} panel
 * @property {boolean} [passing] There only while it is offered.
 */
/** @typedef {Tab & {button: HTMLElement}} Entry */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export class Tabs extends HTMLElement {
  /** @type {Entry[]} */
  #tabs = [];
  /** @type {string | undefined} */
  #covered;
  #list = h("div", { role: "tablist" });

  connectedCallback() {
    this.prepend(this.#list);
    this.#list.addEventListener("keydown", ({ key, target }) => {
      if (!(key in ARROWS)) return;
      const index = this.#tabs.findIndex(({ button }) => button === target) + ARROWS[key];
      const next = this.#tabs[(index + this.#tabs.length) % this.#tabs.length];
      this.#show(next.id);
      next.button.focus();
    });
  }

  /** @param {Tab} tab */
  add(tab) {
    const { id, panel, label } = tab;
    const onclick = () =>
      !panel.hidden && this.matches(".open") ? this.classList.remove("open") : this.#open(id);
    const button = h("button", { role: "tab", id: `tab-${id}`, onclick }, icon(tab.icon));
    const words = button.appendChild(h("span", null, label()));
    onLanguage(() => words.replaceChildren(label()));
    panel.role = "tabpanel";
    panel.tabIndex = 0;
    panel.setAttribute("aria-labelledby", button.id);
    const entry = { ...tab, button };
    if (!tab.passing) this.#insert(entry);
    return { button, offer: this.#offer.bind(this, entry) };
  }

  /** @param {string} id */
  #open(id) {
    this.#show(id);
    this.classList.add("open");
  }

  /** @param {Entry} entry */
  #insert(entry) {
    const current = this.#current ?? entry.id;
    this.#list.append(entry.button);
    this.append(entry.panel);
    this.#tabs.push(entry);
    this.#show(current);
  }

  /**
   * Bring a passing tab to the front, or take it away and show the one that it covered.
   * @param {Entry} entry
   * @param {boolean} offered
   */
  #offer(entry, offered) {
    if (offered === this.#tabs.includes(entry)) return;
    if (offered) {
      this.#covered = this.#current;
      this.#insert(entry);
      return this.#open(entry.id);
    }
    this.#tabs = this.#tabs.filter((each) => each !== entry);
    entry.button.remove();
    entry.panel.remove();
    if (entry.panel.hidden) return;
    this.#show(this.#covered ?? this.#tabs[0].id);
    this.classList.remove("open");
  }

  get #current() {
    return this.#tabs.find(({ panel }) => !panel.hidden)?.id;
  }

  /** @param {string} shown */
  #show(shown) {
    for (const { id, button, panel } of this.#tabs) {
      button.ariaSelected = String(id === shown);
      button.tabIndex = id === shown ? 0 : -1;
      panel.hidden = id !== shown;
      if (panel instanceof Panel) panel.redraw();
    }
  }
}

customElements.define("game-tabs", Tabs);
