import { expect, test } from "./fixtures.js";

test.use({
  serviceWorkers: "allow",
  expectedErrors: /404|MIME|ERR_(EMPTY_RESPONSE|CONNECTION_RESET)|fetching the script/,
});

async function install(app) {
  await app.open();
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Has the browser look for a new service worker, and waits until it is in use or has failed. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update().catch(() => {});
    while (registration.installing || registration.waiting || registration.active.state !== "activated") {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  });

/** Publishes a release in which no file with a hash in its name has changed. */
function release(site) {
  site.edits.set("locales/en.json", (file) => String(file).replace('"Menu"', '"Next release"'));
  site.edits.set("service-worker.js", (file) => String(file).replaceAll(/revision:"/g, "$&next"));
}

async function expectToWorkOffline(app) {
  app.site.isDown = true;
  await app.open("#rows=4&moves=b2&seats=person,easy&show=moves");
  await expect(app.marks).toHaveCount(2);
  await expect(app.button("1. X b2")).toBeVisible();
}

test("after one visit the page, its tools and the computer work offline, with the host's headers", async ({
  app,
  page,
  site,
}) => {
  site.headers = { "x-frame-options": "DENY" };
  await install(app);
  await expectToWorkOffline(app);
  expect((await page.reload()).headers()).toMatchObject(site.headers);
});

test("it can be installed as an app", async ({ app, context, page }) => {
  await install(app);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) {
    expect(await page.evaluate(async (url) => (await fetch(url)).ok, src), src).toBe(true);
  }
});

test("a new release is used at once, and replaces the offline copy", async ({ app, page, site }) => {
  await install(app);
  release(site);
  await app.open();
  await expect(app.button("Next release")).toBeVisible();
  await update(page);
  await expectToWorkOffline(app);
  await expect(app.button("Next release")).toBeVisible();
});

test("a release that cannot be downloaded whole leaves the offline copy", async ({ app, page, site }) => {
  await install(app);
  release(site);
  site.edits.set("worker_bg.wasm", () => null);
  await update(page);
  await expectToWorkOffline(app);
  await expect(app.button("New game")).toBeVisible();
});

test("a maintenance page is shown, and leaves the offline copy", async ({ app, page, site }) => {
  await install(app);
  site.notice = "<title>Back soon</title>";
  await page.reload();
  await expect(page).toHaveTitle("Back soon");
  await update(page);
  await expectToWorkOffline(app);
});
