// The WebAssembly module, and whether it has been loaded.

import * as bindings from "../../../pkg/bindings/inarow.js";
import { failure } from "./errors.js";

export type { RawGame, RawGames, RawRecord, RawSearch, RawTicTacToe } from "../../../pkg/bindings/inarow.js";

/** The engine's limit on text, in bytes. It is known once the module is loaded. */
let limit: number | undefined;

/** The bare exports, for the one call that is too quick to afford its wrapper. */
export let instance: bindings.InitOutput;

export function loadSync(module: bindings.SyncInitInput): void {
  instance = bindings.initSync({ module });
  limit = bindings.textLimit();
}

export async function load(source: bindings.InitInput | Promise<bindings.InitInput>): Promise<void> {
  instance = await bindings.default({ module_or_path: source });
  limit = bindings.textLimit();
}

export function textLimit(): number {
  if (limit !== undefined) return limit;
  throw failure("UNSUPPORTED", "the engine is not loaded: with inarow/slim, call init or initSync first");
}

export function engine(): typeof bindings {
  textLimit();
  return bindings;
}
