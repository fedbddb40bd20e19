import { expect, test } from "./fixtures.js";

test("a hint marks a best move and plays nothing", async ({ app, page }) => {
  await app.open("#moves=a1b2a2");
  await app.button("Hint").click();
  await expect(app.text("Hint: a3")).toBeVisible();
  expect(await page.locator(".suggested").boundingBox()).toEqual(await app.cell("a3").boundingBox());
  await app.play("c1");
  await expect(page.locator(".suggested")).toHaveCount(0);
  await expect(app.marks).toHaveCount(4);
});

test("analysis labels every legal move, and follows the game", async ({ app, page }) => {
  await app.open("#board=XX-/OO-/---");
  await app.button("Learn").click();
  await app.switch("Analysis").check();
  await expect(app.cell("c3")).toHaveAccessibleDescription("wins in 1");
  await expect(app.cell("c2")).toHaveAccessibleDescription("draws");
  await expect(app.cell("a1")).toHaveAccessibleDescription("loses in 1");
  await expect(page.locator(".label span:visible")).toHaveCount(5);
  await app.play("a1");
  await expect(app.cell("c2")).toHaveAccessibleDescription("wins in 1");
  await app.switch("Analysis").uncheck();
  await expect(page.locator(".label")).toHaveCount(0);
});

test("where no proof is in reach, analysis shows estimates as estimates", async ({ app, page }) => {
  await app.open("#rows=9&k=5&players=3&moves=e5");
  await app.button("Learn").click();
  await app.switch("Analysis").check();
  await expect(app.text("Estimates, not proofs")).toBeVisible();
  await expect(page.locator("[role=gridcell][title^=estimate]")).toHaveCount(3);
  await expect(page.locator(".label:not(.estimate)")).toHaveCount(0);
});

test("the move list steps by click and by arrow keys, and play goes on from any point", async ({ app, page }) => {
  await app.open("#moves=b2a1c3a3");
  await app.button("Learn").click();
  await page.keyboard.press("ArrowLeft");
  await expect(app.marks).toHaveCount(3);
  await app.button("1. X b2").click();
  await expect(app.marks).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expect(app.button("2. O a1")).toBeFocused();
  await expect(page).toHaveURL(/moves=b2a1$/);
  await app.play("c1");
  await expect(page.getByRole("list", { name: "Moves" }).getByRole("button")).toHaveCount(4);
  await expect(app.button("3. X c1")).toHaveAttribute("aria-current", "step");
});

test("review finds each mistake, shows the better move and offers another try", async ({ app, page }) => {
  await app.open("#moves=a1b2a2c1c3a3");
  await expect(app.status).toHaveText("O wins");
  await app.button("Review").click();
  await expect(app.text("2 moves threw away")).toBeVisible();
  const mistakes = page.getByRole("region", { name: "Review" }).getByRole("listitem");
  await expect(mistakes).toContainText([
    "Move 4: O threw away a draw with c1. Better is a3, which draws.",
    "Move 5: X threw away a win with c3. Better is a3, which wins in 1.",
  ]);
  await mistakes.first().getByRole("button", { name: "Show" }).click();
  await expect(app.marks).toHaveCount(3);
  expect(await page.locator(".suggested").boundingBox()).toEqual(await app.cell("a3").boundingBox());
  await mistakes.last().getByRole("button", { name: "Try again from here" }).click();
  await app.play("a3");
  await expect(app.status).toHaveText("X wins");
});

test("all games are counted for each move, and can be downloaded", async ({ app, page }) => {
  await app.open("#rows=3");
  await app.button("Learn").click();
  await app.switch("All games").check();
  const row = (name) =>
    page
      .getByRole("row")
      .filter({ has: page.getByRole("rowheader", { name }) })
      .getByRole("cell");
  await expect(row("All")).toHaveText(["131,184", "77,904", "46,080"]);
  await expect(row("b2")).toHaveText(["15,648", "5,616", "4,608"]);
  await app.play("b2");
  await expect(row("All")).toHaveText(["15,648", "5,616", "4,608"]);

  const csv = await app.download("Download CSV");
  const lines = csv.text.trimEnd().split("\n");
  expect([csv.name, lines[0], lines.length]).toEqual(["tictactoe.csv", "MOVES,BOARD,WINNER", 255_169]);
  const sql = await app.download("Download SQL");
  expect([sql.name, sql.text.includes("CREATE TABLE TICTACTOE")]).toEqual(["tictactoe.sql", true]);
});

test("a pasted board is solved, and its winning line can be stepped through", async ({ app, page }) => {
  await app.open();
  await page.getByRole("link", { name: "Solve" }).click();
  await app.field("Board").fill("X-0------");
  await app.button("Solve").click();
  await expect(app.status).toHaveText("X wins in 3 moves X3");
  for (let move = 0; move < 5; move += 1) await app.button("Next move").click();
  await expect(app.button("Next move")).toBeDisabled();
  await expect(page.locator(".winning")).toHaveCount(3);
  await page.getByRole("link", { name: "Play from this position" }).click();
  await expect(app.status).toHaveText("X wins");
});

test("a board can be set up by clicking, and an impossible one is explained", async ({ app }) => {
  await app.open("#solve");
  await app.play("a3 b2");
  await app.button("Solve").click();
  await expect(app.alert).toContainText(/cannot be solved: .*X/);
  await app.play("b2");
  await expect(app.field("Board")).toHaveValue("X--/-O-/---");
  await app.button("Solve").click();
  await expect(app.status).toHaveText("A draw with best play D");
});

test("Winning Tile names the winner and the deciding tile", async ({ app, page }) => {
  await app.open("#tiles");
  await app.field("Hand 1").fill("2, a, 9");
  await app.field("Hand 2").fill("C 3");
  await expect(app.status).toHaveText("Hand 2 wins");
  await expect(page.locator(".deciding")).toHaveText(["C"]);
  await app.field("Hand 2").fill("9");
  await expect(app.status).toHaveText("Tie");
  await app.field("Hand 2").fill("9 Z");
  await expect(app.alert).toContainText(/Hand 2: unknown tile .Z./);
  await app.button("Deal").click();
  await expect(app.status).toHaveText(/^(Hand [12] wins|Tie)$/);
  await expect(app.alert).toHaveCount(0);
});
