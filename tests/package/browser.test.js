// The packed tarball in Chromium, with and without bundlers. None of them gets a plugin.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";

import { chromium } from "@playwright/test";
import * as vite from "vite";
import webpack from "webpack";

import { launchOptions } from "../page/chromium.js";
import { installTarball } from "./install.js";
import { withStatic } from "./static.js";

const { folder } = installTarball();
const browser = await chromium.launch(launchOptions);
after(() => browser.close());

const PAGE = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>';

/** Writes a site that solves a position on the page, in a worker, through `slim` and through `async`, and has a board. */
function site(name, { main, slim, async, element, wasm }) {
  const files = {
    "index.html": PAGE,
    "worker.js": `import { solve } from "${main}"; postMessage(solve("XX-OO----").verdict);`,
    "main.js": `import { Game, solve } from "${main}";
      import * as slim from "${slim}";
      import * as inWorker from "${async}";
      import "${element}";
      ${wasm}
      document.body.innerHTML = '<inarow-board computer="easy"></inarow-board>';
      new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = async ({ data }) => {
        await slim.init(wasm);
        const signal = AbortSignal.timeout(100);
        const stopped = await inWorker.solve(new Game({ rows: 15, k: 5 }), { timeMs: 1e7, signal }).catch((error) => error.name);
        const { verdict } = await inWorker.solve(Game.fromMoves("b2b1"));
        document.title = [solve("X-O------").verdict, data, slim.solve("---------").verdict, stopped, verdict].join();
      };`,
  };
  mkdirSync(join(folder, name));
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, name, file), text);
  return join(folder, name);
}

async function check(url) {
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  await Promise.race([failed, page.goto(url).then(() => page.waitForFunction("document.title"))]);
  assert.equal(await page.title(), "X3,X1,D,TimeoutError,X3");
  await page.getByRole("gridcell", { name: "b2" }).click();
  await page.getByRole("gridcell", { name: ", O" }).waitFor();
  await page.close();
}

const checkStatic = (path) => withStatic(folder, (url) => check(`${url}/${path}/index.html`));

const byName = { main: "inarow", slim: "inarow/slim", async: "inarow/async", element: "inarow/element" };
const viteSite = site("vite", { ...byName, wasm: 'import wasm from "inarow/inarow.wasm?url";' });
const viteConfig = { root: viteSite, base: "./", logLevel: "error", configFile: false };

test("a plain module script and a Web Worker", async () => {
  const pkg = "/node_modules/inarow/pkg";
  site("plain", {
    main: `${pkg}/index.js`,
    slim: `${pkg}/slim.js`,
    async: `${pkg}/async.js`,
    element: `${pkg}/element.js`,
    wasm: `const wasm = "${pkg}/inarow.wasm";`,
  });
  await checkStatic("plain");
});

test("Vite's development server", async () => {
  const server = await vite.createServer({ ...viteConfig, server: { host: "127.0.0.1" } });
  await server.listen();
  await check(server.resolvedUrls.local[0]).finally(() => server.close());
});

test("Vite's build", async () => {
  await vite.build(viteConfig);
  await checkStatic("vite/dist");
});

test("webpack 5", async () => {
  const context = site("webpack", { ...byName, wasm: 'const wasm = new URL("inarow/inarow.wasm", import.meta.url);' });
  const output = { path: join(context, "dist"), publicPath: "./" };
  const stats = await promisify(webpack)({
    context,
    entry: "./main.js",
    mode: "production",
    performance: false,
    output,
  });
  assert.equal(stats.toString("errors-warnings"), "webpack compiled successfully");
  writeFileSync(join(output.path, "index.html"), PAGE);
  await checkStatic("webpack/dist");
});
