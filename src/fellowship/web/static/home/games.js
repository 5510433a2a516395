// The games that this browser may list: all of them for the server's owner, else those it has joined.

import { ApiError, api, forgetToken, gameApi, heldGames } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";

/** @import {Damaged, Summary as Stored} from "payloads" */

/** @typedef {Stored & {guest?: boolean}} Summary A guest's is not ours to change. */

const PAGE = 200;
const RECENT = 20;
const GONE = [401, 403, 404]; // the game was deleted, or we were sent away

export async function isOwner() {
  return (await api("GET", "/api/server")).owner;
}

/**
 * What a browser without the owner's key is told.
 * @param {"p" | "li"} tag
 */
export function keyNotice(tag) {
  const words = [t("server-no-key"), " ", t("server-how-to-get-the-key")];
  return h(tag, { class: "soft key-notice" }, words);
}

/**
 * Newest first, the damaged ones too.
 * @returns {Promise<(Summary | Damaged)[]>}
 */
export async function storedGames(most = Number.POSITIVE_INFINITY) {
  if (!(await isOwner())) return joinedGames();
  const limit = Math.min(PAGE, most);
  /** @type {(Summary | Damaged)[]} */
  const games = [];
  while (games.length < most) {
    const page = await api("GET", `/api/games?limit=${limit}&offset=${games.length}`);
    games.push(...page);
    if (page.length < limit) break;
  }
  return games;
}

/** Those that can be shown, newest first. */
export async function listGames(most = Number.POSITIVE_INFINITY) {
  return (await storedGames(most)).flatMap((game) => ("damaged" in game ? [] : game));
}

async function joinedGames() {
  /** @type {Summary[]} */
  const games = [];
  /** @type {Damaged[]} */
  const damaged = [];
  for (const id of heldGames()) {
    try {
      const [summary, state] = await Promise.all([
        gameApi(id, "GET", "/summary"),
        gameApi(id, "GET", ""),
      ]);
      if (!summary.lesson) games.push({ ...summary, guest: !state.you.host });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "damaged_game") damaged.push({ id, damaged: true });
      else if (GONE.includes(error.status)) forgetToken(id);
      else throw error;
    }
  }
  return [...games.sort((a, b) => b.updated - a.updated), ...damaged];
}

export async function latestUnfinished() {
  return (await listGames(RECENT)).find((game) => !game.outcome);
}

/** @param {Summary | Damaged} game */
export function titleOf(game) {
  if ("damaged" in game) return t("server-damaged-title");
  return game.title || (game.scenario ? name(game.scenario) : t("home-untitled"));
}
