// The worker that runs the application.

import {
  forgetGlimpse,
  glimpseKeeper,
  homePagePaths,
  isOfTheHomePage,
  keepGlimpse,
} from "../glimpses.js";
import { Peer } from "../peer.js";
import { settle, startPython } from "./python.js";
import * as shelf from "./shelf.js";

/** @import {PyodideInterface} from "pyodide" */

const QUIET_MS = 400;
const NO_GAME = 4404;

/** @type {any} the `Entrance` of entrance.py */
let entrance;
/** @type {Map<number, (text: string) => void>} */
const keepers = new Map();
let relisting = 0;

/** The home page's list follows each change, once play pauses. */
function relistSoon() {
  clearTimeout(relisting);
  relisting = setTimeout(async () => {
    for (const path of await homePagePaths()) await methods.request("GET", path, {}, null);
  }, QUIET_MS);
}

/** @param {PyodideInterface} pyodide */
const browser = (pyodide) => ({
  stamp: shelf.stamp,
  /** @param {string} path */
  async take(path) {
    const { stamp, file } = await shelf.read();
    pyodide.FS.writeFile(path, file, { canOwn: true });
    return stamp;
  },
  /** @type {typeof shelf.write} */
  async put(pages, expected) {
    const stamp = await shelf.write(pages, expected);
    relistSoon();
    return stamp;
  },
  startThinking: () => shell.call("startThinking"),
  think: (/** @type {Uint8Array} */ call) => shell.call("think", call),
  stopThinking: () => shell.call("stopThinking"),
  /**
   * @param {number} socket
   * @param {string} text
   */
  hear(socket, text) {
    shell.call("hear", socket, text);
    keepers.get(socket)?.(text);
  },
});

const methods = {
  /** @param {import("../release.js").Release} release */
  async start(release) {
    const pyodide = await startPython(release, ["libraries"]);
    shell.call("booted");
    entrance = pyodide.pyimport("fellowship.pocket.entrance").Entrance(browser(pyodide));
    settle(pyodide);
  },

  /**
   * @param {string} method
   * @param {string} path
   * @param {Record<string, string>} headers
   * @param {ArrayBuffer | null} body
   */
  async request(method, path, headers, body) {
    /** @type {[number, [string, string][], Uint8Array<ArrayBuffer>]} */
    const reply = await entrance.request(method, path, headers, body ?? new ArrayBuffer(0));
    const [status, , bytes] = reply;
    if (method === "DELETE" && status === 204) forgetGlimpse(path);
    if (method === "GET" && status === 200 && isOfTheHomePage(path))
      keepGlimpse(path, new TextDecoder().decode(bytes));
    return reply;
  },

  /**
   * @param {number} socket
   * @param {string} path
   * @param {string} hello
   * @returns {Promise<number>} the code with which it was closed
   */
  async follow(socket, path, hello) {
    keepers.set(socket, glimpseKeeper(path, JSON.parse(hello).lang));
    const code = await entrance.follow(socket, path, hello).finally(() => keepers.delete(socket));
    if (code === NO_GAME) forgetGlimpse(path.replace(/\/socket$/, ""));
    return code;
  },

  /** @type {(socket: number) => void} */
  hangUp: (socket) => entrance.hang_up(socket),
  /** @type {() => Promise<void>} */
  catchUp: () => entrance.catch_up(),
};

/** @typedef {typeof methods} Application */

/** @type {Peer<import("../application.js").Shell>} */
const shell = new Peer(self, methods);
