// scripts/tools.sh, with a curl that gives an archive of this test's making in place of GitHub's.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { emptyFolder, root, run } from "../package/install.js";

/** `published` makes the checksum's file from the right digits, or leaves it out. */
function fromRelease(program, { archive = "tool.tar.gz", published = (digits) => digits } = {}) {
  const folder = emptyFolder();
  mkdirSync(join(folder, "tool-1/bin"), { recursive: true });
  writeFileSync(join(folder, "tool-1/bin/tool"), `#!/bin/sh\ntouch "$XDG_CACHE_HOME/ran"\n${program}`, { mode: 0o755 });
  run(folder, "tar", "-czf", "tool.tar.gz", "tool-1");
  const sum = published(
    createHash("sha256")
      .update(readFileSync(join(folder, "tool.tar.gz")))
      .digest("hex"),
  );
  if (sum !== undefined) writeFileSync(join(folder, `${archive}.sha256`), sum);
  const script = `export XDG_CACHE_HOME="$1"; source scripts/tools.sh
    curl() { cp "$XDG_CACHE_HOME/$(basename "\${@: -1}")" "\${@: -2:1}"; }
    from_release tool "makers/tool/$2" sha256 && tool || ls "$tools/release"`;
  const output = run(root, "bash", "-c", script, "bash", folder, archive);
  return { output, ran: existsSync(join(folder, "ran")) };
}

test("a release is unpacked onto the path, in whichever form its checksum is published", () => {
  for (const rest of ["\n", "  tool.tar.gz\n", "  gh-release/tool.tar.gz\n"]) {
    const outcome = fromRelease("echo it runs", { published: (digits) => digits + rest });
    assert.deepEqual(outcome, { output: "it runs\n", ran: true });
  }
});

test("one that is missing, or does not run, leaves nothing behind", () => {
  assert.equal(fromRelease("echo it runs", { archive: "missing.tar.gz" }).output, "bin\n");
  assert.equal(fromRelease("exit 1").output, "bin\n");
});

test("one without its checksum is never run", () => {
  for (const published of [() => "0".repeat(64), (digits) => digits.slice(0, 8), () => "", () => undefined]) {
    assert.deepEqual(fromRelease("echo it runs", { published }), { output: "bin\n", ran: false });
  }
});

test("an installed tool is used only if it is recent enough", () => {
  for (const [tool, version, isUsed] of [
    ["wasm-opt", "wasm-opt version 108", false],
    ["wasm-opt", "wasm-opt version 99", false],
    ["wasm-opt", "wasm-opt version 121", true],
    ["wasm-opt", "wasm-opt version 123 (version_123)", true],
    ["trunk", "trunk 0.17.5", false],
    ["trunk", "1.25.0", false],
    ["trunk", "trunk 0.21.14", true],
  ]) {
    const script = `export XDG_CACHE_HOME="$1"; source scripts/tools.sh
      ${tool}() { echo '${version}'; }; from_release() { echo fetched; }; need_${tool.replace("-", "_")}`;
    assert.equal(run(root, "bash", "-c", script, "bash", emptyFolder()), isUsed ? "" : "fetched\n", version);
  }
});

test("two steps run at once, and the failure of either ends the script", () => {
  const both = (first, second) => {
    const script = `source scripts/tools.sh; cd "$1"; one() { ${first}; }; two() { ${second}; }; together one two`;
    return run(root, "bash", "-c", script, "bash", emptyFolder());
  };
  const meet = (mine, theirs) => `touch ${mine}; within 60 sh -c 'until [ -f ${theirs} ]; do sleep 0.1; done'`;
  both(meet("a", "b"), meet("b", "a"));
  assert.throws(() => both("false; true", "true"), { stderr: /one failed/ });
  assert.throws(() => both("true", "false; true"), { stderr: /two failed/ });
});
