// A Game is a value that an app can hold.

import assert from "node:assert/strict";
import { test } from "node:test";

import { computed, ref } from "@vue/reactivity";
import {
  analyze,
  bestMove,
  Game,
  readRecords,
  recordNotices,
  recordResult,
  solve,
  TicTacToe,
  winner,
  winningHand,
} from "inarow";

const RACK = { rows: 6, cols: 7, k: 4, gravity: true };

test("JSON keeps the rules, the starting board and undone moves", () => {
  const game = Game.fromBoard("X--/---/---", { players: 3, first: 1 });
  game.play(1, 1);
  game.play(2, 2);
  game.undo();
  const copy = Game.fromJSON(JSON.parse(JSON.stringify(game)));
  assert.deepEqual(copy, game);
  assert.deepEqual([copy.moves, copy.redo(), copy.board, game.moves], ["b2", true, "X--/-O-/--T", "b2"]);
  assert.notDeepEqual(copy, game);
});

test("JSON of version 1 opens, and damaged JSON is refused", () => {
  const saved = { version: 1, link: "#rows=6&cols=7&k=4&players=2&gravity=1&exact=0&moves=4453", ply: 3 };
  assert.deepEqual([Game.fromJSON(saved).moves, Game.fromJSON(saved).toJSON()], ["445", saved]);
  for (const bad of [null, "{}", {}, { ...saved, version: 2 }, { ...saved, ply: 5 }, { ...saved, link: 4 }]) {
    assert.throws(() => Game.fromJSON(bad), { code: "INVALID_ARGUMENT" });
  }
  assert.throws(() => Game.fromJSON({ ...saved, link: "#moves=b2b2" }), { code: "OCCUPIED" });
});

test("a clone goes its own way", () => {
  const game = Game.fromMoves("4453", RACK);
  game.goTo(2);
  const clone = game.clone();
  game.drop(0);
  assert.deepEqual([game.moves, game.redo()], ["441", false]);
  clone.goTo(4);
  assert.deepEqual(clone.history.at(-1), { row: 5, col: 2, player: 2 });
  assert.deepEqual(clone.grid.at(-1), [0, 0, 2, 1, 1, 0, 0]);
  for (const ply of [-1, 5, 1.5, "1"]) assert.throws(() => clone.goTo(ply), { code: "INVALID_ARGUMENT" });
});

test("Vue sees its moves, and a frozen game can be played", () => {
  const game = ref(new Game());
  const moves = computed(() => game.value.history.length);
  assert.equal(moves.value, 0);
  game.value.play(bestMove(game.value));
  game.value.play(analyze(game.value)[0]);
  assert.equal(moves.value, 2);
  assert.equal(ref(new TicTacToe(1)).value.move(0, 0, 2), 2);
  assert.throws(() => game.value.play(Promise.resolve()), /not a promise/);
  assert.equal(Object.freeze(new Game()).play({ row: 0, col: 0 }).player, 2);
});

test("a board may be an array", () => {
  const boards = [
    ["X", "", "O", null, null, null, "", "", ""],
    [
      [1, 0, -1],
      [0, 0, 0],
      [0, 0, 0],
    ],
    [
      ["x", 0, 2],
      [0, 0, 0],
      [0, 0, 0],
    ],
  ];
  for (const board of boards) assert.equal(solve(board).verdict, "X3");
  assert.equal(Game.fromBoard([1, 2, 3, 0, 0, 0], { rows: 2, cols: 3, players: 3 }).board, "XOT/---");
  assert.equal(Game.fromBoard([[1, 0, 0, 0]], { k: 2 }).board, "X---");
  const game = Game.fromMoves("4453", RACK);
  assert.equal(Game.fromBoard(game.grid, game.rules).board, game.board);
  for (const [board, code] of [
    [["X/", 0, 0, 0], "INVALID_ARGUMENT"],
    [[9, 0, 0, 0], "INVALID_ARGUMENT"],
    [[-2, 0, 0, 0], "INVALID_ARGUMENT"],
    [[1.5, 0, 0, 0], "INVALID_ARGUMENT"],
    [[2 ** 32 + 1, 0, 0, 0], "INVALID_ARGUMENT"],
    [[undefined, 0, 0, 0], "INVALID_ARGUMENT"],
    // In text a 0 may be O, so the string is not taken for the number.
    [["X", "0", "", ""], "INVALID_ARGUMENT"],
    [[], "SYNTAX"],
    [[[0, 0], 0], "INVALID_ARGUMENT"],
    [[[0, 0], [0]], "SYNTAX"],
    [[[0, 0], [], [0, 0]], "SYNTAX"],
    [new Array(1e9), "TOO_LARGE"],
  ]) {
    assert.throws(() => Game.fromBoard(board), { code });
  }
});

test("an unknown cell of an array is named by its position", () => {
  const rows = (cell) => [Array(3).fill(0), [0, 0, cell], Array(3).fill(0)];
  for (const cell of [9, -2, 257, 1.5, "Z", true]) {
    const rest = `must be a player's number or letter, or 0, "" or null, not ${JSON.stringify(cell)}`;
    assert.throws(() => Game.fromBoard(rows(cell)), { code: "INVALID_ARGUMENT", message: `board[1][2] ${rest}` });
    assert.throws(() => solve(rows(cell).flat()), { code: "INVALID_ARGUMENT", message: `position[5] ${rest}` });
  }
});

test("an array and its JSON are the same board", () => {
  for (const board of [
    [0, "O", "X", 3, 4, 5, 6, 7, 8],
    [1, "O", "X", 4, 5, 6, 7, 8, 9],
    ["b", "o", "x", "_", ".", "-", " ", "", null],
    [0, -1, 1, 0, 0, 0, 0, 0, 0],
  ]) {
    for (const given of [board, JSON.stringify(board)]) assert.equal(Game.fromBoard(given).board, "-OX/---/---");
  }
});

test("an array has every player's number and letter, and numbers among letters may be indexes", () => {
  const [rules, letters] = [{ rows: 3, players: 8 }, [..."xOtSrPhA"]];
  for (const board of [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [0, ...letters],
  ]) {
    assert.equal(Game.fromBoard(board, rules).board, "-XO/TSR/PHA");
  }
  assert.equal(Game.fromBoard([0, 1, "O", "X"]).board, "--/OX");
});

test("a record without rules says which were taken", () => {
  assert.deepEqual(Game.fromRecord("[3, 3, 0]").rules, new Game(RACK).rules);
  assert.match(recordNotices("[3, 3, 0]").join(), /6×7, 4 in a row, gravity/);
  assert.match(recordNotices("(;RU[Pente];B[hh])").join(), /Pente/);
  assert.deepEqual(recordNotices("#moves=b2"), []);
});

test("a record without a rule takes the one that its result allows, or asks", () => {
  const six = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]";
  assert.match(recordNotices(`(;RE[W+F]${six})`).join(), /rules taken: .*renju/);
  assert.throws(() => Game.fromRecord(`(${six})`), { code: "SYNTAX", message: /variant plain.*variant renju/ });
  assert.equal(Game.fromRecord(`(${six})`, { variant: "plain" }).status.kind, "won");
  assert.equal(recordResult(`(${six})`, { variant: "renju" }).reason, "overline");
  assert.deepEqual(recordNotices(`(${six})`, { exact: true }), []);
});

test("readRecords opens every game, and the calls for one game refuse several", () => {
  const file = "(;RU[Renju]RE[W+R];B[hh])\n(;GM[1]RE[W+3.5];B[dd])\n(;AB[aa];W[bb])";
  const [first, second, third] = readRecords(Buffer.from(file));
  assert.deepEqual([first.game.rules.variant, first.result.reason, first.notices], ["renju", "resignation", []]);
  assert.deepEqual([second.game, second.error.code], [undefined, "UNSUPPORTED"]);
  assert.deepEqual([third.game.at(0, 0), third.game.moves, third.notices.length], [1, "b14", 1]);
  for (const read of [Game.fromRecord, recordResult, recordNotices]) {
    assert.throws(() => read(file), { code: "UNSUPPORTED", message: /3 games.*readRecords/ });
  }
});

test("winningHand is winner, and refuses a huge hand before it reads a tile", () => {
  assert.deepEqual([winningHand, winningHand([1, 9, 9], [10])], [winner, 2]);
  assert.throws(() => winningHand(new Array(1e7), [1]), { code: "TOO_LARGE" });
});
