import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Serves a folder on loopback for as long as `use` takes, and gives it the address. */
export async function withStatic(folder, use) {
  const server = createServer(async ({ url }, response) => {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("content-type", TYPES[extname(url)]).end(await readFile(join(folder, url)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  await use(`http://127.0.0.1:${server.address().port}`).finally(() => server.close());
}
