// Keeps one whole release of the site, so that it works offline.
//
// Each visit asks the server for index.html. The files that it names have a hash of their contents
// in their names, so its text changes with every build. If it has changed, the new release is
// downloaded whole and replaces the old one before the page is shown.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const HOME = worker.registration.scope;
const CACHE = `inarow ${HOME}`;

/** The files that index.html does not name. */
const UNNAMED = ["start-worker.js", "worker.js", "worker_bg.wasm", "icon-512.png"];

/** How long a visit waits for a slow network before it shows the release that is kept. */
const PATIENCE_MS = 4000;

worker.addEventListener("install", (event) => {
  event.waitUntil(update().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const { origin, pathname } = new URL(request.url);
  const isVisit = request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(origin + pathname);
  event.respondWith(isVisit ? visit(event) : keptOrFetched(request.url, request));
});

/** @param {FetchEvent} event */
async function visit(event) {
  const updated = update().catch(() => {}); // Offline, the release that is kept will do.
  event.waitUntil(updated);
  await Promise.race([updated, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return keptOrFetched(HOME, event.request);
}

/**
 * @param {string} url
 * @param {Request} request
 */
async function keptOrFetched(url, request) {
  const response = await kept(url);
  // A copy has no address of its own, so a worker started from it keeps the query that was asked for.
  return response ? new Response(response.body, response) : fetch(request);
}

/** @param {string} url */
function kept(url) {
  return caches.match(url, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true }).catch(() => undefined);
}

/** Replaces the release that is kept, if the server has another. */
async function update() {
  const page = await download(HOME);
  const html = await page.clone().text();
  if (!html.includes("inarow-web")) {
    // Another site has this address now, as happens on localhost.
    await Promise.all([caches.delete(CACHE), worker.registration.unregister()]);
    return;
  }
  if (html === (await (await kept(HOME))?.text())) return;

  const named = [...html.matchAll(/<link[^>]* href="?([^" >]+)/g)].map((match) => match[1] ?? "");
  const urls = [...named, ...UNNAMED].map((name) => new URL(name, HOME).href);
  const files = await Promise.all(urls.map(async (url) => ({ url, response: await download(url) })));

  // The page goes in last: if storage runs out on the way, visits go to the server.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
  await cache.put(HOME, page);
}

/**
 * Fetches all of a file, past any stale copy in the HTTP cache.
 * @param {string} url
 */
async function download(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return new Response(await response.blob(), { headers });
}
