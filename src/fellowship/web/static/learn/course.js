// The ways into a chapter, and out of the last one.

import { FIRST_GAME } from "../home/choice.js";
import { go } from "../lib/address.js";
import { api, createGame } from "../lib/api.js";
import { Exercise } from "./exercise.js";

export const lessons = new Exercise("lessons", ({ lesson }) => Boolean(lesson?.moves.length));

/** @returns {Promise<string[]>} In order. */
export const listChapters = () => api("GET", "/api/lessons");

/** @param {import("../lib/connection.js").Connection} [connection] */
export async function startFirstGame(connection) {
  const id = await createGame(FIRST_GAME);
  await lessons.drop(connection);
  go(`/game/${id}#hints=on`);
}
