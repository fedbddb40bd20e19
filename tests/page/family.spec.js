// Ultimate, vanishing marks, misère and Connect6.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";

/** X has the centre board and O the bottom left. X must play in the middle right. */
const ULTIMATE = "#variant=ultimate&moves=e4e1d3a8b6e8d5c5g5b5d4a2a4b2d6a9a7c2";

test("each game is a preset with its rule, that the computer plays and My games keeps", async ({ app }) => {
  await app.open();
  for (const [name, rule, cell, marks] of [
    ["Ultimate", "each move picks the next board", "e5", 2],
    ["Vanishing", "only your last 3 marks stay", "b2", 2],
    ["Misère", "3 in a row loses", "b2", 2],
    ["Connect6", "two stones a turn", "j10", 3],
  ]) {
    await app.chooseGame(name);
    await expect(app.page.locator(".remark")).toContainText(rule);
    await app.play(cell);
    await expect(app.marks).toHaveCount(marks);
  }
  await expect(await app.games()).toHaveText([/Connect6/, /Misère/, /Vanishing/, /Ultimate/]);
});

test("Ultimate shows where to play, who has each board, and where a move leads", async ({ app, page }) => {
  await app.open(ULTIMATE);
  await expect(app.text("Next board: middle right")).toBeVisible();
  await expect(page.locator(".small-board.lit")).toHaveCount(1);
  await app.expectMark("e5", "empty, board won by X");
  await app.expectMark("i9", "empty, forbidden");
  await expect(app.cell("i6")).toHaveAccessibleDescription("Next board: top right");
  await app.cell("i6").hover();
  await expect(page.locator(".small-board").nth(2)).toHaveClass(/next/);
  await app.cell("h6").press("ArrowDown");
  await expect(page.locator(".small-board.next")).toHaveCount(7);
  await expectAccessible(page);
  await app.play("i9");
  await expect(app.alert).toContainText("i9 is not in the lit board");
  await app.play("h5 e5");
  await expect(app.alert).toContainText("e5: its small board has been won");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("Ultimate fits, and the first touch shows where a move leads", async ({ app, page }) => {
    await app.open(ULTIMATE);
    for (const part of [app.grid, app.button("Undo")]) await expect(part).toBeInViewport({ ratio: 1 });
    expect((await app.cell("i6").boundingBox()).width).toBeGreaterThanOrEqual(32);
    await app.cell("i6").tap();
    await expect(page.locator(".small-board.next")).toHaveCount(1);
    await app.cell("i6").tap();
    await app.expectMark("i6", "X");
  });
});

test("only the mover's oldest mark leaves next", async ({ app, page }) => {
  await app.open("#variant=vanishing&moves=a1b2c3b3b1c1");
  await app.expectMark("a1", "X, leaves next");
  await app.expectMark("b2", "O");
  await expectAccessible(page);
  await app.play("a1");
  await expect(app.alert).toContainText("a1 is still taken. Even a faded mark holds its cell");
  await app.play("a3");
  await app.expectMark("a1", "empty");
  await app.expectMark("b2", "O, leaves next");
});

test("a misère line is not drawn or told as a win", async ({ app, page }) => {
  await app.open("#variant=misere&moves=a1b3b2c2");
  await app.play("c3");
  await app.expectStatus("O wins");
  await expect(app.text("X made a line, and so loses")).toBeVisible();
  await app.expectHeard("The losing line is");
  await expect(page.locator(".cell.losing")).toHaveCount(3);
  await expect(page.locator(".winning, .strike")).toHaveCount(0);
  await expectAccessible(page);
});

test("a misère puzzle ends with the reply", async ({ app }) => {
  await app.open("#variant=misere&moves=a3c3c2c1b2b3a1&show=puzzle");
  await expect(app.text("every reply makes a line")).toBeVisible();
  await app.play("b1");
  await app.expectStatus("Solved!");
  await app.expectMark("a2", "X");
});

test("Connect6 says which stone is next, and Undo returns to the start of your turn", async ({ app, page }) => {
  await app.open("#variant=connect6&moves=j10k11k9&seats=person,easy");
  await app.expectStatus("stone 1 of 2");
  await expect(page.locator(".cell.last")).toHaveCount(2);
  await app.play("a1");
  await app.expectStatus("stone 2 of 2");
  await expectAccessible(page);
  await app.play("a2");
  await expect(app.marks).toHaveCount(7);
  await app.button("Undo").click();
  await expect(app.marks).toHaveCount(3);
  await app.expectStatus("stone 1 of 2");
});

test("Connect6 is saved as SGF and opens again, and Ultimate needs a link", async ({ app }) => {
  await app.open("#variant=connect6&moves=j10k11k9&show=share");
  const { text } = await app.download("Save .sgf");
  await expect(app.button("Save .psq")).toBeDisabled();
  await app.open(`${ULTIMATE}&show=share`);
  await expect(app.button("Save .sgf")).toBeDisabled();
  await app.paste(text);
  await app.expectMark("k9", "O");
});

test("Connect6 does not count the one stone of the first turn", async ({ app }) => {
  await app.open("#variant=connect6&seats=person,person");
  await expect(app.status).toHaveText("Black to move (X to move)");
});

test("Try again takes either stone of the better pair, and a refused stone is not counted", async ({ app, page }) => {
  for (const stone of ["h14", "n14"]) {
    await app.open("#variant=connect6&moves=l16j14l14g15m10k14i14e11g10g14h14&show=review");
    await expect(app.text("to look at again")).toBeVisible();
    await page.getByRole("listitem").filter({ hasText: "Move 8:" }).getByRole("button", { name: "Try again" }).click();
    await app.play("e11");
    await expect(app.text("e11 is no better")).toBeVisible();
    await app.expectStatus("stone 1 of 2");
    await app.play(stone);
    await app.expectStatus("Solved!");
  }
});

test("the length of a win says what it counts", async ({ app }) => {
  const [misere, connect6] = [
    "#variant=misere&moves=a3c3c2c1b2b3a1",
    "#variant=connect6&moves=j10a1a19k10l10s1s19m10c17e1e19",
  ];
  await app.open(`${misere}&seats=person,person`);
  await app.hint();
  await expect(app.text("it wins: the other player's next move must make a line")).toBeVisible();
  await app.open(`${misere}&show=analysis`);
  await expect(app.text("O wins: X makes a line in 1 move")).toBeVisible();
  await app.open(`${misere}a2b1&show=review`);
  await app.button("Show the answer").click();
  await expect(app.page.locator(".remark")).toContainText(
    "b1, which wins: the other player's next move must make a line",
  );
  await app.open(`${connect6}&show=puzzle`);
  await expect(app.text("Black to move and win with 2 stones")).toBeVisible();
  await app.open(`${connect6}&show=analysis`);
  await expect(app.text("Black wins with 2 stones")).toBeVisible();
});

test("the form offers only the rules that a variant can have", async ({ app, page }) => {
  await app.open("#solve");
  for (const [variant, switches] of Object.entries({ Ultimate: [], Misère: [/Gravity/], Caro: [/Exact/] })) {
    await app.field("Variant").selectOption(variant);
    await expect(page.getByRole("region", { name: "Rules" }).locator(".switch")).toHaveText(switches);
  }
});
