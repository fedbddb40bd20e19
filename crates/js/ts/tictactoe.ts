import { index, integer, quantity, viewType } from "./arguments.js";
import { engine, type RawTicTacToe } from "./engine.js";
import { during, failure, invalid } from "./errors.js";
import { Resident } from "./resident.js";

/**
 * A judge for n×n tic-tac-toe, where a full row, column or diagonal wins. A move takes O(1) time,
 * and memory is O(n). Turn order is the caller's business.
 *
 * A repeated cell is refused up to n = 128. Above that, the caller must not repeat one.
 */
export class TicTacToe {
  readonly #board: Resident<RawTicTacToe>;

  /**
   * @param n 1 to 1,000,000.
   * @param players 2 to 255. Default: 2.
   */
  constructor(n: number, players: number = 2) {
    this.#board = new Resident(emptyBoard(n, players), 512 + 8 * n, parker(n, players));
  }

  /** Marks a cell, and returns the winner or 0. After a win it throws `GAME_OVER`. */
  move(row: number, col: number, player: number): number {
    const board = this.#board.raw;
    const result = board.play(index(integer("row", row)), index(integer("col", col)), index(integer("player", player)));
    if (result < 0) throw refusal(board, "cannot move", [row, col, player]);
    return result;
  }

  /** Whether every line holds marks of two players, so that nobody can win. */
  get drawCertain(): boolean {
    return this.#board.raw.drawCertain();
  }

  /** Releases the memory now. This is never needed, and the object cannot be used afterwards. */
  free(): void {
    this.#board.free();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

function emptyBoard(n: unknown, players: unknown): RawTicTacToe {
  return new (engine().RawTicTacToe)(quantity("n", n), quantity("players", players));
}

function parker(n: number, players: number): (board: RawTicTacToe) => () => RawTicTacToe {
  return (board) => {
    const saved = board.save();
    return () => {
      const rebuilt = emptyBoard(n, players);
      rebuilt.restore(saved);
      return rebuilt;
    };
  };
}

function refusal(board: RawTicTacToe, action: string, [row, col, player]: Iterable<number>): unknown {
  return during(`${action} (row ${row}, col ${col}, player ${player})`, board.refusal());
}

/**
 * Judges moves on an empty n×n board. The result has one entry a move: the mover if that move
 * completes a line, and otherwise 0. The list may go on after a win.
 */
export function simulate(n: number, moves: [row: number, col: number, player: number][], players?: number): number[];
/** The fast form: `flatMoves` holds a row, a column and a player for each move. */
export function simulate(n: number, flatMoves: Int32Array, players?: number): Uint8Array;
export function simulate(n: number, moves: unknown, players: number = 2): number[] | Uint8Array {
  const board = emptyBoard(n, players);
  try {
    if (Array.isArray(moves)) return Array.from(moves, (move, at) => judge(board, move, at));
    if (viewType(moves) === "Int32Array") return judgeFlat(board, moves as Int32Array);
    throw invalid("moves", "an array or an Int32Array", moves);
  } finally {
    board.free();
  }
}

function judge(board: RawTicTacToe, move: unknown, at: number): number {
  if (!Array.isArray(move) || move.length !== 3) throw invalid(`move at index ${at}`, "[row, col, player]", move);
  const [row, col, player] = move;
  if (!(Number.isInteger(row) && Number.isInteger(col) && Number.isInteger(player))) {
    for (const [name, value] of Object.entries({ row, col, player })) integer(`move at index ${at}: ${name}`, value);
  }
  const result = board.mark(index(row), index(col), index(player));
  if (result < 0) throw refusal(board, `move at index ${at}`, [row, col, player]);
  return result;
}

/** Moves go into the engine in batches that stay in the processor's cache. */
const BATCH = 2048;

function judgeFlat(board: RawTicTacToe, moves: Int32Array): Uint8Array {
  const count = Math.floor(moves.length / 3);
  if (moves.length % 3 !== 0) {
    throw failure(
      "INVALID_ARGUMENT",
      `move at index ${count} is cut short: ${moves.length} numbers are not 3 for each move`,
    );
  }
  const results = new Uint8Array(count);
  for (let start = 0; start < count; start += BATCH) {
    const end = Math.min(start + BATCH, count);
    const at = start + board.markAll(moves.subarray(3 * start, 3 * end), results.subarray(start, end));
    if (at < end) throw refusal(board, `move at index ${at}`, moves.subarray(3 * at));
  }
  return results;
}
