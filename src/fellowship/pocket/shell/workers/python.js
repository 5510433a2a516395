// Starting Python in a worker.

import { SITE } from "../database.js";

/** @import {PyodideInterface} from "pyodide" */
/** @import {Release} from "../release.js" */

const PACKAGES = "/lib/packages";

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, SITE));
  if (!(response.ok && response.body)) throw new Error(`${path}: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** If the browser cannot run its WebAssembly, Pyodide only logs that, and waits for ever. */
function refusal() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiateStreaming(...args);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * @param {Release} release
 * @param {string[]} libraries the archives that are wanted beside the application's
 * @returns {Promise<PyodideInterface>}
 */
export async function startPython({ python, app }, libraries) {
  const paths = [...libraries.map((name) => `${python}${name}.pack`), `${app}fellowship.pack`];
  const indexURL = new URL(python, SITE).href;
  const boot = async () => {
    const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      import(`${indexURL}pyodide.js`),
      import(`${indexURL}pyodide.asm.js`),
    ]);
    return loadPyodide({ indexURL, createPyodideModule, env: { PYTHONPATH: PACKAGES } });
  };
  const booted = Promise.race([boot(), refusal()]);
  const [pyodide, ...archives] = await Promise.all([booted, ...paths.map(download)]);
  // Nearly all that importing makes is kept, so looking for garbage in it would be time lost.
  pyodide.runPython("import gc; gc.disable()");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide;
}

/** @param {PyodideInterface} pyodide which has imported what it needs */
export function settle(pyodide) {
  pyodide.runPython("gc.freeze(); gc.enable()");
}
