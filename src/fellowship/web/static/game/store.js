/**
 * One object of state, replaced as a whole on every change.
 * @template {object} T
 */
export class Store {
  /** @type {Set<(state: T, before: T) => void>} */
  #listeners = new Set();

  /** @param {T} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Partial<T>} patch */
  set(patch) {
    const before = this.state;
    this.state = { ...before, ...patch };
    for (const listener of [...this.#listeners]) listener(this.state, before);
  }

  /**
   * Call back on each change, or each change of the given keys, until the result is called.
   * @param {(state: T) => void} callback
   * @param {(keyof T)[]} [keys]
   */
  subscribe(callback, keys) {
    /** @type {(state: T, before: T) => void} */
    const listener = (state, before) => {
      if (!keys || keys.some((key) => state[key] !== before[key])) callback(state);
    };
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
