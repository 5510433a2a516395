// The reference's entries, and searching them.

import { api } from "../lib/api.js";
import { language } from "../lib/words.js";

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
 * The entries that hold every word, best first, each with the paragraph that holds the most.
 * @param {Book} book
 * @param {string[]} words
 */
export function search({ entries }, words) {
  /** @param {string} text */
  const hits = (text) => words.filter((word) => folded(text).includes(word)).length;
  /** @param {Entry} entry */
  const rank = ({ title, paragraphs }) =>
    hits(title) * 2 +
    Number(wordsOf(title).join() === words.join()) +
    Math.max(...paragraphs.map(({ heading }) => hits(heading)));
  return entries
    .filter(
      ({ title, paragraphs }) => hits([title, ...paragraphs.map(whole)].join(" ")) === words.length,
    )
    .sort((a, b) => rank(b) - rank(a))
    .map((entry) => {
      const [passage] = entry.paragraphs.map(whole).sort((a, b) => hits(b) - hits(a));
      return { entry, passage };
    });
}
