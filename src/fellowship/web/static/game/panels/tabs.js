// The side panel's tabs. On a phone they are the foot of a sheet, which a tap on one opens.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { onLanguage } from "../../lib/words.js";
import { Panel } from "./panel.js";

/** @typedef {{id: string, icon: string, label: () => string, panel: HTMLElement}} Tab */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export class Tabs extends HTMLElement {
  /** @type {(Tab & {button: HTMLElement})[]} */
  #tabs = [];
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
    const { id, panel } = tab;
    const label = h("span", null, tab.label());
    onLanguage(() => label.replaceChildren(tab.label()));
    const show = () => {
      this.#show(id);
      this.classList.add("open");
    };
    const onclick = () =>
      !panel.hidden && this.matches(".open") ? this.classList.remove("open") : show();
    const button = h("button", { role: "tab", id: `tab-${id}`, onclick }, icon(tab.icon), label);
    panel.role = "tabpanel";
    panel.tabIndex = 0;
    panel.setAttribute("aria-labelledby", button.id);
    this.#list.append(button);
    this.append(panel);
    const current = this.#tabs.find((each) => !each.panel.hidden)?.id ?? id;
    this.#tabs.push({ ...tab, button });
    this.#show(current);
    return { button, show };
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
