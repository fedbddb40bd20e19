// How long `analyze` takes in wasm to prove every column of Connect Four, with a cold table, in
// seeded random positions. Run scripts/build-package first.
//
//   node bench/analysis.mjs [POSITIONS]     POSITIONS for each row, by default 1,000

import { analyze, Game } from "inarow";

import { seeded } from "./random.mjs";

const RULES = { rows: 6, cols: 7, k: 4, gravity: true };
/** The fewest and the most moves played, for each row. */
const STAGES = [
  [0, 8],
  [9, 12],
  [9, 36],
];

const count = Number(process.argv[2] ?? 1000);
const below = seeded(1);

/**
 * An unfinished game of so many random moves. One that ends is begun again.
 * @param {number} length
 * @returns {Game}
 */
function position(length) {
  let game = new Game(RULES);
  while (game.moves.length < length) {
    const moves = game.legalMoves();
    if (game.drop(moves[below(moves.length)].col).kind !== "turn") game = new Game(RULES);
  }
  return game;
}

/** @param {Game} game */
function timed(game) {
  const start = performance.now();
  const moves = analyze(game, { timeMs: 60_000 });
  const ms = performance.now() - start;
  if (moves.some(({ verdict }) => verdict.includes("?"))) throw new Error(`${game.moves} is not proved`);
  return { moves: game.moves, ms };
}

console.log("| Moves played | Median | Within 100 ms | Within 1 s | Worst |");
console.log("|---|--:|--:|--:|--:|");
for (const [fewest, most] of STAGES) {
  const runs = Array.from({ length: count }, () => timed(position(fewest + below(most - fewest + 1))));
  runs.sort((a, b) => a.ms - b.ms);
  const within = (/** @type {number} */ limit) =>
    `${((100 * runs.filter(({ ms }) => ms <= limit).length) / count).toFixed(2)}%`;
  const [median, worst] = [runs[count >> 1], runs[count - 1]];
  const cells = [
    `${median.ms.toFixed(1)} ms`,
    within(100),
    within(1000),
    `${worst.ms.toFixed(0)} ms, \`${worst.moves}\``,
  ];
  console.log(`| ${fewest} to ${most} | ${cells.join(" | ")} |`);
}
