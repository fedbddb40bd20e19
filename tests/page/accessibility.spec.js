import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./fixtures.js";

async function analyse(app, fragment, label) {
  await app.open(fragment);
  await app.button("Learn").click();
  await app.switch("Analysis").check();
  await expect(app.page.locator(`.label.${label}`).first()).toBeVisible();
}

const VIEWS = {
  "the first screen": (app) => app.open(),
  "an error and the rules": async (app) => {
    await app.open();
    await app.button("Rules").click();
    await app.field("Rows").fill("0");
    await app.button("Start game").click();
    await expect(app.alert).toBeVisible();
  },
  "a shared game of Connect Four": async (app) => {
    await app.open("#rows=3");
    await app.play("b2");
    await app.visit("#rows=6&cols=7&k=4&gravity=1&moves=4455667");
    await app.button("Share").click();
  },
  "analysis and all games": async (app) => {
    await analyse(app, "#board=XX-/OO-/---", "win");
    await app.switch("All games").check();
    await expect(app.page.getByRole("table")).toBeVisible();
  },
  "eight players and estimates": (app) => analyse(app, "#rows=9&k=4&players=8&moves=a1b2c3d4e5f6g7h8", "estimate"),
  "a review": async (app) => {
    await app.open("#moves=a1b2a2c1c3a3");
    await app.button("Review").click();
    await expect(app.text("2 moves threw away")).toBeVisible();
  },
  "a solved position": async (app) => {
    await app.open("#solve");
    await app.field("Board").fill("X-O------");
    await app.button("Solve").click();
    await expect(app.status).toContainText("X3");
  },
  "Winning Tile": async (app) => {
    await app.open("#tiles");
    await app.field("Hand 1").fill("2 A 9 4 5 6 7");
    await app.field("Hand 2").fill("C 3");
  },
};

const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

for (const [name, show] of Object.entries(VIEWS)) {
  test(`${name}: axe finds nothing in either theme, and nothing overflows 320 px`, async ({ app, page }) => {
    await show(app);
    await expect(app.status).toHaveCount(1);
    for (const [colorScheme, width] of [
      ["light", 1280],
      ["dark", 320],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await overflow(page)).toBe(0);
    }
  });
}

test("marks are drawn and pieces fall, unless motion is reduced", async ({ app, page }) => {
  await app.open("#rows=6&cols=7&k=4&gravity=1&moves=4");
  await expect(app.cell("d1").locator("svg")).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(app.cell("d1").locator("svg")).toHaveCSS("animation-name", "fall");
  await app.visit("#moves=b2");
  await expect(app.cell("b2").locator("path")).toHaveCSS("animation-name", "draw");
});

test("in forced colours, cells have borders and marks take the text's colour", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open("#rows=6&cols=7&k=4&gravity=1&moves=4");
  const text = await app.status.evaluate((status) => getComputedStyle(status).color);
  await expect(app.cell("d1").locator("svg")).toHaveCSS("stroke", text);
  await expect(app.cell("a1")).toHaveCSS("border-top-style", "solid");
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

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

  test("a button below the board that changes it brings it back into view", async ({ app }) => {
    await app.open("#moves=a1b2a2c1c3a3");
    await app.button("Review").tap();
    await expect(app.text("2 moves threw away")).toBeVisible();
    await app.switch("All games").scrollIntoViewIfNeeded();
    await expect(app.status).not.toBeInViewport();
    await app.button("Try again from here").last().tap();
    await expect(app.status).toBeInViewport();
  });

  test("a large board zooms inside the page", async ({ app, page }) => {
    await app.open("#rows=15&k=5");
    for (let step = 0; step < 4; step += 1) await app.button("Zoom in").tap();
    await expect(app.button("Zoom in")).toBeDisabled();
    expect(await overflow(page)).toBe(0);
    await app.cell("h8").tap();
    await app.expectMark("h8", "X");
  });
});
