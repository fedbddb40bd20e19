// Bundles the service worker, with the list of the site's files, into the folder that it is given.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";

import { build } from "esbuild";

const site = process.argv[2] ?? "dist";
const HASHED = /-[0-9a-f]{8,16}(_bg)?\.\w+$/;

const release = readdirSync(site, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile() && entry.name !== "service-worker.js")
  .map((entry) => join(entry.parentPath, entry.name))
  // Only the host can say whether it has a game server.
  .filter((path) => path !== join(site, "api", "server"))
  .map((path) => ({
    url: relative(site, path).replaceAll(sep, "/"),
    revision: HASHED.test(path) ? null : createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 16),
  }));

await build({
  entryPoints: ["loader/service-worker.js"],
  outfile: join(site, "service-worker.js"),
  bundle: true,
  minify: true,
  define: { RELEASE: JSON.stringify(release), "process.env.NODE_ENV": '"production"' },
});
