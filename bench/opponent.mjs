// The Gomoku search in wasm beside the same search run natively. Both get one seed and one node
// budget, so they must also choose the same moves. Run scripts/build-package first.
//
//   node bench/opponent.mjs

import { execFileSync } from "node:child_process";

import { bestMove, Game } from "inarow";

const NODES = 400_000;
const RUNS = 3;
/** Level openings, in which the search uses up its budget. */
const OPENINGS = ["f5f7g8j10c10", "j10h11g7", "f8a5g8d2c5d6a6", "c5d6d8f6h6j8e4", "a12b13b10d10e11"];

/**
 * The move, as `x,y`, of a new pbrain-inarow. With a node limit, it uses that number as its seed.
 * @param {string} opening
 */
function nativeMove(opening) {
  const cells = [...opening.matchAll(/([a-o])(\d+)/g)];
  const stones = cells.map(([, col = "", row], index) => {
    const owner = (cells.length - index) % 2 === 0 ? 1 : 2;
    return `${col.charCodeAt(0) - "a".charCodeAt(0)},${15 - Number(row)},${owner}`;
  });
  // No END, which would cut a long search short.
  const input = ["START 15", `INFO max_node ${NODES}`, "BOARD", ...stones, "DONE", ""].join("\n");
  const brain = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/pbrain-inarow`;
  return execFileSync(brain, { input, encoding: "utf8" }).split("\n")[1];
}

/** @param {string} opening */
function wasmMove(opening) {
  const game = Game.fromMoves(opening, { rows: 15, k: 5 });
  const { row, col } = bestMove(game, { nodes: NODES, seed: NODES });
  return `${col},${row}`;
}

/**
 * The move, and the least time that it took in several runs.
 * @param {() => string | undefined} choose
 */
function timed(choose) {
  let ms = Infinity;
  let move;
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    move = choose();
    ms = Math.min(ms, performance.now() - start);
  }
  return { move, ms };
}

execFileSync("cargo", "build --quiet --release -p inarow-cli --bin pbrain-inarow".split(" "), {
  stdio: "inherit",
});
let nativeMs = 0;
let wasmMs = 0;
for (const opening of OPENINGS) {
  const native = timed(() => nativeMove(opening));
  const wasm = timed(() => wasmMove(opening));
  if (native.move !== wasm.move) {
    throw new Error(`after ${opening}, native plays ${native.move} but wasm plays ${wasm.move}`);
  }
  nativeMs += native.ms;
  wasmMs += wasm.ms;
}
/** @param {number} ms */
const speed = (ms) => `${((NODES * OPENINGS.length) / ms / 1000).toFixed(2)} million nodes a second`;
console.log(`native: ${speed(nativeMs)}`);
console.log(`wasm:   ${speed(wasmMs)}, ${Math.round((100 * nativeMs) / wasmMs)}% of native`);
console.log("Both chose the same moves.");
