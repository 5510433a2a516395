// The worker that thinks.

import { Peer } from "../peer.js";
import { settle, startPython } from "./python.js";

/** @type {(call: Uint8Array) => Uint8Array} */
let outcome;

const methods = {
  /** @param {import("../release.js").Release} release */
  async start(release) {
    const pyodide = await startPython(release, ["libraries", "numpy"]);
    const thinking = pyodide.pyimport("fellowship.pocket.thinking");
    thinking.warm_up();
    settle(pyodide);
    const asked = pyodide.runPython(`
      from pyodide.ffi import to_js
      lambda outcome: lambda call: to_js(outcome(call.to_bytes()))`);
    outcome = asked(thinking.outcome);
  },
  /** @param {Uint8Array} call */
  think: (call) => outcome(call),
};

/** @typedef {typeof methods} Thinker */

new Peer(self, methods);
