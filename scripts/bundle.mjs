// Bundles the package's two entry points, as ES modules and as CommonJS, with their types.

import { writeFileSync } from "node:fs";

import { generateDtsBundle } from "dts-bundle-generator";
import { buildSync } from "esbuild";

const entries = ["index", "slim"];
const entryPoints = entries.map((entry) => `crates/js/ts/${entry}.ts`);

for (const [format, extension] of /** @type {const} */ ([
  ["esm", ".js"],
  ["cjs", ".cjs"],
])) {
  buildSync({
    entryPoints,
    format,
    bundle: true,
    target: "es2022",
    loader: { ".wasm": "binary" },
    outdir: "pkg",
    outExtension: { ".js": extension },
  });
}

const declarations = generateDtsBundle(
  entryPoints.map((filePath) => ({ filePath, output: { noBanner: true, exportReferencedTypes: false } })),
  { preferredConfigPath: "tsconfig.json" },
);
for (const [index, entry] of entries.entries()) {
  // Callers whose `lib` setting is older than `using` would not know `Symbol.dispose`.
  const text = `/// <reference lib="esnext.disposable" />\n\n${declarations[index]}`;
  writeFileSync(`pkg/${entry}.d.ts`, text);
  writeFileSync(`pkg/${entry}.d.cts`, text);
}
