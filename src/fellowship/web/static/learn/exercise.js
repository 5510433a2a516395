// A lesson or a puzzle in hand. A browser keeps one game of each kind, so that they never pile up.

import { go } from "../lib/address.js";
import { ApiError, api, forgetToken, gameApi, keepToken } from "../lib/api.js";

/** @import {Connection} from "../lib/connection.js" */
/** @import {State} from "payloads" */

/** @param {unknown} error */
function ignoreIfGone(error) {
  if (!(error instanceof ApiError && [401, 403, 404].includes(error.status))) throw error;
}

export class Exercise {
  #kind;
  #stored;
  #isUnderWay;

  /**
   * @param {"lessons" | "puzzles"} kind
   * @param {(state: State) => boolean} isUnderWay
   */
  constructor(kind, isUnderWay) {
    this.#kind = kind;
    this.#stored = `fellowship.${kind}.begun`;
    this.#isUnderWay = isUnderWay;
  }

  get begun() {
    const [name, game] = localStorage.getItem(this.#stored)?.split(" ") ?? [];
    return game ? { name, game } : null;
  }

  /** @param {Connection} [connection] The page's own, which would take the deletion for bad news. */
  async drop(connection) {
    const { begun } = this;
    if (!begun) return;
    connection?.close();
    await gameApi(begun.game, "DELETE", "").catch(ignoreIfGone);
    forgetToken(begun.game);
    localStorage.removeItem(this.#stored);
  }

  /**
   * @param {string} name
   * @param {Connection} [connection]
   */
  async start(name, connection) {
    const { id, token } = await (this.#kind === "lessons"
      ? api("POST", `/api/lessons/${name}`)
      : api("POST", `/api/puzzles/${name}`));
    await this.drop(connection);
    keepToken(id, token);
    localStorage.setItem(this.#stored, `${name} ${id}`);
    go(`/game/${id}`);
  }

  /**
   * Go on from where it was left, or else from its start.
   * @param {string} name
   */
  async open(name) {
    const { begun } = this;
    const asked = begun?.name === name ? gameApi(begun.game, "GET", "") : null;
    const state = await asked?.catch(ignoreIfGone);
    if (state && this.#isUnderWay(state)) go(`/game/${state.id}`);
    else await this.start(name);
  }
}
