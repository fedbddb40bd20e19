// A friend elsewhere, on a static host.

import { App, expect, test } from "./fixtures.js";

const permissions = ["clipboard-read", "clipboard-write"];
test.use({ permissions });

async function send(from, to) {
  await from.button("Send your move").click();
  await expect(from.text("Copied")).toBeVisible();
  await to.open(new URL(await from.page.evaluate(() => navigator.clipboard.readText())).hash);
  await expect(to.grid).toBeVisible();
}

test("each keeps a seat, and one button sends each move", async ({ app, browser, site }) => {
  const friend = new App(await (await browser.newContext({ permissions })).newPage(), site);
  await app.open();
  await app.chooseOpponent("A friend elsewhere");
  await expect(app.button("Send your move")).toBeDisabled();
  await expect(app.button("Analysis")).toBeDisabled();
  for (const [turn, name] of ["a1", "b1", "a2", "b2", "a3"].entries()) {
    const [mover, other] = turn % 2 ? [friend, app] : [app, friend];
    await mover.expectStatus("Your turn");
    await mover.play(`${name} c3`);
    await mover.page.reload();
    await expect(mover.marks).toHaveCount(turn + 1);
    await send(mover, other);
  }
  await friend.expectStatus("X wins");
  await friend.button("Rematch").click();
  await friend.play("b2");
  await send(friend, app);
  await expect(app.text("You play O")).toBeVisible();
  await expect(await app.games()).toContainText(["Unfinished", "You won"]);
  await friend.page.context().close();
});

test("the share sheet is used where there is one, and the link is shown where nothing works", async ({ app }) => {
  await app.open("#moves=b2&you=2");
  await app.play("a1");
  await app.page.evaluate(() => (navigator.share = async (data) => void (window.shared = data.url)));
  await app.button("Send your move").click();
  expect(await app.page.evaluate(() => window.shared)).toMatch(/moves=b2a1&game=\w+&you=1$/);

  await app.page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await app.button("Send your move").click();
  await expect(app.alert).toContainText("copy it yourself");
  await expect(app.field("Link for your friend")).toHaveValue(/you=1$/);
});

test.describe(() => {
  test.use({ expectedErrors: /WebSocket/ });

  test("a live game's link says that there is no server, and can be left", async ({ app }) => {
    await app.open("#friend=abc");
    await expect(app.alert).toContainText("cannot be reached");
    await expect(app.grid).toHaveCount(0);
    await app.button("Cancel").click();
    await app.play("b2");
    await expect(app.marks).toHaveCount(2);
  });
});
