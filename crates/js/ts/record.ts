import { fileText } from "./arguments.js";
import { engine, type RawRecord } from "./engine.js";
import { decodeCell, Game } from "./game.js";
import { encodeRules } from "./rules.js";
import type { Cell, Foul, InarowError, Rules } from "./types.js";

/** How a recorded game ended. Unlike a `Status`, it need not show on the board. */
export type GameResult = {
  /** 0 for a draw. */
  winner: number;
  /** How the game ended, if the record says. */
  reason: "line" | "resignation" | "time" | "forfeit" | "agreement" | Foul | null;
  /** The move that X lost by, if the reason is a `Foul`. */
  forbiddenMove: Cell | null;
};

/** One game of a file with its `recordResult` and `recordNotices`, or else why it was refused. */
export type RecordedGame =
  | { game: Game; result: GameResult | null; notices: string[]; error?: undefined }
  | { game?: undefined; result?: undefined; notices?: undefined; error: InarowError };

/**
 * Each game of an SGF collection, or the one game of anything else that `Game.fromRecord` reads. A
 * game that is refused does not stop the others, and a file that is refused as a whole gives one error.
 */
export function readRecords(file: string | Uint8Array, rules?: Rules): RecordedGame[] {
  const records = engine().RawRecord.all(fileText("file", file), encodeRules(rules));
  return records.map((raw) =>
    consume(raw, (record) => {
      const error = record.error() as InarowError | undefined;
      if (error) return { error };
      return { game: Game.fromRecord(record.link()), result: result(record), notices: notices(record) };
    }),
  );
}

/** The result of the game that `Game.fromRecord` reads from this file, or `null` if it has none. */
export function recordResult(file: string | Uint8Array, rules?: Rules): GameResult | null {
  return consume(read(file, rules), result);
}

/** What `Game.fromRecord` cannot say of this file, in English: the rules that it took, and what it left out. */
export function recordNotices(file: string | Uint8Array, rules?: Rules): string[] {
  return consume(read(file, rules), notices);
}

function read(file: unknown, rules: unknown): RawRecord {
  return new (engine().RawRecord)(fileText("file", file), encodeRules(rules));
}

function consume<T>(record: RawRecord, use: (record: RawRecord) => T): T {
  try {
    return use(record);
  } finally {
    record.free();
  }
}

function result(record: RawRecord): GameResult | null {
  const [winner, reason, move] = [record.winner(), record.reason(), record.forbiddenMove()];
  if (winner === undefined) return null;
  const forbiddenMove = move === undefined ? null : decodeCell(move);
  return { winner, reason: (reason ?? null) as GameResult["reason"], forbiddenMove };
}

function notices(record: RawRecord): string[] {
  const lines = record.notices();
  return lines === "" ? [] : lines.split("\n");
}
