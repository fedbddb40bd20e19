import { expect, expectOver, test } from "./fixtures.js";

/** O gives the draw away at move 4, and X the win at move 5. */
const GAME = "#moves=a1b2a2c1c3a3";

test("a review has everyone's mistakes in words, on a graph and in the move list", async ({ app, page }) => {
  await app.open(GAME);
  await app.button("Review").click();
  await expect(app.text("2 moves threw away")).toBeVisible();
  await expect(page.locator(".mistakes p")).toHaveText([
    "Move 4: O threw away a draw with c1.",
    "Move 5: X threw away a win with c3.",
  ]);
  await expect(page.locator(".graph .mistake")).toHaveAttribute("d", "M4 0h0M5 100h0");
  await expect(page.getByRole("button", { name: /, mistake$/ })).toHaveText([/c1/, /c3/]);
  await page.locator(".graph").click();
  await expect(app.marks).toHaveCount(3);
  await app.button("Show the answer").click();
  await expect(page.locator(".remark")).toHaveText("X then wins with a3. The better move is a3, which draws.");
  await expectOver(app, ".suggested", "a3");
  await expect(page.locator(".threat path")).toHaveAttribute("d", "M0.5 0.5L0.5 2.5");
});

test("a review opens at your own mistake, lets you try, and then play on", async ({ app, page }) => {
  await app.open("#moves=a1b2c3a3&seats=person,best");
  await app.play("b1");
  await app.expectStatus("You lost");
  await app.button("Review").click();
  await expect(app.text("Find a better move for X than b1")).toBeVisible();
  await expect(page.locator(".mistakes p:visible")).toHaveText(["Move 5: X threw away a win with b1."]);
  await expect(page.locator(".suggested, .threat")).toHaveCount(0);
  await app.play("a2");
  await expect(app.text("a2 is no better")).toBeVisible();
  await app.play("c1");
  await expect(app.text("Yes, c1 is better")).toBeVisible();
  await expect(page.locator(".moves button")).toHaveCount(7);
  await app.button("Play on").click();
  await expect(page).toHaveURL(/moves=a1b2c3a3c1/);
  await expect(await app.games()).toHaveCount(2);
});

test("a review does not list the moves that were taken back", async ({ app, page }) => {
  await app.open("#moves=a1b2a2c1b1");
  await app.button("Undo").click();
  await app.play("c3 a3");
  await expect(page.locator(".moves .variation")).toHaveCount(1);
  await app.button("Review").click();
  await expect(app.text("2 moves threw away")).toBeVisible();
  await expect(page.locator(".moves .variation")).toHaveCount(0);
});

test("a comment and a variation are edited, undone, and saved as SGF", async ({ app, page }) => {
  await app.open("#variant=renju&moves=h8h9i9j10");
  await expect(page.locator(".remark")).toHaveText("Kagetsu, direct opening 4");
  await app.tool("Moves");
  await app.button("Previous move").click();
  await app.play("g7");
  await app.field("Comment").pressSequentially("<b>Safer</b> [1]");
  await app.button("Delete from here").click();
  await expect(page.locator(".moves .variation")).toHaveCount(0);
  await app.button("Undo the edit").click();
  await page.reload();
  await expect(app.field("Comment")).toHaveValue("<b>Safer</b> [1]");
  await app.button("Make this the main line").click();
  await app.tool("Share");
  const { text } = await app.download("Save .sgf");
  expect(text.replaceAll("\n", "")).toContain("(;W[gi]C[<b>Safer</b> [1\\]])(;W[jf])");
});
