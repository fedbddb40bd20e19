// My games.

import { readFileSync } from "node:fs";

import { expect, test } from "./fixtures.js";

const RECORD = "(;PB[Alder]PW[Birch];B[hh];W[ig];B[ii])";
const DAY_MS = 86_400_000;

/** The entries of so many games, ten a day. Every hundredth is Gomoku, and the rest Connect Four. */
function manyGames(count) {
  const [four, gomoku] = JSON.parse(readFileSync(new URL("stored-v2.json", import.meta.url), "utf8"));
  return Array.from({ length: count }, (_, at) => {
    const game = JSON.parse((at % 100 ? four : gomoku)[1]);
    const updated = Date.UTC(2026, 5, 30, 12) - Math.floor(at / 10) * DAY_MS - at;
    return [`inarow.2.game.g${at}`, JSON.stringify({ ...game, id: `g${at}`, updated })];
  });
}

test("the focus waits for a page that is slow to draw", async ({ app, page }) => {
  await app.open("#moves=b2a1");
  const games = await app.games();
  await expect(games).toHaveCount(1);
  // Yew pauses after 16 ms of work, so by this clock it pauses wherever it can.
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 20);
  });
  await app.button("Delete").click();
  await expect(app.button("Undo")).toBeFocused();
  await app.button("Undo").click();
  await expect(games.getByRole("link").first()).toBeFocused();
});

test("My games resumes, reviews, deletes with undo, exports and imports", async ({ app, page }) => {
  await app.open("#moves=a1b1a2b2&seats=person,easy");
  await app.play("a3");
  await app.paste(RECORD);
  await app.expectMark("h8", "X");
  const games = await app.games();
  await expect(games).toContainText([/Gomoku.*Unfinished.*Alder – Birch/, /You won.*Level 2.*5 moves · .*\d{4}/]);
  await games.last().getByRole("link").first().click();
  await app.expectStatus("You won");
  await page.goBack();
  await games.last().getByRole("link", { name: "Review" }).click();
  await expect(app.text("No mistake of yours")).toBeVisible();
  await page.goBack();

  await games.first().getByRole("button", { name: "Delete" }).click();
  await expect(games).toHaveCount(1);
  await expect(app.button("Undo")).toBeFocused();
  await app.button("Undo").click();
  await expect(games).toHaveCount(2);

  const { name, text } = await app.download("Export all");
  await app.openWith([], "#games");
  await app.field("Import").setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  await app.expectStatus("Imported 2 games");
  expect((await app.download("Export all")).text).toBe(text);
});

test("a double click deletes one game, and resets the score once", async ({ app }) => {
  await app.open("#moves=a1b1a2b2");
  await app.play("a3");
  await app.button("Reset score").dblclick();
  await app.expectScore(0, 0);
  await expect(app.button("Undo reset")).toBeFocused();
  await app.button("Undo reset").click();
  await app.expectScore(1, 0);

  await app.openWith(manyGames(5), "#games");
  await app.button("Delete").nth(1).dblclick();
  await app.expectStatus("Deleted");
  await expect(await app.games()).toHaveCount(4);
});

test("a long list has dates as headings and a filter, and Back finds it as it was left", async ({ app, page }) => {
  await app.openWith(manyGames(300), "#games");
  const games = page.getByRole("list", { name: "My games" }).getByRole("listitem");
  await expect(games).toHaveCount(300);
  await expect(page.getByRole("heading", { level: 3 })).toHaveCount(30);
  await games.nth(250).getByRole("link").first().click();
  await expect(app.grid).toBeVisible();
  await page.goBack();
  await expect(games.nth(250)).toBeInViewport();

  await app.field("Filter").fill("gomoku white");
  await expect(games).toHaveCount(3);
  await games.last().getByRole("link").first().click();
  await expect(app.grid).toBeVisible();
  await page.goBack();
  await expect(games).toHaveCount(3);
  await app.field("Filter").fill("june 30");
  await expect(games).toHaveCount(10);
  await app.field("Filter").fill("renju");
  await expect(app.text("No game matches")).toBeVisible();
});

test("each of several dropped files is opened in its own encoding, or named", async ({ app, page }) => {
  await app.open();
  const files = [
    ["chinese.sgf", Buffer.from("(;CA[gb2312]PB[\xc0\xee];B[hh])", "latin1")],
    ["notes.txt", Buffer.from("hello")],
    ["western.sgf", Buffer.from("(;CA[ISO-8859-1]PB[Zo\xeb];B[aa])", "latin1")],
    ["wide.sgf", Buffer.from("\ufeff(;PB[Пётр];B[bb])", "utf16le")],
  ];
  const drop = () =>
    page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      files.map(([name, bytes]) => [name, [...bytes]]),
    );
  await drop();
  await expect(app.status).toHaveText("Imported 3 games.");
  await expect(app.alert).toContainText("notes.txt: This record cannot be opened");
  for (const name of ["李", "Zoë", "Пётр"]) await expect(app.text(name)).toBeVisible();
  await drop();
  await expect(app.status).toHaveText("No new game was stored. 3 were here already.");
});

test("a game against the computer is listed with its level, beside your name", async ({ app, page }) => {
  await app.open();
  await page.locator("#opponent").click();
  await app.field("Your name").fill("Ann");
  await app.button("Done").click();
  await app.play("b2");
  await expect(await app.games()).toContainText(["Ann – Computer · Level 4"]);
});
