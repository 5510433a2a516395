// How far this browser has come in the tutorial.

/** @typedef {{chapter: string, game: string}} Begun */

const FINISHED = "fellowship.lessons.finished";
const BEGUN = "fellowship.lessons.begun";

/** @returns {string[]} */
export const finished = () => localStorage.getItem(FINISHED)?.split(" ") ?? [];

/** @param {string} chapter */
export function noteFinished(chapter) {
  localStorage.setItem(FINISHED, [...new Set(finished()).add(chapter)].join(" "));
}

/** @returns {Begun | null} */
export function begun() {
  const [chapter, game] = localStorage.getItem(BEGUN)?.split(" ") ?? [];
  return game ? { chapter, game } : null;
}

/** @param {Begun | null} lesson */
export function noteBegun(lesson) {
  if (lesson) localStorage.setItem(BEGUN, `${lesson.chapter} ${lesson.game}`);
  else localStorage.removeItem(BEGUN);
}
