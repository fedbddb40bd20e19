import { readFileSync, readdirSync } from "node:fs";

import { expectAccessible } from "./axe.js";
import { expect, test } from "./fixtures.js";

const LOCALES = new URL("../../static/locales/", import.meta.url);
const SOURCES = new URL("../../src/", import.meta.url);
const LESSONS = new URL("../../lessons/", import.meta.url);
const PLURAL = /_(zero|one|two|few|many|other)$/;

const read = (name) => JSON.parse(readFileSync(new URL(name, LOCALES), "utf8"));
const english = read("en.json");
const names = (text) => [...new Set(text.match(/{{(?!count)\w+}}/g))].sort();

test("the page uses each English message, and no other", () => {
  const keys = new Set(Object.keys(english).map((key) => key.replace(PLURAL, "")));
  const groups = new Set([...keys].map((key) => key.split(".")[0]));
  const files = readdirSync(SOURCES, { recursive: true }).filter((name) => name.endsWith(".rs"));
  const code = [...files, "../loader/catalogue.js"].map((name) => readFileSync(new URL(name, SOURCES), "utf8")).join();
  const used = [...code.matchAll(/"((\w+)\.\w+)"/g)].filter((match) => groups.has(match[2])).map((match) => match[1]);
  for (const name of readdirSync(LESSONS)) {
    const [key, steps] = [`lesson.${name.replace(".json", "")}`, read(new URL(name, LESSONS))];
    used.push(key, ...steps.map((_, place) => `${key}.${place + 1}`));
  }
  expect([...new Set(used)].sort()).toEqual([...keys].sort());
});

for (const file of readdirSync(LOCALES)) {
  const language = file.replace(".json", "");

  test(`${file} has every message, with its values and its language's plurals`, () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const wanted = Object.entries(english).flatMap(([key, text]) =>
      (PLURAL.test(key) ? pluralCategories.map((form) => key.replace(PLURAL, `_${form}`)) : [key]).map((key) => [
        key,
        names(text),
      ]),
    );
    const found = Object.entries(read(file)).map(([key, text]) => [key, names(text)]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(wanted));
  });

  test.describe(language, () => {
    test.use({ locale: language, viewport: { width: 360, height: 640 } });

    test("follows the browser, loads alone and fits a phone", async ({ app, page }) => {
      const loaded = [];
      page.on("request", (request) => loaded.push(...(request.url().match(/\w+\.json$/) ?? [])));
      await app.open("#moves=b2b2");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await app.expectStatus(read(file)["status.yourTurn"]);
      await expect(app.alert).toContainText(read(file)["error.taken"]);
      expect(loaded).toEqual([file]);
    });

    test("cuts no label off, and axe finds nothing", async ({ app, page }) => {
      const cut = (parts) =>
        parts
          .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight)
          .map((it) => it.textContent);
      const parts = page.locator(".masthead, .headline, .controls, .name, main :is(button, .button):visible");
      for (const [fragment, selector] of [
        ["", ".shelf"],
        ["#moves=a1b1a2b2a3", ".won"],
        ["#rows=15&k=5&moves=h8h9&clock=300,5&seats=person,best", ".offers"],
        ["#moves=a1b2a2c1c3a3&show=review", ".mistakes"],
        ["#learn", ".lessons"],
        ["#learn=oddEven", ".sentence"],
      ]) {
        await app.openWith([], fragment);
        await expect(page.locator(selector).first()).toBeVisible();
        for (const width of [390, 320]) {
          await page.setViewportSize({ width, height: 640 });
          expect(await parts.evaluateAll(cut), `${fragment} at ${width}`).toEqual([]);
        }
        if (/learn|^$/.test(fragment)) await expectAccessible(page);
      }
    });

    test("has values that fit their cells", async ({ app, page }) => {
      for (const game of ["variant=misere&moves=a1", "moves=a1b1", "rows=4&k=3&moves=a1a2"]) {
        await app.open(`#${game}&show=analysis`);
        await expect(app.text(read(file)["analysis.complete"])).toBeVisible();
        const cut = (labels) => labels.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);
        await expect(page.locator(".label").first()).toBeVisible();
        expect(await page.locator(".label").evaluateAll(cut)).toEqual([]);
      }
    });
  });
}

test("a chosen language is used at once, with its plurals, and kept", async ({ app, page }) => {
  await app.open("#moves=b2a1");
  await app.button("Menu").click();
  await expect(app.text("machine-made")).toBeVisible();
  await app.button("Русский").click();
  await expect(app.cell("c3")).toHaveAccessibleName(`c3, ${read("ru.json")["board.empty"]}`);
  await expect(page.locator("#menu")).toBeFocused();
  await app.open("#games");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(page.getByRole("listitem")).toContainText("2 хода");
});
