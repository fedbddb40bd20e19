import { engine, type RawGames } from "./engine.js";
import { encodeRules } from "./rules.js";
import type { Rules } from "./types.js";

/** A game that was played to its end. */
export type FinishedGame = { moves: string; board: string; winner: "X" | "O" | "D" };

/** Every finished two-player game, lazily. Bad play counts, and so do other orders of moves. */
export function games(rules?: Rules): IterableIterator<FinishedGame> {
  return drain(new (engine().RawGames)(encodeRules(rules)));
}

function* drain(list: RawGames): Generator<FinishedGame> {
  try {
    for (let batch; (batch = list.nextBatch()) !== "";) {
      const words = batch.split(" ");
      for (let at = 0; at + 2 < words.length; at += 3) {
        yield { moves: words[at], board: words[at + 1], winner: words[at + 2] as FinishedGame["winner"] };
      }
    }
  } finally {
    list.free();
  }
}

/** Counts the two-player games without listing them. A board past the limits throws `TOO_LARGE`. */
export function countGames(
  rules?: Rules,
): Record<"games" | "xWins" | "oWins" | "draws" | "positions" | "finalBoards", bigint> {
  const counts = engine().countGames(encodeRules(rules)).split(" ");
  const [games, xWins, oWins, draws, positions, finalBoards] = counts.map(BigInt);
  return { games, xWins, oWins, draws, positions, finalBoards };
}
