// A game's socket, which leads to the worker. Until that is ready it tells what was last said.

import { glimpseOf } from "./glimpses.js";

/** @import {Application} from "./application.js" */
/** @import {Socket} from "../../web/static/lib/transport.js" */

const BROKEN = 1011;
let sockets = 0;

/** @implements {Socket} */
export class WorkerSocket {
  /** @type {number} */
  readyState = WebSocket.OPEN;
  /** @type {Socket["onopen"]} */
  onopen = null;
  /** @type {Socket["onmessage"]} */
  onmessage = null;
  /** @type {Socket["onclose"]} */
  onclose = null;
  #number = ++sockets;
  #application;
  #path;

  /**
   * @param {Application} application
   * @param {string} path
   */
  constructor(application, path) {
    this.#application = application;
    this.#path = path;
    queueMicrotask(() => this.onopen?.(new Event("open")));
  }

  /** @param {string} text */
  send(text) {
    const { type, lang } = JSON.parse(text);
    if (type === "hello") this.#follow(text, lang);
    // All else that the page sends is pings, and a worker that is slow to answer is no dead line.
    setTimeout(() => this.#hear('{"type":"pong"}'));
  }

  close() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    const followed = this.#application.listeners.delete(this.#number);
    // The shell tells of a worker that has failed.
    if (followed) this.#application.call("hangUp", this.#number).catch(() => {});
  }

  /**
   * @param {string} hello
   * @param {string | null} lang
   */
  async #follow(hello, lang) {
    const application = this.#application;
    const glimpse = !application.isReady && (await glimpseOf(this.#path, lang));
    if (glimpse) this.#hear(glimpse);
    if (this.readyState === WebSocket.CLOSED) return;
    application.listeners.set(this.#number, (text) => this.#hear(text));
    const following = application.call("follow", this.#number, this.#path, hello);
    const code = await following.catch(() => BROKEN);
    if (!application.listeners.delete(this.#number)) return;
    this.readyState = WebSocket.CLOSED;
    this.onclose?.(new CloseEvent("close", { code }));
  }

  /** @param {string} data */
  #hear(data) {
    if (this.readyState === WebSocket.OPEN) this.onmessage?.(new MessageEvent("message", { data }));
  }
}
