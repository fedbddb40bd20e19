import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { bestMove, countGames, Game, games, recordResult, simulate, solve, TicTacToe, winner } from "inarow";

import { seeded } from "../../bench/random.mjs";

const CONNECT_FOUR = { rows: 6, cols: 7, k: 4, gravity: true };

test("TicTacToe reports the winner and a certain draw", () => {
  const won = new TicTacToe(2, 3);
  assert.deepEqual([won.move(0, 0, 3), won.move(1, 1, 3)], [0, 3]);

  const drawn = new TicTacToe(3);
  const certain = [..."XOXXOOOX"].map((mark, i) => {
    drawn.move(Math.floor(i / 3), i % 3, mark === "X" ? 1 : 2);
    return drawn.drawCertain;
  });
  assert.equal(certain.indexOf(true), 7);
});

test("simulate takes arrays and typed arrays, and goes on after a win", () => {
  const moves = [
    [0, 1, 2],
    [0, 0, 1],
    [1, 1, 2],
    [1, 0, 1],
    [2, 1, 2],
    [2, 0, 1],
  ];
  assert.deepEqual(simulate(3, moves), [0, 0, 0, 0, 2, 1]);
  assert.deepEqual(simulate(3, Int32Array.from(moves.flat())), Uint8Array.of(0, 0, 0, 0, 2, 1));
  assert.deepEqual(simulate(3, []), []);
});

test("a long typed array keeps its results and its indices in place", () => {
  const n = 5000;
  const row = Array.from({ length: n }, (_, col) => [7, col, 2]);
  assert.equal(simulate(n, Int32Array.from(row.flat())).indexOf(2), n - 1);
  row[4321][0] = -1;
  assert.throws(() => simulate(n, Int32Array.from(row.flat())), {
    code: "OUT_OF_BOUNDS",
    message: /index 4321 \(row -1,/,
  });
});

test("a Game plays, undoes and redoes, with plain objects as results", () => {
  const game = Game.fromMoves("121212", CONNECT_FOUR);
  assert.deepEqual(game.rules, { ...CONNECT_FOUR, players: 2, exact: false, variant: "plain", first: 1 });
  assert.deepEqual(game.drop(0), { kind: "won", player: 1, line: [2, 3, 4, 5].map((row) => ({ row, col: 0 })) });
  assert.deepEqual(game.legalMoves(), []);
  assert.equal(game.undo(), true);
  assert.deepEqual(game.status, { kind: "turn", player: 1, drawCertain: false });
  assert.deepEqual(
    [game.at(5, 1), game.at(0, 0), game.redo(), game.redo(), game.moves],
    [2, 0, true, false, "1212121"],
  );
});

test("a Game starts from a board or a record", () => {
  const game = Game.fromBoard("xox/xoo/ox.");
  assert.deepEqual([game.undo(), game.status.drawCertain, game.legalMoves()], [false, true, [{ row: 2, col: 2 }]]);
  assert.deepEqual(game.play(2, 2), { kind: "draw" });
  assert.equal(Game.fromRecord(game.toRecord("link")).board, "XOX/XOO/OXX");

  const gomoku = Game.fromMoves("h8i9", { rows: 15, k: 5 });
  const wide = Buffer.from(`\ufeff${gomoku.toRecord("psq")}`, "utf16le");
  assert.equal(Game.fromRecord(wide).moves, "h8i9");
  assert.equal(Game.fromRecord(wide.swap16()).moves, "h8i9");
});

test("toSvg draws the position, and refuses an option that it does not know", () => {
  const game = Game.fromMoves("b2a1");
  assert.match(game.toSvg(), /^<svg .*<title>3×3, 3 in a row. O played a1<\/title><desc>X: b2. O: a1.<\/desc>/);
  const labels = (options) => [...game.toSvg(options).matchAll(/>(\w+)<\/text>/g)].map((it) => it[1]).join("");
  assert.deepEqual([labels(), labels({ numbers: true }), labels({ coordinates: true })], ["", "12", "abc321"]);
  assert.notEqual(game.toSvg({ theme: "dark" }), game.toSvg({ theme: "light" }));
  for (const options of [{ theme: "blue" }, { numbers: 1 }, { size: 3 }, "dark"]) {
    assert.throws(() => game.toSvg(options), { code: "INVALID_ARGUMENT" });
  }
});

test("SGF's CA names the encoding, and a wrong one loses no move in silence", () => {
  const file = (label, name) => Buffer.from(`(;CA[${label}]PW[${name}];B[hh];W[ig])`, "latin1");
  assert.equal(Game.fromRecord(file("gb2312", "\xd5\\")).moves, "h8i9");
  assert.equal(Game.fromRecord(file("nonsense", "Zo\xeb")).moves, "h8i9");
  assert.throws(() => Game.fromRecord(file("UTF-8", "\xd5\\")), { code: "SYNTAX", message: /encoding/ });
});

test("Renju refuses a forbidden move, and a record can end with one", () => {
  const game = Game.fromMoves("f8a1g8a2h9a3h10o15", { rows: 15, k: 5, variant: "renju" });
  assert.deepEqual(game.forbiddenMoves(), [{ row: 7, col: 7 }]);
  assert.throws(() => game.play(7, 7), { code: "FORBIDDEN", reason: "double three", message: /double three/ });
  assert.equal(game.legalMoves().length, 225 - 8 - 1);

  const file = game.toRecord("sgf").replace(/\)\n$/, ";B[hh])");
  assert.deepEqual([Game.fromRecord(file).moves, Game.fromRecord(file).rules], [game.moves, game.rules]);
  assert.deepEqual(recordResult(file), { winner: 2, reason: "double three", forbiddenMove: { row: 7, col: 7 } });
  assert.deepEqual(recordResult("(;RE[0];B[hh])"), { winner: 0, reason: null, forbiddenMove: null });
  assert.equal(recordResult(game.toRecord("psq")), null);
});

test("variant and first reach every function", () => {
  assert.equal(solve("O-X------", { first: 2 }).verdict, "O3");
  assert.equal(solve("-OX-OX", { rows: 1, cols: 6, k: 2, variant: "caro" }).verdict, "D");
  assert.equal(countGames({ first: 2 }).oWins, 131184n);
  assert.equal(games({ first: 2 }).next().value.board, "OXOXOXO--");
  assert.equal(new Game({ players: 3, first: 3 }).status.player, 3);
  for (const rules of [
    { variant: "Renju" },
    { variant: 1 },
    { variant: "renju", k: 3 },
    { first: 0 },
    { first: "O" },
  ]) {
    assert.throws(() => new Game(rules), { code: "INVALID_ARGUMENT" });
  }
  assert.throws(() => solve(new Game(), { variant: "caro" }), /variant is caro, but the game has plain/);
});

test("solve gives a verdict and an optimal move", () => {
  assert.equal(solve("X-0------").verdict, "X3");
  assert.deepEqual(solve(Game.fromBoard("XX-OO----"), { rows: 3 }), { verdict: "X1", move: { row: 0, col: 2 } });
  assert.deepEqual(solve("XXXOO----"), { verdict: "X0", move: null });
  assert.deepEqual(solve(new Game({ rows: 15, k: 5 }), { timeMs: 5 }), { verdict: "?", move: null });
});

test("bestMove blocks, and repeats with a seed and a node budget", () => {
  assert.deepEqual(bestMove(Game.fromBoard("XX--O----")), { row: 0, col: 2 });
  const game = Game.fromMoves("h8i9", { rows: 15, k: 5 });
  assert.deepEqual(bestMove(game, { nodes: 5000, seed: 7 }), bestMove(game, { nodes: 5000, seed: 7 }));
  const openings = Array.from({ length: 40 }, () => JSON.stringify(bestMove(new Game())));
  assert.ok(new Set(openings).size > 1);
});

test("games is lazy, and countGames agrees with it", () => {
  const [first] = games({ rows: 100, k: 5 });
  assert.equal(first.board.length, 10_000);

  const tally = { X: 0n, O: 0n, D: 0n };
  for (const game of games()) tally[game.winner]++;
  assert.deepEqual(countGames(), {
    games: 255168n,
    xWins: tally.X,
    oWins: tally.O,
    draws: tally.D,
    positions: 5478n,
    finalBoards: 958n,
  });
});

test("winner compares the highest tiles", () => {
  assert.deepEqual([winner([9, 9], [10]), winner([" c"], ["B", "9"]), winner(["A"], [1])], [2, 1, 0]);
});

test("a repeated cell never wins on a board that is too large to record its cells", () => {
  const n = 129;
  const lines = [(at) => [5, at], (at) => [at, 5], (at) => [at, at], (at) => [at, n - 1 - at]];
  for (const line of lines) {
    const moves = Array.from({ length: n }, (_, at) => [...line(at), 1]);
    const repeated = moves.with(-1, moves[3]);
    const refusal = { code: "OCCUPIED", message: /index 128.*played twice/ };
    assert.throws(() => simulate(n, repeated), refusal);
    assert.throws(() => simulate(n, Int32Array.from(repeated.flat())), refusal);
    const board = new TicTacToe(n);
    for (const move of moves.slice(0, -1)) assert.equal(board.move(...move), 0);
    assert.throws(() => board.move(...moves[3]), { code: "OCCUPIED" });
    assert.equal(board.move(...moves.at(-1)), 1);
  }
});

test("a Renju move past the referee's limit is refused, but a saved game keeps it", () => {
  const link = readFileSync("crates/engine/tests/fixtures/slow-renju.link", "utf8");
  assert.throws(() => Game.fromRecord(link), { code: "TOO_LARGE" });
  const game = Game.fromJSON({ version: 1, link, ply: 2400 });
  assert.throws(() => game.play(1, 32), { code: "TOO_LARGE" });
  // After its clone has moved, a game is built again from its moves.
  game.clone().undo();
  assert.deepEqual([game.redo(), game.at(1, 32)], [true, 1]);
});

test("the fast form of simulate, the slow one and move agree, with and without a record of cells", () => {
  const below = seeded(14);
  for (const n of [1, 2, 3, 5, 33, 129]) {
    for (let round = 0; round < 30; round++) {
      const cells = Array.from({ length: n * n }, (_, cell) => [below(1e6), cell]).sort((a, b) => a[0] - b[0]);
      // Most marks are one player's, so that lines are completed.
      const moves = cells.map(([, cell]) => [Math.floor(cell / n), cell % n, below(n) ? 1 : 2 + below(2)]);
      const results = simulate(n, moves, 3);
      assert.deepEqual([...simulate(n, Int32Array.from(moves.flat()), 3)], results);
      const board = new TicTacToe(n, 3);
      const played = moves.slice(0, results.findIndex(Boolean) + 1 || undefined);
      assert.deepEqual(
        played.map((move) => board.move(...move)),
        results.slice(0, played.length),
      );
      assert.equal(board.drawCertain, !results.some(Boolean));
      if (n <= 128) {
        const again = Int32Array.from([...moves, moves[below(n * n)]].flat());
        assert.throws(() => simulate(n, again, 3), { code: "OCCUPIED" });
      }
    }
  }
});
