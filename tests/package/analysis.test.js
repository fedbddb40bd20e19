import assert from "node:assert/strict";
import { test } from "node:test";

import { analyze, Game, review, solve } from "inarow";

const GOMOKU = { rows: 15, k: 5 };

test("analyze proves each move of a small board, best first", () => {
  const moves = analyze("XX-OO----", { nodes: 1e6 });
  const cell = { row: 0, col: 2 };
  assert.deepEqual(moves[0], { ...cell, verdict: "X0", outcome: "win", in: 1, estimate: null, line: [cell] });
  assert.deepEqual(
    moves.map((move) => `${move.verdict} ${move.outcome} ${move.in}`),
    ["X0 win 1", "D draw null", "O1 loss 1", "O1 loss 1", "O1 loss 1"],
  );
  assert.deepEqual(analyze("XXXOO----"), []);
});

test("analyze estimates the top moves that it cannot prove, and repeats with a node budget", () => {
  const game = Game.fromMoves("h8i9", GOMOKU);
  const moves = analyze(game, { nodes: 50_000, top: 2 });
  assert.deepEqual(moves, analyze(game, { nodes: 50_000, top: 2 }));
  assert.equal(moves.length, 223);
  assert.ok(moves[0].estimate < 1 && moves[0].estimate >= moves[1].estimate && moves[1].line.length > 1);
  assert.deepEqual([moves[0].outcome, moves[0].verdict, moves[2].estimate], [null, "?", null]);
  assert.equal(game.moves, "h8i9");
});

test("review scores each position and names the mistakes", () => {
  const better = { row: 0, col: 0 };
  assert.deepEqual(review(Game.fromMoves("a1b2a2c1c3a3"), { nodes: 1e6 }), {
    scores: [0.5, 0.5, 0.5, 0.5, 1, 0, 0],
    mistakes: [3, 4].map((ply) => ({ ply, better, proved: true })),
  });
  const { mistakes } = review(Game.fromMoves("h8h9g8i8h7g10f8f11g9j7", GOMOKU), { nodes: 300_000 });
  assert.deepEqual([mistakes.at(-1).ply, mistakes.at(-1).proved], [6, false]);
});

test("solve takes a node budget", () => {
  assert.equal(solve(new Game(GOMOKU), { nodes: 100 }).verdict, "?");
});

test("bad arguments are named", () => {
  for (const [call, code, message] of [
    [() => analyze("---------", { top: -1 }), "INVALID_ARGUMENT", /top/],
    [() => analyze("---------", { depth: 3 }), "INVALID_ARGUMENT", /depth/],
    [() => analyze(new Game(), { rows: 4 }), "INVALID_ARGUMENT", /rows is 4/],
    [() => review("---------"), "INVALID_ARGUMENT", /a Game/],
    [() => review(new Game(), { nodes: 0.5 }), "INVALID_ARGUMENT", /nodes/],
    [() => review(new Game({ players: 3 })), "UNSUPPORTED", /two players/],
  ]) {
    assert.throws(call, { code, message });
  }
});
