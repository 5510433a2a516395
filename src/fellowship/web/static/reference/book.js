// The reference's entries, and searching them.

import { api } from "../lib/api.js";
import { language } from "../lib/words.js";

/** @import {Book, Box} from "payloads" */

export const loadBook = () => api("GET", `/api/reference/${language()}`);

/**
 * The entries and cards that answer a question, the best first.
 * @param {string} question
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
