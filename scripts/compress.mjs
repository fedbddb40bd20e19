// Puts a gzipped copy beside each WebAssembly file, so that a server need not compress it for each visitor.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const site = process.argv[2] ?? "dist";

for (const name of readdirSync(site).filter((name) => name.endsWith(".wasm"))) {
  writeFileSync(join(site, `${name}.gz`), gzipSync(readFileSync(join(site, name)), { level: 9 }));
}
