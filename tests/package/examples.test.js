// The examples, on the packed tarball.

import assert from "node:assert/strict";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { chromium, expect } from "@playwright/test";
import * as vite from "vite";

import { launchOptions } from "../page/chromium.js";
import { installTarball, root, run } from "./install.js";
import { withStatic } from "./static.js";

const { folder } = installTarball();
const browser = await chromium.launch(launchOptions);
after(() => browser.close());
const patiently = expect.configure({ timeout: 60_000 });

/** Opens a page, plays in it, and fails on any error of the page's. */
function play(path, use) {
  return withStatic(folder, async (url) => {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(url + path);
    await use(page);
    await page.close();
    assert.deepEqual(errors, []);
  });
}

test("the HTML file with the element answers a move, and starts again", () => {
  cpSync(join(root, "examples/html/index.html"), join(folder, "index.html"));
  return play("/index.html", async (page) => {
    const marks = page
      .locator("inarow-board")
      .first()
      .getByRole("gridcell", { name: /, [XO]/ });
    await page.getByRole("gridcell", { name: "b2" }).first().click();
    await patiently(marks).toHaveCount(2);
    await page.getByRole("button", { name: "New game" }).click();
    await patiently(marks).toHaveCount(0);
    await patiently(page.getByRole("status").last()).toContainText("White wins");
  });
});

test("the board of one's own shows values, answers a move, and starts again", () => {
  cpSync(join(root, "examples/own-board/index.html"), join(folder, "index.html"));
  return play("/index.html", async (page) => {
    const draws = page.getByRole("button", { name: "draw" });
    await patiently(draws).toHaveCount(9);
    await draws.nth(4).click();
    await patiently(page.locator(".X, .O")).toHaveCount(2);
    await page.getByRole("button", { name: "New game" }).click();
    await patiently(draws).toHaveCount(9);
  });
});

test("the React game has sound types, answers a move, and starts again", async () => {
  const app = join(folder, "react");
  cpSync(join(root, "examples/react"), app, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  for (const name of ["react", "react-dom", "@types"]) {
    symlinkSync(join(root, "node_modules", name), join(folder, "node_modules", name));
  }
  assert.equal(run(app, join(root, "node_modules/.bin/tsc")), "");
  await vite.build({ root: app, base: "./", logLevel: "error", configFile: false });
  await play("/react/dist/index.html", async (page) => {
    const discs = page.getByRole("gridcell", { name: /, [XO]/ });
    await page.getByRole("gridcell").nth(3).click();
    await patiently(discs).toHaveCount(2);
    await page.getByRole("button", { name: "New game" }).click();
    await patiently(discs).toHaveCount(0);
  });
});
