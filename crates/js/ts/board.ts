// Checks the types and the size of a board. The engine says what its cells mean.

import { index, text } from "./arguments.js";
import { engine, type RawGame } from "./engine.js";
import { failure, invalid } from "./errors.js";
import { encodeFields, type GivenRules } from "./rules.js";

/** No cell needs more characters, and the engine's memory never shrinks. */
const LONGEST_CELL = 16;

const SQUARE = `a player's number or letter, or 0, "" or null`;

/** The engine's game at this board. The caller owns it. */
export function readBoard(name: string, board: unknown, rules: GivenRules): RawGame {
  if (typeof board === "string") return engine().RawGame.fromBoard(text(name, board), encodeFields(rules));
  if (!Array.isArray(board)) throw invalid(name, "a string or an array", board);
  const [side, isFlat] = [engine().sideLimit(), !Array.isArray(board[0])];
  const rows = isFlat
    ? [items(name, board, side * side, square)]
    : items(name, board, side, (name, row) => items(name, row, side, square));
  // The engine would take a single row for a whole square board.
  const shape = !isFlat && rows.length === 1 ? { rows: rules.rows ?? 1, cols: rules.cols ?? rows[0].length } : {};
  const lengths = Uint32Array.from(rows, (row) => row.length);
  try {
    return engine().RawGame.fromArray(rows.flat(), lengths, encodeFields({ ...rules, ...shape }));
  } catch (error) {
    const { square: place } = error as { square?: Uint32Array };
    if (!place) throw error;
    const [row, col] = place;
    throw invalid(isFlat ? `${name}[${col}]` : `${name}[${row}][${col}]`, SQUARE, rows[row][col]);
  }
}

function items<T>(name: string, array: unknown, limit: number, check: (name: string, item: unknown) => T): T[] {
  if (!Array.isArray(array)) throw invalid(name, "an array", array);
  if (array.length > limit) throw failure("TOO_LARGE", `${name} is too long: the limit is ${limit}`);
  return Array.from(array, (item, at) => check(`${name}[${at}]`, item));
}

function square(name: string, value: unknown): number | string {
  if (value === null) return "";
  if (typeof value === "string" && value.length <= LONGEST_CELL) return value;
  if (typeof value === "number" && index(value) === value) return value;
  throw invalid(name, SQUARE, value);
}
