// Keeps one whole release of the site, so that it works offline.
//
// Workbox downloads the files that the build lists, and drops the release before only once it has
// them all. A file with a hash in its name never changes, so it comes from that copy. Any other is
// asked of the host first, so that a visit always gets the newest release.

import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheFallbackPlugin } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{ url: string, revision: string | null }[]} */
// @ts-expect-error -- scripts/build-service-worker.mjs defines it.
const FILES = RELEASE; // eslint-disable-line no-undef

const HOME = worker.registration.scope;
const PAGE = "index.html";

/** How long a request waits for a slow network before the copy answers it. */
const PATIENCE_SECONDS = 3;

/**
 * Whether a response is the file that was asked for, and not an error or a maintenance page.
 * @param {string} file
 * @param {Response} response
 */
async function isGenuine(file, response) {
  if (!response.ok) return false;
  if (file === PAGE) return (await response.clone().text()).includes("page-wasm");
  return !response.headers.get("content-type")?.includes("text/html");
}

/** @param {string} url */
const fileAt = (url) => new URL(url).pathname.slice(new URL(HOME).pathname.length) || PAGE;

const copy = new PrecacheController({
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await isGenuine(fileAt(request.url), response)) ? response : null,
    },
  ],
});
copy.precache(FILES);

/** @param {string} file */
function hostFirst(file) {
  /** @type {import("workbox-core").WorkboxPlugin} */
  const freshAndSound = {
    requestWillFetch: async ({ request }) =>
      new Request(request.url, { cache: "no-cache", redirect: request.redirect }),
    fetchDidSucceed: async ({ response }) => {
      // A visit shows whatever page the host has, since another site may have this address now.
      const isUsable = file === PAGE ? response.status < 400 : await isGenuine(file, response);
      if (!isUsable) throw new Error(`the host has no ${file}`);
      return response;
    },
  };
  const fallback = new PrecacheFallbackPlugin({ fallbackURL: file, precacheController: copy });
  return new NetworkOnly({ networkTimeoutSeconds: PATIENCE_SECONDS, plugins: [freshAndSound, fallback] });
}

for (const { url: file, revision } of FILES) {
  registerRoute(
    ({ url }) => url.href.startsWith(HOME) && fileAt(url.href) === file,
    revision ? hostFirst(file) : copy.strategy,
  );
}

worker.addEventListener("install", () => worker.skipWaiting());
clientsClaim();
