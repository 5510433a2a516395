// Between the connection and the store: sends moves, and shows each answer once it has been told.

import { ApiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { unasked } from "./choices.js";

/** @import {Connection} from "../lib/connection.js" */
/** @import {Store} from "./store.js" */
/** @import {Teller} from "./teller.js" */
/** @import {Entry, Game, State} from "./types.js" */

export class Driver {
  /** @type {Entry[]} Arrived, and not yet told. */
  #untold = [];
  /** The version that must not be passed unasked: it was undone to, or passing it failed. */
  #stayAt = -1;
  #sending = false;
  #showing = false;
  #connection;
  #store;
  #teller;
  #onBusy;

  /**
   * @param {Connection} connection
   * @param {Store<State>} store
   * @param {Teller} teller
   * @param {(busy: boolean) => void} onBusy
   */
  constructor(connection, store, teller, onBusy) {
    this.#connection = connection;
    this.#store = store;
    this.#teller = teller;
    this.#onBusy = onBusy;
    connection.on("state", ({ state, previous, fresh, moved }) => {
      if (moved && previous && !fresh.length) this.#stayAt = state.version;
      this.#untold.push(...fresh);
      if (moved) teller.hurry();
      this.catchUp();
    });
  }

  /** @param {string | string[]} texts Several are played as one. */
  play(texts) {
    return this.#send(() => this.#connection.play(texts));
  }

  undo() {
    return this.#send(async () => this.#latest.undoable && this.#connection.undo());
  }

  /** Show what the server last said, then go on if nobody needs asking. */
  async catchUp() {
    if (this.#showing || this.#sending) return;
    this.#showing = true;
    this.#onBusy(true);
    while (!this.#sending && this.#store.state.game !== this.#latest) await this.#show();
    this.#showing = false;
    if (this.#sending) return;
    const next = this.#next(this.#latest);
    if (next) return void this.play(next.text);
    this.#teller.finish();
    this.#store.set({ story: null, passing: false });
    this.#onBusy(false);
  }

  get #latest() {
    return /** @type {Game} */ (/** @type {unknown} */ (this.#connection.state));
  }

  async #show() {
    const game = this.#latest;
    const log = /** @type {Entry[]} */ ([...this.#connection.log]);
    const events = this.#untold.splice(0).flatMap((entry) => entry.events);
    const passing = this.#next(game) !== undefined;
    const moved = game.version !== this.#store.state.game.version;
    const turned = game.turn !== this.#store.state.game.turn;
    const shown = { game, log, passing, ...(moved && { action: null, picks: [] }) };
    const watched = this.#teller.isStory(events);
    const animated = events.length > 0 && this.#teller.speed > 0;
    if (animated && !watched) this.#store.set({ ...shown, story: null });
    const telling = this.#teller.tell(events);
    if (animated) await telling;
    this.#store.set({
      ...((watched || !animated) && shown),
      ...(turned && { selected: null }),
      position: game.position,
    });
  }

  /**
   * The move to make without asking.
   * @param {Game} game
   */
  #next(game) {
    return game.version === this.#stayAt ? undefined : unasked(game, this.#connection.log.at(-1));
  }

  /** @param {() => Promise<unknown>} requests */
  async #send(requests) {
    // A click on a screen that trails the server would answer a question that nobody has seen.
    if (this.#sending || this.#store.state.game.version !== this.#latest.version) return;
    this.#sending = true;
    this.#onBusy(true);
    const { version } = this.#latest;
    try {
      await requests();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#stayAt = version;
      if (!(error.code === "stale" && this.#store.state.passing)) toast(error.message, "error");
    } finally {
      this.#sending = false;
      this.catchUp();
    }
  }
}
