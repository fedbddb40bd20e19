// Seats, names, clocks, Swap2 and the ends of a live game.

import AxeBuilder from "@axe-core/playwright";

import { expect } from "./fixtures.js";
import { confirm, invite, join, shownLink, takeTurns, test } from "./friends.js";

const PHONE = { viewport: { width: 360, height: 640 } };
// A key that has been used is refused, and so is a claim that comes too soon.
test.use({ expectedErrors: /status of 40[39]/ });

const score = (app) => app.page.getByRole("list", { name: "Score" });

test("a match has names, a clock and Swap2, ends by agreement, and has a rematch", async ({ visitor }) => {
  const ann = await visitor("#rows=15&k=5");
  const link = await invite(ann, async () => {
    await ann.field("Your name").fill("<b>Ann</b>");
    await ann.field("Clock").selectOption("5+3");
    await ann.switch("Swap2").check();
  });
  const bob = await visitor(link, PHONE);
  await expect(bob.text("<b>Ann</b> invites you: Gomoku · 5+3 · Swap2")).toBeVisible();
  await expect(bob.button("Join")).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page: bob.page }).analyze()).violations).toEqual([]);
  await join(bob, "Bob");
  await expect(ann.page.getByRole("timer")).toHaveText(["5:00", "5:00"]);
  await ann.play("h8 h9 h10");
  await bob.button("Play as Black").click();
  await expect(score(ann).getByRole("listitem")).toContainText(["Black Bob", "White <b>Ann</b>"]);
  await takeTurns([ann], "j8");
  await expect(ann.field("Clock: Bob")).toHaveText(/^4:5/);

  await ann.button("Offer a draw").click();
  await bob.button("Decline").click();
  await expect(ann.text("The draw was declined")).toBeVisible();
  await ann.button("Offer a draw").click();
  await ann.button("Withdraw").click();
  await expect(ann.button("Offer a draw")).toBeVisible();
  await bob.button("Offer a draw").click();
  await expect(ann.text("Bob offers a draw")).toBeVisible();
  await ann.button("Accept").click();
  await expect(bob.text("By agreement")).toBeVisible();
  await bob.tool("Share");
  expect((await bob.download("Save .sgf")).text).toMatch(/PB\[Bob\].*PW\[<b>Ann<\/b>\]/s);

  await bob.button("Rematch").click();
  await ann.button("Accept").click();
  await expect(bob.text("Place three stones")).toBeVisible();
  await expect(ann.text("Bob places three stones")).toBeVisible();
  await expect(await ann.games()).toContainText([/Their turn.*Bob/, /Draw.*Bob/]);
});

test("a friend joins a position by moving, and the server calls the time", async ({ visitor }) => {
  const o = await visitor("#rows=5&k=4&moves=a1b1&seats=person,person");
  const link = await invite(o, async () => {
    await o.page.getByRole("radio", { name: "Play as O" }).check();
    await o.field("Clock").selectOption("Your own");
    for (const [name, value] of Object.entries({ Minutes: "0", Seconds: "2", "Seconds added a turn": "0" })) {
      await o.field(name).fill(value);
    }
  });
  const x = await visitor(link);
  await expect(x.text("A friend invites you: 5×5, 4 in a row · 0:02+0. You play X.")).toBeVisible();
  await x.play("c3");
  await takeTurns([o], "d4");
  for (const app of [x, o]) {
    await app.expectStatus("O wins");
    await expect(app.text("On time")).toBeVisible();
    await expect(app.marks).toHaveCount(4);
  }
});

test("a seat is taken on purpose, given up, and moved to another device", async ({ table, visitor }) => {
  const [x, link] = await table("", 1);
  await expect(x.button("Resign")).toHaveCount(0);
  await x.tool("Share");
  const watcher = await visitor(await shownLink(x, "Link for watching"));
  await expect(watcher.text("You are watching")).toBeVisible();
  await expect(watcher.button("Join")).toHaveCount(0);

  const [phone, o] = [await visitor(link), await visitor(link)];
  await join(phone);
  await expect(o.text("You are watching")).toBeVisible();
  await phone.button("Give up your seat").click();
  await expect(phone.button("Join")).toBeVisible();
  await expect(await phone.games()).toHaveCount(0);
  await join(o);
  await takeTurns([x, o], "a1 b1");

  await x.button("Move your seat to another device").click();
  const seat = await shownLink(x, "Link to your seat");
  await phone.visit(seat);
  await join(phone);
  await expect(x.text("Your seat is in another browser")).toBeVisible();
  await watcher.visit(seat);
  await watcher.button("Join").click();
  await expect(watcher.alert).toContainText("works only once");
  await takeTurns([phone, o], "a2 b2 a3");
  await expect(await x.games()).toContainText(["You won"]);
});

test("of three players, the one who resigns has lost, and the others play on", async ({ table }) => {
  const [x, o, third] = await table("#rows=6&k=3&players=3", 3);
  await takeTurns([x, o, third], "a1 c1 e1");
  await confirm(x, "Resign");
  await expect(x.text("You have lost")).toBeVisible();
  await expect(await x.games()).toContainText(["You lost"]);
  await takeTurns([o, third], "c2 e2 c3");
  await third.expectStatus("O wins");
});

test("New game asks first, and My games follows the game that was kept", async ({ table }) => {
  const [x, o, link] = await table();
  await takeTurns([x, o, x], "b2 a1 c3");
  await x.button("New game").click();
  await expect(x.button("Keep for later")).toBeFocused();
  await x.button("Keep for later").click();
  await confirm(x, "Call off");
  await x.expectStatus("No result");
  await takeTurns([o], "a3");
  await expect(o.button(/^Abandoned in [45]:/)).toBeDisabled();
  await o.page.clock.setSystemTime(Date.now() + 6 * 60_000);
  const [claim] = await Promise.all([o.page.waitForResponse(/abandon$/), o.button("End as abandoned").click()]);
  expect(claim.status()).toBe(409);
  await expect(await x.games()).toContainText(["Your turn", "No result"]);

  await x.visit(link);
  await expect(o.button(/^Abandoned in/)).toHaveCount(0);
  await x.button("New game").click();
  await x.alert.getByRole("button", { name: "Resign" }).click();
  await expect(o.text("X resigned")).toBeVisible();
});

test("on a phone, a bad clock's reason is in view, and so are the clocks once the friend has come", async ({
  visitor,
}) => {
  const ann = await visitor("#rows=15&k=5", PHONE);
  const link = await invite(ann, async () => {
    await ann.field("Clock").selectOption("Your own");
    await ann.field("Minutes").fill("0");
    await ann.button("Done").click();
    await expect(ann.alert).toBeInViewport({ ratio: 1 });
    await ann.alert.click({ trial: true });
    await ann.field("Minutes").fill("3");
  });
  await join(await visitor(link));
  await expect(ann.field("Link for your friend")).toHaveCount(0);
  await expect(ann.page.getByRole("timer").first()).toBeInViewport({ ratio: 1 });
  await expect(ann.status).toBeInViewport({ ratio: 1 });
});
