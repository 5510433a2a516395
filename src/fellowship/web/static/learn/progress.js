// How far this browser has come in the tutorial.

const FINISHED = "fellowship.lessons.finished";

/** @returns {string[]} */
export const finished = () => localStorage.getItem(FINISHED)?.split(" ") ?? [];

/** @param {string} chapter */
export function noteFinished(chapter) {
  localStorage.setItem(FINISHED, [...new Set(finished()).add(chapter)].join(" "));
}
