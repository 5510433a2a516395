// Calls between the shell and a worker, in both directions.

/** @typedef {Record<string, (...args: any[]) => unknown>} Methods */

/** @template {Methods} Theirs */
export class Peer {
  #end;
  #calls = 0;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #unanswered = new Map();
  /** @type {Error | null} */
  #gone = null;

  /**
   * @param {{postMessage: (message: unknown) => void,
   *   onmessage: ((event: MessageEvent) => void) | null}} end a worker, or within it `self`
   * @param {Methods} ours what the other end may call
   */
  constructor(end, ours) {
    this.#end = end;
    end.onmessage = async ({ data: { id, name, args, result, failure } }) => {
      if (name) {
        try {
          end.postMessage({ id, result: await ours[name](...args) });
        } catch (error) {
          end.postMessage({ id, failure: String(error) });
        }
        return;
      }
      const call = this.#unanswered.get(id);
      this.#unanswered.delete(id);
      if (failure) call?.reject(new Error(failure));
      else call?.resolve(result);
    };
  }

  /**
   * @template {keyof Theirs} Name
   * @param {Name} name
   * @param {Parameters<Theirs[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Theirs[Name]>>>}
   */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      if (this.#gone) return reject(this.#gone);
      const id = ++this.#calls;
      this.#unanswered.set(id, { resolve, reject });
      this.#end.postMessage({ id, name, args });
    });
  }

  /** @param {Error} why with which every call fails, from those that are waiting on */
  giveUp(why) {
    this.#gone = why;
    for (const { reject } of this.#unanswered.values()) reject(why);
    this.#unanswered.clear();
  }
}
