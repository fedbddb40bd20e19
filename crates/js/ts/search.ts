import { fields, integer, text } from "./arguments.js";
import { engine } from "./engine.js";
import { invalid } from "./errors.js";
import { decodeCell, type Game, rawGame } from "./game.js";
import { finish, LIMITS, limits, type Search, withPosition } from "./position.js";
import { RULES } from "./rules.js";
import type { Board, Cell, Level, Limits, Rules } from "./types.js";

/**
 * Proves who wins a two-player position, given as a board or a game.
 *
 * The verdict is one such as `X3`, `D` or `?`, as in the manual's Formats.
 * The move is optimal, or `null` when the game is over or the verdict is `?`.
 *
 * `timeMs` defaults to 10,000.
 */
export function solve(position: Board | Game, options?: Rules & Limits): { verdict: string; move: Cell | null } {
  return finish(startSolve(position, options));
}

/**
 * The computer's move. It defaults to the level `best` and 1,000 ms, and varies between equally
 * good moves. With `nodes` and `seed`, and no `timeMs`, it repeats exactly.
 */
export function bestMove(game: Game, options?: Limits & { level?: Level; seed?: number }): Cell {
  return finish(startBestMove(game, options));
}

export function startSolve(position: unknown, options: unknown): Search<ReturnType<typeof solve>> {
  const given = fields("options", options, [...RULES, ...LIMITS]);
  const budget = limits(given, 10_000);
  return {
    raw: withPosition(position, given, (game) => engine().RawSearch.solve(game, ...budget)),
    read: readSolution,
  };
}

export function startBestMove(game: unknown, options: unknown): Search<Cell> {
  const given = fields("options", options, ["level", ...LIMITS, "seed"]);
  const { level = "best", seed = Math.floor(Math.random() * 2 ** 53) } = given;
  if (typeof level !== "number" && typeof level !== "string") throw invalid("level", "a number or a name", level);
  const raw = engine().RawSearch.bestMove(
    rawGame(game),
    typeof level === "number" ? String(level) : text("level", level),
    BigInt(integer("seed", seed)),
    ...limits(given, 1000),
  );
  return { raw, read: (move) => decodeCell(Number(move)) };
}

function readSolution(answer: string): ReturnType<typeof solve> {
  const [verdict, move] = answer.split(" ");
  return { verdict, move: move === undefined ? null : decodeCell(Number(move)) };
}
