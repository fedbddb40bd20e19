// <inarow-board> from the packed tarball, in a page whose scripts come from another origin.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import AxeBuilder from "@axe-core/playwright";
import { chromium, expect as expectAtOnce } from "@playwright/test";

import { Game } from "../../pkg/index.js";
import { launchOptions } from "../page/chromium.js";
import { installTarball } from "./install.js";
import { withStatic } from "./static.js";

const { folder } = installTarball();
const browser = await chromium.launch(launchOptions);
after(() => browser.close());
const expect = expectAtOnce.configure({ timeout: 60_000 });

const CONNECT_FOUR = "#rows=6&cols=7&k=4&gravity=1";

/** Shows the markup, and fails on any error of the page's. `events` in the page has what the boards have fired. */
function show(markup, use) {
  return withStatic(folder, (files) =>
    withStatic(folder, async (site) => {
      writeFileSync(
        join(folder, "index.html"),
        `<!doctype html><html lang="en"><meta charset="utf-8"><title>A site</title><link rel="icon" href="data:,">
        <script>
          events = [];
          for (const type of ["move", "error"]) document.addEventListener(type, (it) => events.push(it.detail ?? it.message), true);
        </script>
        <script type="module" src="${files}/node_modules/inarow/pkg/element.js"></script>
        <main style="width: 500px"><h1>A site</h1>${markup}</main>`,
      );
      const context = await browser.newContext();
      const [page, errors, scripts] = [await context.newPage(), [], []];
      page.on("pageerror", (error) => errors.push(error));
      page.on("request", (request) => request.url().startsWith(files) && scripts.push(basename(request.url())));
      await page.goto(`${site}/index.html`);
      await use({
        page,
        scripts,
        board: page.locator("inarow-board"),
        status: page.getByRole("status"),
        marks: page.locator("[role=gridcell]:not([aria-label*=', empty'])"),
        cell: (name) => page.locator(`[role=gridcell][aria-label^="${name}, "]`),
        events: () => page.evaluate("events"),
      }).finally(() => context.close());
      assert.deepEqual(errors, []);
    }),
  );
}

const set = (board, properties) =>
  board.evaluate((element, properties) => void Object.assign(element, properties), properties);

test("each move fires what Game says of it, and the property follows", () =>
  show("<inarow-board></inarow-board>", async ({ page, board, cell, events, status }) => {
    const address = page.url();
    for (const moves of ["b2 a1 a2 b1 c2", "b2 a1 c1 a3 a2 c2 b1 b3 c3"]) {
      await page.evaluate("events.length = 0");
      await set(board, { game: "" });
      const game = new Game();
      const expected = [];
      for (const name of moves.split(" ")) {
        await cell(name).click();
        const [move, { player }] = [{ row: 3 - name[1], col: "abc".indexOf(name[0]) }, game.status];
        expected.push({ ...move, player, status: game.play(move) });
      }
      await expect.poll(events).toEqual(expected);
      assert.equal(Game.fromRecord(await board.evaluate((it) => it.game)).moves, game.moves);
    }
    await expect(status).toContainText("Draw");
    assert.deepEqual(await page.evaluate("[location.href, history.length, localStorage.length, document.cookie]"), [
      address,
      2,
      0,
      "",
    ]);
  }));

test("it plays every game, and says why a move is refused", () =>
  show("<inarow-board></inarow-board>", async ({ page, board, cell, events, marks }) => {
    const games = {
      "#variant=ultimate&moves=e5": ["e6", "a1"],
      "#variant=renju&moves=h8a1i8a2j9a3j10a5": ["h9", "j8"],
      "#variant=connect6&moves=j10": ["j11", "j10"],
      "#variant=vanishing&moves=b2": ["a1", "b2"],
      "#variant=misere&moves=b2": ["a1", "b2"],
      "#rows=6&k=4&players=3&moves=b2": ["a1", "b2"],
    };
    for (const [game, [legal, refused]] of Object.entries(games)) {
      await page.evaluate("events.length = 0");
      await set(board, { game });
      const before = Game.fromRecord(game).history.length;
      await expect(marks).toHaveCount(before);
      await cell(refused).click({ force: true });
      await expect(page.locator("[role=alert], [aria-live]").filter({ hasText: refused })).toHaveCount(1);
      await cell(legal).click();
      await expect(marks).toHaveCount(before + 1);
      await expect(page.getByRole("alert")).toHaveCount(0);
      assert.equal((await events()).length, 1);
    }
  }));

test("the keyboard plays, and axe finds nothing", () =>
  show(
    `<inarow-board></inarow-board><inarow-board game="${CONNECT_FOUR}&moves=44" readonly></inarow-board>`,
    async ({ page, cell }) => {
      await cell("a1").first().waitFor();
      for (const key of ["Tab", "Control+Home", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
      await expect(cell("b2").first()).toHaveAccessibleName("b2, X");
      for (const colorScheme of ["light", "dark"]) {
        await page.evaluate((it) => (document.documentElement.style.colorScheme = it), colorScheme);
        assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);
      }
    },
  ));

test("twenty boards share one file of at most 200 KB, and the computer's code waits until it is wanted", () =>
  show("<inarow-board></inarow-board>".repeat(20), async ({ board, cell, marks, scripts, status }) => {
    await expect(status).toHaveCount(20);
    await cell("b2").first().click();
    await expect(marks).toHaveCount(1);
    assert.deepEqual(scripts, ["element.js"]);
    assert.ok(gzipSync(readFileSync(join(folder, "node_modules/inarow/pkg/element.js"))).length <= 200_000);

    await set(board.first(), { computer: 4 });
    await expect(marks).toHaveCount(2);
    assert.deepEqual(scripts.sort(), ["async.js", "element.js", "index.js"]);
  }));

test("the computer plays every seat but the one that was to move", () =>
  show(
    '<inarow-board game="#rows=6&k=4&players=3&moves=b2" computer="easy"></inarow-board>',
    async ({ cell, events, status }) => {
      await cell("c3").click();
      await expect.poll(async () => (await events()).map((it) => it.player)).toEqual([2, 3, 1]);
      await expect(status).toContainText("Your turn");
    },
  ));

test("a board that is removed stops its search, and goes on when it is put back", () =>
  show(
    '<inarow-board game="#rows=15&k=5&moves=h8i9" computer="10"></inarow-board>',
    async ({ page, board, cell, events, marks }) => {
      // The board is removed just as its search begins.
      await page.evaluate(() => {
        const { postMessage } = Worker.prototype;
        Object.assign(globalThis, { sent: [], restore: () => Object.assign(Worker.prototype, { postMessage }) });
        const { abort } = AbortController.prototype;
        AbortController.prototype.abort = function () {
          globalThis.sent.push("abort");
          abort.call(this);
        };
        Worker.prototype.postMessage = function (...words) {
          if (!globalThis.sent.includes("search")) queueMicrotask(() => globalThis.removed.remove());
          globalThis.sent.push("search");
          postMessage.apply(this, words);
        };
      });
      await board.evaluate((it) => void (globalThis.removed = it));
      await cell("h9").click();
      await expect.poll(() => page.evaluate("sent.slice(sent.indexOf('search') + 1).includes('abort')")).toBe(true);
      assert.equal((await events()).length, 1);

      await page.evaluate("restore(); document.querySelector('main').append(removed)");
      await expect(marks).toHaveCount(4);
    },
  ));

test("a bad game or level shows its error in place, as text, until it is put right", () =>
  show('<inarow-board game="#moves=b2b2"></inarow-board>', async ({ page, board, events, marks }) => {
    const alert = page.getByRole("alert");
    await expect(alert).toContainText("b2");
    await expect(page.getByRole("grid")).toHaveCount(0);
    assert.deepEqual(await events(), [await alert.textContent()]);

    await set(board, { game: "#variant=<b>" });
    await expect(alert).toContainText("<b");
    await set(board, { game: "https://example.org/#game=abc" });
    await expect(alert).toContainText("library");
    await set(board, { game: "#moves=b2", computer: 11 });
    await expect(alert).toContainText("11");
    await set(board, { computer: null });
    await expect(marks).toHaveCount(1);
    await expect(alert).toHaveCount(0);
  }));

test("a readonly board takes no moves, and the reader steps through its game", () =>
  show('<inarow-board game="#moves=b2a1c3" readonly></inarow-board>', async ({ page, board, cell, events, marks }) => {
    await cell("a3").click({ force: true });
    await expect(marks).toHaveCount(3);
    await page.getByRole("button", { name: "Previous" }).click();
    await expect(marks).toHaveCount(2);
    await page.getByRole("slider").fill("0");
    await expect(marks).toHaveCount(0);
    await page.getByRole("button", { name: "Next" }).click();
    await expect(marks).toHaveCount(1);
    assert.deepEqual(await events(), []);

    await set(board, { readonly: false });
    await cell("a3").click();
    await set(board, { readonly: true });
    await expect(page.getByRole("slider")).toHaveValue("4");
    await set(board, { game: "#moves=a1a2" });
    await expect(marks).toHaveCount(2);
  }));

test("it fits its container, and takes no style but its own properties", () =>
  show(`<inarow-board game="${CONNECT_FOUR}&moves=445"></inarow-board>`, async ({ page, board, marks }) => {
    await expect(marks).toHaveCount(3);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const styles = () =>
      board.evaluate(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll("*")]
          .map((it) => getComputedStyle(it))
          .flatMap((style) => [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`)),
      );
    const before = await styles();
    const names = readFileSync(join(folder, "node_modules/inarow/pkg/element.js"), "utf8").match(
      /(?<=var\()--(?!inarow)[\w-]+/g,
    );
    const style = `html { font: italic 30px/3 serif; color: red; letter-spacing: 9px; text-transform: uppercase; ${names.map((it) => `${it}: 7px;`).join("")} }
      div, p, .board { border: 5px solid red !important }`;
    await page.addStyleTag({ content: style });
    assert.deepEqual(await styles(), before);
    await page.addStyleTag({ content: "main { --inarow-x: green }" });
    assert.ok((await styles()).some((it) => it.includes("rgb(0, 128, 0)")));

    for (const [width, height] of [
      [200, 600],
      [900, 250],
    ]) {
      await page.locator("main").evaluate(
        (main, [width, height]) => {
          main.querySelector("h1").hidden = true;
          main.style.cssText = `width: ${width}px; height: ${height}px`;
        },
        [width, height],
      );
      const [room, grid] = [await page.locator("main").boundingBox(), await page.getByRole("grid").boundingBox()];
      assert.ok(grid.x + grid.width <= room.x + width && grid.y + grid.height <= room.y + height);
      assert.ok(grid.width > 0.8 * width || grid.height > 0.6 * height);
    }
  }));

test("it has a width of its own in a container that shrinks to fit, and gives that up in a narrow one", () =>
  show(
    `<div style="display: inline-block"><inarow-board></inarow-board></div>
    <div style="display: flex; width: 200px"><div><inarow-board></inarow-board></div></div>`,
    async ({ board, status }) => {
      await expect(status).toHaveCount(2);
      const widths = await board.evaluateAll((boards) => boards.map((it) => it.offsetWidth));
      assert.ok(widths[0] > 300 && widths[1] === 200, String(widths));
    },
  ));
