// Online, what happened since a player last looked is told again from where they left off.

import { ApiError, gameApi } from "../lib/api.js";
import { find, h } from "../lib/dom.js";
import { seatName, t } from "../lib/words.js";
import { PACES, pace } from "./pace.js";

/** @import {Connection} from "../lib/connection.js" */
/** @import {Store} from "./store.js" */
/** @import {Teller} from "./teller.js" */
/** @import {Entry} from "payloads" */
/** @import {Game, State} from "./types.js" */

/**
 * Where the entries begin that came after a version, if there are any.
 * @param {Entry[]} log
 * @param {number | null} version
 */
const firstAfter = (log, version) => log.findIndex((each) => each.version > (version ?? Infinity));

/**
 * The screen as it was after so many entries; or nothing, if the server cannot say.
 * @param {Game} latest
 * @param {Entry[]} log
 * @param {number} moment
 */
async function recalled(latest, log, moment) {
  try {
    const past = await gameApi(latest.id, "GET", `/past/${moment}`);
    const version = log[moment - 1]?.version ?? 0;
    const game = { ...latest, ...past, version, outcome: null, undoable: 0 };
    return { game, log: log.slice(0, moment), position: past.position };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return null;
  }
}

/**
 * What a screen opens with, so that it does not give away how things came out.
 * @param {Connection} connection
 */
export async function whereLeftOff({ state, log }) {
  const game = /** @type {Game} */ (state);
  const moment = firstAfter(log, game.you.seen);
  const retold = game.table.online && moment >= 0 && !document.hidden && PACES[pace()] > 0;
  const past = retold && (await recalled(game, log, moment));
  return past ? { ...past, passing: true } : { game, log: [...log], position: game.position };
}

export class Absence {
  /** Whether things may have happened with nobody looking. */
  #away = true;
  /** The version up to which this player has followed the game. */
  #seen;
  /** @type {number | null} */
  #reported = null;
  #connection;
  #store;
  #teller;

  /**
   * @param {Connection} connection
   * @param {Store<State>} store
   * @param {Teller} teller
   * @param {() => void} onReturn
   */
  constructor(connection, store, teller, onReturn) {
    this.#connection = connection;
    this.#store = store;
    this.#teller = teller;
    this.#seen = this.#latest.you.seen;
    // At any other table people glance away for moments, and the note on the map is enough.
    const leave = () => {
      this.#away ||= this.#latest.table.slow;
      this.#reported = null;
    };
    connection.on("status", (status) => status === "out_of_touch" && leave());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) leave();
      else if (this.#latest.table.online) onReturn();
    });
  }

  /** Whether the player is back, and has missed something. */
  get due() {
    return this.#away && this.#looking && firstAfter(this.#connection.log, this.#followed) >= 0;
  }

  /** Tell what was missed, turn by turn. What is skipped goes into the note on the map. */
  async retell() {
    const [latest, log] = [this.#latest, [...this.#connection.log]];
    const since = this.#followed ?? latest.version;
    this.#away = false;
    const table = find(".table");
    table.classList.add("retelling");
    const whole = this.#teller.speed > 0 && (await this.#tell(latest, log, firstAfter(log, since)));
    table.classList.remove("retelling");
    this.#store.set(whole ? { seen: latest.version } : { seen: since, missed: latest.version });
  }

  /** The screen shows the game as it is. The server keeps that for all of the player's devices. */
  async caughtUp() {
    const { id, version } = this.#latest;
    if (!this.#looking) return;
    if (this.#connection.status === "live") this.#away = false;
    this.#seen = version;
    if (version === this.#reported) return;
    this.#reported = version;
    try {
      await gameApi(id, "PUT", "/seen", { version });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#reported = null;
    }
  }

  get #latest() {
    return /** @type {Game} */ (this.#connection.state);
  }

  get #looking() {
    return this.#latest.table.online && !document.hidden;
  }

  /** On this device or on another. */
  get #followed() {
    return this.#seen === null ? null : Math.max(this.#seen, this.#latest.you.seen ?? 0);
  }

  /**
   * @param {Game} latest
   * @param {Entry[]} log
   * @param {number} first
   * @returns {Promise<boolean>} Whether it was watched to the end.
   */
  async #tell(latest, log, first) {
    const progress = h("progress", { max: log.length - first, value: 0, "aria-hidden": true });
    const heading = h("span");
    const banner = h(
      "p",
      { class: "retelling-banner", role: "status" },
      h("strong", null, t("online-missed")),
      heading,
      progress,
    );
    let newTurn = true;
    for (let moment = first; moment < log.length && this.#teller.speed; ) {
      if (newTurn) {
        const past = await recalled(latest, log, moment);
        if (!past) break;
        this.#store.set({ ...past, passing: true, selected: null, action: null, picks: [] });
      }
      const { game } = this.#store.state;
      const name = seatName(game.table, game.position.turn.player);
      heading.textContent = t("online-missed-turn", { number: game.turn, name });
      // Only now is there a story, which Escape can skip.
      if (moment === first) find(".desk").prepend(banner);
      const next = log.findIndex((entry, index) => index > moment && entry.opens);
      const end = next < 0 ? log.length : next;
      const events = log.slice(moment, end).flatMap((entry) => entry.events);
      await this.#teller.retell(name, events, newTurn);
      newTurn = events.some(({ kind }) => kind === "turn_began");
      moment = end;
      progress.value = moment - first;
    }
    banner.remove();
    return progress.value === progress.max && this.#teller.speed > 0;
  }
}
