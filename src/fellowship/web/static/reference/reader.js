// The reference itself: search and contents on one side, an entry on the other.

import { icon } from "../art/icons.js";
import { cardIcon } from "../game/parts/cards.js";
import { ApiError } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { language, t } from "../lib/words.js";
import { search } from "./book.js";
import { entryBody, marked } from "./entry.js";

/** @import {Book, Box, Match} from "payloads" */

/** @type {import("payloads").Longest["question"]} */
const LONGEST_QUESTION = 200;

export class Reader {
  #field = h("input", {
    type: "search",
    maxlength: LONGEST_QUESTION,
    placeholder: t("reference-search"),
    "aria-label": t("reference-search"),
    oninput: () => this.#onTyping(),
  });
  #status = h("p", { class: "soft", role: "status" });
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
    h("form", { role: "search", onsubmit: this.#openFirst.bind(this) }, this.#field, this.#status),
    this.#contents,
    this.#back,
    this.#page,
  );
  #subject = "";
  /** @type {Match[]} */
  #matches = [];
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
    this.element.classList.toggle("reading", Object.hasOwn(this.#book.index, subject));
    this.#show(subject);
    this.#list();
    this.#contents.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  focus() {
    (this.element.matches(".reading") ? this.#page : this.#field).focus();
  }

  get question() {
    return this.#field.value;
  }

  /**
   * Search as if this had been typed, and stay at the entry that is open.
   * @param {string} question
   */
  async resume(question) {
    this.#field.value = question;
    if (await this.#search()) this.#show(this.#subject);
    this.#list();
  }

  /** @param {string} subject */
  #show(subject) {
    const { index, entries } = this.#book;
    const entry = entries.find(({ id }) => id === index[subject]) ?? entries[0];
    const match = this.#matches.find(({ id }) => id === entry.id);
    const context = { subject, book: this.#book, box: this.#box, match };
    this.#subject = subject;
    this.#page.dataset.entry = entry.id;
    this.#page.ariaLabel = entry.title;
    fill(this.#page, entryBody(entry, { ...context, link: this.#link.bind(this) }));
    this.#page.scrollTop = 0;
    this.#page.querySelector("[data-answer]")?.scrollIntoView({ block: "nearest" });
  }

  /** Whether its matches were taken: they are not if more has been typed meanwhile. */
  async #search() {
    const question = this.question;
    let [matches, status] = [/** @type {Match[]} */ ([]), ""];
    try {
      if (question.trim()) {
        matches = await search(question);
        status = t("reference-found", { count: matches.length });
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      status = error.message;
    }
    if (question !== this.question) return false;
    this.#matches = matches;
    this.#status.textContent = status;
    return true;
  }

  /** A wide screen shows the best answer beside the list at once. */
  async #onTyping() {
    if (!(await this.#search())) return;
    this.#show(this.#matches[0]?.id ?? this.#subject);
    this.#list();
    this.#contents.scrollTop = 0;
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
  async #openFirst(event) {
    event.preventDefault();
    if ((await this.#search()) && this.#matches.length) this.#turnTo(this.#matches[0].id);
  }

  #list() {
    const results = this.#matches.map((match) => this.#result(match));
    fill(this.#contents, results.length ? h("ul", null, results) : this.#sections());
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

  /** @param {Match} match */
  #result(match) {
    const link = this.#link(match.id);
    link.append(h("small", null, marked(match.passage, match.marks)));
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
    const listed = this.#matches.some((match) => match.id === this.#subject);
    const current = id === (listed ? this.#subject : this.#page.dataset.entry) ? "page" : null;
    return h(
      "a",
      { class: look, href: `/reference/${id}`, "aria-current": current, onclick },
      h("span", null, card && cardIcon(id, this.#box), title),
    );
  }
}
