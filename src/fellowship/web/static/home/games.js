// The games that this browser may list: all of them for the server's owner, else those it has joined.

import { ApiError, api, forgetToken, gameApi, heldGames } from "../lib/api.js";
import { name, t } from "../lib/words.js";

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} title
 * @property {number} updated
 * @property {number} players
 * @property {string[]} names
 * @property {string} difficulty
 * @property {string | null} scenario
 * @property {string[][]} characters
 * @property {Record<string, "open" | "done">} objectives
 * @property {"won" | "lost" | null} outcome
 * @property {number} turn
 * @property {number} hope
 * @property {boolean} online
 * @property {boolean} manual_chance
 * @property {boolean} [guest] whether it is someone else's, and so not ours to change
 */

const PAGE = 200;
const RECENT = 20;

/**
 * Newest first.
 * @returns {Promise<Summary[]>}
 */
export async function listGames(most = Number.POSITIVE_INFINITY) {
  if (!(await api("GET", "/api/server")).owner) return joinedGames();
  const limit = Math.min(PAGE, most);
  const games = [];
  while (games.length < most) {
    /** @type {Summary[]} */
    const page = await api("GET", `/api/games?limit=${limit}&offset=${games.length}`);
    games.push(...page);
    if (page.length < limit) break;
  }
  return games;
}

async function joinedGames() {
  /** @type {Summary[]} */
  const games = [];
  for (const id of heldGames()) {
    try {
      const [summary, state] = await Promise.all([
        gameApi(id, "GET", "/summary"),
        gameApi(id, "GET"),
      ]);
      if (!summary.lesson) games.push({ ...summary, guest: !state.you.host });
    } catch (error) {
      if (!(error instanceof ApiError && [401, 403, 404].includes(error.status))) throw error;
      forgetToken(id); // the game was deleted, or we were sent away
    }
  }
  return games.sort((a, b) => b.updated - a.updated);
}

export async function latestUnfinished() {
  return (await listGames(RECENT)).find((game) => !game.outcome);
}

/** @param {Summary} game */
export function titleOf(game) {
  return game.title || (game.scenario ? name(game.scenario) : t("home-untitled"));
}
