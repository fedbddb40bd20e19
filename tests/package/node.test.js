// The packed tarball, in Node and under the TypeScript compiler.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { installTarball, root, run } from "./install.js";

const { folder, tarball } = installTarball();
const tool = (name, ...words) => run(folder, join(root, "node_modules/.bin", name), ...words);

function node(name, source) {
  writeFileSync(join(folder, name), source);
  return run(folder, process.execPath, name);
}

test("import and require need no set-up call", () => {
  const use = 'console.log(solve("X-O------").verdict)';
  assert.equal(node("a.mjs", `import { solve } from "inarow"; ${use}`), "X3\n");
  assert.equal(node("a.cjs", `const { solve } = require("inarow"); ${use}`), "X3\n");
  const slim = `const { init, solve } = require("inarow/slim");
    init(require("node:fs/promises").readFile(require.resolve("inarow/inarow.wasm"))).then(() => ${use})`;
  assert.equal(node("b.cjs", slim), "X3\n");
});

test("inarow/async takes the main entry's Game, has no engine of its own, and lets Node exit", () => {
  const use = 'solve(Game.fromBoard("X-O------")).then(({ verdict }) => console.log(verdict))';
  assert.equal(node("c.mjs", `import { Game } from "inarow"; import { solve } from "inarow/async"; ${use}`), "X3\n");
  assert.equal(
    node("c.cjs", `const { Game } = require("inarow"), { solve } = require("inarow/async"); ${use}`),
    "X3\n",
  );
  const aborted = `import { Game } from "inarow"; import { solve } from "inarow/async";
    const options = { timeMs: 1e7, signal: AbortSignal.timeout(300) };
    solve(new Game({ rows: 15, k: 5 }), options).catch(({ name }) => console.log(name))`;
  assert.equal(node("d.mjs", aborted), "TimeoutError\n");
  assert.ok(readFileSync(join(folder, "node_modules/inarow/pkg/async.js")).length < 50_000);
});

test("importing the element where there is no page does no harm", () => {
  assert.equal(
    node("e.mjs", 'import { InarowBoard } from "inarow/element"; console.log(InarowBoard.name)'),
    "InarowBoard\n",
  );
  assert.equal(node("e.cjs", 'require("inarow/element"); console.log("fine")'), "fine\n");
});

test("every JavaScript example in the manual prints what its comments say", () => {
  const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const manual = ["README.md", ...pages.map((name) => `docs/${name}`)]
    .map((page) => readFileSync(join(root, page), "utf8"))
    .join("");
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
  // Only a bundler can import a file's address, and browser.test.js does so.
  const forNode = examples.filter((example) => !example.includes("inarow.wasm?url"));
  assert.equal(forNode.length, examples.length - 1);
  for (const example of forNode) {
    const promised = [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => `${match[1]}\n`);
    assert.notDeepEqual(promised, [], `this example promises nothing:\n${example}`);
    assert.equal(node("example.mjs", example), promised.join(""));
  }
});

test("a strict TypeScript program compiles, and a wrong one does not", () => {
  const source = `import { bestMove, countGames, Game, simulate, type Status } from "inarow";
    import { analyze } from "inarow/async";
    import "inarow/element";
    import { init } from "inarow/slim";
    const board = document.createElement("inarow-board");
    board.computer = 4;
    board.addEventListener("move", ({ detail }) => game.play(detail));
    // @ts-expect-error
    board.readonly = "yes";
    const game = new Game({ rows: 4 });
    const status: Status = game.play(0, bestMove(game, { level: "easy" }).col);
    export const all: [number, bigint, Uint8Array, Promise<void>] =
      [status.kind === "won" ? status.line[0].row : 0, countGames().xWins, simulate(3, new Int32Array()), init("a.wasm")];
    void analyze(game.clone(), { onUpdate: ([best]) => game.play(best) });
    // @ts-expect-error
    new Game({ colums: 7 });`;
  for (const name of ["a.mts", "a.cts"]) writeFileSync(join(folder, name), source);
  assert.equal(
    tool("tsc", ..."--strict --noEmit --target es2022 --lib es2022,dom --module node16 a.mts a.cts".split(" ")),
    "",
  );
});

test("publint and arethetypeswrong find nothing", () => {
  assert.match(tool("publint", "run", tarball, "--strict"), /All good/);
  assert.match(tool("attw", tarball, "--exclude-entrypoints", "inarow.wasm"), /No problems found/);
});

test("the committed report of the API is current", () => {
  const read = (file) => readFileSync(join(root, file), "utf8");
  const hint = "run: cp pkg/slim.d.ts docs/api/inarow.d.ts";
  assert.equal(read("docs/api/inarow.d.ts"), read("pkg/slim.d.ts"), hint);
  assert.equal(read("docs/api/async.d.ts"), read("pkg/async.d.ts"), "run: cp pkg/async.d.ts docs/api");
  assert.equal(
    read("docs/api/element.d.ts"),
    read("pkg/element.d.cts"),
    "run: cp pkg/element.d.cts docs/api/element.d.ts",
  );
  assert.doesNotMatch(read("pkg/slim.d.ts"), /[:<|] ?any\b/);
});
