// The games that this browser may list: all of them for the server's owner, else those it has joined.

import { titleOfDay } from "../daily/day.js";
import { ApiError, api, forgetToken, gameApi, heldGames, tokenOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";

/** @import {Damaged, Glance, Summary as Stored} from "payloads" */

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
export async function storedGames() {
  if (await isOwner()) return ownersGames(Number.POSITIVE_INFINITY);
  const { glances, damaged } = await glanceAt(heldGames());
  return [...glances.map(({ summary, host }) => ({ ...summary, guest: !host })), ...damaged];
}

/** What the title screen offers: the games last played, and how one's online games stand. */
export async function gamesInHand() {
  const owner = await isOwner();
  if (!owner) {
    const { glances } = await glanceAt(heldGames());
    return { owner, glances, recent: glances.map(({ summary }) => summary) };
  }
  const [recent, online] = await Promise.all([
    ownersGames(RECENT),
    ownersGames(Number.POSITIVE_INFINITY, true),
  ]);
  const held = sound(online).filter(({ id }) => tokenOf(id));
  const open = held.filter(({ outcome }, place) => !outcome || place < RECENT);
  const { glances } = await glanceAt(open.map(({ id }) => id));
  return { owner, glances, recent: sound(recent) };
}

/** @param {(Summary | Damaged)[]} games */
const sound = (games) => games.flatMap((game) => ("damaged" in game ? [] : game));

/** @param {number} most */
async function ownersGames(most, onlyOnline = false) {
  const limit = Math.min(PAGE, most);
  /** @type {(Summary | Damaged)[]} */
  const games = [];
  while (games.length < most) {
    const query = `limit=${limit}&offset=${games.length}&only_online=${onlyOnline}`;
    const page = await api("GET", `/api/games?${query}`);
    games.push(...page);
    if (page.length < limit) break;
  }
  return games;
}

/** @param {string[]} ids of games whose tokens are held. The latest played come back first. */
async function glanceAt(ids) {
  /** @type {Glance[]} */
  const glances = [];
  /** @type {Damaged[]} */
  const damaged = [];
  for (const id of ids) {
    try {
      const glance = await gameApi(id, "GET", "/glance");
      if (glance.unclaimed) await gameApi(id, "POST", "/claim");
      if (!glance.summary.lesson) glances.push(glance);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "damaged_game") damaged.push({ id, damaged: true });
      else if (GONE.includes(error.status)) forgetToken(id);
      else throw error;
    }
  }
  return { glances: glances.sort((a, b) => b.summary.updated - a.summary.updated), damaged };
}

/** @param {Summary | Damaged} game */
export function titleOf(game) {
  if ("damaged" in game) return t("server-damaged-title");
  if (game.day) return game.title || titleOfDay(game.day);
  return game.title || (game.scenario ? name(game.scenario) : t("home-untitled"));
}
