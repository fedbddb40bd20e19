// Listing the 3×3 games against the recursive SQL statement in SQLite, and counting 4×4.
//
//   scripts/build-package
//   cargo build --release -p inarow-cli
//   node bench/games.mjs [SQLITE]     SQLITE: the sqlite3 program, if it is not on the path

import { execFileSync } from "node:child_process";

import { countGames } from "inarow";

const INAROW = "target/release/inarow";
const TABLE = "CREATE TABLE TICTACTOE (MOVES VARCHAR2(9) PRIMARY KEY, BOARD VARCHAR2(9), WINNER VARCHAR2(1))";
const [sqlite = "sqlite3"] = process.argv.slice(2);

/**
 * The median time of `work`, in milliseconds.
 * @type {(rounds: number, work: () => unknown) => number}
 */
function median(rounds, work) {
  const times = Array.from({ length: rounds }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[rounds >> 1];
}

/**
 * Runs a whole process, and discards its output.
 * @type {(program: string, ...args: string[]) => () => unknown}
 */
const command =
  (program, ...args) =>
  () =>
    execFileSync(program, args, { stdio: ["ignore", "ignore", "inherit"] });

const csv = median(21, command(INAROW, "games", "--format", "csv"));
const sql = median(3, command(sqlite, "-bail", ":memory:", TABLE, ".read docs/sql/games.sql"));
console.log(`3×3 games: CSV ${csv.toFixed(1)} ms, SQLite ${sql.toFixed(0)} ms, ratio ${(sql / csv).toFixed(0)}`);

const native = median(3, command(INAROW, "count", "--rows", "4"));
const wasm = median(3, () => countGames({ rows: 4 }));
console.log(`Counting 4×4, 4: native ${native.toFixed(0)} ms, wasm ${wasm.toFixed(0)} ms`);
