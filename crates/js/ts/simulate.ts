import { index, integer, quantity, viewType } from "./arguments.js";
import { engine, type RawTicTacToe } from "./engine.js";
import { failure, invalid } from "./errors.js";
import { refusal } from "./tictactoe.js";

/**
 * Judges moves on an empty n×n board. The result has one entry a move: the mover if that move
 * completes a line, and otherwise 0. The list may go on after a win.
 */
export function simulate(n: number, moves: [row: number, col: number, player: number][], players?: number): number[];
/** The fast form: `flatMoves` holds a row, a column and a player for each move. */
export function simulate(n: number, flatMoves: Int32Array, players?: number): Uint8Array;
export function simulate(n: number, moves: unknown, players: number = 2): number[] | Uint8Array {
  const board = new (engine().RawTicTacToe)(quantity("n", n), quantity("players", players), Math.random());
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
  if (result < 0) throw refusal(`move at index ${at}`, [row, col, player]);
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
  const unsigned = new Uint32Array(moves.buffer, moves.byteOffset, moves.length);
  const results = new Uint8Array(count);
  for (let start = 0; start < count; start += BATCH) {
    const end = Math.min(start + BATCH, count);
    const at = start + board.markAll(unsigned.subarray(3 * start, 3 * end), results.subarray(start, end));
    if (at < end) throw refusal(`move at index ${at}`, moves.subarray(3 * at));
  }
  return results;
}
