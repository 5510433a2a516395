// One entry as it is read: a rule as text, a card as a card, and rulings marked as such.

import { dieFace, hasIcon, icon } from "../art/icons.js";
import { wholeCard } from "../game/parts/cards.js";
import { h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";
import { folded } from "./book.js";

/** @import {Box} from "../game/types.js" */
/** @import {Book, Entry, Paragraph} from "./book.js" */

/**
 * The text, with the words that were searched for marked.
 * @param {string} text
 * @param {string[]} words Folded, and so letters and figures only.
 */
export function marked(text, words) {
  if (!words.length) return [text];
  let at = 0;
  return folded(text)
    .split(new RegExp(`(${words.join("|")})`))
    .map(({ length }, index) => {
      const piece = text.slice(at, at + length);
      at += length;
      return index % 2 ? h("mark", null, piece) : piece;
    });
}

/** @type {(id: string) => SVGElement | false} */
export const pictureOf = (id) => hasIcon(id) && icon(id);

/** @type {(paragraph: Paragraph, words: string[]) => HTMLElement} */
function paragraph({ heading, text, ruling }, words) {
  return h(
    "p",
    { class: ruling && "ruling" },
    ruling && [h("strong", { class: "eyebrow" }, t("reference-ruling")), " "],
    heading && [h("strong", null, heading), " "],
    marked(text, words),
  );
}

/**
 * @param {Entry} entry
 * @param {{book: Book, box: Box, words: string[], link: (id: string) => HTMLElement}} context
 */
export function entryBody({ id, section, title, paragraphs, related }, { book, box, words, link }) {
  const isCard = id in box.cards;
  // A card's own paragraphs come first, and are on its face.
  const notes = paragraphs.slice(isCard ? box.cards[id].text.length : 0);
  const faces = box.dice[id]?.map((face) => h("li", null, dieFace(face), name(face)));
  return [
    h(
      "header",
      null,
      h("p", { class: "eyebrow" }, book.sections[section]),
      h("h2", { class: isCard && "visually-hidden" }, !isCard && pictureOf(id), title),
    ),
    isCard && wholeCard(id, box),
    faces && h("ul", { class: "die-faces" }, faces),
    notes.map((each) => paragraph(each, words)),
    notes.some(({ ruling }) => ruling) &&
      h("p", { class: "ruling-note" }, `${t("reference-ruling")}: ${t("reference-ruling.about")}`),
    related.length > 0 &&
      h("footer", null, h("h3", { class: "eyebrow" }, t("reference-related")), related.map(link)),
  ];
}
