// The ways into a chapter, and out of the last one.

import { FIRST_GAME } from "../home/choice.js";
import { go } from "../lib/address.js";
import { ApiError, api, createGame, forgetToken, gameApi, keepToken } from "../lib/api.js";
import { begun, noteBegun } from "./progress.js";

/** @import {Connection} from "../lib/connection.js" */

/** @returns {Promise<string[]>} In order. */
export const listChapters = () => api("GET", "/api/lessons");

/** @param {unknown} error */
function ignoreIfGone(error) {
  if (!(error instanceof ApiError && [401, 403, 404].includes(error.status))) throw error;
}

/**
 * A browser keeps one lesson's game at a time, so that they never pile up on the server.
 * @param {Connection} [connection] The page's own, which would take the deletion for bad news.
 */
async function dropLesson(connection) {
  const lesson = begun();
  if (!lesson) return;
  connection?.close();
  await gameApi(lesson.game, "DELETE", "").catch(ignoreIfGone);
  forgetToken(lesson.game);
  noteBegun(null);
}

/**
 * @param {string} chapter
 * @param {Connection} [connection]
 */
export async function startChapter(chapter, connection) {
  const { id, token } = await api("POST", `/api/lessons/${chapter}`);
  await dropLesson(connection);
  keepToken(id, token);
  noteBegun({ chapter, game: id });
  go(`/game/${id}`);
}

/**
 * Go on from where the chapter was left, or else from its start.
 * @param {string} chapter
 */
export async function openChapter(chapter) {
  const lesson = begun();
  const asked = lesson?.chapter === chapter ? gameApi(lesson.game, "GET", "") : null;
  const state = await asked?.catch(ignoreIfGone);
  if (state?.lesson?.moves.length) go(`/game/${state.id}`);
  else await startChapter(chapter);
}

/** @param {Connection} [connection] */
export async function startFirstGame(connection) {
  const id = await createGame(FIRST_GAME);
  await dropLesson(connection);
  go(`/game/${id}#hints=on`);
}
