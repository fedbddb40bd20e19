// Names, clocks, Swap2 and draws on one device.

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";

const GOMOKU = "#rows=15&k=5";

/** Stops the page's time, so that only the test moves it on. */
async function holdTime(page) {
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

test("the form sets names, a clock of one's own and Swap2, and says what is wrong", async ({ app, page }) => {
  await app.open();
  await page.locator("#opponent").click();
  await expect(app.switch("Swap2")).toHaveCount(0);
  await app.field("Your name").fill("<b>one</b>");
  await app.field("Game").selectOption("Gomoku");
  await app.switch("Swap2").check();
  await app.field("Clock").selectOption("Your own");
  await app.field("Minutes").fill("181");
  await app.button("Done").click();
  await expect(app.alert).toContainText("from 1 second to 180 minutes");
  await expectAccessible(page);
  await app.field("Minutes").fill("2");
  await app.button("Done").click();
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(["2:00", "2:00"]);
  await expect(page.getByRole("list", { name: "Score" })).toContainText("<b>one</b>");
  await expect(page.locator("#opponent")).toContainText("2+10 · Swap2");
  await expect(app.text("Place three stones")).toBeVisible();
  await expectAccessible(page);
});

test("a clock runs, pauses, warns and runs out", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#clock=30,2");
  await holdTime(page);
  const timers = page.getByRole("timer");
  await app.play("a1 b1");
  await page.clock.runFor(5_500);
  await expect(timers).toHaveText(["0:24", "0:30"]);
  await app.button("Pause").click();
  await page.clock.runFor(60_000);
  await app.button("Play on").click();
  await page.clock.runFor(15_050);
  await expect(timers).toHaveText([/^0:09\.\d$/, "0:30"]);
  await expect(page.locator("[aria-live=assertive]").first()).toContainText("X: time is running out");
  await page.clock.runFor(10_000);
  await app.expectStatus("O wins");
  await expect(app.text("On time")).toBeVisible();
  await app.expectScore(0, 1);
});

test("a reload keeps the time that was used, and finds the clock paused", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#clock=600,0");
  await app.play("a1 b1");
  await page.clock.fastForward(120_000);
  await page.reload();
  await expect(app.text("The clock is paused")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText([/^[67]:\d\d$/, "10:00"]);
});

test("two people open by Swap2, agree a draw, and SGF keeps the colours and the reason", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.open(`${GOMOKU}&opening=swap2`);
  await page.locator("#opponent").click();
  await app.field("Name: First player").fill("one");
  await app.field("Name: Second player").fill("two");
  await app.button("Done").click();
  await app.play("h8 h9 h10");
  await expect(app.text("two picks a colour, or adds two stones")).toBeVisible();
  await expectAccessible(page);
  await app.button("Add two stones").click();
  await app.play("a1 a2");
  await app.button("Play as White").click();
  await app.expectStatus("O to move");
  await app.button("Offer a draw").click();
  await app.button("Decline").click();
  await expect(app.text("The draw was declined")).toBeVisible();
  await app.button("Offer a draw").click();
  await expect(app.text("one offers two a draw")).toBeVisible();
  await app.button("Accept").click();
  await app.expectStatus("Draw");
  await app.tool("Share");
  expect((await app.download("Save .sgf")).text).toContain("PB[two]PW[one]RE[0]RR[agreement]");
});

test("the computer opens by Swap2, and answers a choice", async ({ app }) => {
  await app.open(`${GOMOKU}&opening=swap2&seats=best,person`);
  await app.button("Play as Black").click();
  await expect(app.marks).toHaveCount(4);
  await app.expectStatus("Your turn (X to move)");
});

test("the computer takes the better colour", async ({ app }) => {
  await app.open(`${GOMOKU}&opening=swap2&seats=person,easy`);
  await app.play("h8 a1 h9");
  await expect(app.text("The colours are chosen. You play White")).toBeVisible();
});

test("computers finish a game with one second each", async ({ app }) => {
  await app.open("#rows=6&cols=7&k=4&gravity=1&moves=444444333333&clock=1,0&seats=best,best");
  await expect(app.text(/By a line|No move is left/)).toBeVisible();
});

test("of three players, one resigns and the others play on", async ({ app, page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await app.open("#rows=5&k=4&players=3&moves=a1b1c1");
  await app.button("Resign").click();
  await expect(app.text("X has lost and left")).toBeVisible();
  await app.play("a2 a3");
  await page.reload();
  await app.expectStatus("O to move");
  expect(page.url()).toContain("left=1@3");
});
