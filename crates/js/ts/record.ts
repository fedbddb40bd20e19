import { fileText } from "./arguments.js";
import { engine } from "./engine.js";
import { decodeCell } from "./game.js";
import type { Cell, Foul } from "./types.js";

/** How a recorded game ended. Unlike a `Status`, it need not show on the board. */
export type GameResult = {
  /** 0 for a draw. */
  winner: number;
  /** How the game was won, if the record says. */
  reason: "line" | "resignation" | "time" | "forfeit" | Foul | null;
  /** The move that X lost by, if the reason is a `Foul`. */
  forbiddenMove: Cell | null;
};

/** The result of the game that `Game.fromRecord` reads from this file, or `null` if it has none. */
export function recordResult(file: string | Uint8Array): GameResult | null {
  const record = new (engine().RawRecord)(fileText("file", file));
  const [winner, reason, move] = [record.winner(), record.reason(), record.forbiddenMove()];
  record.free();
  if (winner === undefined) return null;
  const forbiddenMove = move === undefined ? null : decodeCell(move);
  return { winner, reason: (reason ?? null) as GameResult["reason"], forbiddenMove };
}

/** What `Game.fromRecord` cannot say of this file, in English: the rules that it took, and what it left out. */
export function recordNotices(file: string | Uint8Array): string[] {
  const record = new (engine().RawRecord)(fileText("file", file));
  const notices = record.notices();
  record.free();
  return notices === "" ? [] : notices.split("\n");
}
