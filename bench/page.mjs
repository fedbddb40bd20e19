// Measures the site in dist/: its first download, the cost of a click and of a step, a start with
// a large library, and memory over many games.
// Run scripts/build first. It exits with 1 if a budget is broken.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { chromium } from "@playwright/test";

import { launchOptions } from "../tests/page/chromium.js";
import { DIST, serve } from "../tests/page/server.js";

const FIRST_LOAD_BUDGET_KB = 400;
const CLICK_BUDGET = 3;
const STEP_BUDGET_MS = 16;
const START_BUDGET = 1.2;
const LONG_GAME = 9000;
const STARTS = 15;
const ROUNDS = 3;
const CLICKS = 40;
const GAMES = 1000;

const site = await serve();
const browser = await chromium.launch(launchOptions);

/**
 * @param {string} fragment
 * @param {(page: import("@playwright/test").Page) => unknown} [prepare]
 */
async function open(fragment, prepare) {
  const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 900 } });
  await prepare?.(page);
  await page.goto(site.url + fragment);
  await page.locator("[role=grid]").waitFor();
  return page;
}

/** @param {string} name */
const gzippedKb = (name) => gzipSync(readFileSync(new URL(name, DIST))).length / 1000;

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;

async function firstLoad() {
  /** @type {Set<string>} */
  const names = new Set();
  const page = await open("", (page) =>
    page.on("request", (request) => names.add(request.url().slice(site.url.length) || "index.html")),
  );
  await page.close();
  const total = [...names].reduce((sum, name) => sum + gzippedKb(name), 0);
  const worker = gzippedKb("worker.js") + gzippedKb("worker_bg.wasm");
  console.log(`First load: ${total.toFixed(0)} KB gzipped in ${names.size} files`);
  console.log(`Later: the worker ${worker.toFixed(0)} KB`);
  return total <= FIRST_LOAD_BUDGET_KB;
}

/**
 * Runs in the page. Each click comes at the start of a frame, and is timed until that frame has
 * been laid out, and until it has been painted.
 * @param {{ side: number, clicks: number }} board
 */
async function timeClicks({ side, clicks }) {
  const cells = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[role=gridcell]"));
  const corner = (side >> 1) - 6;
  const times = { layout: 0, paint: 0 };
  for (let click = 0; click < clicks; click += 1) {
    // No two of these cells touch, so nobody wins.
    const cell = cells[(corner + 2 * Math.floor(click / 7)) * side + corner + 2 * (click % 7)];
    if (!cell) throw new Error("the board is too small");
    await new Promise((resolve) => setTimeout(resolve, 30));
    await new Promise(requestAnimationFrame);
    const marked = new Promise((resolve) => new MutationObserver(resolve).observe(cell, { childList: true }));
    const start = performance.now();
    cell.focus({ preventScroll: true });
    cell.click();
    await marked;
    cell.getBoundingClientRect();
    times.layout += (performance.now() - start) / clicks;
    await new Promise((resolve) => setTimeout(resolve));
    times.paint += (performance.now() - start) / clicks;
  }
  return times;
}

async function clickCost() {
  const boards = [15, 100].map((side) => ({ side, rounds: /** @type {Record<"layout" | "paint", number>[]} */ ([]) }));
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { side, rounds } of boards) {
      // Only small boards animate, which would flatter the ratio.
      const page = await open(`#rows=${side}&k=5`, (page) => page.emulateMedia({ reducedMotion: "reduce" }));
      rounds.push(await page.evaluate(timeClicks, { side, clicks: CLICKS }));
      await page.close();
    }
  }
  /** @param {"layout" | "paint"} end */
  const report = (end) => {
    const [small = NaN, large = NaN] = boards.map(({ rounds }) => median(rounds.map((times) => times[end])));
    const ratio = large / small;
    console.log(
      `Click to ${end}: ${small.toFixed(2)} ms on 15×15, ${large.toFixed(2)} ms on 100×100 (${ratio.toFixed(2)}×)`,
    );
    return ratio;
  };
  const ratio = report("layout");
  report("paint");
  return ratio <= CLICK_BUDGET;
}

/**
 * Runs in the page. Each step back comes at the start of a frame, and is timed until it is painted.
 * @param {number} steps
 */
async function timeSteps(steps) {
  const times = [];
  for (let step = 0; step < steps; step += 1) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - start);
  }
  return times;
}

async function stepCost() {
  const letter = (/** @type {number} */ index) => (index < 0 ? "" : String.fromCharCode(97 + index));
  const name = (/** @type {number} */ move) =>
    letter(Math.floor((move % 100) / 26) - 1) + letter((move % 100) % 26) + (Math.floor(move / 100) + 1);
  const moves = Array.from({ length: LONG_GAME }, (_, move) => name(move)).join("");
  const page = await open(`#rows=100&k=100&moves=${moves}&show=moves`);
  await page.locator(".moves").waitFor();
  const times = await page.evaluate(timeSteps, CLICKS);
  await page
    .getByRole("button", { name: `${LONG_GAME - CLICKS}. `, exact: false })
    .and(page.locator("[aria-current]"))
    .waitFor();
  await page.close();
  console.log(
    `A step in ${LONG_GAME} moves, to paint: median ${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`,
  );
  return median(times) < STEP_BUDGET_MS;
}

/**
 * Runs in the page, and stores copies of its one game.
 * @param {number} games
 */
function copyGame(games) {
  const [key = "", text] = Object.entries(localStorage).find(([key]) => key.includes(".game.")) ?? [];
  const game = JSON.parse(text);
  localStorage.clear();
  for (let id = 0; id < games; id += 1) {
    localStorage.setItem(
      key.replace(game.id, `g${id}`),
      JSON.stringify({ ...game, id: `g${id}`, updated: game.updated - id }),
    );
  }
}

/**
 * Runs in the page, and notes when it has a board.
 */
function noteStart() {
  const observer = new MutationObserver(
    () =>
      document.querySelector("[role=grid]") &&
      Object.assign(window, { started: performance.now() }) &&
      observer.disconnect(),
  );
  observer.observe(document, { childList: true, subtree: true });
}

/**
 * Runs in the page, and times each frame while the list scrolls to its end.
 */
async function timeScrolling() {
  const frames = [];
  for (
    let last = await new Promise(requestAnimationFrame);
    scrollY + innerHeight < document.body.scrollHeight - 1 && frames.length < 600;
  ) {
    scrollBy(0, 150);
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}

async function startCost() {
  const moves = Array.from({ length: 40 }, (_, move) => "acegikmo"[move % 8] + String(1 + 3 * (move >> 3))).join("");
  const libraries = [];
  for (const games of [0, GAMES]) {
    const context = await browser.newContext({ serviceWorkers: "block" });
    await context.addInitScript(noteStart);
    const page = await context.newPage();
    await page.goto(`${site.url}#rows=15&k=5&moves=${moves}`);
    await page.locator("[role=grid]").waitFor();
    await page.evaluate(copyGame, games);
    // A page that closes at once can lose its last writes.
    const witness = await context.newPage();
    await witness.goto(`${site.url}manual/index.html`);
    await witness.waitForFunction((games) => localStorage.length === games, games);
    await Promise.all([page.close(), witness.close()]);
    libraries.push({ context, times: /** @type {number[]} */ ([]) });
  }
  for (let start = 0; start < STARTS; start += 1) {
    for (const { context, times } of libraries) {
      const page = await context.newPage();
      await page.goto(site.url);
      times.push(Number(await (await page.waitForFunction("window.started")).jsonValue()));
      await page.close();
    }
  }
  const [none = NaN, many = NaN] = libraries.map(({ times }) => median(times));
  console.log(
    `Start: ${none.toFixed(0)} ms with no games, ${many.toFixed(0)} ms with ${GAMES} (${(many / none).toFixed(2)}×)`,
  );

  const page = await libraries[1]?.context.newPage();
  await page?.goto(`${site.url}#games`);
  await page
    ?.locator(".games li")
    .nth(GAMES - 1)
    .waitFor();
  const frames = (await page?.evaluate(timeScrolling)) ?? [];
  console.log(
    `Scrolling the list: median frame ${median(frames).toFixed(1)} ms, worst ${Math.max(...frames).toFixed(1)} ms`,
  );
  await Promise.all(libraries.map(({ context }) => context.close()));
  return many / none <= START_BUDGET;
}

/**
 * Runs in the page, and plays random moves against the computer.
 * @param {number} games
 */
async function playGames(games) {
  const status = /** @type {Element} */ (document.querySelector("[role=status]"));
  for (let played = 0; played < games;) {
    if (status.textContent?.includes("X to move")) {
      const free = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[aria-label$=empty]"));
      free[Math.floor(Math.random() * free.length)]?.click();
    } else if (!status.textContent?.includes("O to move")) {
      const rematch = Array.from(document.querySelectorAll("button")).find((it) => it.textContent === "Rematch");
      if (!rematch) throw new Error("the game is over, but there is no Rematch");
      rematch.click();
      played += 1;
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

async function memory() {
  // The pause before a computer's move is taken out, and the page's wasm memory is kept at hand.
  const script = `
    const wait = setTimeout;
    setTimeout = (callback, ms) => wait(callback, ms < 1000 ? 0 : ms);
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) =>
      instantiate(...args).then((made) => ((window.memory = made.instance.exports.memory), made));`;
  const page = await open("", (page) => page.addInitScript(script));
  // With the board out of sight, the games spend no time on painting.
  await page.setViewportSize({ width: 320, height: 40 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  /** @type {Record<string, Record<string, number>>} */
  const table = {};
  let played = 0;
  for (const games of [GAMES / 10, GAMES / 2, GAMES]) {
    await page.evaluate(playGames, games - played);
    played = games;
    await session.send("HeapProfiler.collectGarbage");
    const { metrics } = await session.send("Performance.getMetrics");
    const metric = (/** @type {string} */ name) => metrics.find((entry) => entry.name === name)?.value ?? NaN;
    const inWorker = await page.workers()[0]?.evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
    table[`${games} games`] = {
      "page wasm KB": Math.round(Number(await page.evaluate("memory.buffer.byteLength")) / 1000),
      "worker wasm KB": Math.round(Number(inWorker) / 1000),
      "JS heap KB": Math.round(metric("JSHeapUsedSize") / 1000),
      "DOM nodes": metric("Nodes"),
      listeners: metric("JSEventListeners"),
    };
  }
  console.table(table);
}

try {
  const withinBudget = [await firstLoad(), await clickCost(), await stepCost(), await startCost()];
  await memory();
  if (withinBudget.includes(false)) process.exitCode = 1;
} finally {
  await browser.close();
  site.close();
}
