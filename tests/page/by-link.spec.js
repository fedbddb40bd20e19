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
  await expect(app.button("Analysis")).toHaveCount(0);
  for (const [turn, name] of ["a1", "b1", "a2", "b2", "a3"].entries()) {
    const [mover, other] = turn % 2 ? [friend, app] : [app, friend];
    await mover.expectStatus("Your turn");
    await mover.play(`${name} c3`);
    await mover.page.reload();
    await expect(mover.marks).toHaveCount(turn + 1);
    await send(mover, other);
  }
  await friend.expectStatus("X wins");
  await expect(app.button("Rematch")).toHaveCount(0);
  await friend.button("Rematch").click();
  await friend.play("b2");
  await send(friend, app);
  await expect(app.text("You play O")).toBeVisible();
  await expect(await app.games()).toContainText(["Your turn", "You won"]);
  await friend.page.context().close();
});

test("the share sheet is used where there is one, and the link is shown where nothing works", async ({ app }) => {
  await app.open("#moves=b2&you=2");
  await app.play("a1");
  await app.page.evaluate(() => (navigator.share = async (data) => void (window.shared = data.url)));
  await app.button("Send your move").click();
  expect(await app.page.evaluate(() => window.shared)).toMatch(/moves=b2a1&game=\w+&you=1$/);

  await app.page.evaluate(() => {
    document.execCommand = () => false;
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await app.button("Send your move").click();
  await expect(app.alert).toContainText("copy it yourself");
  await expect(app.field("Link for your friend")).toHaveValue(/you=1$/);
});

test("on plain HTTP, where there is no clipboard to ask, a link is still copied", async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const url = "http://home.test/";
  await page.route("**", async (route) => {
    await route.fulfill({ response: await route.fetch({ url: route.request().url().replace(url, site.url) }) });
  });
  const app = new App(page, { url });
  await app.open("#moves=b2&you=2.");
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await app.play("a1");
  await app.tool("Share");
  for (const name of ["Send your move", "Copy link"]) {
    await app.field("Paste a record or a link").fill("");
    await app.button(name).click();
    await expect(app.button(name)).toBeFocused();
    await app.field("Paste a record or a link").press("ControlOrMeta+v");
    await expect(app.field("Paste a record or a link")).toHaveValue(/^http:..home.test.*moves=b2a1.*you=1$/);
  }
  await expect(app.text("Copied")).toHaveCount(2);
  await page.close();
});

test("a link's moves for your side count only once you own up to them", async ({ app }) => {
  await app.open("#moves=b2&game=abc&you=1");
  await app.button("Play as O").click();
  await app.expectStatus("Your turn");
  await app.visit("#moves=b2a1c3&game=abc&you=2");
  await expect(app.alert).toContainText("not made in this browser");
  await expect(app.marks).toHaveCount(1);
  await app.button("I made them").click();
  await expect(app.marks).toHaveCount(3);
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
