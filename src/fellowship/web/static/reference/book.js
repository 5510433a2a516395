// The reference's entries, and searching them.

import { api } from "../lib/api.js";
import { language } from "../lib/words.js";

/** @import {Box} from "../game/types.js" */

/**
 * @typedef {{text: string, ruling: boolean, heading: string}} Paragraph
 * @typedef {{id: string, section: string, title: string, paragraphs: Paragraph[],
 *   related: string[]}} Entry
 * @typedef {{sections: Record<string, string>, entries: Entry[],
 *   index: Record<string, string>}} Book `index` has the entry that explains each id.
 */

/** @returns {Promise<Book>} */
export const loadBook = () => api("GET", `/api/reference/${language()}`);

/**
 * Without case or accents. Each letter stays in its place, so that a match can be marked.
 * @param {string} text
 */
export function folded(text) {
  const bare = text.replace(/\P{ASCII}/gu, (letter) => letter.normalize("NFD")[0]);
  return bare.toLowerCase().replaceAll("ł", "l");
}

/** @type {(query: string) => string[]} */
export const wordsOf = (query) => folded(query.normalize()).match(/[\p{L}\p{N}]+/gu) ?? [];

/** @type {(paragraph: Paragraph) => string} */
const whole = ({ heading, text }) => (heading ? `${heading}: ${text}` : text);

/**
 * The entries that hold every word, best first, and then the cards that have them in their title.
 * Each comes with the paragraph that holds the most.
 * @param {Book} book
 * @param {Box} box
 * @param {string[]} words
 * @returns {{id: string, title: string, passage: string}[]}
 */
export function search(book, box, words) {
  /** @param {string} text */
  const hits = (text) => words.filter((word) => folded(text).includes(word)).length;
  /** @param {string[]} texts */
  const holdAll = (...texts) => hits(texts.join(" ")) === words.length;
  /** @param {Entry} entry */
  const rank = ({ title, paragraphs }) =>
    hits(title) * 2 +
    Number(wordsOf(title).join() === words.join()) +
    Math.max(...paragraphs.map(({ heading }) => hits(heading)));
  const entries = book.entries
    .filter(({ title, paragraphs }) => holdAll(title, ...paragraphs.map(whole)))
    .sort((a, b) => rank(b) - rank(a))
    .map(({ id, title, paragraphs }) => {
      const [passage] = paragraphs.map(whole).sort((a, b) => hits(b) - hits(a));
      return { id, title, passage };
    });
  const cards = deckCards(book, box)
    .map((id) => ({ id, title: box.cards[id].title, passage: box.cards[id].text[0][1] }))
    .filter(({ title }) => holdAll(title));
  return [...entries, ...cards];
}

/**
 * The region, shadow and Skies Darken cards have no entry each: one rule explains a whole deck.
 * @param {Book} book
 * @param {Box} box
 */
export const deckCards = ({ index }, { cards }) =>
  Object.keys(cards).filter((card) => index[card] !== card);
