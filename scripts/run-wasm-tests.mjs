#!/usr/bin/env node
// Cargo's runner for WebAssembly: runs every #[wasm_bindgen_test] in the file that it is given.
// It stands in for wasm-bindgen-test-runner, which takes minutes to compile where it cannot be
// downloaded. The names below are those of wasm-bindgen-test's harness.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [file, filter = "", ...others] = process.argv.slice(2).filter((word) => word !== "--quiet");
if (filter.startsWith("-") || others.length > 0) throw new Error("the only argument is a part of a test's name");

const folder = mkdtempSync(join(tmpdir(), "inarow-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
execFileSync("wasm-bindgen", [file, "--debug", "--target=web", `--out-dir=${folder}`, "--out-name=tests"]);

Object.assign(globalThis, {
  __wbg_test_invoke: (/** @type {() => void} */ test) => test(),
  __wbgtest_og_console_log: console.log,
  __wbgtest_og_console_error: console.error,
});
const bindings = await import(pathToFileURL(join(folder, "tests.js")).href);
const exported = bindings.initSync({ module: readFileSync(join(folder, "tests_bg.wasm")) });

const names = Object.keys(exported).filter((name) => name.startsWith("__wbgt_") && name.includes(filter));
if (names.length === 0) throw new Error(`no test was found in ${file}`);
const passed = await new bindings.WasmBindgenTestContext(false).run(names.map((name) => exported[name]));
process.exitCode = passed ? 0 : 1;
