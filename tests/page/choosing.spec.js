// The dialogs that choose the game, the opponent and the language.

import { expect, test } from "./fixtures.js";

test("the level changes the computers, and no person", async ({ app, page }) => {
  await app.open("#rows=6&k=4&players=3&seats=person,person,medium");
  await app.chooseOpponent(7);
  await expect(page).toHaveURL(/seats=person,person,hard/);
  const players = page.getByRole("list", { name: "Score" }).getByRole("listitem");
  await expect(players).toHaveText([/^X 0/, /^O 0/, /^Triangle Computer 0/]);
});

test("taking the other colour after a loss begins a game, and the score follows the players", async ({ app, page }) => {
  await app.open("#rows=15&k=5&moves=a1h8a3i8a5j8a7k8a9&seats=person,hard");
  await app.expectStatus("O wins");
  await page.locator("#opponent").click();
  await page.getByRole("radio", { name: "Play as White" }).check();
  await app.button("Done").click();
  await expect(app.marks).toHaveCount(1);
  const players = page.getByRole("list", { name: "Score" }).getByRole("listitem");
  await expect(players).toHaveText(["Black Computer Level 7 1", "White You 0"]);
});

test("the game that is chosen already goes on", async ({ app, page }) => {
  await app.open("#moves=b2");
  await app.chooseGame("Tic-tac-toe");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.expectMark("b2", "X");
});

test("a press beside a dialog closes it, and a drag out of it does not", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Custom rules");
  await app.field("Rows").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await app.field("Rows").fill("4");
  await page.mouse.click(5, 5);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Back closes a dialog, and returns from the game that one has chosen", async ({ app, page }) => {
  await app.open();
  await page.locator("#game").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await app.chooseGame("Gomoku");
  await expect(page.getByRole("gridcell")).toHaveCount(225);
  await page.locator("#opponent").click();
  await app.button("Close").click();
  await page.waitForFunction(() => navigation.canGoForward);
  await page.goBack();
  await expect(page.getByRole("gridcell")).toHaveCount(9);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test.describe(() => {
  test.use({ expectedErrors: /404/ });

  test("a language that could not be downloaded can be chosen again", async ({ app, page, site }) => {
    await app.open();
    site.edits.set("locales/de.json", () => null);
    for (const name of ["Menu", "Deutsch"]) await app.button(name).click();
    await expect(app.alert).toContainText("could not be downloaded");
    site.edits.clear();
    for (const name of ["Menu", "Deutsch"]) await app.button(name).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(app.alert).toHaveCount(0);
  });
});

test("a double click that opens or closes a dialog does nothing else", async ({ app, page }) => {
  await app.open("#rows=3");
  await page.locator("#game").dblclick({ delay: 60 });
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Gomoku/ })
    .dblclick({ delay: 60 });
  await expect(page.getByRole("gridcell")).toHaveCount(225);
  await app.play("a1");
  await expect(page).toHaveURL(/moves=a1&/);
});
