// Every test gets its own server, and fails on any console error or outside request.

import { test as base, expect } from "@playwright/test";

import { serve } from "./server.js";

export { expect };

/** The page, as a player sees it. */
export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.grid = page.getByRole("grid");
    this.marks = page.locator("[role=gridcell]:not([aria-label*=', empty'])");
  }

  /** Loads the page afresh. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.site.url + fragment);
    await expect(this.status).toBeVisible();
  }

  /** Opens another tab. */
  async tab(fragment = "") {
    const other = new App(await this.page.context().newPage(), this.site);
    await other.open(fragment);
    return other;
  }

  /** Loads the page afresh, with these entries in its storage and no others. */
  async openWith(entries, fragment = "") {
    await this.page.goto(`${this.site.url}manual/index.html`);
    await this.page.evaluate((entries) => {
      localStorage.clear();
      for (const [name, text] of entries) localStorage.setItem(name, text);
    }, entries);
    await this.open(fragment);
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  async chooseGame(name) {
    await this.page.locator("#game").click();
    await this.page.getByRole("dialog").getByText(name, { exact: true }).click();
  }

  /** Flips one of the menu's switches. */
  async flip(name) {
    await this.button("Menu").click();
    await this.switch(name).click();
    await this.button("Close").click();
    await this.page.waitForFunction(() => !history.state.includes('"is_dialog":true'));
  }

  expectGame(name) {
    return expect(this.page.locator(".shelf > [aria-current]")).toHaveText(name);
  }

  /** Asks for a hint's idea, and then for its move. */
  async hint() {
    await this.button("Hint").click();
    await expect(this.text("Hint 1 of 2")).toBeVisible();
    await this.button("Hint").click();
  }

  /** Chooses a level by its number, or another opponent by name. */
  async chooseOpponent(choice) {
    await this.page.locator("#opponent").click();
    await this.page.getByRole("radio", { name: typeof choice === "number" ? "Computer" : choice }).check();
    if (typeof choice === "number") await this.page.getByRole("slider").fill(String(choice));
    await this.button("Done").click();
  }

  /** Opens a tool, unless it is open. */
  async tool(name) {
    if ((await this.button(name).getAttribute("aria-expanded")) !== "true") await this.button(name).click();
    await expect(this.page.getByRole("region", { name, exact: true }).locator("button, input").first()).toBeVisible();
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  /** Goes to My games, and returns its items. */
  async games() {
    if (!(await this.link("My games").isVisible())) await this.button("Menu").click();
    await this.link("My games").click();
    const list = this.page.getByRole("list", { name: "My games" });
    await expect(list).toBeAttached();
    return list.getByRole("listitem");
  }

  expectStatus(text) {
    return expect(this.status).toContainText(text);
  }

  /** Something that a screen reader has been told. */
  expectHeard(text) {
    return expect(this.page.locator(".unseen[aria-live]")).toContainText(text);
  }

  /** Puts a link in the address bar of the open page. */
  visit(fragment) {
    return this.page.evaluate((hash) => void (location.hash = hash), fragment);
  }

  cell(name) {
    return this.page.locator(`[role=gridcell][aria-label^="${name}, "]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  text(text) {
    return this.page.getByText(text);
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  switch(name) {
    return this.page.getByRole("checkbox", { name });
  }

  async play(names) {
    for (const name of names.split(" ")) await this.cell(name).click();
  }

  expectMark(name, content) {
    return expect(this.cell(name)).toHaveAccessibleName(`${name}, ${content}`);
  }

  /** The wins of each player, and then the draws if there are any. */
  expectScore(...numbers) {
    const score = this.page.getByRole("list", { name: "Score" }).locator("b");
    return expect(score).toHaveText(numbers.map(String));
  }

  stored(name) {
    return this.page.evaluate((name) => localStorage.getItem(name), name);
  }

  async download(buttonName) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(buttonName).click()]);
    const chunks = await (await download.createReadStream()).toArray();
    return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
  }
}

/** What the selector finds lies over the cell with this name. */
export const expectOver = (app, selector, name) =>
  expect(async () => {
    const [spot, cell] = await Promise.all([app.page.locator(selector).boundingBox(), app.cell(name).boundingBox()]);
    const across = spot.x + spot.width / 2 - cell.x - cell.width / 2;
    expect(Math.hypot(across, spot.y + spot.height / 2 - cell.y - cell.height / 2)).toBeLessThan(1);
  }).toPass();

export const test = base.extend({
  /** Matches the console errors that a test causes on purpose. */
  expectedErrors: [null, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  app: async ({ context, page, site, expectedErrors }, use) => {
    const errors = [];
    const outside = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(site.url).origin) outside.push(request.url());
    });
    await use(new App(page, site));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    expect(outside).toEqual([]);
  },
});

/** Makes the host keep a file back until the function that is returned is called. */
export function hold(site, name) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.edits.set(name, (file) => released.then(() => file));
  return release;
}
