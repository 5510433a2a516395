// The pages of the database in IndexedDB, by number. See `Shelf` in clerk.py.

import { answerTo, Database } from "../database.js";

const STAMP = "stamp";
const UNWRITTEN = "unwritten";
const PAGES = () => IDBKeyRange.bound(1, Number.POSITIVE_INFINITY);

const games = new Database("games");

/**
 * @param {IDBObjectStore} store
 * @returns {Promise<string>}
 */
const stampIn = async (store) => (await answerTo(store.get(STAMP))) ?? UNWRITTEN;

export const stamp = () => games.transact("readonly", stampIn);

export async function read() {
  const [stamp, numbers, pages] = await games.transact("readonly", (store) =>
    Promise.all([
      stampIn(store),
      answerTo(store.getAllKeys(PAGES())),
      answerTo(store.getAll(PAGES())),
    ]),
  );
  const size = pages[0]?.length ?? 0;
  const file = new Uint8Array(size * Number(numbers.at(-1) ?? 0));
  for (const [i, page] of pages.entries()) file.set(page, (Number(numbers[i]) - 1) * size);
  return { stamp, file };
}

/**
 * @param {[number, Uint8Array][]} pages
 * @param {string} expected
 */
export function write(pages, expected) {
  /** @param {IDBObjectStore} store */
  async function unlessOvertaken(store) {
    if ((await stampIn(store)) !== expected) return "";
    const next = crypto.getRandomValues(new Uint32Array(4)).join("-");
    try {
      for (const [number, page] of pages) store.put(page, number);
      store.put(next, STAMP);
    } catch (error) {
      store.transaction.abort(); // or the pages so far would be committed
      throw error;
    }
    return next;
  }
  return games.transact("readwrite", unlessOvertaken, { durability: "strict" });
}
