// Serves the built site from a sub-path on loopback, as a static host would.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const DIST = new URL("../../dist/", import.meta.url);

const FOLDER = "/games/inarow";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Starts a server. It serves the site with `headers`, and does not add a folder's last slash. `edits`
 * maps a file's name to a function that changes its bytes, or returns null to make it missing.
 * While `isDown` is set every connection is dropped, and while `notice` is, that page is all it has.
 */
export async function serve() {
  const site = { headers: {}, edits: new Map(), isDown: false, notice: "" };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    if (site.notice) return response.writeHead(200, { "content-type": "text/html" }).end(site.notice);
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(FOLDER.length + 1) || "index.html";
    const file = pathname.startsWith(FOLDER) ? await readFile(new URL(`./${name}`, DIST)).catch(() => null) : null;
    const body = file && site.edits.has(name) ? await site.edits.get(name)(file) : file;
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain", ...site.headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return Object.assign(site, {
    url: `http://127.0.0.1:${port}${FOLDER}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}
