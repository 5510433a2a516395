// The puzzles, and which of them this browser has solved.

import { Exercise } from "../learn/exercise.js";
import { api } from "../lib/api.js";

/** @import {PuzzleListed} from "payloads" */

/** @typedef {"solved" | "shown"} Mark Solved, or played through with the solution. */

export const tries = new Exercise("puzzles", ({ puzzle }) => puzzle?.end !== "solved");

/** @returns {Promise<PuzzleListed[]>} The easiest first. */
export const listPuzzles = () => api("GET", "/api/puzzles");

/** @param {Mark} mark */
const marked = (mark) => localStorage.getItem(`fellowship.puzzles.${mark}`)?.split(" ") ?? [];

/** @param {string} id */
export const markOf = (id) =>
  /** @type {Mark[]} */ (["solved", "shown"]).find((mark) => marked(mark).includes(id));

/** @type {(id: string, mark: Mark) => void} */
export function noteMark(id, mark) {
  localStorage.setItem(`fellowship.puzzles.${mark}`, [...new Set(marked(mark)).add(id)].join(" "));
}

/**
 * The place of the next puzzle to do: one never finished, or else one that was only shown.
 * @param {PuzzleListed[]} book
 * @param {number} from Where to begin looking, and then round from the start.
 */
export function nextPlace(book, from = 0) {
  const places = book.map((_, i) => (from + i) % book.length);
  /** @param {Mark} [mark] */
  const first = (mark) => places.find((place) => markOf(book[place].id) === mark);
  return first() ?? first("shown");
}
