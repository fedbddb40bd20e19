// A board that is given as an array, written as the text that the engine reads.

import { text } from "./arguments.js";
import { engine, type RawGame } from "./engine.js";
import { failure, invalid } from "./errors.js";
import { encodeFields, type GivenRules } from "./rules.js";

const EMPTY: unknown[] = [0, "", " ", "-", null];

/** The engine's game at this board. The caller owns it. */
export function readBoard(name: string, board: unknown, rules: GivenRules): RawGame {
  const [written, shaped] = writeBoard(name, board, rules);
  return engine().RawGame.fromBoard(written, encodeFields(shaped));
}

/** The board as text, and the rules with any shape that text cannot show. */
function writeBoard(name: string, board: unknown, rules: GivenRules): [string, GivenRules] {
  if (typeof board === "string") return [text(name, board), rules];
  if (!Array.isArray(board)) throw invalid(name, "a string or an array", board);
  const side = engine().sideLimit();
  if (!Array.isArray(board[0])) return [writeRow(name, board, side * side), rules];

  checkLength(name, board, side);
  const rows = Array.from(board, (row, at) => writeRow(`${name}[${at}]`, row, side));
  // One line of text would be taken for a whole square board.
  const shape = rows.length === 1 ? { rows: rules.rows ?? 1, cols: rules.cols ?? rows[0].length } : {};
  return [rows.join("/"), { ...rules, ...shape }];
}

function writeRow(name: string, row: unknown, limit: number): string {
  if (!Array.isArray(row)) throw invalid(name, "an array", row);
  checkLength(name, row, limit);
  const letters = engine().playerLetters();
  const letter = (square: unknown, at: number): string => {
    if (EMPTY.includes(square)) return "-";
    const mark = typeof square === "number" ? letters[square === -1 ? 1 : square - 1] : square;
    if (typeof mark === "string" && mark.length === 1 && letters.includes(mark.toUpperCase())) return mark;
    throw invalid(`${name}[${at}]`, `a player's number or letter, or 0, "" or null`, square);
  };
  return Array.from(row, letter).join("");
}

function checkLength(name: string, array: unknown[], limit: number): void {
  if (array.length === 0) throw failure("SYNTAX", `${name} has no cells`);
  if (array.length > limit) throw failure("TOO_LARGE", `${name} is too long: the limit is ${limit}`);
}
