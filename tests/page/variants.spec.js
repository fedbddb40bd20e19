import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./fixtures.js";

/** X is to move, and h8 would make two threes. */
const RENJU = "#rows=15&k=5&variant=renju&moves=f8a1g8a2h9a3h10o15";

for (const [preset, link, goal] of [
  ["Standard Gomoku", /k=5.*exact=1&seats/, "Exactly 5 in a row wins"],
  ["Renju", /k=5.*variant=renju/, "Black has forbidden moves"],
  ["Caro", /exact=1&variant=caro/, "if an end is open"],
]) {
  test(`${preset} is a preset that the computer plays, and that a reload keeps`, async ({ app, page }) => {
    await app.open();
    await app.chooseGame(preset);
    await expect(page).toHaveURL(link);
    await expect(app.text(goal).first()).toBeVisible();
    await app.play("h8");
    await expect(app.marks).toHaveCount(2);
    await app.open();
    await app.expectGame(preset);
    await expect(app.marks).toHaveCount(2);
  });
}

test("a forbidden cell is marked and explained, and takes no move", async ({ app, page }) => {
  await app.open(RENJU);
  await app.expectMark("h8", "empty, forbidden");
  await expect(app.text("h8 is forbidden: it makes two open threes")).toBeVisible();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await app.play("h8");
  await expect(app.alert).toContainText("Black may not make two open threes");
  await app.expectStatus("X to move");
  await app.play("o1");
  await app.expectMark("h8", "empty");
  await app.play("h8");
  await app.expectMark("h8", "O");
});

test("a record that ends with a forbidden move says that X lost by it, and is saved whole", async ({ app }) => {
  await app.open("#show=share");
  await app
    .field("Paste a record or a link")
    .fill("(;RU[Renju]PB[Alder];B[fh];W[ao];B[gh];W[an];B[hg];W[am];B[hf](;W[oa];B[hh])(;W[hh]))");
  await app.button("Open").click();
  await app.expectStatus("O wins");
  await expect(app.text("Black lost by the forbidden move h8")).toBeVisible();
  await app.tool("Share");
  expect((await app.download("Save .sgf")).text).toMatch(/PB\[Alder]RE\[W\+F].*;B\[hh]\)\(\n;W\[hh]\)/s);
  await app.button("Undo").click();
  await app.expectStatus("O to move");
});

test("the rules form sets the variant and who starts", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Custom rules");
  await app.field("Who starts").selectOption("O");
  await app.button("Start game").click();
  await expect(page).toHaveURL(/first=2&moves=/);
  await app.expectStatus("X to move");

  await app.chooseGame("Custom rules");
  await app.field("Variant").selectOption("Renju");
  await expect(app.field("Who starts").getByRole("option")).toHaveText(["Black"]);
  await app.button("Start game").click();
  await expect(page).toHaveURL(/rows=15&cols=15&k=5.*variant=renju&seats/);
});

test("a starter who leaves the game gives way to X", async ({ app, page }) => {
  await app.open("#rows=5&k=3&players=3&first=3");
  await app.chooseGame("Custom rules");
  await app.field("Players").fill("2");
  await app.button("Start game").click();
  await expect(page).toHaveURL(/players=2&gravity=0&exact=0&/);
});

test("all games are counted when O starts", async ({ app, page }) => {
  await app.open("#first=2&show=analysis");
  await app.switch("All games").check();
  await expect(page.getByRole("row", { name: "All 77,904 131,184 46,080" })).toBeVisible();
});

test("a record opens its stored game again, and .psq keeps its moves, names and winner", async ({ app }) => {
  const open = async () => {
    await app.tool("Share");
    await app.field("Paste a record or a link").fill("(;PB[Alder]PW[Birch]RE[W+R];B[hh]C[The centre])");
    await app.button("Open").click();
    await app.expectStatus("O wins");
  };
  await app.open("#show=share");
  await open();
  await app.play("c3");
  await app.button("Undo").click();
  await open();
  await app.tool("Share");
  expect((await app.download("Save .psq")).text).toMatch(/8,8,0\nAlder\nBirch\n-1\n1,Freestyle\n$/);
  await expect(app.alert).toContainText("The game is saved, but .psq cannot hold variations");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("one touch of a forbidden cell gives the reason", async ({ app }) => {
    await app.open(RENJU);
    await app.cell("h8").tap();
    await expect(app.alert).toContainText("Black may not make two open threes");
  });
});
