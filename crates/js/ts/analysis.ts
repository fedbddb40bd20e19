import { fields, natural } from "./arguments.js";
import { engine } from "./engine.js";
import { decodeCell, type Game, rawGame } from "./game.js";
import { finish, LIMITS, limits, type Search, withPosition } from "./position.js";
import { RULES } from "./rules.js";
import type { Board, Cell, Limits, Rules } from "./types.js";

/** What is known of one legal move. */
export type MoveValue = Cell & {
  /** Of the position after this move, as `solve` writes it. With more than two players it is `?`. */
  verdict: string;
  /** What is proved, for the mover. */
  outcome: "win" | "draw" | "loss" | null;
  /** The winner's own moves, or in `misere` the loser's, this one included, if that is proved. */
  in: number | null;
  /** Only without an outcome: the mover's expected score, from 0 to 1. It can be wrong. */
  estimate: number | null;
  /** Best play, starting with this move, as far as it was found. */
  line: Cell[];
};

/** How a game went. */
export type Review = {
  /** X's expected score before the first move and after each. */
  scores: number[];
  /** `ply` is the number of moves before the mistake. `proved`: its cost and `better` are both proofs. */
  mistakes: { ply: number; better: Cell; proved: boolean }[];
};

/**
 * Every legal move, best first. It returns once all are proved, or after `timeMs`, by default 1,000.
 * Of the unproved moves, the `top` best have an estimate and a line. `top` defaults to 3.
 */
export function analyze(position: Board | Game, options?: Rules & Limits & { top?: number }): MoveValue[] {
  return finish(startAnalyze(position, options));
}

/**
 * The mistakes of a game for two: every proved change of outcome, each move that is proved to lose
 * where another holds, and the largest few estimated falls. `timeMs` defaults to 5,000.
 */
export function review(game: Game, options?: Limits): Review {
  return finish(startReview(game, options));
}

export function startAnalyze(position: unknown, options: unknown): Search<MoveValue[]> {
  const { top = 3, ...given } = fields("options", options, [...RULES, ...LIMITS, "top"]);
  const [count, budget] = [natural("top", top), limits(given, 1000)];
  const raw = withPosition(position, given, (game) => engine().RawSearch.analyze(game, count, ...budget));
  return { raw, read: readMoves };
}

export function startReview(game: unknown, options: unknown): Search<Review> {
  const budget = limits(fields("options", options, LIMITS), 5000);
  return { raw: engine().RawSearch.review(rawGame(game), ...budget), read: readReview };
}

function readMoves(json: string): MoveValue[] {
  const moves: [string, MoveValue["outcome"], number, number, number[]][] = JSON.parse(json);
  return moves.map(([verdict, outcome, length, estimate, codes]) => {
    const line = codes.map(decodeCell);
    // Spreading the first cell would take longer than a short search on the largest board.
    return {
      row: line[0].row,
      col: line[0].col,
      verdict,
      outcome,
      in: length < 0 ? null : length,
      estimate: estimate < 0 ? null : estimate / 1000,
      line,
    };
  });
}

function readReview(json: string): Review {
  const [scores, mistakes]: [number[], [number, number, boolean][]] = JSON.parse(json);
  return {
    scores: scores.map((score) => score / 1000),
    mistakes: mistakes.map(([ply, better, proved]) => ({ ply, better: decodeCell(better), proved })),
  };
}
