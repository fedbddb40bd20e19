import assert from "node:assert/strict";
import { test } from "node:test";

import { bestMove, countGames, Game, games, simulate, solve, TicTacToe, winner } from "inarow";

const gravity = () => Game.fromMoves("111", { gravity: true });
const over = () => Game.fromMoves("14253");

/** For each code: a bad call, and what its message must name. */
const BAD_CALLS = {
  INVALID_ARGUMENT: [
    [() => new TicTacToe("3"), '"3"'],
    [() => new TicTacToe(0), "not 0"],
    [() => new TicTacToe(2 ** 32 + 3), "4294967299"],
    [() => new TicTacToe(3, null), "null"],
    [() => new TicTacToe(3).move(NaN, 0, 1), "NaN"],
    [() => new TicTacToe(3).move(0, 1n, 1), "1n"],
    [() => new TicTacToe(3).move(0, 0, 257), "player 257"],
    [
      () =>
        simulate(3, [
          [0, 0, 1],
          [0, 1.5, 1],
        ]),
      "index 1: col must be an integer, not 1.5",
    ],
    [() => simulate(3, [[0, 0]]), "index 0"],
    [() => simulate(3, Int32Array.of(0, 0, 1, 1)), "index 1"],
    [() => simulate(3, new Float64Array(3)), "Int32Array"],
    [() => new Game({ colums: 7 }), '"colums"'],
    [() => new Game({ rows: 101 }), "101"],
    [() => new Game({ k: -1 }), "-1"],
    [() => new Game({ gravity: 1 }), "gravity"],
    [() => new Game(null), "null"],
    [() => new Game().play(0), "undefined"],
    [() => new Game().toRecord("pgn"), '"pgn"'],
    [() => Game.fromRecord([1]), "an array"],
    [() => solve(new Game(), { k: 2 }), "k is 2"],
    [() => solve(Object.create(Game.prototype)), "position"],
    [() => solve("---------", { timeMs: -1 }), "-1"],
    [() => bestMove(new Game(), { level: "genius" }), '"genius"'],
    [() => bestMove("---------"), "a Game"],
    [() => winner([1], []), "handB is empty"],
    [() => winner([1, 11], [2]), "handA[1]: unknown tile 11"],
    [() => winner(["10"], ["2"]), '"10"'],
  ],
  OUT_OF_BOUNDS: [
    [() => new TicTacToe(3).move(2 ** 32, 0, 1), "4294967296"],
    [() => new Game().play(-1, 0), "-1"],
    [() => new Game().at(0, 3), "col 3"],
    [() => gravity().drop(2 ** 32), "4294967296"],
  ],
  OCCUPIED: [
    [
      () =>
        simulate(3, [
          [1, 1, 1],
          [1, 1, 2],
        ]),
      "index 1",
    ],
    [() => gravity().drop(0), "full"],
  ],
  GAME_OVER: [
    [() => over().play(2, 2), "over"],
    [() => bestMove(over()), "over"],
  ],
  SYNTAX: [[() => Game.fromBoard("X?O------"), "character 2"]],
  ILLEGAL_POSITION: [
    [() => solve("XX-------"), "2 X"],
    [() => gravity().play(0, 1), "float"],
  ],
  UNSUPPORTED: [
    [() => new Game().drop(0), "gravity"],
    [() => new Game().toRecord("sgf"), "five"],
    [() => solve(new Game({ players: 3 })), "two players"],
    [() => games({ players: 3 }), "two players"],
  ],
  TOO_LARGE: [
    [() => countGames({ rows: 20 }), "too many"],
    [() => Game.fromRecord(new Uint8Array(1 << 28)), "limit"],
  ],
};

for (const [code, calls] of Object.entries(BAD_CALLS)) {
  test(code, () => {
    for (const [call, named] of calls) {
      assert.throws(
        call,
        (error) => error instanceof Error && error.code === code && error.message.includes(named),
        `${call}`,
      );
    }
  });
}

test("errors, even from getters, leave objects and the module usable", () => {
  const game = Game.fromMoves("b2");
  const trap = {
    get timeMs() {
      game.undo();
      game.redo();
      throw new RangeError("trap");
    },
  };
  for (let i = 0; i < 50_000; i++) assert.throws(() => game.play(1, 1), { code: "OCCUPIED" });
  assert.throws(() => solve(game, trap), RangeError);
  assert.throws(() => bestMove(game, trap), RangeError);
  assert.deepEqual([game.moves, solve(game).verdict], ["b2", "D"]);
});
