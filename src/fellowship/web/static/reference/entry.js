// One entry as it is read: a rule as text, a card as a card, and rulings marked as such.

import { dieFace } from "../art/icons.js";
import { wholeCard } from "../game/parts/cards.js";
import { h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";
import { deckCards } from "./book.js";

/** @import {Article, Book, Box, Match, Paragraph} from "payloads" */

/**
 * The text, with the words that were asked for marked.
 * @param {string} text
 * @param {string[]} marks
 */
export const marked = (text, marks) =>
  text
    .split(/([\p{L}\p{N}]+)/u)
    .map((piece) => (marks.includes(piece) ? h("mark", null, piece) : piece));

/** @type {(paragraph: Paragraph, marks: string[], answers: boolean) => HTMLElement} */
function paragraph({ heading, text, ruling }, marks, answers) {
  return h(
    "p",
    { class: ruling && "ruling", "data-answer": answers ? "" : null },
    ruling && [h("strong", { class: "eyebrow" }, t("reference-ruling")), " "],
    heading && [h("strong", null, marked(heading, marks)), " "],
    marked(text, marks),
  );
}

/**
 * @param {Article} entry
 * @param {object} context
 * @param {string} context.subject What it was opened for. A card of a deck is shown with its rule.
 * @param {Book} context.book
 * @param {Box} context.box
 * @param {Match} [context.match] What the search found in it.
 * @param {(id: string, look: string) => HTMLElement} context.link
 */
export function entryBody(entry, { subject, book, box, match, link }) {
  const { id, section, title, paragraphs, related } = entry;
  const isCard = id in box.cards;
  const deck = deckCards(book, box).filter((card) => book.index[card] === id);
  // A card's own paragraphs come first, and are on its face.
  const notes = paragraphs.slice(isCard ? box.cards[id].text.length : 0);
  const answer = match && paragraphs[match.paragraph];
  const faces = box.dice[id]?.map((face) => h("li", null, dieFace(face), name(face)));
  /** @type {(heading: string, ids: string[], look: string) => HTMLElement | false} */
  const links = (heading, ids, look) =>
    ids.length > 0 &&
    h(
      "footer",
      null,
      h("h3", { class: "eyebrow" }, t(heading)),
      ids.map((to) => link(to, look)),
    );
  return [
    h(
      "header",
      null,
      h("p", { class: "eyebrow" }, book.sections[section]),
      h("h2", { class: isCard && "visually-hidden" }, title),
    ),
    (isCard || deck.includes(subject)) && wholeCard(isCard ? id : subject, box),
    faces && h("ul", { class: "die-faces" }, faces),
    notes.map((each) => paragraph(each, match?.marks ?? [], each === answer)),
    notes.some(({ ruling }) => ruling) &&
      h("p", { class: "ruling-note" }, t("reference-ruling.about")),
    links("reference-related", related, "button"),
    links("reference-deck", deck, "deck-card"),
  ];
}
