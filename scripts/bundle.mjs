// Bundles the package's entry points, as ES modules and as CommonJS, with their types.

import { writeFileSync } from "node:fs";

import { generateDtsBundle } from "dts-bundle-generator";
import { build } from "esbuild";

const entries = ["index", "slim", "async"];
const entryPoints = entries.map((entry) => `crates/js/ts/${entry}.ts`);
const common = { bundle: true, target: "es2022" };

const worker = await build({ ...common, entryPoints: ["crates/js/ts/async/worker.ts"], minify: true, write: false });

for (const [format, extension] of /** @type {const} */ ([
  ["esm", ".js"],
  ["cjs", ".cjs"],
])) {
  /** @type {import("esbuild").Plugin} */
  const shareTheMainEntry = {
    name: "share the main entry",
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\.\/index\.js$/ }, () => ({ path: `./index${extension}`, external: true })),
  };
  await build({
    ...common,
    entryPoints,
    format,
    loader: { ".wasm": "binary" },
    inject: ["crates/js/ts/host.ts"],
    define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
    plugins: [shareTheMainEntry],
    outdir: "pkg",
    outExtension: { ".js": extension },
  });
}

const declarations = generateDtsBundle(
  entryPoints.map((filePath) => ({ filePath, output: { noBanner: true, exportReferencedTypes: false } })),
  { preferredConfigPath: "tsconfig.json" },
);
for (const [index, entry] of entries.entries()) {
  for (const extension of ["ts", "cts"]) writeFileSync(`pkg/${entry}.d.${extension}`, declarations[index]);
}
