import { fields, integer, natural, text } from "./arguments.js";
import { engine, type RawGame } from "./engine.js";
import { failure, invalid } from "./errors.js";
import { decodeCell, type Game, residentOf } from "./game.js";
import { decodeRules, encodeFields, RULES } from "./rules.js";
import type { Cell, Level, Rules } from "./types.js";

/**
 * Proves who wins a two-player position, given as a board or a game.
 *
 * The verdict is `X3` (X wins within 3 more of its own moves, and not fewer), `O3`, `X0` (already
 * won), `D` (nobody can force a win), `X?` (a win of unproved length) or `?` (not settled in time).
 * The move is optimal, or `null` when the game is over or the verdict is `?`.
 *
 * `timeMs` defaults to 10,000.
 */
export function solve(
  position: string | Game,
  options?: Rules & { timeMs?: number },
): { verdict: string; move: Cell | null } {
  const { timeMs = 10_000, ...given } = fields("options", options, [...RULES, "timeMs"]);
  const time = natural("timeMs", timeMs);
  const rules = encodeFields(given);

  const game = residentOf(position)?.raw;
  if (game) {
    const actual = decodeRules(game.rules());
    const clash = RULES.find((key) => given[key] !== undefined && given[key] !== actual[key]);
    if (clash) throw failure("INVALID_ARGUMENT", `${clash} is ${given[clash]}, but the game has ${actual[clash]}`);
    return solveGame(game, time);
  }

  if (typeof position !== "string") throw invalid("position", "a board or a Game", position);
  const board = engine().RawGame.fromBoard(text("position", position), rules);
  try {
    return solveGame(board, time);
  } finally {
    board.free();
  }
}

function solveGame(game: RawGame, timeMs: number): { verdict: string; move: Cell | null } {
  const [verdict, move] = engine().solve(game, timeMs).split(" ");
  return { verdict, move: move === undefined ? null : decodeCell(Number(move)) };
}

/**
 * The computer's move. It defaults to the level `best` and 1,000 ms, and varies between equally
 * good moves. With `nodes` and `seed`, and no `timeMs`, it repeats exactly.
 */
export function bestMove(
  game: Game,
  options?: { level?: Level; timeMs?: number; nodes?: number; seed?: number },
): Cell {
  const {
    level = "best",
    nodes,
    timeMs = nodes === undefined ? 1000 : undefined,
    seed = Math.floor(Math.random() * 2 ** 53),
  } = fields("options", options, ["level", "timeMs", "nodes", "seed"]);
  const resident = residentOf(game);
  if (!resident) throw invalid("game", "a Game", game);
  return decodeCell(
    engine().bestMove(
      resident.raw,
      text("level", level),
      BigInt(integer("seed", seed)),
      timeMs === undefined ? undefined : natural("timeMs", timeMs),
      nodes === undefined ? undefined : natural("nodes", nodes),
    ),
  );
}
