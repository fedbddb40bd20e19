// The ways in which a game could be lost.

import { existsSync, readFileSync } from "node:fs";

import { expect, test } from "./fixtures.js";

const fixture = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const GOMOCUP = new URL("../../../shared/data/records/gomocup-23.psq", import.meta.url);
const WIN = "a1 b1 a2 b2 a3";
const RECORD = "(;PB[Alder]PW[Birch];B[hh];W[ig];B[ii])";

test("a reload, and a later visit, keep the game, seats, score and settings", async ({ app, page }) => {
  await app.open();
  await app.chooseOpponent("Someone here");
  await app.play(WIN);
  await app.button("New game").click();
  await app.play("b2 c3");
  await app.button("Undo").click();
  await app.flip("Dark theme");
  for (const again of [() => page.reload(), () => app.open()]) {
    await again();
    await expect(app.status).toHaveText("O to move");
    await app.expectScore(1, 0);
    await expect(app.button("Redo")).toBeEnabled();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  }
});

for (const [format, entries] of [
  [1, [["inarow", fixture("stored-v1.json")]]],
  [2, JSON.parse(fixture("stored-v2.json"))],
]) {
  test(`format ${format} opens with its undone moves, score and settings`, async ({ app, page }) => {
    await app.openWith(entries);
    await expect(app.marks).toHaveCount(4);
    await app.expectScore(3, 2, 1);
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await app.button("Redo").click();
    await expect(page).toHaveURL(/moves=445362&seats=person,hard/);
  });
}

test("a setting changed in an older tab loses no game", async ({ app }) => {
  await app.open();
  const newer = await app.tab("#rows=5");
  await newer.play("a1 b1 c1 d1 e1 a2");
  await newer.page.close();
  await app.flip("Dark theme");
  await app.open();
  await expect(app.marks).toHaveCount(6);
});

test("two tabs follow each other, and the computer moves once", async ({ app }) => {
  await app.open();
  const other = await app.tab();
  await other.play("b2");
  for (const tab of [app, other]) await expect(tab.marks).toHaveCount(2);
  await app.tool("Moves");
  await expect(app.page.locator(".moves .variation")).toHaveCount(0);
});

test("moves that conflict become variations", async ({ app, page }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await app.open("#moves=b2");
  const other = await app.tab();
  await other.play("a1");
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("[4,6]")));
  await app.play("c3");
  await other.expectMark("c3", "O");
  await other.tool("Moves");
  await expect(other.page.locator(".moves .variation button")).toHaveAccessibleName("2. O a1");
});

test("Back and a bookmark lead to the game as it is now", async ({ app, page }) => {
  await app.open("#rows=3");
  await app.play("a1");
  const bookmark = new URL(page.url()).hash;
  await app.link("Solve").click();
  await expect(app.field("Board")).toBeVisible();
  await app.link("Play").click();
  await app.play("b1 a2 b2 a3");
  for (const leave of [() => page.goBack().then(() => page.goBack()), () => app.open(bookmark)]) {
    await leave();
    await app.expectStatus("X wins");
    await app.expectScore(1, 0);
  }
  await expect(await app.games()).toHaveCount(1);
});

test("looking through the games and the opponents changes nothing", async ({ app, page }) => {
  await app.open("#rows=3");
  await app.play(WIN);
  await app.button("New game").click();
  await app.play("b2");
  for (const chooser of ["#game", "#opponent"]) {
    for (const key of ["ArrowDown", "Enter"]) await page.locator(chooser).press(key);
    await expect(page.getByRole("dialog")).toBeVisible();
    for (const key of ["ArrowUp", "Tab", "ArrowDown", "Escape"]) await page.keyboard.press(key);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(app.status).toHaveText("O to move");
    await app.expectScore(1, 0);
  }
});

for (const [kind, sabotage] of [
  [
    "blocked",
    () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
  [
    "full",
    () =>
      void (Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
  ],
  ["damaged", () => location.protocol === "http:" && localStorage.setItem("inarow.2.game.abc", "{")],
]) {
  test(`with storage ${kind}, a notice stays, and play, reload, opening and export lose nothing`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(sabotage);
    await app.open("#rows=3");
    await app.play("b2 a1");
    await page.reload();
    await app.play("c3");
    await app.button("New game").click();
    await app.play("a1");
    await app.paste(RECORD);
    await app.expectMark("h8", "X");
    await expect(await app.games()).toContainText(["Alder", "1 move", "3 moves"]);
    await expect(app.alert).toContainText(kind);
    await app.link("Play").click();
    await expect(app.grid).toBeVisible();
    expect(JSON.parse((await app.download("Export all")).text).games).toHaveLength(3);
  });
}

test("a record keeps its later moves and its names through a reload", async ({ app, page }) => {
  test.skip(!existsSync(GOMOCUP), "../shared/data/records is not there");
  await app.open();
  await app.paste(readFileSync(GOMOCUP, "latin1"));
  await expect(app.marks).toHaveCount(23);
  await app.tool("Share");
  const whole = (await app.download("Save .sgf")).text;
  await app.tool("Moves");
  await page.getByRole("button", { name: /^5\. / }).click();
  await page.reload();
  await expect(app.marks).toHaveCount(5);
  await app.tool("Share");
  expect(whole).toMatch(/PB\[.+]PW\[/);
  expect((await app.download("Save .sgf")).text).toBe(whole);
});

test("a saved main line ends where Undo left it", async ({ app }) => {
  await app.open("#rows=15&k=5&moves=h8i9j10k11");
  await app.button("Undo").click();
  await app.button("Undo").click();
  await app.tool("Share");
  expect((await app.download("Save .sgf")).text.replaceAll("\n", "")).toMatch(
    /;B\[hh];W\[ig]\(;\)\(;B\[jf];W\[ke]\)\)$/,
  );
});

test("a link to a paused computer shows the same position to someone else", async ({ app }) => {
  await app.open("#moves=b2a1&seats=person,easy&show=moves");
  await app.button("Previous move").click();
  await app.tool("Share");
  await app.openWith([], new URL(await app.field("Link to this position").inputValue()).hash);
  await expect(app.text("The computer waits")).toBeVisible();
  await expect(app.marks).toHaveCount(1);
  await app.button("Play on").click();
  await expect(app.marks).toHaveCount(2);
});

test("a change of level during a review deletes nothing", async ({ app }) => {
  await app.open("#moves=a1b2a2c1c3a3&seats=person,easy&show=review");
  await app.button("1. X a1").click();
  await app.chooseOpponent(9);
  await expect(app.marks).toHaveCount(2);
  await expect(await app.games()).toContainText([/Unfinished.*Level 9/, /O won.*6 moves/]);
});

test("a point that was reset does not come back", async ({ app }) => {
  await app.open("#rows=3");
  await app.play(WIN);
  for (const name of ["Reset score", "Undo", "Redo"]) await app.button(name).click();
  await app.expectStatus("X wins");
  await app.expectScore(0, 0);
});

test("a link opens the game that has exactly its moves, and any other adds one", async ({ app }) => {
  await app.open("#moves=a1c1&seats=person,medium");
  await app.visit("#moves=a1c1a3a2b3c3b2c2&seats=person,medium");
  await expect(app.marks).toHaveCount(8);
  await expect(app.status).toHaveText("O wins");
  await app.chooseOpponent(2);
  await app.visit("#moves=a1c1");
  await expect(app.marks).toHaveCount(2);
  await expect(await app.games()).toContainText([/O won.*Level 4.*8 moves/, /Unfinished.*2 moves/]);
});

test("a reload, Back and Forward return to the tab's own game and position", async ({ app, page }) => {
  await app.open("#moves=b2a1c3&show=moves");
  const other = await app.tab();
  await other.tool("Moves");
  await other.button("1. X b2").click();
  for (const [tab, marks] of [
    [app, 3],
    [other, 1],
  ]) {
    await tab.page.reload();
    await expect(tab.marks).toHaveCount(marks);
  }
  await other.button("New game").click();
  await other.play("c1 c2");
  await other.page.goBack();
  await other.expectMark("b2", "X");
  await expect(other.marks).toHaveCount(1);
  await other.page.goForward();
  await other.expectMark("c2", "O");

  await app.games();
  await page.reload();
  await app.link("Play").click();
  await expect(app.marks).toHaveCount(3);
});

test("the browser is asked to keep the storage, once there is a game in it", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => Boolean((window.asked += 1));
  });
  await app.open("#rows=3");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await app.play("b2 a1");
  await expect(app.marks).toHaveCount(2);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
