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
    this.marks = page.locator("[role=gridcell]:not([aria-label$=empty])");
  }

  /** Loads the page afresh. */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.site.url + fragment);
    await expect(this.status).toBeVisible();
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
    const score = this.page.getByRole("list", { name: "Players and score" }).locator("b");
    return expect(score).toHaveText(numbers.map(String));
  }

  stored() {
    return this.page.evaluate(() => localStorage.getItem("inarow"));
  }

  async download(buttonName) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(buttonName).click()]);
    const chunks = await (await download.createReadStream()).toArray();
    return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
  }
}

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
      if (!request.url().startsWith(site.url) && !request.url().startsWith("blob:")) outside.push(request.url());
    });
    await use(new App(page, site));
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    expect(outside).toEqual([]);
  },
});
