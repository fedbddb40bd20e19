import { expect, test } from "./fixtures.js";

for (const [width, height] of [
  [1366, 657],
  [360, 640],
  [740, 360],
]) {
  test(`at ${width}×${height} the board, the status and Undo are in view, and no message moves the board`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const game of ["rows=3", "rows=6&cols=7&k=4&gravity=1", "rows=15&k=5", "rows=9&k=4&players=8"]) {
      await app.open(`#${game}&moves=a1`);
      for (const part of [app.grid, app.status, app.button("Undo")])
        await expect(part, game).toBeInViewport({ ratio: 1 });
      const place = await app.grid.boundingBox();
      await app.hint();
      await expect(app.text("Hint: ")).toBeVisible();
      await app.visit("#k=9");
      await expect(app.alert).toBeVisible();
      expect(await app.grid.boundingBox(), game).toEqual(place);
    }
  });
}

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("one touch plays in a large cell", async ({ app }) => {
    for (const [fragment, name] of [
      ["#rows=3", "b2"],
      ["#rows=6&cols=7&k=4&gravity=1", "d1"],
    ]) {
      await app.open(fragment);
      await app.cell(name).tap();
      await app.expectMark(name, "X");
    }
  });

  test("in a small cell, a touch previews and a second touch confirms", async ({ app, page }) => {
    await app.open("#rows=15&k=5");
    expect(await page.locator(".board").evaluate((board) => board.scrollWidth - board.clientWidth)).toBe(0);
    await app.cell("g7").tap();
    await app.cell("h8").tap();
    await expect(app.text("Touch h8 again")).toBeVisible();
    await expect(app.marks).toHaveCount(0);
    await app.cell("h8").tap();
    await app.expectMark("h8", "X");
    await expect(page.locator(".ghost")).toHaveCount(0);
  });

  test("a double tap on a column drops one disc", async ({ app, page }) => {
    await app.open("#rows=6&cols=7&k=4&gravity=1");
    // Taps from outside the page could be far apart on a slow machine.
    await app.cell("d3").evaluate(async (cell) => {
      const taps = [0, 1].flatMap(() => [
        new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }),
        new MouseEvent("click", { bubbles: true }),
      ]);
      for (const event of taps) await new Promise((resolve) => setTimeout(resolve, 0, cell.dispatchEvent(event)));
    });
    await app.cell("a1").tap();
    await expect(page).toHaveURL(/moves=41&/);
  });

  test("a preview does not outlast its game", async ({ app }) => {
    await app.open("#rows=15&k=5&moves=a1");
    await app.cell("h8").tap();
    await app.button("New game").tap();
    await app.cell("h8").tap();
    await expect(app.text("Touch h8 again")).toBeVisible();
    await expect(app.marks).toHaveCount(0);
  });

  test("a review opens in view, and the board stays in view above it", async ({ app }) => {
    await app.open("#moves=a1b2a2c1c3a3");
    await app.button("Review").tap();
    await expect(app.button("Show the answer")).toBeInViewport({ ratio: 1 });
    await app.button("Try again").last().tap();
    await expect(app.grid).toBeInViewport({ ratio: 1 });
    await app.tool("Share");
    await app.field("Paste a record or a link").fill("(;B[hh])");
    await app.button("Open").tap();
    await app.expectMark("h8", "X");
    await expect(app.grid).toBeInViewport({ ratio: 1 });
  });

  test("a large board zooms inside the page", async ({ app, page }) => {
    await app.open("#rows=15&k=5&moves=h9h10");
    for (let step = 0; step < 4; step += 1) await app.button("Zoom in").tap();
    await expect(app.button("Zoom in")).toBeDisabled();
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    await app.cell("h8").tap();
    await app.expectMark("h8", "X");
  });
});
