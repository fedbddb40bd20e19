import { expect, test } from "./fixtures.js";

test.use({ serviceWorkers: "allow", expectedErrors: /404|ERR_(EMPTY_RESPONSE|CONNECTION_RESET)/ });

test.beforeEach(async ({ app, page }) => {
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

/** Publishes a release that differs in its title and in its worker. */
function release(site) {
  site.edits.set("index.html", (html) => String(html).replace(/<title>[^<]*/, "<title>next"));
  site.edits.set("start-worker.js", (file) => `self.release = "next";${file}`);
}

async function workerRelease(app) {
  const [worker] = await Promise.all([app.page.waitForEvent("worker"), app.open("#moves=b2&seats=person,easy")]);
  await expect(app.marks).toHaveCount(2);
  return worker.evaluate(() => self.release ?? "first");
}

test("after one visit the page and the computer work offline", async ({ app, site }) => {
  site.isDown = true;
  await app.open();
  await app.play("b2");
  await expect(app.marks).toHaveCount(2);
});

test("it can be installed as an app", async ({ context, page }) => {
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) {
    expect(await page.evaluate(async (url) => (await fetch(url)).ok, src), src).toBe(true);
  }
});

test("a new release replaces the cached one, page and worker together", async ({ app, page, site }) => {
  release(site);
  await expect(async () => {
    await app.open();
    expect(await page.title()).toBe("next");
  }).toPass();
  site.isDown = true;
  expect([await workerRelease(app), await page.title()]).toEqual(["next", "next"]);
});

test("a release that cannot be downloaded whole is not used at all", async ({ app, page, site }) => {
  release(site);
  site.edits.set("worker_bg.wasm", () => null);
  expect(await workerRelease(app)).toBe("first");
  await expect(page).toHaveTitle(/inarow/);
});

test("it gives way to another site at its address", async ({ page, site }) => {
  site.edits.set("index.html", () => '<title>another</title><link rel="icon" href="data:,">');
  await expect(async () => {
    await page.reload();
    expect(await page.title()).toBe("another");
  }).toPass();
});
