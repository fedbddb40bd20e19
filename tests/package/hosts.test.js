// Hosts that lack what a browser has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

/** Like Jest's jsdom under fake timers, it has no global TextDecoder, and its clock stands still. */
function load() {
  const module = {};
  const source = readFileSync(createRequire(import.meta.url).resolve("inarow"), "utf8");
  runInNewContext(source, { module, process, performance: { now: () => 0 } });
  return module.exports;
}

test("text crosses without a global TextEncoder and TextDecoder", () => {
  const { Game, recordNotices } = load();
  assert.equal(Game.fromRecord("❌⬜❌\n❌⭕⬜\n⬜⭕⬜").board, "X-X/XO-/-O-");
  assert.equal(Game.fromRecord(Buffer.from("\ufeffh8 i9", "utf16le")).moves, "h8i9");
  assert.match(recordNotices("(;RU[连珠🙂\ud800];B[hh])")[0], /连珠🙂\ufffd/u);
});

test("a timed search ends where the clock stands still", () => {
  const { analyze, bestMove, Game, review, solve } = load();
  const [game, limits] = [Game.fromMoves("h8i9", { rows: 15, k: 5 }), { timeMs: 20 }];
  assert.equal(solve(game, limits).verdict, "?");
  assert.equal(analyze(game, limits).length, 223);
  assert.equal(review(game, limits).scores.length, 3);
  assert.equal(game.play(bestMove(game, limits)).player, 2);
});
