import { expect, expectOver, hold, test } from "./fixtures.js";

const CONNECT_FOUR = "#rows=6&cols=7&k=4&gravity=1";

test("a hint gives the idea, then a best move and why, and plays nothing", async ({ app, page }) => {
  await app.open("#moves=a1b2a2");
  await app.button("Hint").click();
  await expect(app.text("Your opponent threatens to win")).toBeVisible();
  await expect(page.locator(".suggested")).toHaveCount(0);
  await app.button("Hint").click();
  await expect(app.text("Hint: a3. It blocks a line")).toBeVisible();
  await expectOver(app, ".suggested", "a3");
  await app.play("c1");
  await expect(page.locator(".suggested")).toHaveCount(0);
  await expect(app.marks).toHaveCount(4);
});

test("analysis labels every legal move, outlasts a hint, and follows the game", async ({ app, page }) => {
  await app.open("#board=XX-/OO-/---");
  await app.tool("Analysis");
  await app.expectMark("c3", "empty, wins in 1");
  await app.expectMark("c2", "empty, draws");
  await app.expectMark("a1", "empty, loses in 1");
  await expect(app.text("X wins in 1 move")).toBeVisible();
  await app.hint();
  await expect(app.text("Hint: c3")).toBeVisible();
  await expect(page.locator(".label span:visible")).toHaveCount(5);
  await app.play("a1");
  await app.expectMark("c2", "empty, wins in 1");
  await app.button("Analysis").click();
  await expect(page.locator(".label")).toHaveCount(0);
});

test("in Connect Four each column has its value over it", async ({ app, page }) => {
  await app.open(`${CONNECT_FOUR}&show=analysis`);
  await expect(page.locator(".column-values .value")).toHaveText(["L20", "L21", "D", "W21", "D", "L21", "L20"]);
  await app.expectMark("d1", "empty, wins in 21");
});

test("where most cells lose they are shaded, and the rest labelled", async ({ app, page }) => {
  await app.open("#rows=15&k=5&moves=h8g8i8a1j8a3k8&show=analysis");
  await expect(page.locator(".shaded")).toHaveCount(217);
  await expect(page.locator(".label")).toHaveCount(1);
  await expect(app.cell("l8").locator(".label")).toBeVisible();
});

test("an estimate is shown as one, and the analysis says when it stops and can go deeper", async ({ app, page }) => {
  await app.open("#rows=15&k=5&moves=h8i9i7&show=analysis");
  await expect(page.getByRole("gridcell", { name: /estimate \d+%$/ })).toHaveCount(3);
  await expect(page.locator(".bar.estimate")).toBeVisible();
  await expect(app.text("The analysis has stopped")).toBeVisible();
  const best = await page.locator(".lines .value").first().textContent();
  await expect(app.text(`White scores ${best}`)).toBeVisible();
  await app.button("Go deeper").click();
  await expect(app.text("Analysing…")).toBeVisible();
});

test("a line can be stepped through, and stays a variation", async ({ app, page }) => {
  await app.open("#moves=a3b3&seats=person,easy&show=analysis");
  await expect(app.text("Every move is proved")).toBeVisible();
  await page.getByRole("list", { name: "Best moves" }).getByRole("button").first().click();
  await expect(app.marks).toHaveCount(3);
  for (let step = 0; step < 4; step += 1) await app.button("Next move").click();
  await app.expectStatus("X wins");
  await expect(page.locator(".moves .variation button")).toHaveCount(5);
  await app.expectScore(0, 0);
});

test("the move list steps by click and by arrow keys, and shows variations", async ({ app, page }) => {
  await app.open("#moves=b2a1c3a3");
  await app.tool("Moves");
  await expect(app.button("Moves")).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(app.marks).toHaveCount(3);
  await app.button("1. X b2").click();
  await page.keyboard.press("ArrowRight");
  await expect(app.button("2. O a1")).toBeFocused();
  await app.play("c1");
  await expect(app.button("3. X c1")).toHaveAttribute("aria-current", "step");
  await expect(page.locator(".moves .variation button")).toHaveText([/c1/]);
  await app.button("Make this the main line").click();
  await expect(page.locator(".moves .variation button")).toHaveText([/c3/, /a3/]);
});

test("a puzzle from a link refuses a slower win, and answers the right move", async ({ app }) => {
  await app.open("#board=X-O------&show=puzzle");
  await app.expectStatus("Win in 3");
  await app.play("b3");
  await expect(app.text("you do not win in time")).toBeVisible();
  await app.play("a1");
  await app.expectMark("a2", "O");
  await app.expectStatus("Win in 2");
  await app.play("c1");
  await expect(app.marks).toHaveCount(6);
  await app.play((await app.cell("b2").getAttribute("aria-label")).includes("empty") ? "b2" : "b1");
  await expect(app.text("Solved!")).toBeVisible();
});

test("each game has puzzles, and each puzzle a link", async ({ app, page }) => {
  await app.open("#puzzles");
  for (const game of ["Tic-tac-toe", "Connect Four", "Gomoku", "Standard Gomoku", "Renju", "Caro", "4×4"]) {
    await app.field("Game").selectOption(game);
    await expect(page.locator(".in-use")).toContainText(game);
    await app.expectStatus("Win in 2");
  }
  const link = await app.field("Link to this puzzle").inputValue();
  await app.openWith([], new URL(link).hash);
  await app.expectStatus("Win in 2");
  await expect(app.field("Link to this puzzle")).toHaveValue(link);
});

test("the daily puzzle is the same all day, and another the next", async ({ app, page }) => {
  const links = [];
  for (const time of ["2030-05-01T01:00Z", "2030-05-01T23:00Z", "2030-05-02T01:00Z"]) {
    await page.clock.setFixedTime(time);
    await app.open("#daily");
    await app.expectStatus("Win in 3");
    await expect(page.locator(".in-use")).toContainText("Daily puzzle");
    links.push(await app.field("Link to this puzzle").inputValue());
  }
  expect([links[0] === links[1], links[1] === links[2]]).toEqual([true, false]);
});

test("a pasted Connect Four board is solved under its own rules, and has a link", async ({ app, page }) => {
  await app.open("#solve");
  await app.field("Board").fill("-------/-------/-------/-------/---OO--/---XX--");
  await app.button("Solve").click();
  await app.expectStatus("X2");
  await expect(app.text("Connect Four · 4 in a row wins")).toBeVisible();
  await page.reload();
  await app.expectMark("c1", "empty, wins in 2");
  await app.play("c6");
  await app.expectStatus("X1");
  await app.link("Play from this position").click();
  await app.expectGame("Connect Four");
  await expect(app.marks).toHaveCount(5);
});

test("an impossible board stays to be mended, and a new size keeps the marks", async ({ app }) => {
  await app.open("#solve");
  await app.field("Board").fill("X--/-X-/---");
  await expect(app.alert).toContainText("2 X, 0 O");
  await app.play("b2");
  await expect(app.field("Board")).toHaveValue("X--/-O-/---");
  await app.expectStatus("A draw with best play");
  await app.field("Rows").fill("1");
  await app.field("Rows").fill("4");
  await app.expectMark("a3", "X");
  await app.field("In a row").fill("9");
  await expect(app.alert).toContainText("In a row must be from 1 to 4");
  await expect(app.field("In a row")).toHaveAttribute("aria-invalid", "true");
});

test("with gravity, a click in the set-up drops", async ({ app }) => {
  await app.open("#solve");
  await app.field("Game").selectOption("Connect Four");
  await app.play("d6 d6");
  await app.expectMark("d1", "X");
  await app.expectMark("d2", "O");
});

test("How it works has live counters, a verdict, the counts and the manual", async ({ app, page }) => {
  await app.open("#about");
  const all = page.locator("tfoot td");
  await expect(all).toHaveText(["131,184", "77,904", "46,080"]);
  await app.play("b2");
  await expect(all).toHaveText(["15,648", "5,616", "4,608"]);
  await app.play("a2");
  await expect(app.text("Counters: rows 0, 0, 0; columns −1, +1, 0; diagonals +1, +1.")).toBeAttached();
  await expect(app.text("X wins in 3 moves")).toBeVisible();
  await expect(page.getByRole("navigation")).not.toContainText("Tile");
  await expect(app.field("Hand 1")).toBeVisible();
  await app.link("Read the manual").click();
  await app.link("The page").click();
  await expect(page.locator("#languages")).toBeVisible();
});

test("both lists arrive, whatever is chosen while they are made", async ({ app, page, site }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  const release = hold(site, "worker_bg.wasm");
  await app.open("#about");
  await app.button("Download CSV").click();
  await app.button("Download SQL").click();
  await app.visit(CONNECT_FOUR);
  await app.expectGame("Connect Four");
  release();
  await expect.poll(() => downloads.length).toBe(2);
  // The browser may start them in either order.
  downloads.sort((a, b) => a.suggestedFilename().localeCompare(b.suggestedFilename()));
  expect(downloads.map((it) => it.suggestedFilename())).toEqual(["tictactoe.csv", "tictactoe.sql"]);
  const [csv, sql] = await Promise.all(
    downloads.map(async (it) => Buffer.concat(await (await it.createReadStream()).toArray()).toString()),
  );
  expect([csv.trimEnd().split("\n").length, sql.includes("CREATE TABLE TICTACTOE")]).toEqual([255_169, true]);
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

for (const game of ["rows=6&k=4&players=3", "variant=connect6", "rows=7&k=5&variant=vanishing"]) {
  test(`in ${game} the moves are ranked, and have no percentage`, async ({ app, page }) => {
    await app.open(`#${game}&moves=c3d4&show=analysis`);
    const lines = page.getByRole("list", { name: "Best moves" }).getByRole("listitem");
    await expect(lines).toContainText(["#1", "#2", "#3"]);
    await expect(page.getByRole("gridcell", { name: "ranked 1 by estimate" })).toHaveCount(1);
    await expect(page.locator("main")).not.toContainText("%");
  });
}
