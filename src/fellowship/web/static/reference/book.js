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
 * @typedef {{id: string, title: string, paragraph: number, passage: string,
 *   marks: string[]}} Match `marks` are the entry's words that were asked for.
 */

/** @returns {Promise<Book>} */
export const loadBook = () => api("GET", `/api/reference/${language()}`);

/**
 * The entries and cards that answer a question, the best first.
 * @param {string} question
 * @returns {Promise<Match[]>}
 */
export const search = (question) =>
  api("GET", `/api/reference/${language()}/search?${new URLSearchParams({ q: question })}`);

/**
 * The region, shadow and Skies Darken cards have no entry each: one rule explains a whole deck.
 * @param {Book} book
 * @param {Box} box
 */
export const deckCards = ({ index }, { cards }) =>
  Object.keys(cards).filter((card) => index[card] !== card);
