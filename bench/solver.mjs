// Exact verdicts without gravity: natively, in WebAssembly and by a baseline, on one thread with a cold table.
//
//   scripts/build-package
//   cargo build --release -p inarow --example time_solver
//   node bench/solver.mjs [--long] [BASELINE]     --long: also the empty 4×9 board
//
// `BASELINE ROWS COLS K BOARD...` prints "VERDICT <TAB> NODES <TAB> SECONDS" for each board.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

import { solve } from "inarow";

/** @typedef {{ rows: number, cols: number, k: number, board: string, verdict: string }} Case */
/** @typedef {{ verdict: string, nodes: number, seconds: number }} Run */
/** @typedef {(position: Case) => Run} Solver */

/** @type {(path: string) => Solver} */
const program =
  (path) =>
  ({ rows, cols, k, board }) => {
    const output = execFileSync(path, [rows, cols, k, board].map(String), { encoding: "utf8" });
    const [verdict, nodes, seconds] = output.split("\t");
    return { verdict, nodes: Number(nodes), seconds: Number(seconds) };
  };

/** @type {Solver} */
function wasm({ rows, cols, k, board }) {
  const start = performance.now();
  const { verdict } = solve(board, { rows, cols, k, timeMs: 600_000 });
  return { verdict, nodes: NaN, seconds: (performance.now() - start) / 1000 };
}

/** @type {(solver: Solver, cases: Case[]) => { nodes: number, seconds: number }} */
function total(solver, cases) {
  const sum = { nodes: 0, seconds: 0 };
  for (const position of cases) {
    const { verdict, nodes, seconds } = solver(position);
    if (verdict !== position.verdict) {
      throw new Error(`${position.board} is ${position.verdict}, not ${verdict}`);
    }
    sum.nodes += nodes;
    sum.seconds += seconds;
  }
  return sum;
}

/** @type {(rows: number, cols: number, k: number, verdict: string) => { name: string, cases: Case[] }} */
const empty = (rows, cols, k, verdict) => ({
  name: `empty ${rows}×${cols},${k} (\`${verdict}\`)`,
  cases: [{ rows, cols, k, board: "-".repeat(rows * cols), verdict }],
});

/**
 * Gomoku wins in five, for either side and with either to move, in the middle of a board.
 * @type {(side: number) => { name: string, cases: Case[] }}
 */
function winsInFive(side) {
  const margin = Math.floor((side - 5) / 2);
  const cases = [
    ["X---O/O-OXO/---O-/X---X/-XX--", "O5"],
    ["----X/---X-/-XO--/--O--/XXOOO", "O5"],
    ["-----/-O-OX/-X--X/---XX/-O-O-", "X5"],
    ["-----/----X/----O/OO-OX/-XX--", "X5"],
  ].map(([pattern, verdict]) => {
    const rows = pattern.split("/").map((row) => ("-".repeat(margin) + row).padEnd(side, "-"));
    const board = ("-".repeat(margin * side) + rows.join("")).padEnd(side * side, "-");
    return { rows: side, cols: side, k: 5, board, verdict };
  });
  return { name: `four wins in five on ${side}×${side},5`, cases };
}

const deep = readFileSync("crates/engine/tests/fixtures/deep-positions.tsv", "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([rows, cols, k, , board, verdict]) => ({ rows: +rows, cols: +cols, k: +k, board, verdict }));

const { values, positionals } = parseArgs({ options: { long: { type: "boolean" } }, allowPositionals: true });
const shared = [{ name: "`deep-positions.tsv`", cases: deep }, empty(4, 8, 4, "D"), empty(6, 7, 5, "D")];
const beyondBaseline = [
  empty(7, 7, 5, "D"),
  winsInFive(15),
  winsInFive(100),
  ...(values.long ? [empty(4, 9, 4, "X12")] : []),
];

console.log("| Work | Nodes | Native, s | Wasm, s | Wasm ÷ native | Baseline, s | Baseline ÷ native |");
console.log("| --- | --: | --: | --: | --: | --: | --: |");
for (const work of [...shared, ...beyondBaseline]) {
  const native = total(program("target/release/examples/time_solver"), work.cases);
  /** @type {(solver: Solver) => string} */
  const beside = (solver) => {
    const { seconds } = total(solver, work.cases);
    return `${seconds.toFixed(3)} | ${(seconds / native.seconds).toFixed(1)}`;
  };
  const inWasm = beside(wasm);
  const baseline = positionals.length > 0 && shared.includes(work) ? beside(program(positionals[0])) : " | ";
  const nodes = native.nodes.toLocaleString("en");
  console.log(`| ${work.name} | ${nodes} | ${native.seconds.toFixed(3)} | ${inWasm} | ${baseline} |`);
}
