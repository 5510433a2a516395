// A game under review: its moments, the one on show, and the verdict as it comes in.

import { Store } from "../game/store.js";
import { ApiError, gameApi } from "../lib/api.js";

/** @import {Position} from "../game/types.js" */
/** @import {Account, State} from "./types.js" */

/** A busy server may take longer over a turn than a request waits, and keeps the answer. */
const RETRIES = 3;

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

/** @extends {Store<State>} */
export class Review extends Store {
  /** @param {Account} account */
  constructor(account) {
    const verdict = { done: false, swings: [], turning_points: [] };
    super({ account, verdict, trouble: null, moment: 0, drawn: null });
    this.id = account.summary.id;
    this.positions = positionsOf(account);
    this.last = account.log.length;
  }

  /** The index of the turn on show; -1 before the first. */
  get turn() {
    return this.state.account.turns.findLastIndex(({ start }) => start <= this.state.moment);
  }

  /** @param {number} moment */
  goTo(moment) {
    this.set({ moment: Math.max(0, Math.min(moment, this.last)), drawn: null });
  }

  /**
   * Step past the entries of which there is nothing to tell.
   * @param {1 | -1} way
   */
  step(way) {
    const { log } = this.state.account;
    let moment = this.state.moment + way;
    while (log[moment - 1]?.events.every(({ text }) => !text)) moment += way;
    this.goTo(moment);
  }

  /** @param {1 | -1} way */
  stepTurn(way) {
    const { account, moment } = this.state;
    const starts = account.turns.map(({ start }) => start);
    const earlier = starts.findLast((start) => start < moment) ?? 0;
    this.goTo(way < 0 ? earlier : (starts.find((start) => start > moment) ?? this.last));
  }

  /**
   * Go to the choice that mattered most in a turn, and draw one side's moves.
   * @param {number} turn
   * @param {State["drawn"]} drawn
   */
  showChoice(turn, drawn = "planned") {
    const choice = this.state.verdict.swings[turn]?.choice;
    if (choice) this.set({ moment: choice.moment, drawn });
    else this.goTo(this.state.account.turns[turn].start);
  }

  /** Ask for the verdict, which grows by a turn with each answer. */
  async judge(retries = RETRIES) {
    const route = `/review/verdict?version=${this.state.account.version}`;
    this.set({ trouble: null });
    try {
      while (!this.state.verdict.done) this.set({ verdict: await gameApi(this.id, "GET", route) });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 0 && retries > 0) await this.judge(retries - 1);
      else this.set({ trouble: error.message });
    }
  }
}
