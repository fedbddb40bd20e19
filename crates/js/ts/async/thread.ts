// A worker, in a browser or in Node. Its source is a string, so no bundler has to find a file.

import { failure } from "../errors.js";
import type { Reply, Request } from "./messages.js";

/** worker.ts, bundled. scripts/bundle.mjs defines it. */
declare const WORKER_SOURCE: string;

export type Thread = {
  /** Sends a request. Until the next one, replies and failures go to these two. */
  send(request: Request, onReply: (reply: Reply) => void, onFailure: (error: unknown) => void): void;
  /** Lets Node exit while it has nothing to do. */
  rest(): void;
  terminate(): void;
};

let sourceUrl: string | undefined;

export function startThread(): Thread {
  if (typeof Worker === "function") return webThread();
  // Unlike an import, this is nothing that a bundler tries to resolve.
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (threads) return nodeThread(threads);
  throw failure("UNSUPPORTED", "inarow/async needs Web Workers, or Node 20.16 or later; inarow has the same searches");
}

function webThread(): Thread {
  sourceUrl ??= URL.createObjectURL(new Blob(["const port = self;", WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(sourceUrl, { type: "module", name: "inarow" });
  return {
    send(request, onReply, onFailure): void {
      worker.onmessage = ({ data }): void => onReply(data);
      worker.onerror = ({ message = "the page's policy must allow worker-src blob:" }): void =>
        onFailure(failure("UNSUPPORTED", `the worker failed: ${message}`));
      worker.postMessage(request);
    },
    rest(): void {},
    terminate: () => worker.terminate(),
  };
}

function nodeThread(threads: typeof import("node:worker_threads")): Thread {
  const prelude = 'const port = process.getBuiltinModule("node:worker_threads").parentPort;';
  // The program's own flags, such as loaders to import, are not meant for it.
  const worker = new threads.Worker(prelude + WORKER_SOURCE, { eval: true, execArgv: [] });
  return {
    send(request, onReply, onFailure): void {
      worker.removeAllListeners("message").removeAllListeners("error");
      worker.on("message", onReply).on("error", onFailure).ref();
      worker.postMessage(request);
    },
    rest: () => worker.unref(),
    terminate: () => void worker.terminate(),
  };
}
