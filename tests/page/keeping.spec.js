import { readFileSync } from "node:fs";

import { App, expect, test } from "./fixtures.js";

const VERSION_1 = readFileSync(new URL("stored-v1.json", import.meta.url), "utf8");

async function openWithStored(app, text) {
  await app.open();
  await app.page.evaluate((text) => localStorage.setItem("inarow", text), text);
  await app.open();
}

test("a reload, and a later visit, keep the game, seats, score and settings", async ({ app, page }) => {
  await app.open();
  await app.button("Two players").click();
  await app.play("a1 b1 a2 b2 a3");
  await app.button("New game").click();
  await app.play("b2 c3");
  await app.button("Undo").click();
  await app.button("Switch between light and dark").click();
  for (const again of [() => page.reload(), () => app.open()]) {
    await again();
    await app.expectMark("b2", "X");
    await app.expectScore(1, 0);
    await expect(app.field("Player O")).toHaveValue("person");
    await expect(app.button("Redo")).toBeEnabled();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await expect(app.button("Back to my game")).toHaveCount(0);
  }
});

test("data of version 1 is read", async ({ app }) => {
  await openWithStored(app, VERSION_1);
  await expect(app.marks).toHaveCount(4);
  await app.expectScore(3, 2, 1);
  await expect(app.field("Player O")).toHaveValue("hard");
});

test("looking at a link leaves the saved game alone until the first move in it", async ({ app }) => {
  await openWithStored(app, VERSION_1);
  await app.open("#moves=b2&seats=person,easy");
  await expect(app.marks).toHaveCount(2);
  expect(await app.stored()).toBe(VERSION_1);
  await app.button("Back to my game").click();
  await app.expectScore(3, 2, 1);

  await app.visit("#rows=5&moves=c3");
  await expect(app.field("Player O")).toHaveValue("person");
  expect(await app.stored()).toBe(VERSION_1);
  await app.play("e5");
  await app.open();
  await app.expectMark("e5", "O");
});

test("a tab that looks at a link does not undo the moves of another tab", async ({ app, context, site }) => {
  await app.open("#rows=4");
  const other = new App(await context.newPage(), site);
  await other.open();
  await other.button("Two players").click();
  await other.play("b2");
  await expect(app.button("Back to my game")).toBeVisible();
  await app.button("Switch between light and dark").click();
  await app.open();
  await app.expectMark("b2", "X");
});

for (const [kind, text] of [
  ["damaged", VERSION_1.slice(0, 60)],
  ["newer", '{"version":2}'],
]) {
  test(`${kind} data is not overwritten without consent`, async ({ app }) => {
    await openWithStored(app, text);
    await expect(app.alert).toContainText(kind);
    await app.button("Two players").click();
    await app.play("b2");
    await app.expectMark("b2", "X");
    expect(await app.stored()).toBe(text);
    await app.button("Replace it").click();
    await app.open();
    await app.expectMark("b2", "X");
  });
}

for (const [kind, sabotage] of [
  [
    "blocked",
    () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
  [
    "full",
    () =>
      void (Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
  ],
]) {
  test(`with storage ${kind}, the page says so and the address keeps the game`, async ({ app, page }) => {
    await page.addInitScript(sabotage);
    await app.open("#rows=3");
    await app.play("b2");
    await expect(app.alert).toContainText("blocked or full");
    await app.play("a1");
    await app.expectMark("a1", "O");
    await page.reload();
    await app.expectMark("a1", "O");
  });
}
