// What searches share: a position, limits, and an answer to read.

import { natural } from "./arguments.js";
import { readBoard } from "./board.js";
import type { RawGame, RawSearch } from "./engine.js";
import { failure, invalid } from "./errors.js";
import { isGame, rawGame } from "./game.js";
import { decodeRules, encodeFields, type GivenRules, RULES } from "./rules.js";
import type { Limits } from "./types.js";

/** A search that has been set up, and how to read its answers. */
export type Search<Result> = { raw: RawSearch; read(answer: string): Result };

/** Runs it to the end without a pause, and frees it. */
export function finish<Result>({ raw, read }: Search<Result>, onUpdate?: (soFar: Result) => void): Result {
  return read(raw.finish(onUpdate && { update: (answer) => onUpdate(read(answer)) }));
}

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

/** Searches a board under the `given` rules, or a game that agrees with them. */
export function withPosition<T>(position: unknown, given: GivenRules, search: (game: RawGame) => T): T {
  if (isGame(position)) {
    encodeFields(given);
    const game = rawGame(position);
    const actual = decodeRules(game.rules());
    const clash = RULES.find((key) => given[key] !== undefined && given[key] !== actual[key]);
    if (clash) throw failure("INVALID_ARGUMENT", `${clash} is ${given[clash]}, but the game has ${actual[clash]}`);
    return search(game);
  }

  if (typeof position !== "string" && !Array.isArray(position))
    throw invalid("position", "a board or a Game", position);
  const board = readBoard("position", position, given);
  try {
    return search(board);
  } finally {
    board.free();
  }
}
