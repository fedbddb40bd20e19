// Starts the search worker. The query names the build, and is passed on to each of its files.

/** @typedef {(options: { module_or_path: string }) => Promise<unknown>} Start */

importScripts(`worker.js${location.search}`);

/** @type {Start} */
// @ts-expect-error -- worker.js, which the build makes, defines it.
const start = wasm_bindgen; // eslint-disable-line no-undef

// A rejected promise would go unnoticed. A reported error reaches the page.
start({ module_or_path: `worker_bg.wasm${location.search}` }).catch((error) => reportError(error));
