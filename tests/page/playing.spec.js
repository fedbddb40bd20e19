import { expect, test } from "./fixtures.js";

const TWO_PEOPLE = "#rows=3";

test("the first screen is an empty 3×3 board against the medium computer", async ({ app, page }) => {
  await app.open();
  await app.expectStatus("X to move");
  await expect(app.alert).toHaveCount(0);
  await expect(app.grid.getByRole("row")).toHaveCount(3);
  const names = await app.grid.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  expect(names).toEqual("a3 b3 c3 a2 b2 c2 a1 b1 c1".split(" ").map((name) => `${name}, empty`));
  await app.expectStatus("Your turn");
  await expect(app.button("Opponent: Computer, Level 4, medium")).toBeVisible();
  await app.chooseOpponent("Someone here");
  await expect(app.status).toHaveText("X to move");
  await expect(page).toHaveURL(/exact=0&game=/);
});

test("a win shows its line, ends the game and scores once", async ({ app, page }) => {
  await app.open(TWO_PEOPLE);
  await app.play("a1 b2 b2 a2 c3 c1 b3 a1");
  await app.expectStatus("X to move");
  await app.play("a3");
  await app.expectStatus("X wins");
  await expect(page.locator(".winning")).toHaveCount(3);
  await app.play("b1");
  await app.expectMark("b1", "empty");
  await app.expectScore(1, 0);

  await app.button("Undo").click();
  await app.expectMark("a3", "empty");
  await app.expectScore(1, 0);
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
  await app.expectStatus("X to move");
  await app.play("c1");
  await app.expectStatus("Draw");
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
    await app.chooseGame(name);
    await expect(page.getByRole("gridcell")).toHaveCount(cells);
    await expect(page).toHaveURL(new RegExp(`#${rules}`));
  }
});

test("the form reaches every rule, and explains a bad one", async ({ app, page }) => {
  await app.open(`${TWO_PEOPLE}&moves=b2`);
  await app.chooseGame("Custom rules");
  await expect(app.field("Rows")).toBeFocused();
  await app.field("Rows").fill("101");
  await app.button("Start game").click();
  await expect(app.alert).toContainText("Rows must be from 1 to 100, not 101");
  await expect(app.field("Rows")).toHaveAttribute("aria-invalid", "true");
  await expect(app.field("Rows")).toBeFocused();

  for (const [name, value] of Object.entries({ Rows: 5, Columns: 8, "In a row": 4, Players: 8 })) {
    await app.field(name).fill(String(value));
  }
  await app.switch("Gravity").check();
  await app.switch("Exact").check();
  await app.button("Start game").click();
  await expect(app.alert).toHaveCount(0);
  await expect(page).toHaveURL(/#rows=5&cols=8&k=4&players=8&gravity=1&exact=1&/);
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
  await expect(page).toHaveURL(/moves=444&/);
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
  await app.expectStatus("X wins");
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
  expect(touched.sort()).toEqual(["a1, X", "cv100, O"]);
});

test("each game has its own pieces, names for its players, and its rule", async ({ app, page }) => {
  for (const [rules, piece, status, rule] of [
    ["rows=3", "mark", "O to move", "3 in a row wins"],
    ["rows=15&k=5&variant=caro", "mark", "O to move", "if an end is open"],
    ["rows=6&cols=7&k=4&gravity=1", "disc", "Yellow to move", "4 in a row wins"],
    ["rows=15&k=5&exact=1", "stone", "White to move", "Exactly 5"],
    ["rows=6&k=4&players=3&first=2", "mark", "Triangle to move (T to move)", "4 in a row wins"],
  ]) {
    await app.open(`#${rules}&moves=a1`);
    await expect(app.marks.locator(`.${piece}`)).toHaveCount(1);
    await app.expectStatus(status);
    await expect(page.locator(".remark")).toContainText(rule);
  }
});

test("stones can show their numbers", async ({ app }) => {
  await app.open("#rows=15&k=5&moves=h8i9");
  await app.switch("Move numbers").check();
  await app.expectMark("i9", "O, move 2");
});

test("a rematch gives the start to the other side, and keeps the score", async ({ app }) => {
  await app.open("#moves=a1b1a2b2&seats=person,easy");
  await app.play("a3");
  await app.expectStatus("You won");
  await app.button("Rematch").click();
  await expect(app.marks).toHaveAccessibleName(/, O$/);
  await app.expectScore(1, 0);
});

test("after three wins in a row the next level is offered", async ({ app }) => {
  for (const [moves, win] of [
    ["a1b1a2b2", "a3"],
    ["b1a1b2a2", "b3"],
    ["c1a1c2a2", "c3"],
  ]) {
    await app.open(`#moves=${moves}&seats=person,easy`);
    await expect(app.button("Try level 3")).toHaveCount(0);
    await app.play(win);
  }
  await app.button("Try level 3").click();
  await expect(app.button("Opponent: Computer, Level 3")).toBeVisible();
  await app.expectScore(0, 0);
});

test("a move makes a sound, unless it is muted", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => void (window.notes += 1);
  });
  await app.open(TWO_PEOPLE);
  await app.play("b2");
  await app.flip("Sound");
  await app.play("a1");
  await expect(app.marks).toHaveCount(2);
  expect(await page.evaluate(() => window.notes)).toBe(1);
  await page.reload();
  await app.button("Menu").click();
  await expect(app.switch("Sound")).not.toBeChecked();
});

test("a press on a falling disc counts for its column", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open(TWO_PEOPLE);
  await app.chooseGame("Connect Four");
  // The disc hangs in mid-fall for the press, and has landed by the release.
  const stillness = await page.addStyleTag({ content: ".disc { animation: fall 1s -0.42s paused !important }" });
  await app.play("d6");
  await app.expectMark("d1", "X");
  const disc = await app.cell("d1").locator(".disc").boundingBox();
  expect(disc.y + disc.height).toBeLessThan((await app.cell("d1").boundingBox()).y);
  await page.mouse.move(disc.x + disc.width / 2, disc.y + disc.height / 2);
  await page.mouse.down();
  await stillness.evaluate((style) => (style.textContent = ".disc { animation: none !important }"));
  await page.mouse.up();
  await app.expectMark("d2", "O");
});

test("every point of the grid belongs to a cell", async ({ app }) => {
  for (const rules of ["rows=3", "rows=6&cols=7&k=4&gravity=1", "rows=15&k=5", "rows=9&k=4"]) {
    await app.open(`#${rules}&moves=a1`);
    const missed = await app.grid.evaluate((grid) => {
      const { x, y, width, height } = grid.getBoundingClientRect();
      const steps = Array.from({ length: 97 }, (_, step) => (step + 0.5) / 97);
      const hit = (across, down) => document.elementFromPoint(x + across * width, y + down * height);
      return steps.flatMap((across) => steps.filter((down) => hit(across, down).role !== "gridcell")).length;
    });
    expect(missed, rules).toBe(0);
  }
});

test("a double click on a column drops one disc", async ({ app, page }) => {
  await app.open("#rows=6&cols=7&k=4&gravity=1");
  await app.cell("d3").dblclick();
  await app.play("a1");
  await expect(page).toHaveURL(/moves=41&/);
});
