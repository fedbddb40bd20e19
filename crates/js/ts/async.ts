// The entry point `inarow/async`: the searches, in a worker.

import type { MoveValue, Review } from "./analysis.js";
import { type Job, MODULE } from "./async/messages.js";
import { runInWorker } from "./async/pool.js";
import { invalid } from "./errors.js";
import { Game } from "./index.js";
import { object } from "./object.js";
import type { Board, Cell, Level, Limits, Rules } from "./types.js";

/** Aborting it ends the search, and rejects the promise with the signal's reason. */
export type Abortable = { signal?: AbortSignal };

/** It gets the result so far now and then, and last of all the result itself. */
export type Updating<Result> = { onUpdate?: (soFar: Result) => void };

/** As `solve` in `inarow`. */
export function solve(
  position: Board | Game,
  options?: Rules & Limits & Abortable,
): Promise<{ verdict: string; move: Cell | null }> {
  return search("solve", position, options);
}

/** As `bestMove` in `inarow`. */
export function bestMove(game: Game, options?: Limits & { level?: Level; seed?: number } & Abortable): Promise<Cell> {
  return search("bestMove", game, options);
}

/** As `analyze` in `inarow`. */
export function analyze(
  position: Board | Game,
  options?: Rules & Limits & { top?: number } & Abortable & Updating<MoveValue[]>,
): Promise<MoveValue[]> {
  return search("analyze", position, options);
}

/** As `review` in `inarow`. */
export function review(game: Game, options?: Limits & Abortable & Updating<Review>): Promise<Review> {
  return search("review", game, options);
}

/** The arguments are copied at once, so the caller may go on playing. The worker checks them. */
async function search<Result>(name: Job["search"], position: unknown, given: unknown = {}): Promise<Result> {
  const { signal, onUpdate, ...options } = object("options", given);
  if (signal !== undefined && !isSignal(signal)) throw invalid("signal", "an AbortSignal", signal);
  if (onUpdate !== undefined && typeof onUpdate !== "function") throw invalid("onUpdate", "a function", onUpdate);
  const report = name === "analyze" || name === "review" ? (onUpdate as (update: unknown) => void) : undefined;
  const job: Job = {
    search: name,
    position: position instanceof Game ? { game: position.toJSON() } : { board: copy(position, 2) },
    options: Object.fromEntries(Object.entries(options).map(([key, value]) => [key, copy(value, 0)])),
    wantsUpdates: report !== undefined,
    // A node limit must repeat exactly, and only the best level can go on after a pause.
    isWhole: options.nodes !== undefined || (options.level ?? "best") !== "best",
    module: Reflect.get(Game, MODULE),
  };
  return (await runInWorker(job, signal, report)) as Result;
}

function isSignal(value: unknown): value is AbortSignal {
  return typeof (value as AbortSignal | null)?.addEventListener === "function" && "aborted" in (value as object);
}

/** What can be posted, which a proxy or a function cannot. No argument is an object, so any stays wrong. */
function copy(value: unknown, depth: number): unknown {
  if (Array.isArray(value)) return depth > 0 ? value.map((item) => copy(item, depth - 1)) : [];
  return value === Object(value) || typeof value === "symbol" ? {} : value;
}
