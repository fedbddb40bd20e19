import { expect, test } from "./fixtures.js";

const TWO_PEOPLE = "#rows=3";

test("the first screen is an empty 3×3 board against the medium computer", async ({ app, page }) => {
  await app.open();
  await expect(app.status).toHaveText("X to move");
  await expect(app.alert).toHaveCount(0);
  await expect(app.grid.getByRole("row")).toHaveCount(3);
  const names = await app.grid.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  expect(names).toEqual("a3 b3 c3 a2 b2 c2 a1 b1 c1".split(" ").map((name) => `${name}, empty`));
  await expect(app.field("Player X")).toHaveValue("person");
  await expect(app.field("Player O")).toHaveValue("medium");
  await app.button("Two players").click();
  await expect(app.field("Player O")).toHaveValue("person");
  await expect(page).not.toHaveURL(/seats/);
});

test("a win shows its line, ends the game and scores once", async ({ app, page }) => {
  await app.open(TWO_PEOPLE);
  await app.play("a1 b2 b2 a2 c3 c1 b3 a1");
  await expect(app.status).toHaveText("X to move");
  await app.play("a3");
  await expect(app.status).toHaveText("X wins");
  await expect(page.locator(".winning")).toHaveCount(3);
  await app.play("b1");
  await app.expectMark("b1", "empty");
  await app.expectScore(1, 0);

  await app.button("Undo").click();
  await app.expectMark("a3", "empty");
  await app.expectScore(0, 0);
  await app.button("Redo").click();
  await app.button("New game").click();
  await expect(app.marks).toHaveCount(0);
  await app.expectScore(1, 0);
});

test("a certain draw is announced before the board is full", async ({ app }) => {
  await app.open(TWO_PEOPLE);
  await app.play("b2 a3 c3 a1 a2");
  await expect(app.text("A draw is certain")).toHaveCount(0);
  await app.play("c2 b1 b3");
  await expect(app.text("A draw is certain")).toBeVisible();
  await expect(app.status).toHaveText("X to move");
  await app.play("c1");
  await expect(app.status).toHaveText("Draw");
  await app.expectScore(0, 0, 1);
});

test("each preset sets its rules, and the address follows", async ({ app, page }) => {
  await app.open();
  for (const [name, cells, rules] of [
    ["4×4", 16, "rows=4&cols=4&k=4&players=2&gravity=0"],
    ["Connect Four", 42, "rows=6&cols=7&k=4&players=2&gravity=1"],
    ["Gomoku", 225, "rows=15&cols=15&k=5&players=2&gravity=0"],
    ["Three players", 36, "rows=6&cols=6&k=4&players=3&gravity=0"],
    ["Tic-tac-toe", 9, "rows=3&cols=3&k=3&players=2&gravity=0"],
  ]) {
    await app.field("Game").selectOption(name);
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
    await expect(page).toHaveURL(new RegExp(`#${rules}`));
  }
});

test("the form reaches every rule, and explains a bad one", async ({ app, page }) => {
  await app.open(`${TWO_PEOPLE}&moves=b2`);
  await app.field("Game").selectOption("Custom…");
  await app.field("Rows").fill("101");
  await app.button("Start game").click();
  await expect(app.alert).toContainText("rows must be from 1 to 100, not 101");
  await app.expectMark("b2", "X");

  for (const [name, value] of Object.entries({ Rows: 5, Columns: 8, "In a row": 4, Players: 8 })) {
    await app.field(name).fill(String(value));
  }
  await app.switch("Gravity").check();
  await app.switch("Exact").check();
  await app.button("Start game").click();
  await expect(app.alert).toHaveCount(0);
  await expect(page).toHaveURL(/#rows=5&cols=8&k=4&players=8&gravity=1&exact=1$/);
  await app.play("a5 b5 c5 d5 e5 f5 g5 h5");
  await app.expectMark("h1", "A");
  const shapes = await app.marks.locator("path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(shapes).size).toBe(8);
});

test("with gravity, the landing place is shown and a click anywhere in the column drops there", async ({
  app,
  page,
}) => {
  await app.open("#rows=6&cols=7&k=4&gravity=1&moves=4");
  await app.cell("d6").hover();
  await expect.poll(() => page.locator(".ghost").boundingBox()).toEqual(await app.cell("d2").boundingBox());
  await app.play("d6 d1");
  await app.expectMark("d2", "O");
  await app.expectMark("d3", "X");
  await expect(page).toHaveURL(/moves=444$/);
  await expect(page.locator(".last")).toHaveAccessibleName("d3, X");
});

test("a bad link is explained and leaves a playable game", async ({ app }) => {
  await app.open("#moves=b2b2");
  await expect(app.alert).toContainText("b2");
  await app.play("a1");
  await app.expectMark("a1", "X");
  await expect(app.alert).toHaveCount(0);
});

test("a link can start from a board", async ({ app }) => {
  await app.open("#board=XX-/OO-/---");
  await expect(app.button("Undo")).toBeDisabled();
  await app.play("c3");
  await expect(app.status).toHaveText("X wins");
});

test("on 100×100 the board scrolls, and a move touches only the cells that change", async ({ app, page }) => {
  await app.open("#rows=100&k=5&moves=a1");
  await expect(app.cell("a1")).toBeInViewport();
  await expect(app.cell("cv100")).not.toBeInViewport();
  await app.cell("cv100").focus();
  await page.evaluate(() => {
    window.touched = new Set();
    const note = (changes) => changes.forEach(({ target }) => window.touched.add(target.closest("[role]").ariaLabel));
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver(note).observe(document.querySelector("[role=grid]"), everything);
  });
  await app.play("cv100");
  await app.expectMark("cv100", "O");
  const touched = await page.evaluate(() => [...window.touched]);
  expect(touched.filter((name) => name !== "a100, empty").sort()).toEqual(["a1, X", "cv100, O"]);
});
