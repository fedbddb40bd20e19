// The main entry point. The engine is inlined, so it needs no set-up call and no bundler plugin.

// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./wasm.d.ts" />

import wasm from "../../../pkg/inarow.wasm";
import { loadSync } from "./engine.js";

loadSync(wasm);

export * from "./api.js";
