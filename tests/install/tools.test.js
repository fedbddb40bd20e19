// scripts/tools.sh, with a curl that gives an archive of this test's making in place of GitHub's.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { emptyFolder, root, run } from "../package/install.js";

function fromRelease(program) {
  const folder = emptyFolder();
  mkdirSync(join(folder, "tool-1/bin"), { recursive: true });
  writeFileSync(join(folder, "tool-1/bin/tool"), `#!/bin/sh\n${program}`, { mode: 0o755 });
  run(folder, "tar", "-czf", "tool.tar.gz", "tool-1");
  const script = `export XDG_CACHE_HOME="$1"; source scripts/tools.sh
    curl() { cp "$XDG_CACHE_HOME/$(basename "\${@: -1}")" "\${@: -2:1}"; }
    from_release tool "makers/tool/$2" && tool || ls "$tools/release"`;
  return (archive) => run(root, "bash", "-c", script, "bash", folder, archive);
}

test("a release is unpacked onto the path", () => {
  assert.equal(fromRelease("echo it runs")("tool.tar.gz"), "it runs\n");
});

test("one that is missing, or does not run, leaves nothing behind", () => {
  assert.equal(fromRelease("echo it runs")("missing.tar.gz"), "bin\n");
  assert.equal(fromRelease("exit 1")("tool.tar.gz"), "bin\n");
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
