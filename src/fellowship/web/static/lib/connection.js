// One game, kept up to date: changes go out as requests, and the socket brings everyone's.

import { ApiError, gameApi, gamePath, openGame, tokenOf } from "./api.js";
import { transport } from "./transport.js";

/** @import {ChatLine, Entry, Hello, Lapsed, Pointed, Refused, State, Unrouted} from "payloads" */
/** @import {AnswerOf, BodyOf, Known, OfGame} from "routes" */

/** @typedef {"connecting" | "live" | "out_of_touch" | "denied" | "gone" | "damaged"} Status */

/**
 * @typedef {object} Events See docs/http.md.
 * @property {{state: State, previous: State | null, fresh: Entry[], moved: boolean}} state
 * @property {Status} status
 * @property {{lines: ChatLine[], backlog: boolean}} chat
 * @property {Pointed} point
 * @property {Refused} refused
 * @property {Lapsed} lapsed
 */

const PING_MS = 10_000;
const SILENCE_MS = 8000; // after a greeting or a ping, so long a silence means that the line is dead
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** @type {Record<number, Status>} */
const FINAL_CLOSES = { 4401: "denied", 4404: "gone", 4409: "damaged" };
/** @type {Record<number, Status>} */
const FINAL_ANSWERS = { 403: "denied", 404: "gone", 409: "damaged" };

export class Connection extends EventTarget {
  /** @type {State | null} */
  state = null;
  /** @type {Entry[]} */
  log = [];
  /** @type {ChatLine[]} */
  chat = [];
  /** @type {Status} */
  status = "connecting";

  /** @type {import("./transport.js").Socket | null} */
  #socket = null;
  /** @type {number | undefined} the version that `log` reaches, in the present language */
  #since;
  #statesTaken = 0;
  #moving = false;
  #retries = 0;
  #timer = 0;
  #lifetime = new AbortController();

  /**
   * @param {string} id
   * @param {string | null} lang null to have neither the view nor the log
   */
  constructor(id, lang) {
    super();
    this.id = id;
    this.lang = lang;
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(detail: Events[Type]) => void} listener
   */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  async open() {
    try {
      if (!tokenOf(this.id)) await openGame(this.id);
    } catch (error) {
      const end = error instanceof ApiError && FINAL_ANSWERS[error.status];
      return end ? this.#end(end) : this.#retry(() => this.open());
    }
    const { signal } = this.#lifetime;
    if (signal.aborted) return;
    const wake = () => document.hidden || this.#probe();
    addEventListener("online", wake, { signal });
    transport.onCut(() => this.#lost(), signal);
    document.addEventListener("visibilitychange", wake, { signal });
    this.#connect();
  }

  close() {
    this.#lifetime.abort();
    this.#hangUp();
  }

  /** @param {string} lang */
  setLanguage(lang) {
    if (lang === this.lang) return;
    this.lang = lang;
    this.#since = undefined;
    if (this.#socket) this.#connect();
  }

  /** @param {string | string[]} move several are made all or none */
  play(move) {
    return this.#move((version) => this.send("POST", "/moves", { version, move }));
  }

  /** @param {number} [steps] */
  undo(steps) {
    return this.#move((version) => this.send("POST", "/undo", { version, steps }));
  }

  /**
   * Any route of this game. If it answers with the state, that is taken up.
   * @template {string} Method
   * @template {string} Path
   * @param {Method & Known<OfGame<Method, Path>>} method
   * @param {Path} subpath
   * @param {BodyOf<OfGame<Method, Path>>} [body]
   * @returns {Promise<AnswerOf<OfGame<Method, Path>>>}
   */
  async send(method, subpath, body) {
    const { lang } = this;
    const query = new URLSearchParams(lang ? { lang } : {});
    if (this.#since !== undefined) query.set("since", String(this.#since));
    const path = /** @type {Path} */ (`${subpath}${subpath.includes("?") ? "&" : "?"}${query}`);
    try {
      /** @type {unknown} */
      const answer = await gameApi(this.id, method, path, body);
      if (lang === this.lang && answer instanceof Object && "you" in answer)
        this.#take(/** @type {State} */ (answer));
      return /** @type {AnswerOf<OfGame<Method, Path>>} */ (answer);
    } catch (error) {
      if (error instanceof ApiError && error.status === 0) this.#probe();
      throw error;
    }
  }

  /**
   * @param {(version: number) => Promise<unknown>} send
   * @returns {Promise<State | null>} null if another is on its way, as after a double click
   */
  async #move(send) {
    if (this.#moving || !this.state) return null;
    this.#moving = true;
    try {
      await send(this.state.version);
      return this.state;
    } catch (error) {
      if (error instanceof ApiError && error.code === "stale") await this.send("GET", "");
      throw error;
    } finally {
      this.#moving = false;
    }
  }

  /**
   * A state comes twice to the one who caused it, in either order: by socket and as the answer.
   * @param {State} next
   * @param {boolean} [whateverItsAge]
   */
  #take(next, whateverItsAge = false) {
    const previous = this.state;
    const reworded = Boolean(next.log) && this.#since === undefined;
    const newer = !previous || next.table.revision > previous.table.revision;
    if (!(newer || reworded || whateverItsAge)) return;
    /** @type {Entry[]} */
    let fresh = [];
    if (next.log) {
      const since = this.#since ?? next.version;
      fresh = next.log.entries.filter((item) => item.version > since);
      this.log = [...this.log.slice(0, next.log.start), ...next.log.entries];
      this.#since = next.version;
    }
    this.state = { view: previous?.view, ...next };
    this.#statesTaken += 1;
    const moved = next.version !== previous?.version;
    this.#emit("state", { state: this.state, previous, fresh, moved });
  }

  #connect() {
    this.#hangUp();
    const socket = transport.socket(gamePath(this.id, "/socket"));
    const takenBefore = this.#statesTaken;
    let backlog = true;
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#lost());
    socket.onopen = () => {
      const lang = /** @type {Hello["lang"]} */ (this.lang);
      /** @type {Hello} */
      const hello = { type: "hello", token: tokenOf(this.id) ?? "", lang, since: this.#since };
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = ({ data }) => {
      /** @type {Unrouted["from_socket"]} */
      const message = JSON.parse(data);
      this.#retries = 0;
      this.#after(PING_MS, () => this.#probe());
      if (message.type === "state") {
        // Unless an answer has overtaken it, the first is the truth, even from a restored backup.
        this.#take(message, takenBefore === this.#statesTaken);
        this.#setStatus("live");
      } else if (message.type === "chat") {
        this.#hearChat(message.lines, backlog);
        backlog = false;
      } else if (message.type !== "pong") this.#emit(message.type, message);
    };
    socket.onclose = ({ code }) => {
      const status = FINAL_CLOSES[code];
      if (status) this.#end(status);
      else this.#lost();
    };
  }

  /**
   * @param {ChatLine[]} lines
   * @param {boolean} backlog
   */
  #hearChat(lines, backlog) {
    const last = this.chat.at(-1)?.id ?? 0;
    const unheard = lines.filter((line) => line.id > last);
    this.chat = [...this.chat, ...unheard];
    this.#emit("chat", { lines: unheard, backlog });
  }

  /** A socket can die without a word, as when a laptop sleeps. */
  #probe() {
    if (this.#lifetime.signal.aborted) return;
    if (!this.#socket) this.#connect();
    else if (this.#socket.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ type: "ping" }));
      this.#after(SILENCE_MS, () => this.#lost());
    }
  }

  #lost() {
    this.#hangUp();
    this.#retry(() => this.#connect());
  }

  /** @param {() => void} attempt */
  #retry(attempt) {
    if (this.#lifetime.signal.aborted) return;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#retries, LONGEST_RETRY_MS);
    this.#retries += 1;
    // Screens that lost the server together should not all return in the same instant.
    this.#after(wait * (0.5 + Math.random() / 2), attempt);
    this.#setStatus("out_of_touch");
  }

  /** @param {Status} status */
  #end(status) {
    this.close();
    this.#setStatus(status);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} callback which replaces the one that was due
   */
  #after(delay, callback) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, delay);
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#emit("status", status);
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
