// What passes between `inarow/async` and its workers.

import type { SavedGame } from "../types.js";

/** The key under which the main entry point's `Game` has the compiled engine. */
export const MODULE = Symbol.for("inarow.module");

export type Search = "solve" | "bestMove" | "analyze" | "review";

export type Job = {
  search: Search;
  /** A game, or else whatever was given in its place. */
  position: { game: SavedGame } | { board: unknown };
  options: object;
  wantsUpdates: boolean;
};

/** A worker gets the module with each job, which copies nothing. */
export type Request = { module: WebAssembly.Module; job: Job };

export type Reply = { update: unknown } | { result: unknown } | { error: { message: string; code?: string } };

/** A thread's end of the line, in a browser or in Node. */
export type Port = {
  postMessage(reply: Reply): void;
  onmessage: ((event: { data: Request }) => void) | null;
};
