// What a worker runs: the latest request, whole or in slices. It is bundled without the engine,
// which comes with the first job.

import { startAnalyze, startReview } from "../analysis.js";
import { loadSync, type RawSearch } from "../engine.js";
import { Game } from "../game.js";
import { finish, type Search } from "../position.js";
import { startBestMove, startSolve } from "../search.js";
import type { Job, Reply, Request } from "./messages.js";

/** The line that starts the worker's source defines it, for a browser or for Node. */
declare const port: { postMessage(reply: Reply): void; onmessage: (event: { data: Request }) => void };

const START = { solve: startSolve, bestMove: startBestMove, analyze: startAnalyze, review: startReview };

/** It outlasts its request, to pass its tables on. */
let latest: RawSearch | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

port.onmessage = ({ data }): void => {
  clearTimeout(timer);
  if (data) soon(data.id, () => begin(data.id, data.job));
};

function begin(id: number, { search, position, options, wantsUpdates, isWhole, module }: Job): void {
  loadSync(module);
  const given = "game" in position ? Game.fromJSON(position.game) : position.board;
  const { raw, read }: Search<unknown> = START[search](given, options);
  const post = (result: unknown, isLast = false): void => port.postMessage({ id, result, isLast });
  if (isWhole) {
    latest?.free();
    latest = undefined;
    return post(finish({ raw, read }, wantsUpdates ? post : undefined), true);
  }

  if (latest) raw.takeTables(latest);
  latest = raw;
  const advance = (): void => {
    const [answer, isLast] = [raw.advance(), raw.isOver];
    if (isLast || wantsUpdates) post(read(answer), isLast);
    if (!isLast) soon(id, advance);
  };
  advance();
}

/** Each slice is a task of its own, so that a request can come between two. */
function soon(id: number, work: () => void): void {
  timer = setTimeout(() => {
    try {
      work();
    } catch (error) {
      // A copy of an error would lose its code. One without a code is a crash, which ends the worker.
      const { message, code } = error as Error & { code?: string };
      if (code === undefined) throw error;
      port.postMessage({ id, error: { message, code } });
    }
  });
}
