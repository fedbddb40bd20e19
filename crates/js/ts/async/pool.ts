// Lends each search a worker. An abort stops it between two slices, and it keeps its tables.
// A search that runs whole cannot hear an abort, so its worker is ended.

import type { Job, Reply } from "./messages.js";
import { startThread, type Thread } from "./thread.js";

/** Each has its own tables, so further searches wait. */
const MOST_THREADS = 4;

type Call = { id: number; job: Job; thread?: Thread; take(reply: Reply): void; fail(error: unknown): void };

/** The calls that have not ended, oldest first. The first few have threads. */
const calls = new Map<number, Call>();
let lastId = 0;
let idle: Thread | undefined;

export function runInWorker(job: Job, signal?: AbortSignal, onUpdate?: (soFar: unknown) => void): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason);
    const call: Call = { id: ++lastId, job, take, fail: (error) => end(reject, error) };
    const abort = (): void => call.fail(signal?.reason);
    let isAnswered = false;

    function take(reply: Reply): void {
      isAnswered = "error" in reply || reply.isLast;
      if ("error" in reply) return call.fail(Object.assign(new Error(reply.error.message), reply.error));
      try {
        onUpdate?.(reply.result);
        if (reply.isLast) end(resolve, reply.result);
      } catch (error) {
        call.fail(error);
      }
    }

    function end(settle: (value: unknown) => void, value: unknown): void {
      if (!calls.delete(call.id)) return;
      settle(value);
      signal?.removeEventListener("abort", abort);
      if (job.isWhole && !isAnswered) call.thread?.terminate();
      else if (call.thread) release(call.thread);
      // Not at once: the same signal may be about to abort the calls that wait.
      void Promise.resolve().then(startCalls);
    }

    signal?.addEventListener("abort", abort);
    calls.set(call.id, call);
    startCalls();
  });
}

function startCalls(): void {
  let place = 0;
  for (const call of calls.values()) {
    if (++place > MOST_THREADS) break;
    if (call.thread) continue;
    try {
      [call.thread, idle] = [idle ?? hire(), undefined];
      call.thread.send({ id: call.id, job: call.job });
    } catch (error) {
      call.fail(error);
    }
  }
}

function hire(): Thread {
  const thread = startThread({
    onReply: (reply) => calls.get(reply.id)?.take(reply),
    onFailure(error): void {
      for (const call of calls.values()) if (call.thread === thread) call.fail(error);
      if (idle === thread) idle = undefined;
      thread.terminate();
    },
  });
  return thread;
}

/** One idle worker is kept. The others would hold on to their memory. */
function release(thread: Thread): void {
  thread.send(null);
  if (idle) thread.terminate();
  else idle = thread;
}
