// IndexedDB, with promises.

/** The folder that the site is served from. Two sites on one host keep their games apart. */
export const SITE = new URL("../../..", import.meta.url);

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A database of one store. */
export class Database {
  #name;
  /** @type {Promise<IDBDatabase> | null} */
  #opened = null;

  /** @param {string} name */
  constructor(name) {
    this.#name = `fellowship.${name} ${SITE.pathname}`;
  }

  /**
   * Do some work in one transaction, and wait until it is committed.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => T} work
   * @param {IDBTransactionOptions} [options]
   * @returns {Promise<Awaited<T>>}
   */
  async transact(mode, work, options) {
    const transaction = await this.#begin(mode, options).catch(() => {
      this.#opened = null; // Safari drops the connection of a tab that was in the background
      return this.#begin(mode, options);
    });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    });
    try {
      return (await Promise.all([work(transaction.objectStore("all")), committed]))[0];
    } catch (error) {
      throw transaction.error ?? error;
    }
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {IDBTransactionOptions} [options]
   */
  async #begin(mode, options) {
    this.#opened ??= this.#open();
    return (await this.#opened).transaction("all", mode, options);
  }

  async #open() {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () => request.result.createObjectStore("all");
    return answerTo(request);
  }
}
