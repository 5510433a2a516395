// What the application last said of each game and of their list, to be shown while Python starts.
// It is never the truth of a game, so losing it or failing to write it does no harm.

import { answerTo, Database } from "./database.js";

/** @import {StateMessage} from "payloads" */

const glimpses = new Database("glimpses");
/** Another version's payloads may have another shape. */
const VERSION = new URL("../..", import.meta.url).pathname;

/** @param {string} path of a GET request */
export const isOfTheHomePage = (path) => /^\/api\/(server$|games\?)/.test(path);

/** @param {(store: IDBObjectStore) => unknown} change */
const write = (change) => glimpses.transact("readwrite", change).catch(() => {});

/**
 * @param {string} path of a request or a socket
 * @param {string | null} [lang]
 * @returns {Promise<string | undefined>}
 */
export async function glimpseOf(path, lang) {
  const found = glimpses.transact("readonly", (store) => answerTo(store.get(path)));
  const glimpse = await found.catch(() => undefined);
  return glimpse?.version === VERSION && glimpse.lang === lang ? glimpse.text : undefined;
}

/**
 * @param {string} path
 * @param {string} text
 * @param {string | null} [lang]
 */
export function keepGlimpse(path, text, lang) {
  return write((store) => store.put({ version: VERSION, lang, text }, path));
}

/** @param {string} path of a game */
export function forgetGlimpse(path) {
  return write((store) => store.delete(`${path}/socket`));
}

export async function homePagePaths() {
  const found = glimpses.transact("readonly", (store) => answerTo(store.getAllKeys()));
  return (await found.catch(() => [])).map(String).filter(isOfTheHomePage);
}

/**
 * A socket sends only what is new. This keeps the whole state up to date from it.
 * @param {string} path
 * @param {string | null | undefined} lang
 * @returns {(text: string) => void}
 */
export function glimpseKeeper(path, lang) {
  /** @type {Partial<StateMessage>} */
  let whole = {};
  return (text) => {
    /** @type {StateMessage} */
    const next = JSON.parse(text);
    if (next.type !== "state") return;
    const known = whole.log?.entries ?? [];
    if (next.log && next.log.start <= known.length) {
      const entries = [...known.slice(0, next.log.start), ...next.log.entries];
      next.log = { ...next.log, start: 0, entries };
    } else delete next.log;
    // Whatever the application says will be newer.
    whole = { ...whole, ...next, table: { ...next.table, revision: 0 } };
    if (whole.log) keepGlimpse(path, JSON.stringify(whole), lang);
  };
}
