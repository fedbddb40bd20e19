// Gives each search a worker of its own. A search cannot be interrupted, so an abort ends its worker.

import type { Reply, Request } from "./messages.js";
import { startThread, type Thread } from "./thread.js";

/** Each has its own tables, so further searches wait. */
const MOST_THREADS = 4;

const waiting = new Set<() => void>();
let busy = 0;
let idle: Thread | undefined;

export function runInWorker(
  request: Request,
  signal: AbortSignal | undefined,
  onUpdate: ((update: unknown) => void) | undefined,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    let thread: Thread | undefined;
    let isOver = false;

    function end(isSound: boolean, settle: () => void): void {
      if (isOver) return;
      isOver = true;
      settle();
      signal?.removeEventListener("abort", abort);
      if (!waiting.delete(start)) release(thread, isSound);
    }

    const fail = (error: unknown): void => end(false, () => reject(error));
    const abort = (): void => fail(signal?.reason);

    function take(reply: Reply): void {
      if (isOver) return;
      if ("error" in reply) {
        const { message, code } = reply.error;
        // An error without a code is a crash, which leaves the engine in no known state.
        return end(code !== undefined, () => reject(Object.assign(new Error(message), { code })));
      }
      try {
        onUpdate?.("update" in reply ? reply.update : reply.result);
      } catch (error) {
        return fail(error);
      }
      if ("result" in reply) end(true, () => resolve(reply.result));
    }

    function start(): void {
      waiting.delete(start);
      busy++;
      // One signal may abort several searches, and the end of the first must not start the next.
      if (signal?.aborted) return abort();
      try {
        [thread, idle] = [idle ?? startThread(), undefined];
        thread.send(request, take, fail);
      } catch (error) {
        fail(error);
      }
    }

    if (signal?.aborted) return reject(signal.reason);
    signal?.addEventListener("abort", abort);
    if (busy < MOST_THREADS) start();
    else waiting.add(start);
  });
}

let isStarting = false;

/** One idle worker is kept, so that the next search starts at once. */
function release(thread: Thread | undefined, isSound: boolean): void {
  busy--;
  if (thread && isSound && !idle) (idle = thread).rest();
  else thread?.terminate();
  // A search that fails as it starts comes back here, and a long queue must not recurse.
  if (isStarting) return;
  isStarting = true;
  for (const start of waiting) {
    if (busy === MOST_THREADS) break;
    start();
  }
  isStarting = false;
}
