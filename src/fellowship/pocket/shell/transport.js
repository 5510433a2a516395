// The page's transport, when there is no server. See `Transport` in the page's lib/transport.js.
// A page's path follows the # of the site's one address, so any host can serve a deep link.

import { Application } from "./application.js";
import { SITE } from "./database.js";
import { glimpseOf, isOfTheHomePage } from "./glimpses.js";
import { downloaded } from "./offline.js";
import { release } from "./release.js";
import { WorkerSocket } from "./socket.js";

/** @import {Host, Transport} from "../../web/static/lib/transport.js" */

export const application = new Application(downloaded);

/** @type {WorkerSocket[]} */
const sockets = [];

/** The page that had them is gone. */
export function closeSockets() {
  for (const socket of sockets.splice(0)) socket.close();
}

/** @type {Transport} */
const transport = {
  async fetch(path, { method = "GET", headers, body } = {}) {
    if (method === "GET") {
      if (release.answers.includes(path))
        return fetch(new URL(`${release.app}${path.slice(1)}.json`, SITE));
      const glimpse = !application.isReady && isOfTheHomePage(path) && (await glimpseOf(path));
      if (glimpse) return new Response(glimpse);
    }
    const sent = Object.fromEntries(new Headers(headers));
    const bytes = body ? await new Response(body).arrayBuffer() : null;
    const [status, answered, answer] = await application.call("request", method, path, sent, bytes);
    return new Response(answer.length ? answer : null, { status, headers: answered });
  },
  socket(path) {
    const socket = new WorkerSocket(application, path);
    sockets.push(socket);
    return socket;
  },
  onCut() {},
  tab: window,
  here: () => new URL(`http://localhost/${location.hash.replace(/^#\/*/, "")}`),
  href: (path) => new URL(`#${path}`, location.href).href,
};

/** @type {Host} */ (window).pocketTransport = transport;
