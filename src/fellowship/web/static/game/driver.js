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
    connection.addEventListener("state", (event) => {
      const { state, previous, fresh, moved } = /** @type {CustomEvent} */ (event).detail;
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

  /** Take back the last step of a choice in hand, or else the whole of the last action. */
  undo() {
    const { game, log } = this.#store.state;
    const action = log.length - log.findLastIndex((entry) => entry.opens);
    const click = log.filter((entry) => entry.version === log.at(-1)?.version).length;
    // A die, card or correction from a real table has no seat, and is a step of its own.
    const stepwise = game.position.pending || log.at(-1)?.seat === null;
    const steps = Math.min(Math.max(click, stepwise ? 1 : action), game.undoable);
    return this.#send(async () => steps && this.#connection.undo(steps));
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
    const shown = { game, log, passing, ...(moved && { action: null, picks: [] }) };
    const watched = this.#teller.isStory(events);
    const animated = events.length > 0 && this.#teller.speed > 0;
    if (animated && !watched) this.#store.set({ ...shown, story: null });
    const telling = this.#teller.tell(events);
    if (animated) await telling;
    const turned = events.some((event) => event.kind === "turn_began");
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
    return game.version === this.#stayAt ? undefined : unasked(game);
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
