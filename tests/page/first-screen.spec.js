import { expect, test } from "./fixtures.js";

const CONTROLS = ":is(a, button, input, select, summary):visible";

for (const [width, height] of [
  [360, 640],
  [390, 844],
]) {
  test(`at ${width}×${height} there are eight controls before the first move, each with a word`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    const controls = page.locator(CONTROLS);
    await expect(controls).toHaveText([
      "Play",
      "Learn",
      "Menu",
      /Computer/,
      "Tic-tac-toe",
      "Connect Four",
      "Gomoku",
      "More games",
    ]);
    for (const control of await controls.all()) await expect(control).toBeInViewport({ ratio: 1 });
    await expect(app.text("3 in a row")).toHaveCount(1);
    const place = await app.grid.boundingBox();
    await app.play("b2");
    await expect(app.button("Undo")).toBeInViewport();
    expect(await app.grid.boundingBox()).toEqual(place);
    await app.chooseGame("Renju");
    await app.expectGame("Renju");
    await expect(controls).toHaveCount(8);
  });
}

test("on a phone the menu leads to the other views, and Back returns from them", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("#moves=b2");
  await expect(await app.games()).toHaveCount(1);
  await page.goBack();
  await app.expectMark("b2", "X");
});

test("one click chooses a game, and a desktop always lists the moves", async ({ app, page }) => {
  await app.open();
  await expect(page.getByRole("list", { name: "Score" })).toContainText(/You.*Computer Level 4/);
  await app.button("Connect Four").click();
  await app.play("d1");
  await expect(app.button("1. Red column 4")).toBeVisible();
  await app.tool("Share");
  await expect(app.button("1. Red column 4")).toBeVisible();
});

test("a win, a loss and a draw look different, and each offers Rematch and Review", async ({ app, page }) => {
  const looks = new Set();
  for (const [moves, last, status] of [
    ["a1b1a2b2", "a3", "You won"],
    ["a1b2a2b1", "c1", "You lost"],
    ["b2a1c3a3a2c2b1b3", "c1", "Draw"],
  ]) {
    await app.open(`#moves=${moves}&seats=person,best`);
    await app.play(last);
    await app.expectStatus(status);
    await expect(page.locator(".controls button")).toContainText(["Rematch", "Review"]);
    await expect(page.locator(".confetti")).toHaveCount(Number(status === "You won"));
    looks.add(await app.status.evaluate((it) => getComputedStyle(it).backgroundColor));
  }
  expect(looks.size).toBe(3);
});

test("a notice leaves the top bar free", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("#variant=renju&moves=h9j6h10k5g8l4f8e11");
  await app.play("h8");
  const [notice, bar] = await Promise.all([app.alert.boundingBox(), page.getByRole("banner").boundingBox()]);
  expect(notice.y).toBeGreaterThanOrEqual(bar.y + bar.height);
});
