// What all the boards of a page share: their WebAssembly and their styles.

import * as bindings from "../../../../pkg/bindings/element.js";

/** scripts/bundle.mjs defines these. The WebAssembly is gzipped, since as plain Base64 it would compress badly. */
declare const ELEMENT_WASM: string;
declare const ELEMENT_STYLES: string;

export type Bindings = typeof bindings;

let loading: Promise<Bindings> | undefined;
let sheet: CSSStyleSheet | undefined;

export function load(): Promise<Bindings> {
  return (loading ??= instantiate());
}

async function instantiate(): Promise<Bindings> {
  const gzipped = new Blob([Uint8Array.from(atob(ELEMENT_WASM), (byte) => byte.charCodeAt(0))]);
  const wasm = await new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  await bindings.default({ module_or_path: wasm });
  return bindings;
}

export function styleSheet(): CSSStyleSheet {
  if (sheet) return sheet;
  // The sheet has an @property for this, but in a shadow root browsers ignore that.
  CSS.registerProperty({ name: "--inarow-cell", syntax: "<length>", inherits: true, initialValue: "40px" });
  sheet = new CSSStyleSheet();
  sheet.replaceSync(ELEMENT_STYLES);
  return sheet;
}
