// Keeping the site for use with no network, and taking up a new version of it.

import { SITE } from "./database.js";

const TAKEOVER_MS = 10_000;

/** Browsers withhold it over plain http, and some in a private window. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** Whether the site came from what was kept at an earlier visit. */
export const wasKept = Boolean(workers?.controller);

/** @param {(done: number, all: number) => void} listener hears of the bytes that have come */
export function onDownload(listener) {
  const over = new AbortController();
  workers?.addEventListener("message", ({ data }) => listener(data.done, data.all), over);
  downloaded.then(() => over.abort());
  workers?.startMessages();
}

async function register() {
  if (!workers) throw new Error("no service workers");
  return workers.register(new URL("service-worker.js", SITE), { updateViaCache: "none" });
}

/** @returns {Promise<boolean>} whether all is kept */
async function keep() {
  // The home page has the line to itself until it is shown.
  await new Promise((resolve) => addEventListener("pageshown", resolve, { once: true }));
  const { installing } = await register();
  while (installing && !["activated", "redundant"].includes(installing.state)) {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    if (installing.state === "installed" && (await register()).active) break;
  }
  return installing?.state !== "redundant";
}

/** Python starts from what is kept, so that nothing is downloaded twice. */
export const downloaded = wasKept ? Promise.resolve(true) : keep().catch(() => false);

/**
 * Between games: take up a new version that has come whole, or else look for one.
 * If one takes over, the tab loads again before this is over.
 */
export async function renew() {
  const registration = wasKept ? await workers?.getRegistration(SITE) : undefined;
  if (registration?.waiting) {
    const { port1, port2 } = new MessageChannel();
    registration.waiting.postMessage("take over", [port2]);
    await new Promise((resolve) => {
      port1.onmessage = resolve; // it declines
      setTimeout(resolve, TAKEOVER_MS);
    });
  }
  registration?.update().catch(() => {}); // there may be no network
}

// The old version's files are gone.
if (wasKept) workers?.addEventListener("controllerchange", () => location.reload());
