import { expect, test } from "./fixtures.js";

test("the board is one tab stop, and the keys of an ARIA grid move about it", async ({ app, page }) => {
  await app.open("#rows=4");
  await app.button("Menu").focus();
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
  await expect(page.locator("#opponent")).toBeFocused();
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
  await app.chooseGame("Tic-tac-toe");
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveAccessibleName("a3, empty");
});

test("Escape closes a dialog and gives the focus back", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Custom rules");
  await app.field("Rows").press("Escape");
  await expect(app.field("Rows")).toHaveCount(0);
  await expect(page.locator("#game")).toBeFocused();
});

test("a screen reader hears undo, a taken cell, a column and the winning line for what they are", async ({ app }) => {
  await app.open("#moves=a1b1a2b2");
  await app.cell("a1").press("Enter");
  await app.expectHeard("a1 has no room.");
  await app.play("a3");
  await app.expectHeard("X played a3. The winning line is a3, a2, a1.");
  await app.button("Undo").click();
  await app.expectHeard("Showing move 4: O, b2.");
  await app.open("#rows=6&cols=7&k=4&gravity=1");
  await app.play("a1");
  await app.expectHeard("Red played column 1.");
});

test("the focus stays on a tool's button while the tools load", async ({ app }) => {
  await app.open("#moves=b2");
  await app.button("Moves").press("Enter");
  await expect(app.button("Previous move")).toBeVisible();
  await expect(app.button("Moves")).toBeFocused();
});

test.describe("on a large board", () => {
  const LARGE = "#rows=100&k=5&moves=ax50";

  test("Tab goes to the last move, or to what is being looked at", async ({ app, page }) => {
    await app.open(LARGE);
    await app.button("Menu").press("Tab");
    await expect(app.cell("ax50")).toBeFocused();
    await app.button("Menu").focus();
    await page.locator(".board").evaluate((board) => board.scrollTo(0, 0));
    await expect(page.locator("[role=gridcell][tabindex='0']")).toBeInViewport();
  });

  test("zoom keeps what is being looked at", async ({ app }) => {
    await app.open(LARGE);
    await app.cell("t80").evaluate((cell) => cell.scrollIntoView({ block: "center", inline: "center" }));
    for (const name of ["Zoom in", "Zoom in", "Zoom out"]) await app.button(name).click();
    await expect(app.cell("t80")).toBeInViewport();
  });

  test("the last move does not hide under the coordinates", async ({ app, page }) => {
    await app.open(`${LARGE}c3`);
    await app.button("Undo").click();
    await app.cell("c3").evaluate((cell) => {
      const [board, box] = [cell.closest(".board"), cell.getBoundingClientRect()];
      board.scrollBy(box.left - board.getBoundingClientRect().left, box.bottom - board.getBoundingClientRect().bottom);
    });
    await app.button("Redo").click();
    await app.expectMark("c3", "O");
    const [cell, ranks, files] = await Promise.all(
      [app.cell("c3"), page.locator(".ranks"), page.locator(".files")].map((it) => it.boundingBox()),
    );
    expect([cell.x >= ranks.x + ranks.width, cell.y + cell.height <= files.y]).toEqual([true, true]);
  });
});
