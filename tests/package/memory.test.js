import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";

import { Game, initSync, TicTacToe } from "inarow/slim";

let memory;

test("the slim entry point asks to be loaded first", () => {
  assert.throws(() => new Game(), /call init/);
  const { mock: instances } = mock.method(WebAssembly, "Instance");
  initSync(readFileSync(new URL(import.meta.resolve("inarow/inarow.wasm"))));
  memory = instances.calls[0].result.exports.memory;
  assert.equal(new Game().board, "---/---/---");
});

test("a million short-lived objects fit in bounded memory, and leave long-lived ones whole", () => {
  const game = Game.fromBoard("X--/---/---");
  game.play(1, 1);
  game.play(2, 2);
  game.undo();
  const board = new TicTacToe(2);
  board.move(0, 1, 2);

  for (let i = 0; i < 500_000; i++) {
    new Game().play(1, 1);
    new TicTacToe(100).move(1, 1, 1);
  }
  assert.ok(memory.buffer.byteLength < 32 << 20, `${memory.buffer.byteLength} bytes`);

  assert.deepEqual([game.moves, game.redo(), game.board], ["b2", true, "X--/-O-/--X"]);
  assert.throws(() => board.move(0, 1, 1), { code: "OCCUPIED" });
  assert.equal(board.move(1, 0, 2), 2);
});

test("the largest boards, used or not, take none of the engine's memory", () => {
  const before = memory.buffer.byteLength;
  const boards = Array.from({ length: 100 }, () => new TicTacToe(1e6));
  for (const board of boards) board.move(0, 0, 1);
  for (let i = 0; i < 200; i++) new TicTacToe(1e6);
  assert.equal(memory.buffer.byteLength, before);
});

test("many games are played in turn", () => {
  const games = Array.from({ length: 1000 }, () => new Game());
  for (const step of [0, 1, 2]) games.forEach((game, at) => game.play(step, at % 3));
  games.forEach((game, at) => assert.equal(game.grid.map((row) => row[at % 3]).join(), "1,2,1"));
});

test("a board goes on after the engine's memory has grown", () => {
  const board = new TicTacToe(2);
  board.move(0, 0, 1);
  memory.grow(1);
  assert.equal(board.move(1, 1, 1), 1);
});
