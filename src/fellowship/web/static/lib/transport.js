// How the page reaches the application, and the only code that knows where that runs: on a server,
// or in the browser, where the static site's shell hands the page a transport of its own.

/**
 * @typedef {object} Socket As much of a WebSocket as the page uses.
 * @property {number} readyState
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {((event: Event) => void) | null} onopen
 * @property {((event: MessageEvent) => void) | null} onmessage
 * @property {((event: CloseEvent) => void) | null} onclose
 */

/**
 * @typedef {object} Transport Its paths are the application's own: `/api/setup`, `/game/ID`.
 * @property {(path: string, request?: RequestInit) => Promise<Response>} fetch
 * @property {(path: string) => Socket} socket
 * @property {(listener: () => void, signal: AbortSignal) => void} onCut when sockets die unclosed
 * @property {Window} tab the window whose address and history the user sees
 * @property {() => URL} here the path of the page that is shown
 * @property {(path: string) => string} href what the tab's address is for a page
 */

/** @typedef {Window & {pocketTransport?: Transport}} Host */

/** @type {Transport} */
const served = {
  fetch: (path, request) => fetch(path, request),
  socket: (path) => new WebSocket(location.origin.replace("http", "ws") + path),
  onCut: (listener, signal) => addEventListener("offline", listener, { signal }),
  tab: window,
  here: () => new URL(location.href),
  href: (path) => path,
};

export const transport =
  /** @type {Host} */ (window).pocketTransport ??
  /** @type {Host} */ (parent).pocketTransport ??
  served;
