import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./fixtures.js";

const CONNECT_FOUR = "#rows=6&cols=7&k=4&gravity=1";
// axe leaves this rule off unless it is asked for.
const OPTIONS = { rules: { "label-content-name-mismatch": { enabled: true } } };

const showing = (fragment, selector) => async (app) => {
  await app.open(fragment);
  await expect(app.page.locator(selector).first()).toBeVisible();
};

const VIEWS = {
  "the first screen": (app) => app.open(),
  "the games to choose": (app) => app.open().then(() => app.page.locator("#game").click()),
  "the opponents to choose": (app) => app.open().then(() => app.page.locator("#opponent").click()),
  "the menu": (app) => app.open().then(() => app.button("Menu").click()),
  "an error in the rules": async (app) => {
    await app.open();
    await app.chooseGame("Custom rules");
    await app.field("Rows").fill("0");
    await app.button("Start game").click();
    await expect(app.alert).toBeVisible();
  },
  "an error and a notice": (app) => app.openWith([["inarow", "{"]], "#k=9"),
  sharing: showing(`${CONNECT_FOUR}&moves=4455667&show=share`, "textarea"),
  "analysis and all games": async (app) => {
    await showing("#board=XX-/OO-/---&show=analysis", ".label.win")(app);
    await app.switch("All games").check();
    await expect(app.page.getByRole("table")).toBeVisible();
  },
  "values over columns": showing(`${CONNECT_FOUR}&moves=4455&show=analysis`, ".column-values .win"),
  "eight players and estimates": showing(
    "#rows=9&k=4&players=8&moves=a1b2c3d4e5f6g7h8&show=analysis",
    ".label.estimate",
  ),
  "a review": showing("#moves=a1b2a2c1c3a3&show=review", ".mistakes li"),
  "a win": showing("#moves=a1b1a2b2a3", ".won"),
  "a loss": async (app) => {
    await app.open("#moves=a1b2a2b1c1&seats=person,best");
    await app.expectStatus("You lost");
  },
  Learn: showing("#learn", ".lessons"),
  "a wrong move in a lesson": async (app) => {
    await app.open("#learn=block");
    await app.play("b1");
    await expect(app.page.locator(".threat")).toBeVisible();
  },
  "setting up": showing("#solve", "textarea"),
  "a solved position": showing("#board=X-O------&show=solve", ".lines li"),
  "a puzzle": showing("#puzzles", "[role=grid]"),
  "My games": async (app) => {
    await app.open(`${CONNECT_FOUR}&moves=4455667&seats=person,easy`);
    await app.games();
  },
  "How it works": showing("#about", "table"),
  "Winning Tile": async (app) => {
    await app.open("#tiles");
    await app.field("Hand 1").fill("2 A 9 4 5 6 7");
    await app.field("Hand 2").fill("C 3");
  },
};

const overflow = (page) => page.evaluate(() => Math.max(0, document.documentElement.scrollWidth - innerWidth));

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
      const { violations } = await new AxeBuilder({ page }).options(OPTIONS).setLegacyMode().analyze();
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
  await app.open("#rows=7&moves=d1");
  const text = await app.status.evaluate((status) => getComputedStyle(status).color);
  await expect(app.cell("d1").locator("svg")).toHaveCSS("stroke", text);
  await expect(app.cell("a1")).toHaveCSS("border-top-style", "solid");
});
