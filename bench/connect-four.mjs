// Exact Connect Four verdicts: natively, in WebAssembly and by peers, on one thread with a cold table.
//
//   scripts/build-package
//   cargo build --release -p inarow --example time_connect_four
//   node bench/connect-four.mjs FOLDER [NAME=PROGRAM ...]     FOLDER: Pascal Pons's test sets
//
// A peer's PROGRAM reads a position a line, as column digits. For each it clears its table, solves,
// and prints "SCORE NODES MICROSECONDS", where the time leaves out the clearing.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { Game, solve } from "inarow";

// JavaScript cannot leave the opening book out, so wasm skips the set of openings.
const SETS = [
  { name: "Test_L2_R2", count: 1000, isPastBook: true },
  { name: "Test_L1_R2", count: 100, isPastBook: false },
];
const RULES = { rows: 6, cols: 7, k: 4, gravity: true };

/** @typedef {{ result: string, nodes: number, micros: number }} Run */
/** @typedef {(positions: string[]) => Run[]} Solver */

/** @type {(path: string) => Solver} */
const program = (path) => (positions) =>
  execFileSync(path, { input: positions.join("\n") + "\n", encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.split(" "))
    .map(([result, nodes, micros]) => ({ result, nodes: Number(nodes), micros: Number(micros) }));

/** @type {Solver} */
const wasm = (positions) =>
  positions.map((moves) => {
    const game = Game.fromMoves(moves, RULES);
    const start = performance.now();
    const { verdict } = solve(game, { timeMs: 600_000 });
    return { result: verdict, nodes: NaN, micros: 1000 * (performance.now() - start) };
  });

/**
 * A score is 22 less the winner's marks, positive if the winner is to move.
 * @type {(played: number, score: number) => string}
 */
function verdictOf(played, score) {
  if (score === 0) return "D";
  const xWins = score > 0 === (played % 2 === 0);
  const marks = xWins ? Math.ceil(played / 2) : Math.floor(played / 2);
  return `${xWins ? "X" : "O"}${22 - Math.abs(score) - marks}`;
}

const [folder, ...peers] = process.argv.slice(2);
if (!folder || peers.some((peer) => !peer.includes("="))) {
  console.error("usage: node bench/connect-four.mjs FOLDER [NAME=PROGRAM ...]");
  process.exit(2);
}
const solvers = [
  { name: "inarow", run: program("target/release/examples/time_connect_four") },
  { name: "inarow, wasm", run: wasm },
  ...peers.map((peer) => peer.split(/=(.*)/)).map(([name, path]) => ({ name, run: program(path) })),
];

console.log("| Set | Solver | ms a position | Nodes a position | Time over inarow's |");
console.log("| --- | --- | --: | --: | --: |");
for (const set of SETS) {
  const lines = readFileSync(join(folder, set.name), "utf8").trim().split(/\r?\n/).slice(0, set.count);
  const cases = lines.map((line) => line.split(" "));
  let native;
  for (const { name, run } of solvers.filter(({ run }) => run !== wasm || set.isPastBook)) {
    const runs = run(cases.map(([moves]) => moves));
    cases.forEach(([moves, score], index) => {
      const result = runs[index]?.result;
      if (result !== score && result !== verdictOf(moves.length, Number(score))) {
        throw new Error(`${name} gives ${result} for ${moves}, whose score is ${score}`);
      }
    });
    const mean = (/** @type {"nodes" | "micros"} */ field) =>
      runs.reduce((sum, run) => sum + run[field], 0) / runs.length;
    const ms = mean("micros") / 1000;
    const nodes = Number.isNaN(mean("nodes")) ? "" : Math.round(mean("nodes")).toLocaleString("en");
    native ??= ms;
    console.log(`| ${set.name} | ${name} | ${ms.toFixed(2)} | ${nodes} | ${(ms / native).toFixed(2)} |`);
  }
}
