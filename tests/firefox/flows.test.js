// The main flows in the Firefox that is installed. Playwright drives only its own build of it.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import puppeteer from "puppeteer-core";

import { serve } from "../page/server.js";

const site = await serve();
site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
after(() => browser.close().finally(site.close));

async function open(fragment) {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(site.url + fragment);
  await page.waitForSelector("[role=status]");
  return page;
}

const cell = (start) => `[role=gridcell][aria-label^="${start}"]`;
const press = (page, text) => page.locator(`button::-p-text(${text})`).click();
const shows = (page, text) => page.waitForFunction((text) => document.body.textContent.includes(text), {}, text);

test("the computer answers, and the game outlasts a reload", async () => {
  const page = await open("");
  await page.click(cell("b2"));
  await page.waitForSelector("[aria-label$=', O']");
  await page.reload();
  await page.waitForSelector(cell("b2, X"));
  assert.ok((await (await page.$("[role=grid]")).boundingBox()).width > 400);
  await page.close();
});

test("a game is chosen, won, reviewed and listed", async () => {
  const page = await open("#rows=3");
  await page.click("#game");
  await page.locator("dialog button::-p-text(Connect Four)").click();
  for (const column of "ddeeffg") await page.locator(cell(`${column}6`)).click();
  await shows(page, "Red wins");
  await press(page, "Review");
  await shows(page, "2 moves threw away");
  await page.click("a[href='#games']");
  await shows(page, "Red won");
  await page.close();
});

test("two tabs follow each other", async () => {
  const one = await open("#rows=4&moves=a1");
  const other = await open("");
  await other.click(cell("d4"));
  await one.bringToFront();
  await one.waitForSelector(cell("d4, O"));
  await Promise.all([one.close(), other.close()]);
});

test("analysis and puzzles work, and so does the page offline", async (context) => {
  const page = await open("#board=XX-/OO-/---&show=analysis");
  await page.waitForSelector(cell("c3, empty, wins in 1"));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.isDown = true;
  context.after(() => (site.isDown = false));
  await shows(await open("#puzzles"), "Win in 2");
});
