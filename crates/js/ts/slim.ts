// The entry point for callers who load `inarow/inarow.wasm` themselves.

import { load, loadSync } from "./engine.js";

export * from "./api.js";

/** The file `inarow/inarow.wasm`: its bytes, or the compiled `WebAssembly.Module`. */
export type Wasm = ArrayBuffer | ArrayBufferView | object;

/** Loads the engine from its URL, a `fetch` response, its bytes or its module. Call it first. */
export async function init(wasm: string | Wasm | Promise<Wasm>): Promise<void> {
  await load(wasm);
}

/** Like `init`, for bytes or a module that are already at hand. */
export function initSync(wasm: Wasm): void {
  loadSync(wasm);
}
