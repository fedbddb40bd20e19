// What `inarow/element` has inlined: its WebAssembly, its styles and its words.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { transformSync } from "esbuild";

const wasm = readFileSync("pkg/bindings/element_bg.wasm");

const sheets = ["base", "board", "element"].map((name) => readFileSync(`styles/${name}.css`, "utf8"));
const styles = sheets
  .join("")
  // A rem would follow the font size of the page around the element.
  .replace(/([\d.]+)rem\b/g, (_, rems) => `${rems * 16}px`)
  // It is registered for that whole page, which may have a --cell of its own.
  .replace(/--cell\b/g, "--inarow-cell");
// Custom properties pass into a shadow root, and only the --inarow ones should.
const resets = [...new Set(styles.match(/--(?!inarow-)[a-z][\w-]*/g))].map((name) => `${name}:initial;`).join("");

const languages = readdirSync("static/locales").map((file) => {
  const messages = Object.entries(JSON.parse(readFileSync(`static/locales/${file}`, "utf8")));
  return [file.replace(".json", ""), Object.fromEntries(messages.filter(([key]) => wasm.includes(key)))];
});

/** For esbuild's `define`. */
export const elementAssets = {
  ELEMENT_WASM: JSON.stringify(gzipSync(wasm, { level: 9 }).toString("base64")),
  ELEMENT_STYLES: JSON.stringify(transformSync(`.element{${resets}}${styles}`, { loader: "css", minify: true }).code),
  ELEMENT_MESSAGES: JSON.stringify(JSON.stringify(Object.fromEntries(languages))),
};
