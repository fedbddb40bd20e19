import { expect, expectOver, test } from "./fixtures.js";

test("a lesson shows what is wrong with a move, goes on step by step, and is then done", async ({ app, page }) => {
  await app.open();
  await app.link("Learn").click();
  await app.expectStatus("Lessons done: 0 of 22");
  await page.getByRole("list", { name: "Lessons" }).getByRole("listitem").nth(1).getByRole("link").click();
  await app.play("b1");
  await expect(app.text("O then wins with a2")).toBeVisible();
  await expectOver(app, ".foreseen:has(.mark-2)", "a2");
  await expect(page.locator(".threat")).toHaveCount(1);
  await expect(app.marks).toHaveCount(4);
  await app.play("a2");
  await app.link("Next").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Block 2/2" })).toBeVisible();
  await app.hint();
  await expectOver(app, ".suggested", "a1");
  await app.play("a1");
  await expect(app.link("Next lesson")).toHaveAttribute("href", "#learn=fork");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Block 1/2" })).toBeVisible();
  await page.goBack();
  await app.expectStatus("Lessons done: 1 of 22");
  await expect(app.link("Block done")).toBeVisible();
});

test("Learn shows the level that was beaten, and brings a mistake back as a puzzle", async ({ app, page }) => {
  await app.open("#moves=a1b1a2b2&seats=person,hard");
  await app.play("a3");
  await app.visit("#moves=a1b2a2b1&seats=person,best");
  await app.play("c1");
  await app.expectStatus("You lost");
  await app.link("Learn").click();
  await expect(page.getByRole("row", { name: "Tic-tac-toe" }).getByRole("cell")).toHaveText(["Win in 2", "7"]);
  await app.link("Your mistakes (1)").click();
  await app.expectStatus("Win in 1");
  await app.play("a3");
  await app.link("Next").click();
  await app.expectStatus("Lessons done");
  await expect(app.text("Your mistakes")).toHaveCount(0);
});
