// The two workers, as the shell sees them. They last as long as the tab.

import { Peer } from "./peer.js";
import { release } from "./release.js";

/** @import {Application as Methods} from "./workers/application.js" */
/** @import {Thinker} from "./workers/thinker.js" */

/**
 * @typedef {object} Shell What the application's worker may call.
 * @property {() => void} booted
 * @property {(socket: number, text: string) => void} hear
 * @property {() => Promise<void>} startThinking
 * @property {(call: Uint8Array) => Promise<Uint8Array>} think
 * @property {() => void} stopThinking
 */

/** @param {string} name */
const workerOf = (name) =>
  new Worker(import.meta.resolve(`./workers/${name}.js`), { type: "module", name });

/** @param {Event} event */
const errorOf = (event) => new Error(event instanceof ErrorEvent ? event.message : "no worker");

/** Says "booted" when Python runs, and "failed" with an error if it stops. */
export class Application extends EventTarget {
  isReady = false;
  /** @type {Map<number, (text: string) => void>} by the number of the socket */
  listeners = new Map();
  /** @type {Promise<Peer<Methods>>} */
  ready;
  /** @type {{worker: Worker, peer: Peer<Thinker>, started: Promise<void>} | null} */
  #thinker = null;

  /** @param {Promise<unknown>} downloaded */
  constructor(downloaded) {
    super();
    this.ready = downloaded.then(() => this.#start());
    this.ready.catch((error) => this.#fail(error));
  }

  /**
   * Calls keep their order, and wait for the application to be ready.
   * @type {Peer<Methods>["call"]}
   */
  call = (name, ...args) => this.ready.then((peer) => peer.call(name, ...args));

  async #start() {
    const worker = workerOf("application");
    /** @type {Shell} */
    const ours = {
      booted: () => void this.dispatchEvent(new Event("booted")),
      hear: (socket, text) => this.listeners.get(socket)?.(text),
      startThinking: () => this.#startedThinker().started,
      think: (call) => this.#startedThinker().peer.call("think", call),
      stopThinking: () => this.#stopThinking(),
    };
    /** @type {Peer<Methods>} */
    const peer = new Peer(worker, ours);
    worker.onerror = (event) => {
      peer.giveUp(errorOf(event));
      this.#fail(errorOf(event));
    };
    const started = peer.call("start", release);
    // With few cores the thinker would hold the start up. If it fails, the first job tells of that.
    const turn = navigator.hardwareConcurrency > 2 ? Promise.resolve() : started;
    turn.then(ours.startThinking).catch(() => {});
    await started;
    this.isReady = true;
    return peer;
  }

  #startedThinker() {
    if (!this.#thinker) {
      const worker = workerOf("thinker");
      /** @type {Peer<Thinker>} */
      const peer = new Peer(worker, {});
      worker.onerror = (event) => peer.giveUp(errorOf(event));
      this.#thinker = { worker, peer, started: peer.call("start", release) };
    }
    return this.#thinker;
  }

  #stopThinking() {
    this.#thinker?.worker.terminate();
    this.#thinker?.peer.giveUp(new Error("stopped"));
    this.#thinker = null;
  }

  /** @param {unknown} error */
  #fail(error) {
    this.dispatchEvent(new CustomEvent("failed", { detail: error }));
  }
}
