// The main entry point. The engine is inlined, so it needs no set-up call and no bundler plugin.

// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./wasm.d.ts" />

import wasm from "../../../pkg/inarow.wasm";
import { MODULE } from "./async/messages.js";
import { loadSync } from "./engine.js";
import { Game } from "./game.js";

const compiled = new WebAssembly.Module(wasm);
loadSync(compiled);
// `inarow/async` hands it to its workers, so that the engine is downloaded and compiled once.
Object.defineProperty(Game, MODULE, { value: compiled });

export * from "./api.js";
