import { readdirSync } from "node:fs";

import { expect, hold, test } from "./fixtures.js";
import { DIST } from "./server.js";

const WASM = readdirSync(DIST).find((name) => /^inarow-web.*\.wasm$/.test(name));

test.use({ expectedErrors: /404|Content Security Policy/ });

test("the frame and an empty board come first, in the chosen theme, and the grid only once it plays", async ({
  app,
  page,
  site,
}) => {
  await app.open();
  await app.flip("Dark theme");
  const release = hold(site, WASM);
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator(".placeholder")).toBeVisible();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(app.grid.or(app.alert)).toHaveCount(0);
  release();
  await expect(app.grid).toBeVisible();
});

for (const [fault, name, edit, reason] of [
  ["is missing", WASM, () => null, "404"],
  ["is damaged", WASM, (file) => file.subarray(0, 999), "WebAssembly"],
  ["has no words", "locales/en.json", () => null, "en.json"],
]) {
  test(`if the page ${fault}, an alert says why`, async ({ app, page, site }) => {
    site.edits.set(name, edit);
    await page.goto(site.url);
    await expect(app.alert).toContainText(reason);
  });
}

test("at a folder's address without the last slash, it adds the slash", async ({ app, page, site }) => {
  await page.goto(`${site.url.slice(0, -1)}#moves=b2`, { waitUntil: "commit" });
  await app.expectMark("b2", "X");
});

test.describe("under a strict content security policy", () => {
  test.use({ expectedErrors: null });

  test("everything works, and nothing is refused", async ({ app, site }) => {
    site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
    await app.open("#moves=b2&seats=person,easy");
    await expect(app.marks).toHaveCount(2);
    expect((await app.grid.boundingBox()).width).toBeGreaterThan(400);
    await app.tool("Analysis");
    await expect(app.text("Every move is proved")).toBeVisible();
  });
});
