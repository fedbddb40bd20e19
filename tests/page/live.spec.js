// Live games, between browser profiles that share nothing but the real server.

import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";

import { expect } from "./fixtures.js";
import { confirm, join, takeTurns, test } from "./friends.js";

const presence = (app) => app.page.getByRole("list", { name: "Score" }).getByRole("img");

test("two friends play, a third watches, and all follow the rematch", async ({ table, visitor }) => {
  const [x, o, link] = await table();
  const watcher = await visitor(link);
  await expect(watcher.text("you are watching")).toBeVisible();
  await expect(x.text("1 watching")).toBeVisible();
  await expect(x.page).toHaveTitle(/Your turn/);
  await expect(o.page).not.toHaveTitle(/Your turn/);
  await o.play("c3");
  await watcher.play("c3");
  await expect(x.button("Hint")).toHaveCount(0);
  await expect(x.button("Analysis")).toHaveCount(0);

  await takeTurns([x, o], "a1 b1 a2 b2 a3");
  for (const app of [x, o, watcher]) {
    await app.expectStatus("X wins");
    await expect(app.marks).toHaveCount(5);
  }
  await o.tool("Review");
  await expect(o.text("threw away").first()).toBeVisible();

  await x.button("Rematch").click();
  await o.button("Review").click();
  await o.button("Accept").click();
  await takeTurns([o, x], "b2 a1");
  await watcher.expectMark("a1", "O");
  await x.expectScore(0, 1);
  await expect(await x.games()).toContainText([/Their turn.*A friend/, /You won.*A friend.*Rematch accepted/]);
});

test("the QR code holds the link, and neither holds the token", async ({ table }) => {
  const [x, link] = await table("", 1);
  expect(link).toMatch(/^#friend=\w{22}$/);
  const picture = await x.page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await x.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { pixels: [...canvas.getImageData(0, 0, width, height).data], width, height };
    },
    [...picture],
  );
  expect(jsQR(Uint8ClampedArray.from(pixels), width, height).data).toBe(x.site.url + link);
  expect((await new AxeBuilder({ page: x.page }).analyze()).violations).toEqual([]);
  await x.games();
  expect((await x.download("Export all")).text).not.toContain(await x.stored("inarow.2.token"));
});

test("a move is taken back only by agreement, and a player can resign", async ({ table }) => {
  const [red, yellow] = await table("#rows=6&cols=7&k=4&gravity=1");
  await takeTurns([red, yellow], "d6 d6 a6");
  await yellow.page.setViewportSize({ width: 320, height: 640 });
  await expect(yellow.marks).toHaveCount(3);
  await yellow.tool("Moves");
  await yellow.button("Previous move").click();
  await red.button("Undo").click();
  await expect(yellow.text("Red asks to take back column 1.")).toBeVisible();
  await expect(red.cell("a1")).toHaveAccessibleName(/may be taken back/);
  for (const name of ["Accept", "Decline"]) {
    await expect(yellow.button(name)).toBeInViewport({ ratio: 1 });
    expect((await yellow.button(name).boundingBox()).height).toBeGreaterThanOrEqual(44);
  }
  await yellow.button("Decline").click();
  await expect(red.text("Your request was declined")).toBeVisible();
  await expect(red.marks).toHaveCount(3);
  await red.button("Undo").click();
  await yellow.button("Accept").click();
  for (const app of [red, yellow]) await expect(app.marks).toHaveCount(2);

  await confirm(red, "Resign");
  for (const app of [red, yellow]) await app.expectStatus("O wins");
  await expect(yellow.text("Red resigned")).toBeVisible();

  await red.button("Undo").click();
  await red.button("Undo").click();
  await expect(red.status).toHaveText("Red to move (X to move)");
  await red.hint();
  await expect(red.text("Hint: column")).toBeVisible();
});

test("two tabs of one browser share a seat", async ({ table }) => {
  const [x, o, link] = await table();
  const tab = await x.tab(link);
  await takeTurns([x, o, tab, o], "a1 b1 a2 b2");
  await x.button("Undo").click();
  await o.button("Accept").click();
  for (const app of [x, o, tab]) await expect(app.marks).toHaveCount(2);
  await takeTurns([tab, o, x], "c3 c1 b2");
  for (const app of [x, o, tab]) await app.expectStatus("X wins");
});

test("where storage is blocked, a seat outlasts a reload", async ({ table, visitor }) => {
  const [x, link] = await table("", 1);
  await expect(x.button("Copy link")).toBeFocused();
  const o = await visitor("");
  await o.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await o.open(link);
  await join(o);
  await expect(x.cell("a3")).toBeFocused();
  await takeTurns([x], "b2");
  await o.page.reload();
  await takeTurns([o], "a1");
  await x.expectMark("a1", "O");
});

test("a link to no game says so", async ({ visitor }) => {
  const app = await visitor("#friend=nothing");
  await expect(app.alert).toContainText("no such live game");
  await expect(app.grid).toBeVisible();
});

test.describe("when things fail", () => {
  test.use({ expectedErrors: /Failed to load resource|WebSocket|fetching the script/ });

  test("three players lose nothing to cut lines, reloads and a killed server", async ({ table, server }) => {
    const [x, o, third] = await table("#rows=6&k=3&players=3", 3);
    await takeTurns([x, o, third], "a1 c1 e1");

    o.site.cut();
    await expect(o.text("No connection")).toBeVisible();
    await expect(presence(x).nth(1)).toHaveAccessibleName("not connected");
    await takeTurns([x], "a2");
    o.site.mend();
    await takeTurns([o], "c2");
    await expect(presence(x).nth(1)).toHaveAccessibleName("connected");

    await third.expectStatus("Your turn");
    await server.kill();
    await third.play("e2");
    await expect(third.text("will be sent")).toBeVisible();
    await third.page.goto("about:blank");
    await server.start();
    await third.open();
    await x.page.reload();
    await takeTurns([x], "a3");
    for (const app of [x, o, third]) {
      await app.expectStatus("X wins");
      await expect(app.marks).toHaveCount(7);
    }
  });

  test("a resignation without a connection outlasts a reload", async ({ table, server }) => {
    const [x, o] = await table();
    await takeTurns([x, o], "b2 a1");
    await x.expectStatus("Your turn");
    await server.kill();
    await confirm(x, "Resign");
    await expect(x.text("will be sent")).toBeVisible();
    await x.page.goto("about:blank");
    await server.start();
    await x.open("#rows=4");
    await o.expectStatus("O wins");
  });

  test("a move whose answer is lost is played once", async ({ table }) => {
    const [x, o] = await table();
    await expect(x.button("Give up your seat")).toBeEnabled();
    x.site.isDeaf = true;
    await x.play("b2");
    await takeTurns([o], "a1");
    x.site.cut();
    x.site.mend();
    await takeTurns([x], "c3");
    for (const app of [x, o]) await expect(app.marks).toHaveCount(3);
    await expect(x.alert).toHaveCount(0);
  });

  test("after one start with the wrong file, the game is live again", async ({ table, server }) => {
    const [x, o] = await table();
    await takeTurns([x, o], "b2 a1");
    await x.expectStatus("Your turn");
    await server.kill();
    await server.start("empty.db");
    await expect(x.alert).toContainText("go on by link");
    await x.play("c3");
    await server.kill();
    await server.start();
    await expect(o.marks).toHaveCount(3);
    await expect(x.alert).toHaveCount(0);
  });

  test("if the server loses the game, the players can go on by link", async ({ table, server }) => {
    const [x, o] = await table();
    await takeTurns([x, o], "b2 a1");
    await x.expectStatus("Your turn");
    await server.kill();
    await server.start("empty.db");
    for (const app of [x, o]) await expect(app.alert).toContainText("go on by link");
    await x.button("Go on by link").click();
    await x.play("c3");
    await expect(x.page).toHaveURL(/moves=b2a1c3/);
    await o.visit(new URL(x.page.url()).hash);
    await o.expectStatus("Your turn");
    await expect(await o.games()).toHaveCount(1);
  });
});

test.describe(() => {
  test.use({ expectedErrors: /WebSocket|net::ERR/ });

  test("both stones of a Connect6 turn are kept without a connection, and go back together", async ({ table }) => {
    const [x, o] = await table("#variant=connect6");
    await x.play("j10");
    await o.expectStatus("Your turn");
    o.site.cut();
    await o.play("k11 k9");
    o.site.mend();
    await expect(x.marks).toHaveCount(3);
    await o.button("Undo").click();
    await x.button("Accept").click();
    for (const app of [x, o]) await expect(app.marks).toHaveCount(1);
  });
});
