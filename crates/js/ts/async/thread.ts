// A worker, in a browser or in Node. Its source is a string, so no bundler has to find a file.

import { failure } from "../errors.js";
import type { Reply, Request } from "./messages.js";

/** worker.ts, bundled. scripts/bundle.mjs defines it. */
declare const WORKER_SOURCE: string;

export type Thread = {
  /** While its last request is `null`, it does not keep Node alive. */
  send(request: Request): void;
  terminate(): void;
};

export type Listener = { onReply(reply: Reply): void; onFailure(error: unknown): void };

/** Each use of the name above would be a copy of the text. */
const source = WORKER_SOURCE;

let sourceUrl: string | undefined;

export function startThread(listener: Listener): Thread {
  if (typeof Worker === "function") return webThread(listener);
  // Unlike an import, this is nothing that a bundler tries to resolve.
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (threads) return nodeThread(threads, listener);
  throw failure("UNSUPPORTED", "inarow/async needs Web Workers, or Node 20.16 or later; inarow has the same searches");
}

function webThread({ onReply, onFailure }: Listener): Thread {
  sourceUrl ??= URL.createObjectURL(new Blob(["const port = self;", source], { type: "text/javascript" }));
  const worker = new Worker(sourceUrl, { type: "module", name: "inarow" });
  worker.onmessage = ({ data }): void => onReply(data);
  worker.onerror = ({ message = "the page's policy must allow worker-src blob:" }): void =>
    onFailure(failure("UNSUPPORTED", `the worker failed: ${message}`));
  return { send: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
}

function nodeThread(threads: typeof import("node:worker_threads"), { onReply, onFailure }: Listener): Thread {
  const prelude = 'const port = process.getBuiltinModule("node:worker_threads").parentPort;';
  // The program's own flags, such as loaders to import, are not meant for it.
  const worker = new threads.Worker(prelude + source, { eval: true, execArgv: [] });
  worker.on("message", onReply).on("error", onFailure);
  return {
    send(request): void {
      worker.postMessage(request);
      if (request) worker.ref();
      else worker.unref();
    },
    terminate: () => void worker.terminate(),
  };
}
