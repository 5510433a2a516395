// The reference itself: search and contents on one side, an entry on the other.

import { icon } from "../art/icons.js";
import { cardIcon } from "../game/parts/cards.js";
import { fill, h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { folded, search, wordsOf } from "./book.js";
import { entryBody, marked } from "./entry.js";

/** @import {Box} from "../game/types.js" */
/** @import {Book} from "./book.js" */

const LONGEST_QUERY = 100;
const LEAD_IN = 30; // letters of a passage that are shown before its first match

export class Reader {
  #field = h("input", {
    type: "search",
    maxlength: LONGEST_QUERY,
    placeholder: t("reference-search"),
    "aria-label": t("reference-search"),
    oninput: () => this.#list(),
  });
  #count = h("p", { class: "soft", role: "status" });
  #contents = h("nav", { "aria-label": t("reference-contents") });
  #page = h("article", { class: "entry", tabindex: 0 });
  #back = h(
    "button",
    { class: "button quiet reader-back", onclick: () => this.#leave() },
    icon("back"),
    t("reference-contents"),
  );
  element = h(
    "div",
    { class: "reader" },
    h("form", { role: "search", onsubmit: this.#openFirst.bind(this) }, this.#field, this.#count),
    this.#contents,
    this.#back,
    this.#page,
  );
  #shown = "";
  #book;
  #box;
  #onTurn;

  /**
   * @param {Book} book
   * @param {Box} box
   * @param {(id: string | null) => void} [onTurn] Hears where the reader turns: null is the contents.
   */
  constructor(book, box, onTurn) {
    this.#book = book;
    this.#box = box;
    this.#onTurn = onTurn;
  }

  /**
   * Show the entry that explains something. If none does, a narrow screen shows the contents.
   * @param {string} subject An entry's id, or that of a term, card, move or decision.
   */
  open(subject) {
    const { index, entries } = this.#book;
    const found = entries.find(({ id }) => id === index[subject]);
    const entry = found ?? entries[0];
    const context = { subject, book: this.#book, box: this.#box, words: this.#words };
    this.#shown = entry.id;
    this.element.classList.toggle("reading", Boolean(found));
    this.#page.dataset.entry = entry.id;
    this.#page.ariaLabel = entry.title;
    fill(this.#page, entryBody(entry, { ...context, link: this.#link.bind(this) }));
    this.#page.scrollTop = 0;
    this.#list();
    this.#contents.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  focus() {
    (this.element.matches(".reading") ? this.#page : this.#field).focus();
  }

  get #words() {
    return wordsOf(this.#field.value);
  }

  /** @param {string} id */
  #turnTo(id) {
    this.open(id);
    this.focus();
    this.#onTurn?.(id);
  }

  #leave() {
    this.element.classList.remove("reading");
    /** @type {HTMLElement | null} */ (this.#contents.querySelector("[aria-current]"))?.focus();
    this.#onTurn?.(null);
  }

  /** @param {Event} event */
  #openFirst(event) {
    event.preventDefault();
    if (this.#words.length) this.#contents.querySelector("a")?.click();
  }

  #list() {
    const words = this.#words;
    const found = words.length ? search(this.#book, this.#box, words) : null;
    this.#count.textContent = found && t("reference-found", { count: found.length });
    const results = found?.map(({ id, passage }) => this.#result(id, passage, words));
    fill(this.#contents, results ? h("ul", null, results) : this.#sections());
    if (document.activeElement === this.#field) this.#contents.scrollTop = 0;
  }

  /** Rules stand in reading order, and cards by name. */
  #sections() {
    const { sections, entries } = this.#book;
    return Object.entries(sections).map(([section, heading]) => {
      const members = entries.filter((entry) => entry.section === section);
      if (members[0].id in this.#box.cards) {
        const { compare } = new Intl.Collator(language(), { ignorePunctuation: true });
        members.sort((a, b) => compare(a.title, b.title));
      }
      const items = members.map(({ id }) => h("li", null, this.#link(id)));
      return [h("h2", { class: "eyebrow" }, heading), h("ul", null, items)];
    });
  }

  /** @type {(id: string, passage: string, words: string[]) => HTMLElement} */
  #result(id, passage, words) {
    const start = passage.lastIndexOf(" ", folded(passage).indexOf(words[0]) - LEAD_IN);
    const link = this.#link(id);
    link.append(h("small", null, start > 0 && "…", marked(passage.slice(start + 1), words)));
    return h("li", null, link);
  }

  /**
   * A true link, so that it can also be copied or opened in a tab of its own.
   * @param {string} id An entry's, or any card's.
   * @param {string} [look]
   */
  #link(id, look) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#turnTo(id);
    };
    const card = this.#box.cards[id];
    const { title } = this.#book.entries.find((entry) => entry.id === id) ?? card;
    const current = id === this.#shown ? "page" : null;
    return h(
      "a",
      { class: look, href: `/reference/${id}`, "aria-current": current, onclick },
      h("span", null, card && cardIcon(id, this.#box), title),
    );
  }
}
