import { expect, test } from "./fixtures.js";

test("the board is one tab stop, and the keys of an ARIA grid move about it", async ({ app, page }) => {
  await app.open("#rows=4");
  await app.field("Player O").focus();
  for (const [key, name] of [
    ["Tab", "a4"],
    ["ArrowLeft", "a4"],
    ["ArrowRight", "b4"],
    ["ArrowDown", "b3"],
    ["End", "d3"],
    ["Home", "a3"],
    ["Control+End", "d1"],
    ["ArrowDown", "d1"],
    ["ArrowUp", "d2"],
    ["Control+Home", "a4"],
    ["PageDown", "a1"],
  ]) {
    await page.keyboard.press(key);
    await expect(app.cell(name)).toBeFocused();
  }
  await expect(app.cell("a1")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Tab");
  await expect(app.button("Undo")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(app.cell("a1")).toBeFocused();
});

test("Enter and Space play, and each move is announced", async ({ app, page }) => {
  await app.open("#rows=3");
  await app.cell("a3").press("Enter");
  await expect(page.locator("[aria-live]", { hasText: "X played a3." })).toHaveCount(1);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await app.expectMark("a2", "O");
  await expect(app.cell("a2")).toBeFocused();
});

test("the tab stop stays on the board when the board shrinks", async ({ app, page }) => {
  await app.open("#rows=15&k=5");
  await app.cell("o1").focus();
  await app.field("Game").selectOption("Tic-tac-toe");
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveAccessibleName("c1, empty");
});

test("Escape closes a panel and gives the focus back", async ({ app }) => {
  await app.open();
  await app.button("Rules").click();
  await app.field("Rows").press("Escape");
  await expect(app.field("Rows")).toHaveCount(0);
  await expect(app.button("Rules")).toBeFocused();
});
