import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { expect, test } from "./fixtures.js";

const SGF = "(;GM[4]SZ[15];B[hh];W[ig];B[aa])";
const RECORDS = fileURLToPath(new URL("../../../shared/data/records/", import.meta.url));

async function choose(app, file) {
  await app.tool("Share");
  await app.field("Choose a file").setInputFiles(file);
}

const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("the link can be copied", async ({ app, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("#moves=b2a1&seats=person,hard");
  await app.tool("Share");
  await app.button("Copy link").click();
  await expect(app.text("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url().replace(/&show=.*/, ""));
});

for (const [format, start] of [
  ["psq", "Piskvorky 15x15"],
  ["sgf", "(;"],
]) {
  test(`a game saved as .${format} opens again`, async ({ app, page }) => {
    await app.open("#rows=15&k=5&moves=h8i9a15");
    await app.tool("Share");
    const { name, text } = await app.download(`Save .${format}`);
    expect([name, text.slice(0, start.length)]).toEqual([`game.${format}`, start]);
    await app.open();
    await choose(app, fileOf(name, text));
    await expect(page).toHaveURL(/rows=15.*moves=h8i9a15&/);
  });
}

test("a game that a format cannot hold cannot be saved in it", async ({ app }) => {
  await app.open("#rows=6&cols=7&k=4&gravity=1&show=share");
  for (const format of ["psq", "sgf"]) await expect(app.button(`Save .${format}`)).toBeDisabled();
  await app.open(`#rows=15&k=5&board=${"X".padEnd(225, "-")}&show=share`);
  await expect(app.button("Save .psq")).toBeDisabled();
  await expect(app.button("Save .sgf")).toBeEnabled();
});

test("a record opens by drop, by paste, and from the text box", async ({ app, page }) => {
  await app.open();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.sgf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, SGF);
  await app.expectMark("a15", "X");

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "https://example.org/#rows=4&moves=d4a1&seats=person,hard");
    clipboardData.items.add(new File(["a picture of it"], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await app.expectMark("d4", "X");
  await expect(app.button("Opponent: Computer, Level 7, hard")).toBeVisible();

  await app.tool("Share");
  await app.field("Paste a record or a link").fill(SGF);
  await app.button("Open").click();
  await app.expectMark("i9", "O");
  await expect(await app.games()).toHaveCount(2);
});

test("a record's names and comments are shown as text", async ({ app, page }) => {
  await app.open("#show=share");
  await choose(app, fileOf("game.sgf", "(;GM[4]PB[<b>Ann</b>];B[hh]C[<img src=x> & more])"));
  await expect(app.field("Comment")).toHaveValue("<img src=x> & more");
  await app.button("Moves").click();
  const notes = page.getByRole("region", { name: "Notes in the record" });
  await expect(notes.locator("*")).toHaveText(["<img src=x> & more"]);
  await expect(page.getByRole("list", { name: "Score" })).toContainText("<b>Ann</b>");
  await expect(await app.games()).toContainText(["<b>Ann</b>"]);
});

for (const [kind, text, cause] of [
  ["goes on after a win", "(;GM[4];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea];W[eb])", /move 10/],
  ["is too large", SGF.padEnd(5 << 20), /bytes/],
  ["is not a record", "hello", /not a record/],
]) {
  test(`a file that ${kind} is refused, and the game is kept`, async ({ app }) => {
    await app.open("#moves=b2");
    await choose(app, fileOf("game.sgf", text));
    await expect(app.alert).toContainText(cause);
    await app.expectMark("b2", "X");
  });
}

test("every reference record opens", async ({ app }) => {
  test.skip(!existsSync(RECORDS), "../shared/data/records is not there");
  for (const name of readdirSync(RECORDS)) {
    await app.open("#show=share");
    await choose(app, RECORDS + name);
    await expect(app.marks.first(), name).toBeAttached();
    await expect(app.alert).toHaveCount(0);
  }
});

test("a pasted board opens under the rules that were taken, and a picture is refused", async ({ app }) => {
  await app.open();
  await app.paste(`${"⚪⚪⚪⚪⚪⚪⚪\n".repeat(5)}⚪⚪⚪🔴⚪⚪⚪`);
  await expect(app.text("taken as Connect Four")).toBeVisible();
  await app.expectMark("d1", "X");
  await app.paste("\u0089PNG\r\n\u001a\n\0\0\0");
  await expect(app.alert).toContainText("it is a picture");
  await app.expectMark("d1", "X");
});

test("text that fits several readings offers each with a picture", async ({ app, page }) => {
  await app.open();
  await app.paste("1 2 3");
  const choices = app.alert.getByRole("group").getByRole("button");
  await expect(choices).toContainText(["Connect Four", "Tic-tac-toe"]);
  await expect(choices.locator("svg")).toHaveCount(2);
  await choices.first().click();
  await expect(page.getByRole("gridcell")).toHaveCount(42);
  await expect(app.marks).toHaveCount(3);
  await expect(app.alert).toHaveCount(0);
});

test("the position is saved as a picture, in which a name stays text", async ({ app, page }) => {
  await app.open();
  await app.paste("(;GM[4]SZ[15]PB[<b>Ann & Bo];B[hh];W[ig])");
  await app.tool("Share");
  const svg = await app.download("Save .svg");
  const title = (text) =>
    new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg > title").textContent;
  expect([svg.name, await page.evaluate(title, svg.text)]).toEqual([
    "position.svg",
    expect.stringContaining("<b>Ann & Bo"),
  ]);
  const png = await app.download("Save .png");
  expect([png.name, png.text.slice(1, 4)]).toEqual(["position.png", "PNG"]);
});

test("the emoji for a chat open again, with or without their link", async ({ app }) => {
  await app.open("#rows=6&cols=7&k=4&gravity=1&moves=445&show=share");
  const text = await app.field("Emoji for a chat").inputValue();
  for (const pasted of [text, text.replace(/http.*/, "")]) {
    await app.open("#moves=b2");
    await app.paste(pasted);
    await expect(app.marks).toHaveCount(3);
    await app.expectMark("d2", "O");
  }
});

test("the lines that embed a game have its computer, or once it is over take no moves", async ({ app }) => {
  const lines = app.field("Board for your own site");
  await app.open("#moves=b2a1&seats=person,4&show=share");
  await expect(lines).toHaveValue(/import "inarow\/element".*\n<inarow-board game="#.*moves=b2a1" computer="4">/);
  await app.open("#rows=5&k=4&players=3&seats=person,person,4&show=share");
  await expect(lines).toHaveValue(/players=3[^ ]*"><\/inarow-board>/);
  await app.open("#moves=b2a1a2b1c2&show=share");
  await expect(lines).toHaveValue(/moves=b2a1a2b1c2" readonly>/);
});
