// The arguments that searches share: a position, and limits.

import { natural, text } from "./arguments.js";
import { engine, type RawGame } from "./engine.js";
import { failure, invalid } from "./errors.js";
import { residentOf } from "./game.js";
import { decodeRules, encodeFields, RULES } from "./rules.js";
import type { Limits, Rules } from "./types.js";

export const LIMITS = ["timeMs", "nodes"] as const;

/** The time and the nodes, as the engine takes them. `usualMs` holds where neither is given. */
export function limits(
  { nodes, timeMs }: { [Key in keyof Limits]?: unknown },
  usualMs: number,
): [number | undefined, number | undefined] {
  return [
    timeMs !== undefined ? natural("timeMs", timeMs) : nodes === undefined ? usualMs : undefined,
    nodes === undefined ? undefined : natural("nodes", nodes),
  ];
}

/** The engine's side of a `Game`. Use it at once. */
export function rawGame(game: unknown): RawGame {
  const resident = residentOf(game);
  if (!resident) throw invalid("game", "a Game", game);
  return resident.raw;
}

/** Searches a board under the `given` rules, or a game that agrees with them. */
export function withPosition<T>(
  position: unknown,
  given: { [Key in keyof Rules]?: unknown },
  search: (game: RawGame) => T,
): T {
  const rules = encodeFields(given);
  const game = residentOf(position)?.raw;
  if (game) {
    const actual = decodeRules(game.rules());
    const clash = RULES.find((key) => given[key] !== undefined && given[key] !== actual[key]);
    if (clash) throw failure("INVALID_ARGUMENT", `${clash} is ${given[clash]}, but the game has ${actual[clash]}`);
    return search(game);
  }

  if (typeof position !== "string") throw invalid("position", "a board or a Game", position);
  const board = engine().RawGame.fromBoard(text("position", position), rules);
  try {
    return search(board);
  } finally {
    board.free();
  }
}
