import { expect, test } from "./fixtures.js";

test("the computer answers a move, and undo goes back to the person's turn", async ({ app }) => {
  await app.open();
  await app.play("b2");
  await expect(app.marks).toHaveCount(2);
  await expect(app.status).toHaveText("X to move");
  await app.button("Undo").click();
  await expect(app.marks).toHaveCount(0);
  await app.button("Redo").click();
  await expect(app.marks).toHaveCount(2);
});

test("the computer starts when it is given the first seat", async ({ app }) => {
  await app.open("#rows=6&k=4&players=3");
  await app.field("Player O").selectOption("easy");
  await app.field("Player X").selectOption("medium");
  await expect(app.status).toHaveText("T to move");
  await expect(app.button("Undo")).toBeDisabled();
});

test("a seat offers ten levels, and keeps one that has only a number", async ({ app, page }) => {
  await app.open("#seats=person,7");
  const seat = app.field("Player O");
  await expect(seat).toHaveValue("hard");
  const levels = ["Level 1", "Easy", "Level 3", "Medium", "Level 5", "Level 6", "Hard", "Level 8", "Level 9", "Best"];
  await expect(seat.locator("option")).toHaveText(["Person", ...levels]);
  await seat.selectOption("3");
  await app.play("b2");
  await expect(app.marks).toHaveCount(2);
  await page.reload();
  await expect(seat).toHaveValue("3");
});

test("two best computers draw, and wait while one looks back", async ({ app }) => {
  await app.open("#seats=best,best");
  await expect(app.status).toHaveText("Draw");
  await app.button("Undo").click();
  await expect(app.text("The computer waits")).toBeVisible();
  await app.button("Play on").click();
  await expect(app.status).toHaveText("Draw");
});

test.describe("while the computer thinks", () => {
  // The real worker runs, but its answers are held back, as if its search were long.
  test.beforeEach(async ({ app, page }) => {
    await page.addInitScript(() => {
      window.held = [];
      window.ended = 0;
      window.Worker = class extends Worker {
        constructor(url) {
          super(url);
          const say = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
          this.addEventListener("message", (event) => {
            if (!event.isTrusted || !event.data.includes("Answer")) return;
            event.stopImmediatePropagation();
            setInterval(() => say('"Alive"'), 500);
            window.held.push(() => say(event.data));
          });
        }

        terminate() {
          window.ended += 1;
          super.terminate();
        }
      };
    });
    await app.open();
    await app.play("b2");
    await page.waitForFunction(() => window.held.length === 1);
    await expect(app.text("The computer is thinking")).toBeVisible();
  });

  test("clicks place nothing", async ({ app, page }) => {
    await app.play("a1 c3");
    await expect(app.marks).toHaveCount(1);
    await page.evaluate(() => window.held[0]());
    await expect(app.marks).toHaveCount(2);
    await expect(app.text("The computer is thinking")).toHaveCount(0);
  });

  for (const [name, interrupt, marks] of [
    ["a new game", (app) => app.button("New game").click(), 0],
    ["undo", (app) => app.button("Undo").click(), 0],
    ["a change of rules", (app) => app.field("Game").selectOption("4×4"), 0],
    ["a change of seats", (app) => app.button("Two players").click(), 1],
    ["a pasted link", (app) => app.visit("#rows=5&moves=e5&seats=person,hard"), 1],
  ]) {
    test(`${name} ends the search, and its answer never lands`, async ({ app, page }) => {
      await interrupt(app);
      await page.waitForFunction(() => window.ended === 1);
      await page.evaluate(() => window.held[0]());
      await app.button("Share").click();
      await expect(app.button("Copy link")).toBeVisible();
      await expect(app.marks).toHaveCount(marks);
    });
  }
});

test.describe("when the worker fails", () => {
  test.use({ expectedErrors: /404|WebAssembly|importScripts|fetch|out of order/ });

  async function expectRetryToWork(app) {
    await expect(app.alert).toContainText("stopped working");
    await app.expectMark("b2", "X");
    app.site.edits.clear();
    await app.button("Retry").click();
    await expect(app.marks).toHaveCount(2);
    await expect(app.alert).toHaveCount(0);
  }

  for (const file of ["start-worker.js", "worker.js", "worker_bg.wasm"]) {
    test(`because ${file} is missing, the game is kept and a retry works`, async ({ app, site }) => {
      site.edits.set(file, () => null);
      await app.open("#moves=b2&seats=person,easy");
      await expectRetryToWork(app);
    });
  }

  for (const [name, death] of [
    ["by throwing", "throw new Error('out of order')"],
    ["in silence", "close()"],
  ]) {
    test(`${name}, the game is kept and a retry works`, async ({ app, site }) => {
      const sabotage = `addEventListener("message", (event) => { event.stopImmediatePropagation(); ${death} });`;
      site.edits.set("start-worker.js", (file) => sabotage + file);
      await app.open("#moves=b2&seats=person,easy");
      await expectRetryToWork(app);
    });
  }

  test("by belonging to another release, it is not used", async ({ app, site }) => {
    site.edits.set("start-worker.js", () => `postMessage('{"Ready":"another"}')`);
    await app.open("#moves=b2&seats=person,easy");
    await expect(app.alert).toContainText("new version");
    site.edits.clear();
    await app.button("Reload").click();
    await expect(app.marks).toHaveCount(2);
  });
});
