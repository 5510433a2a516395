// Keeps one version of the site, whole, and serves it with or without a network.

/** @typedef {{path: string, type: string, size: number, packed: number, hash: string}} Kept */

/** @type {{version: string, files: Kept[]}} The build writes these in. */
const { version, files } = JSON.parse("$contents");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const FAMILY = `fellowship ${SITE} `;
const CACHE = FAMILY + version;
const AT_ONCE = 6;
const REPORT_MS = 100;

/** @param {ArrayBuffer} bytes */
async function hashOf(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} count
 */
async function bytesOf(response, count) {
  const reader = response.body?.getReader();
  const chunks = [];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  return new Blob(chunks).arrayBuffer();
}

/**
 * A file that an older version has too is not downloaded again.
 * @param {Cache} cache
 * @param {Kept} file
 * @param {(bytes: number) => void} count
 */
async function keep(cache, { path, type, hash }, count) {
  const url = new URL(path, SITE);
  let bytes = await (await caches.match(url))?.arrayBuffer();
  if (!bytes || (await hashOf(bytes)) !== hash) {
    bytes = await bytesOf(await fetch(url, { cache: "no-cache" }), count);
    if ((await hashOf(bytes)) !== hash) throw new Error(`${url} is not of version ${version}`);
  }
  // Hosts disagree about the types of files, and browsers are strict about some.
  await cache.put(url, new Response(bytes, { headers: { "Content-Type": type } }));
}

async function install() {
  const cache = await caches.open(CACHE);
  const all = files.reduce((sum, { packed }) => sum + packed, 0);
  const left = files.toSorted((a, b) => a.size - b.size);
  let done = 0;
  const reporting = setInterval(async () => {
    for (const tab of await tabs()) tab.postMessage({ done, all });
  }, REPORT_MS);
  async function work() {
    for (let file = left.pop(); file; file = left.pop()) {
      const { packed, size } = file;
      await keep(cache, file, (bytes) => {
        done += (bytes * packed) / size;
      });
    }
  }
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } catch (error) {
    left.length = 0;
    await caches.delete(CACHE);
    throw error;
  } finally {
    clearInterval(reporting);
  }
}

async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  // They are listed oldest first, and a newer one may be on its way in.
  for (const name of ours.slice(0, Math.max(ours.indexOf(CACHE), 0))) await caches.delete(name);
  await worker.clients.claim();
}

async function tabs() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => isShell(url));
}

/** @param {string} url */
const isShell = (url) => [SITE, `${SITE}index.html`].includes(url.replace(/[?#].*/, ""));

/** @param {Request} request */
async function answer(request) {
  const url = isShell(request.url) ? SITE : request.url;
  return (await caches.match(url, { cacheName: CACHE })) ?? fetch(request);
}

/**
 * Another tab may be in the middle of a game.
 * @param {MessagePort} asker
 */
async function takeOverIfAlone(asker) {
  if ((await tabs()).length > 1) asker.postMessage("declined");
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
