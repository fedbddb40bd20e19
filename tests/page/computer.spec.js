import { expect, test } from "./fixtures.js";

test("the computer answers a move, and undo goes back to the person's turn", async ({ app }) => {
  await app.open();
  await app.play("b2");
  await expect(app.marks).toHaveCount(2);
  await app.expectStatus("X to move");
  await app.button("Undo").click();
  await expect(app.marks).toHaveCount(0);
  await app.button("Redo").click();
  await expect(app.marks).toHaveCount(2);
});

test("the computer starts when it is given the first seat", async ({ app, page }) => {
  await app.open("#rows=6&k=4&players=3");
  await page.locator("#opponent").click();
  await app.text("Set each player").click();
  await app.field("O").selectOption("Level 2, easy");
  await app.field("X").selectOption("Level 4, medium");
  await app.button("Done").click();
  await app.expectStatus("T to move");
  await expect(app.button("Undo")).toBeDisabled();
});

test("any level can be chosen, and is remembered after a game between people", async ({ app, page }) => {
  await app.open();
  await app.chooseOpponent(3);
  await app.play("b2");
  await expect(app.marks).toHaveCount(2);
  await page.reload();
  await app.button("New game").click();
  await app.chooseOpponent("Someone here");
  await app.chooseOpponent("Computer");
  await expect(app.button("Opponent: Computer, Level 3")).toBeVisible();
});

test("one worker serves every search, through interruptions", async ({ app, page }) => {
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await app.open("#rows=15&k=5&moves=h8&seats=person,best");
  await expect(app.marks).toHaveCount(2);
  await app.play("a1");
  await app.button("Undo").click();
  await app.tool("Analysis");
  await expect(page.locator(".label.estimate").first()).toBeVisible();
  await app.chooseGame("Tic-tac-toe");
  await app.expectMark("b2", "empty, draws");
  expect([workers.length, page.workers().length]).toEqual([1, 1]);
});

test("the best level ponders on a person's time, but not in a hidden tab", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.slices = 0;
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", () => window.slices++);
      }
    };
  });
  const isBusy = async () => {
    const before = await page.evaluate("slices");
    await page.waitForTimeout(500);
    return (await page.evaluate("slices")) > before;
  };
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await app.open("#rows=15&k=5&moves=a1&seats=person,best");
  await expect(app.marks).toHaveCount(2);
  await expect.poll(isBusy).toBe(true);
  await setHidden(true);
  await expect.poll(isBusy).toBe(false);
  await setHidden(false);
  await expect.poll(isBusy).toBe(true);
  await app.play("o15");
  await expect(app.marks).toHaveCount(4);
});

test("two best computers draw, and wait while one looks back", async ({ app }) => {
  await app.open("#seats=best,best");
  await app.expectStatus("Draw");
  await app.button("Undo").click();
  await expect(app.text("The computer waits")).toBeVisible();
  await app.button("Play on").click();
  await app.expectStatus("Draw");
});

test.describe("while the computer thinks", () => {
  // The real worker runs, but its answers are held back, as if its search were long.
  test.beforeEach(async ({ app, page }) => {
    await page.addInitScript(() => {
      window.held = [];
      window.Worker = class extends Worker {
        constructor(url) {
          super(url);
          const say = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
          this.addEventListener("message", (event) => {
            if (!event.isTrusted || typeof event.data === "string") return;
            event.stopImmediatePropagation();
            // This message says only that the worker is alive.
            setInterval(() => say(Uint8Array.of(0)), 500);
            window.held.push(() => say(event.data));
          });
        }
      };
    });
    await app.open();
    await app.play("b2");
    await page.waitForFunction(() => window.held.length === 1);
    await app.expectStatus("Thinking…");
  });

  test("clicks place nothing", async ({ app, page }) => {
    await app.play("a1 c3");
    await expect(app.marks).toHaveCount(1);
    await page.evaluate(() => window.held[0]());
    await expect(app.marks).toHaveCount(2);
    await app.expectStatus("Your turn");
  });

  for (const [name, interrupt, marks] of [
    ["a new game", (app) => app.button("New game").click(), 0],
    ["undo", (app) => app.button("Undo").click(), 0],
    ["a change of rules", (app) => app.chooseGame("4×4"), 0],
    ["a change of seats", (app) => app.chooseOpponent("Someone here"), 1],
    ["a pasted link", (app) => app.visit("#rows=5&moves=e5&seats=person,hard"), 1],
  ]) {
    test(`${name} ends the search, and its answer never lands`, async ({ app, page }) => {
      await interrupt(app);
      await page.evaluate(() => window.held[0]());
      await app.flip("Sound");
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
    await expect(app.cell("a3")).toBeFocused();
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

  test("Solve says so, and does not go on solving", async ({ app, site }) => {
    site.edits.set("worker_bg.wasm", () => null);
    await app.open("#board=X-O------&show=solve");
    await expect(app.alert).toContainText("stopped working");
    await app.expectStatus("Not settled");
    await expect(app.text(/Solving|Analysing/)).toHaveCount(0);
  });

  test("by belonging to another release, it is not used", async ({ app, site }) => {
    site.edits.set("start-worker.js", () => `postMessage("another")`);
    await app.open("#moves=b2&seats=person,easy");
    await expect(app.alert).toContainText("new version");
    site.edits.clear();
    await app.button("Reload").click();
    await expect(app.marks).toHaveCount(2);
  });
});
