// The board's counters are a typed array, so the garbage collector sees their size and frees them.
// For each move the engine is lent the six words that the move touches.

import { index, integer, quantity } from "./arguments.js";
import { engine, instance } from "./engine.js";
import { during } from "./errors.js";

/** What the engine says of a move that has changed no word. */
const UNCHANGED = -2;

/** Where the engine leaves the words after a move. The view empties whenever its memory grows. */
let changed = new Int32Array();

/**
 * A judge for n×n tic-tac-toe, where a full row, column or diagonal wins. A move takes O(1) time,
 * and memory is O(n). Turn order is the caller's business.
 *
 * A repeated cell is refused up to n = 128. Above that, the caller must not repeat one.
 */
export class TicTacToe {
  readonly #n: number;
  readonly #players: number;
  /** For each row. */
  readonly #takenWords: number;
  /** The rows, the columns, and then the taken cells. */
  readonly #words: Int32Array;
  #falling = 0;
  #rising = 0;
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
    this.#words = new Int32Array(n * (2 + this.#takenWords) + 1);
  }

  /** Marks a cell, and returns the winner or 0. After a win it throws `GAME_OVER`. */
  move(row: number, col: number, player: number): number {
    const words = this.#words;
    const r = index(integer("row", row));
    const c = index(integer("col", col));
    const p = index(integer("player", player));
    if (this.#isWon) throw refusal("cannot move", [row, col, player], engine().gameOver());
    const n = this.#n;
    const at = 2 * n + (this.#takenWords && r * this.#takenWords + (c >> 5));
    // prettier-ignore
    const winner = instance.markWords(n, this.#players, r, c, p,
      words[r], words[n + c], this.#falling, this.#rising, words[at], this.#mixedLines);
    if (winner === UNCHANGED) return 0;
    if (winner < 0) throw refusal("cannot move", [row, col, player]);
    if (changed.length === 0) changed = new Int32Array(instance.memory.buffer, engine().wordsAddress(), 6);
    const after = changed;
    words[r] = after[0];
    words[n + c] = after[1];
    this.#falling = after[2];
    this.#rising = after[3];
    words[at] = after[4];
    this.#mixedLines = after[5];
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
