// A game under review: its moments, the one on show, and the verdict as it comes in.

import { Store } from "../game/store.js";
import { ApiError, gameApi } from "../lib/api.js";

/** @import {Account, Happening, Position} from "payloads" */
/** @import {State} from "./types.js" */

/** A busy server may take longer over a turn than a request waits, and keeps the answer. */
const RETRIES = 3;
const HARDER = "fellowship.review-harder.";
const UNJUDGED = { done: false, swings: [], turning_points: [] };

/**
 * The position at every moment, worked back from the last.
 * @param {Account} account
 */
function positionsOf({ position, changes }) {
  const positions = [position];
  for (const before of changes.toReversed()) {
    const keys = Object.entries({ ...positions.at(-1), ...before });
    positions.push(
      /** @type {Position} */ (Object.fromEntries(keys.filter(([, v]) => v !== null))),
    );
  }
  return positions.reverse();
}

/** @param {Happening} event */
const beginsTurn = ({ kind }) => kind === "turn_began";

/** @extends {Store<State>} */
export class Review extends Store {
  /** Counts the requests for a verdict, of which only the last goes on. */
  #asked = 0;

  /** @param {Account} account */
  constructor(account) {
    const harder = localStorage.getItem(HARDER + account.summary.id) !== null;
    const start = { moment: 0, opening: true, drawn: null };
    super({ account, verdict: UNJUDGED, harder, trouble: null, ...start });
    this.id = account.summary.id;
    this.positions = positionsOf(account);
    this.last = account.log.length;
  }

  /**
   * What is on show: the turn's number (0 while a real table is dealt), its player, and those of
   * the last move's events that belong to it.
   */
  get scene() {
    const { account, moment, opening } = this.state;
    const events = account.log[moment - 1]?.events ?? [];
    const begun = events.findLastIndex(beginsTurn);
    const cut = begun < 0 ? events.length : begun;
    const opens = opening && this.#isBetweenTurns(moment);
    const then = opens ? moment : moment - 1;
    const earlier = account.log.slice(0, Math.max(then, 0)).flatMap((entry) => entry.events);
    return {
      number: then < account.first ? 0 : 1 + earlier.filter(beginsTurn).length,
      seat: this.positions[Math.max(then, 0)].turn.player,
      events: opens ? events.slice(cut) : events.slice(0, cut),
    };
  }

  /** The index of the turn on show; -1 if no move was made in it. */
  get turn() {
    const { number } = this.scene;
    return this.state.account.turns.findIndex((turn) => turn.number === number);
  }

  /**
   * Such a moment is shown twice: as the end of what went before, and as the turn's opening.
   * @param {number} moment
   */
  #isBetweenTurns(moment) {
    const { first, log } = this.state.account;
    return moment === first || Boolean(log[moment - 1]?.events.some(beginsTurn));
  }

  /** @param {number} to */
  goTo(to, opening = true) {
    const moment = Math.max(0, Math.min(to, this.last));
    this.set({ moment, opening: opening || moment === 0, drawn: null });
  }

  /**
   * Step past the entries of which there is nothing to tell.
   * @param {1 | -1} way
   */
  step(way) {
    const { account, moment, opening } = this.state;
    if (this.#isBetweenTurns(moment) && opening === way < 0) return this.goTo(moment, !opening);
    let next = moment + way;
    if (next > this.last) return;
    while (account.log[next - 1]?.events.every(({ text }) => !text)) next += way;
    this.goTo(next, way < 0);
  }

  /** @param {1 | -1} way */
  stepTurn(way) {
    const { account, moment, opening } = this.state;
    const here = opening || !this.#isBetweenTurns(moment) ? moment : moment - 0.5;
    const starts = account.turns.map(({ start }) => start);
    const earlier = starts.findLast((start) => start < here) ?? 0;
    this.goTo(way < 0 ? earlier : (starts.find((start) => start > here) ?? this.last));
  }

  /**
   * Go to the choice that mattered most in a turn, and draw one side's moves.
   * @param {number} turn
   * @param {State["drawn"]} drawn
   */
  showChoice(turn, drawn = "planned") {
    const choice = this.state.verdict.swings[turn]?.choice;
    if (choice) this.set({ moment: choice.moment, opening: true, drawn });
    else this.goTo(this.state.account.turns[turn].start);
  }

  /** Judge the game anew, with more thought or with the usual. */
  toggleHarder() {
    const harder = !this.state.harder;
    if (harder) localStorage.setItem(HARDER + this.id, "on");
    else localStorage.removeItem(HARDER + this.id);
    this.set({ harder, verdict: UNJUDGED, drawn: null });
    return this.judge();
  }

  /** Ask for the verdict, which grows by a turn with each answer. */
  async judge(retries = RETRIES) {
    const [{ account, harder }, asked] = [this.state, ++this.#asked];
    const route = /** @type {const} */ (
      `/review/verdict?version=${account.version}&harder=${harder}`
    );
    this.set({ trouble: null });
    try {
      while (!this.state.verdict.done) {
        const verdict = await gameApi(this.id, "GET", route);
        if (asked !== this.#asked) return;
        this.set({ verdict });
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (asked !== this.#asked) return;
      if (error.status === 0 && retries > 0) await this.judge(retries - 1);
      else this.set({ trouble: error.message });
    }
  }
}
