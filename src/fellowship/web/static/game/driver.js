// Between the connection and the store: sends moves, and shows each answer once it has been told.

import { ApiError } from "../lib/api.js";
import { toast } from "../lib/dialog.js";
import { t } from "../lib/words.js";
import { Absence } from "./absence.js";
import { asked, offered } from "./choices.js";
import { isStory, revealed } from "./parts/chronicle.js";
import { unseen } from "./recap.js";

/** @import {Connection} from "../lib/connection.js" */
/** @import {Store} from "./store.js" */
/** @import {Teller} from "./teller.js" */
/** @import {Entry, Move} from "payloads" */
/** @import {Game, State} from "./types.js" */

export class Driver {
  /** How many changes have been asked of the server. */
  sent = 0;
  /** @type {Entry[]} Arrived, and not yet told. */
  #untold = [];
  /** @type {(() => void)[]} Taps that wait for the answer to an earlier one. */
  #waiting = [];
  /** @type {{texts: string[], action: State["action"]}} What was last sent, and from where. */
  #last = { texts: [], action: null };
  /** The version at which a request failed, and which must not be passed unasked. */
  #failedAt = -1;
  #sending = false;
  #showing = false;
  #connection;
  #store;
  #teller;
  #onBusy;
  #absence;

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
    this.#absence = new Absence(connection, store, teller, () => this.catchUp());
    connection.on("state", ({ fresh, moved }) => {
      this.#untold.push(...fresh);
      if (moved) teller.hurry();
      this.catchUp();
    });
  }

  /** Whether the screen trails the server, so that what it asks may be asked no more. */
  get behind() {
    return this.#sending || this.#store.state.game.version !== this.#latest.version;
  }

  /**
   * @param {string | string[]} texts Several are played as one.
   * @returns {Promise<boolean>} Whether it was made.
   */
  async play(texts) {
    if (this.behind) return false;
    const { game, action } = this.#store.state;
    this.#last = { texts: [texts].flat(), action };
    // Who takes their next action has done with the note of what went before.
    if (game.view.prompt?.kind === "actions") this.#store.set({ seen: game.version });
    return this.#send(() => this.#connection.play(texts));
  }

  /**
   * Keep a tap until the screen has caught up, for the very question that it answered.
   * @param {Move} move
   * @param {(move: Move) => unknown} choose
   */
  keep({ text, cost }, choose) {
    const question = asked(this.#store.state);
    this.#waiting.push(() => {
      const { state } = this.#store;
      const move = offered(state).find((each) => each.text === text);
      if (move && String(move.cost) === String(cost) && asked(state) === question) choose(move);
      else if (!this.#last.texts.includes(text)) toast(t("page-overtaken"));
    });
  }

  /** @param {number} [steps] */
  async undo(steps) {
    const takeBack = () => {
      const { undoable } = this.#latest;
      return undoable > 0 && this.#send(() => this.#connection.undo(steps));
    };
    if (!this.behind) return takeBack();
    // Only behind a change of one's own, and never across a card or die that nobody has seen.
    const known = revealed(this.#store.state.log);
    if (this.#sending && !steps)
      this.#waiting.push(() => {
        if (!this.#latest.table.request && revealed(this.#store.state.log) <= known) takeBack();
      });
    return false;
  }

  /** Show what the server last said, then go on if nobody needs asking. */
  async catchUp() {
    if (this.#showing || this.#sending) return;
    this.#showing = true;
    this.#onBusy(true);
    while (!this.#sending && (this.#absence.due || this.#store.state.game !== this.#latest)) {
      if (this.#absence.due) {
        this.#untold = [];
        await this.#absence.retell();
      }
      await this.#show();
    }
    this.#showing = false;
    if (this.#sending) return;
    const next = this.#next(this.#latest);
    if (next) {
      this.#waiting = [];
      return void this.play(next);
    }
    this.#teller.finish();
    this.#store.set({ story: null, passing: false });
    this.#onBusy(false);
    this.#absence.caughtUp();
    this.#waiting.shift()?.();
    // A tap that was dropped, or that asks something first, ends those that counted on it.
    if (!this.#sending) this.#waiting = [];
  }

  get #latest() {
    return /** @type {Game} */ (this.#connection.state);
  }

  async #show() {
    const before = this.#store.state;
    const game = this.#latest;
    const log = [...this.#connection.log];
    const events = this.#untold.splice(0).flatMap((entry) => entry.events);
    const watched = isStory(events);
    if (this.#waiting.length && !watched) this.#teller.skip();
    const animated = events.length > 0 && this.#teller.speed > 0;
    const shown = () => ({
      game,
      log,
      passing: this.#next(game) !== null,
      ...(game.version !== before.game.version && this.#inHand({ ...before, game, log })),
      ...(animated && this.#teller.speed > 0 && !unseen(before).length && { seen: game.version }),
    });
    if (animated && !watched) this.#store.set({ ...shown(), story: null });
    const telling = this.#teller.tell(events);
    if (animated) await telling;
    this.#store.set({
      ...((watched || !animated) && shown()),
      ...(game.turn !== before.game.turn && { selected: null }),
      position: game.position,
    });
  }

  /**
   * What is left of the choice in hand after a move: an action that was opened meanwhile.
   * @param {State} next
   */
  #inHand(next) {
    const { state } = this.#store;
    const { action } = state;
    const stands =
      action !== this.#last.action &&
      asked(next) === asked(state) &&
      next.game.view.moves.some(({ verb, by }) => verb === action?.verb && by === action.by);
    return { action: stands ? action : null, picks: [] };
  }

  /**
   * The move to make without asking.
   * @param {Game} game
   */
  #next({ version, table, you }) {
    return version === this.#failedAt || table.request ? null : you.goes_on;
  }

  /** @param {() => Promise<unknown>} request */
  async #send(request) {
    this.#sending = true;
    this.sent += 1;
    this.#onBusy(true);
    const { version } = this.#latest;
    try {
      await request();
      return true;
    } catch (error) {
      this.#waiting = [];
      if (!(error instanceof ApiError)) throw error;
      this.#failedAt = version;
      if (!(error.code === "stale" && this.#store.state.passing)) toast(error.message, "error");
      return false;
    } finally {
      this.#sending = false;
      this.catchUp();
    }
  }
}
