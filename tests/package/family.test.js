// Misère, vanishing marks, Ultimate and Connect6.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { analyze, bestMove, countGames, Game, games, review, solve } from "inarow";
import * as inWorker from "inarow/async";

const [MISERE, VANISHING, ULTIMATE, CONNECT6] = ["misere", "vanishing", "ultimate", "connect6"].map((variant) => ({
  variant,
}));

function words({ kind, player }) {
  return kind === "draw" ? "draw" : `${"XO"[player - 1]} ${kind === "won" ? "wins" : "to move"}`;
}

test("the reference positions have their status, moves, board and verdict, also as JSON", () => {
  const table = readFileSync(new URL("../../crates/engine/tests/fixtures/family.tsv", import.meta.url), "utf8");
  const lines = table.trimEnd().split("\n").slice(1);
  assert.ok(lines.length > 400);
  for (const line of lines) {
    const [variant, rows, cols, k, gravity, moves, status, legal, verdict, board] = line.split("\t");
    const played = Game.fromMoves(moves, { variant, rows: +rows, cols: +cols, k: +k, gravity: gravity === "1" });
    for (const game of [played, Game.fromJSON(JSON.parse(JSON.stringify(played)))]) {
      assert.deepEqual([words(game.status), game.legalMoves().length, game.board], [status, +legal, board], line);
    }
    if (/^[XOD]/.test(verdict)) assert.equal(solve(played, { nodes: 1e8 }).verdict, verdict, line);
  }
});

test("a variant has its own board", () => {
  const sizes = [MISERE, VANISHING, ULTIMATE, CONNECT6].map((rules) => new Game(rules).rules);
  assert.deepEqual(
    sizes.map(({ rows, cols, k }) => `${rows} ${cols} ${k}`),
    ["3 3 3", "3 3 3", "9 9 3", "19 19 6"],
  );
});

test("the history has who moved, whatever became of the mark", () => {
  const players = (game) => game.history.map((move) => move.player).join("");
  const game = Game.fromMoves("a3b3c3a2c2c1b2a3", VANISHING);
  assert.equal(players(game), "12121212");
  const copy = game.clone();
  copy.goTo(6);
  assert.deepEqual([copy.leavesNext, copy.at(0, 0), game.at(0, 0)], [{ row: 0, col: 0 }, 1, 2]);
  assert.equal(new Game(VANISHING).leavesNext, null);

  const six = Game.fromMoves("j10i9k9", CONNECT6);
  assert.deepEqual([players(six), six.movesLeftInTurn], ["122", 2]);
  assert.deepEqual([six.play(0, 0).player, six.movesLeftInTurn], [1, 1]);
  assert.deepEqual(Game.fromRecord(six.toRecord("sgf")).history, six.history);
});

test("Ultimate says where to play, and forbids the rest", () => {
  const game = Game.fromMoves("d6", ULTIMATE);
  assert.deepEqual(
    game.smallBoards.filter((board) => board.playable),
    [{ centre: { row: 1, col: 1 }, winner: 0, playable: true }],
  );
  assert.throws(() => game.play(8, 8), { code: "FORBIDDEN", reason: "other board" });
  const won = Game.fromMoves("d6b8d5b5d4b2", ULTIMATE);
  assert.deepEqual(won.smallBoards[4], { centre: { row: 4, col: 4 }, winner: 1, playable: false });
  assert.throws(() => won.play(4, 4), { code: "FORBIDDEN", reason: "closed board" });
  assert.deepEqual(new Game().smallBoards, []);
});

test("what has no meaning is unsupported", () => {
  for (const rules of [VANISHING, ULTIMATE]) {
    for (const board of ["X-O------", [[1, 0, 0]], []]) {
      assert.throws(() => Game.fromBoard(board, rules), { code: "UNSUPPORTED" });
      assert.throws(() => solve(board, rules), { code: "UNSUPPORTED" });
    }
    assert.throws(() => countGames(rules), { code: "UNSUPPORTED" });
    assert.throws(() => new Game(rules).toRecord("sgf"), { code: "UNSUPPORTED", message: new RegExp(rules.variant) });
  }
  assert.throws(() => games(VANISHING), { code: "UNSUPPORTED" });
});

test("in misère the line loses, in every search and list", () => {
  assert.deepEqual(bestMove(new Game(MISERE)), { row: 1, col: 1 });
  const last = analyze("XX-OO----", MISERE).at(-1);
  assert.deepEqual([last.col, last.verdict, last.outcome, last.in], [2, "O0", "loss", 1]);
  const { scores, mistakes } = review(Game.fromMoves("a1", MISERE));
  assert.deepEqual([scores, mistakes[0].better], [[0.5, 0], { row: 1, col: 1 }]);
  assert.deepEqual(games(MISERE).next().value, { moves: "1234567", board: "XOXOXOX--", winner: "O" });
});

test("a worker gets the order of the moves", async () => {
  for (const [moves, rules] of [
    ["a3b3c3a2c2c1b2", VANISHING],
    ["d6b8d5b5d4b2", ULTIMATE],
    ["j10i9", CONNECT6],
  ]) {
    const [game, options] = [Game.fromMoves(moves, rules), { nodes: 2000, seed: 1 }];
    const move = await inWorker.bestMove(game, options);
    assert.deepEqual(move, bestMove(game, options));
    game.play(move);
  }
});
