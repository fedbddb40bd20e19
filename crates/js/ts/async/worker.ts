// What a worker runs. It is bundled without the engine, which comes with the first job.

import { analyzeWith, reviewWith } from "../analysis.js";
import { loadSync } from "../engine.js";
import { Game } from "../game.js";
import { bestMove, solve } from "../search.js";
import type { Job, Port, Reply } from "./messages.js";

/** The line that starts the worker's source defines it. */
declare const port: Port;

function run({ search, position, options, wantsUpdates }: Job): unknown {
  const given = ("game" in position ? Game.fromJSON(position.game) : position.board) as Game;
  const onUpdate = wantsUpdates ? (update: unknown): void => port.postMessage({ update }) : undefined;
  return { solve, bestMove, analyze: analyzeWith, review: reviewWith }[search](given, options, onUpdate);
}

function answer(job: Job): Reply {
  try {
    return { result: run(job) };
  } catch (error) {
    // A copy of an error would lose its code.
    const { message, code } = error as Error & { code?: string };
    return { error: { message, code } };
  }
}

port.onmessage = ({ data: { module, job } }): void => {
  loadSync(module);
  port.postMessage(answer(job));
};
