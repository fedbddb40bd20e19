// The npm package's speed and size. Run scripts/build-package first.
//
//   node bench/package.mjs [FOLDER]     FOLDER: where npm's tictactoe-minimax-ai is installed

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { bestMove, Game, simulate, TicTacToe } from "inarow";

import { seeded } from "./random.mjs";

const MOVES = 1_000_000;

/** The usual plain-JavaScript solution: a signed counter for each line, and no checks. */
class Counters {
  /** @param {number} n */
  constructor(n) {
    this.n = n;
    this.rows = new Int32Array(n);
    this.cols = new Int32Array(n);
    this.falling = 0;
    this.rising = 0;
  }

  /** @type {(row: number, col: number, player: number) => number} */
  move(row, col, player) {
    const { n } = this;
    const step = player === 1 ? 1 : -1;
    const inRow = (this.rows[row] += step);
    const inCol = (this.cols[col] += step);
    if (row === col) this.falling += step;
    if (row + col === n - 1) this.rising += step;
    const full = step * n;
    return inRow === full || inCol === full || this.falling === full || this.rising === full ? player : 0;
  }
}

/**
 * Up to a million different cells in a seeded random order, marked so that nobody wins.
 * @param {number} n
 */
function drawnGame(n) {
  const below = seeded(1);
  const cells = new Set();
  while (cells.size < Math.min(n * n, MOVES)) cells.add(below(n) * n + below(n));
  return marked(n, [...cells], withoutLines);
}

/** @type {(row: number, col: number) => number} */
const withoutLines = (row, col) => 1 + ((row + (col >> 1)) % 2);

/** @type {(n: number, cells: number[], player: typeof withoutLines) => Int32Array} */
function marked(n, cells, player) {
  const move = (/** @type {number} */ cell) => {
    const [row, col] = [Math.floor(cell / n), cell % n];
    return [row, col, player(row, col)];
  };
  return Int32Array.from(cells.flatMap(move));
}

/**
 * The median time in nanoseconds of what `prepare` returns.
 * @param {() => () => unknown} prepare
 */
function median(prepare, rounds = 21) {
  const times = Array.from({ length: rounds }, () => {
    const work = prepare();
    const start = performance.now();
    work();
    return (performance.now() - start) * 1e6;
  });
  return times.sort((a, b) => a - b)[rounds >> 1];
}

// Each class has a loop of its own, so that neither slows the other's calls.
/** @type {(boards: Counters[], moves: Int32Array) => number} */
function playCounters(boards, moves) {
  let wins = 0;
  for (const board of boards)
    for (let i = 0; i < moves.length; i += 3) wins += board.move(moves[i], moves[i + 1], moves[i + 2]);
  return wins;
}

/** @type {(boards: TicTacToe[], moves: Int32Array) => number} */
function playEngine(boards, moves) {
  let wins = 0;
  for (const board of boards)
    for (let i = 0; i < moves.length; i += 3) wins += board.move(moves[i], moves[i + 1], moves[i + 2]);
  return wins;
}

/** @type {(label: string, nanoseconds: number, baseline?: number) => void} */
function report(label, nanoseconds, baseline) {
  const ratio = baseline ? `  ${(nanoseconds / baseline).toPrecision(3)}×` : "";
  console.log(`${label.padEnd(58)}${nanoseconds.toFixed(1).padStart(12)} ns${ratio}`);
}

function judging() {
  const before = process.memoryUsage().external;
  const largest = new TicTacToe(1_000_000);
  console.log(`memory at n = 1,000,000: ${((process.memoryUsage().external - before) / 1e6).toFixed(1)} MB`);
  largest.move(0, 0, 1); // Keeps it alive until it is measured.

  /** @type {number | undefined} */
  let smallest;
  for (const n of [10, 1000, 1_000_000]) {
    const moves = drawnGame(n);
    const length = (3 * MOVES) / moves.length;
    const cost =
      median(() =>
        playEngine.bind(
          null,
          Array.from({ length }, () => new TicTacToe(n)),
          moves,
        ),
      ) / MOVES;
    report(`move, n = ${n}, against n = 10`, cost, (smallest ??= cost));
    if (n !== 1000) continue;
    const plain = median(() => playCounters.bind(null, [new Counters(n)], moves)) / MOVES;
    report("  plain counters", plain);
    report("  move, against plain counters", cost, plain);
    report("  simulate, against plain counters", median(() => () => simulate(n, moves)) / MOVES, plain);
  }
}

/** Here the plain counters are at their best, as every branch and address is foreseen. */
function readingOrder() {
  const n = 1000;
  const cells = Array.from({ length: MOVES }, (_, cell) => cell);
  /** @type {[string, Int32Array][]} */
  const lists = [
    ["nobody wins", marked(n, cells, withoutLines)],
    ["players alternate", marked(n, cells, (_, col) => 1 + (col % 2))],
    ["one player", marked(n, cells, () => 1)],
  ];
  for (const [name, moves] of lists) {
    const plain = median(() => playCounters.bind(null, [new Counters(n)], moves), 101) / MOVES;
    report(
      `simulate in reading order, ${name}, against plain`,
      median(() => () => simulate(n, moves), 101) / MOVES,
      plain,
    );
  }
}

function manyGames() {
  const [fewer, more] = [500_000, 1_000_000].map((length) => {
    const games = Array.from({ length }, () => new Game());
    return median(() => () => games.forEach((game) => game.status), 3) / length;
  });
  report("touching each of 500,000 games", fewer);
  report("touching each of 1,000,000 games, against 500,000", more, fewer);
  const game = Game.fromMoves("h8i9", { rows: 15, k: 5 });
  const tryMoves = () => Array.from({ length: 10_000 }, () => game.play(0, 0) && game.undo());
  report("a move and its undo in one game", median(() => tryMoves) / 10_000);
}

function reading() {
  const full = new Game({ rows: 100, k: 5 });
  // Rows of XXOO, shifted by two on each row, hold no five. Pairs of cells keep the turns.
  for (let row = 0; row < 100; row++) {
    for (let col = 0; col < 100; col++) full.play(row, (col & ~3) + ([0, 2, 1, 3][col & 3] ^ (2 * (row % 2))));
  }
  const long = full.toRecord("psq");
  for (let undone = 0; undone < 9000; undone++) full.undo();
  const short = full.toRecord("psq");
  median(() => () => Game.fromRecord(long)); // Lets the compiler warm up.
  const [shortTime, longTime] = [short, long].map((file) => median(() => () => Game.fromRecord(file), 101));
  report("a record of 1,000 moves", shortTime);
  report("a record of 10,000 moves, against 1,000", longTime, shortTime);
}

/** @param {string | undefined} folder */
function opening(folder) {
  const game = new Game();
  const ours = median(() => () => bestMove(game), 1001);
  report("best move on the empty 3×3 board", ours);
  if (!folder) return console.log("  tictactoe-minimax-ai: skipped, as no folder was given");
  const peer = createRequire(resolve(folder, "index.js"))("tictactoe-minimax-ai");
  const empty = Array.from({ length: 3 }, () => ["_", "_", "_"]);
  const theirs = median(() => () => peer.bestMove(empty));
  report("  tictactoe-minimax-ai, against ours", theirs, ours);
}

judging();
readingOrder();
manyGames();
reading();
opening(process.argv[2]);
console.log(
  `inarow.wasm, with the opening book: ${gzipSync(readFileSync("pkg/inarow.wasm"), { level: 9 }).length} bytes gzipped`,
);
