// Installs the package as its users do, in an empty folder outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function run(cwd, program, ...words) {
  return execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });
}

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "inarow-"));
  after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

/** Packs what `scripts/build-package` built, and installs the tarball. */
export function installTarball() {
  const folder = emptyFolder();
  const name = run(root, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", folder).trim();
  run(folder, "npm", "install", "--offline", "--no-audit", `./${name}`);
  return { folder, tarball: join(folder, name) };
}
