// What a worker runs: the latest request, a slice at a time. It is bundled without the engine,
// which comes with the first job.

import { startAnalyze, startReview } from "../analysis.js";
import { loadSync, type RawSearch } from "../engine.js";
import { Game } from "../game.js";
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

function begin(id: number, { search, position, options, wantsUpdates, module }: Job): void {
  loadSync(module);
  const { raw, read } = START[search]("game" in position ? Game.fromJSON(position.game) : position.board, options);
  if (latest) raw.takeTables(latest);
  latest = raw;
  const advance = (): void => {
    const [answer, isLast] = [raw.advance(), raw.isOver];
    if (isLast || wantsUpdates) port.postMessage({ id, result: read(answer), isLast });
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
