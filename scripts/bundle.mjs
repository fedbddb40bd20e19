// Bundles the package's entry points, as ES modules and as CommonJS, with their types.

import { writeFileSync } from "node:fs";
import { basename } from "node:path";

import { generateDtsBundle } from "dts-bundle-generator";
import { build } from "esbuild";

import { elementAssets } from "./element-assets.mjs";

const entries = ["index", "slim", "async", "element"];
const entryPoints = entries.map((entry) => `crates/js/ts/${entry}.ts`);
const common = { bundle: true, target: "es2022" };

const worker = await build({ ...common, entryPoints: ["crates/js/ts/async/worker.ts"], minify: true, write: false });

for (const [format, extension] of /** @type {const} */ ([
  ["esm", ".js"],
  ["cjs", ".cjs"],
])) {
  /** @type {import("esbuild").Plugin} */
  const shareEntries = {
    name: "share the entries",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\.+\/(index|async)\.js$/ }, ({ path }) => ({
        path: `./${basename(path, ".js")}${extension}`,
        external: true,
      })),
  };
  await build({
    ...common,
    entryPoints,
    format,
    loader: { ".wasm": "binary" },
    inject: ["crates/js/ts/host.ts", "crates/js/ts/element/catalogue.ts"],
    define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text), ...elementAssets },
    plugins: [shareEntries],
    outdir: "pkg",
    outExtension: { ".js": extension },
  });
}

const declarations = generateDtsBundle(
  entries.map((entry, index) => {
    const isElement = entry === "element";
    const globals = { inlineDeclareGlobals: isElement, inlineDeclareExternals: isElement };
    return { filePath: entryPoints[index], output: { noBanner: true, exportReferencedTypes: false, ...globals } };
  }),
  { preferredConfigPath: "tsconfig.json" },
);
for (const [index, entry] of entries.entries()) {
  writeFileSync(`pkg/${entry}.d.cts`, declarations[index]);
  // A program may see both files, and can declare the element's tag only once.
  writeFileSync(`pkg/${entry}.d.ts`, entry === "element" ? 'export * from "./element.cjs";\n' : declarations[index]);
}
