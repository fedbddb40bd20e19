// The board's lines are a typed array, so the garbage collector sees their size and frees them.
// For each move the engine is lent the few words that the move touches.

import { index, integer, quantity } from "./arguments.js";
import { engine, instance } from "./engine.js";
import { during } from "./errors.js";

/** Where each part lies among the words that the engine is lent. A line has three. */
const enum At {
  Row = 0,
  Col = 3,
  Diagonals = 6,
  FullSum = 12,
  MixedLines = 14,
  Taken = 15,
}

/** Those words. The view empties whenever the engine's memory grows. */
let lent = new Int32Array();

/**
 * A judge for n×n tic-tac-toe, where a full row, column or diagonal wins. A move takes O(1) time,
 * and memory is O(n). Turn order is the caller's business.
 *
 * A repeated cell never wins. Up to n = 128 it throws `OCCUPIED` at once. Above that, the move that
 * would complete its line does.
 */
export class TicTacToe {
  readonly #n: number;
  readonly #players: number;
  /** For each row. */
  readonly #takenWords: number;
  /** The rows, the columns, the two diagonals, and then the taken cells. */
  readonly #words: Int32Array;
  /** Each line keeps a keyed sum of its cells. This is the key, and the halves of a full line's sum. */
  readonly #key = Math.random();
  readonly #fullLow: number;
  readonly #fullHigh: number;
  #mixedLines = 0;
  #isWon = false;

  /**
   * @param n 1 to 1,000,000.
   * @param players 2 to 255. Default: 2.
   */
  constructor(n: number, players: number = 2) {
    [this.#n, this.#players] = [quantity("n", n), quantity("players", players)];
    this.#takenWords = engine().takenWords(n, players);
    // A board that records no cells lends one spare word in their place.
    this.#words = new Int32Array(3 * (2 * n + 2) + n * this.#takenWords + 1);
    const sum = engine().fullSum(n, this.#key);
    [this.#fullLow, this.#fullHigh] = [Number(BigInt.asIntN(32, sum)), Number(BigInt.asIntN(32, sum >> 32n))];
  }

  /** Marks a cell, and returns the winner or 0. After a win it throws `GAME_OVER`. */
  move(row: number, col: number, player: number): number {
    const words = this.#words;
    const r = index(integer("row", row));
    const c = index(integer("col", col));
    const p = index(integer("player", player));
    if (this.#isWon) throw refusal("cannot move", [row, col, player], engine().gameOver());
    const n = this.#n;
    const inRow = 3 * r;
    const inCol = 3 * (n + c);
    const diagonals = 6 * n;
    const diagonalWords = r === c || r + c === n - 1 ? 6 : 0;
    const taken = diagonals + 6 + (this.#takenWords && r * this.#takenWords + (c >> 5));
    if (lent.length === 0) lent = new Int32Array(instance.memory.buffer, engine().wordsAddress(), At.Taken + 1);
    const shared = lent;
    // The copies are written out, because a call for each line slows the move.
    for (let word = 0; word < 3; word++) {
      shared[At.Row + word] = words[inRow + word];
      shared[At.Col + word] = words[inCol + word];
    }
    for (let word = 0; word < diagonalWords; word++) shared[At.Diagonals + word] = words[diagonals + word];
    shared[At.FullSum] = this.#fullLow;
    shared[At.FullSum + 1] = this.#fullHigh;
    shared[At.MixedLines] = this.#mixedLines;
    shared[At.Taken] = words[taken];
    const winner = instance.markWords(n, this.#players, this.#key, r, c, p);
    if (winner < 0) throw refusal("cannot move", [row, col, player]);
    for (let word = 0; word < 3; word++) {
      words[inRow + word] = shared[At.Row + word];
      words[inCol + word] = shared[At.Col + word];
    }
    for (let word = 0; word < diagonalWords; word++) words[diagonals + word] = shared[At.Diagonals + word];
    this.#mixedLines = shared[At.MixedLines];
    words[taken] = shared[At.Taken];
    this.#isWon = winner > 0;
    return winner;
  }

  /** Whether every line holds marks of two players, so that nobody can win. */
  get drawCertain(): boolean {
    return this.#mixedLines === 2 * this.#n + 2;
  }

  /** @internal Vue wraps no object that has a tag of its own, and a wrapper could not reach the fields. */
  get [Symbol.toStringTag](): string {
    return "TicTacToe";
  }
}

/** Why the engine refused the last move. */
export function refusal(action: string, [row, col, player]: Iterable<number>, error = engine().refusal()): unknown {
  return during(`${action} (row ${row}, col ${col}, player ${player})`, error);
}
