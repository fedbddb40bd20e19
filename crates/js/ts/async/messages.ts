// What passes between `inarow/async` and its workers.

import type { SavedGame } from "../types.js";

/** The key under which the main entry point's `Game` has the compiled engine. */
export const MODULE = Symbol.for("inarow.module");

export type Job = {
  search: "solve" | "bestMove" | "analyze" | "review";
  /** A game, or else whatever was given in its place. */
  position: { game: SavedGame } | { board: unknown };
  options: object;
  wantsUpdates: boolean;
  /** It runs as on the caller's thread: with new tables, and with no pause in which to hear a request. */
  isWhole: boolean;
  /** A worker gets it with each job, which copies nothing. */
  module: WebAssembly.Module;
};

/** It replaces whatever the worker is doing, and `null` only stops that. */
export type Request = { id: number; job: Job } | null;

/** It has its request's id, because it may cross with the next request. */
export type Reply = { id: number } & (
  { result: unknown; isLast: boolean } | { error: { message: string; code: string } }
);
