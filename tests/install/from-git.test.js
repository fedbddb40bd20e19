// Installs the last commit from its git URL. Each test builds it anew, so only CI runs them.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { emptyFolder, root, run } from "../package/install.js";

const url = pathToFileURL(root).href.replace(/\/$/, "");
const commit = run(root, "git", "rev-parse", "HEAD").trim();

test("npm builds and installs the package", () => {
  const folder = emptyFolder();
  run(folder, "npm", "install", "--no-audit", "--allow-git=all", `git+${url}#${commit}`);
  assert.equal(run(folder, process.execPath, "--print", 'require("inarow").solve("X-O------").verdict'), "X3\n");
});

test("cargo installs both programs", () => {
  const folder = emptyFolder();
  run(folder, "cargo", "install", "--git", url, "--rev", commit, "--locked", "--root", ".", "inarow-cli");
  assert.equal(run(folder, join(folder, "bin/inarow"), "solve", "X-O------"), "X3\n");
  assert.match(run(folder, "sh", "-c", "echo ABOUT | bin/pbrain-inarow"), /name="inarow"/);
});
