// Browser profiles that share nothing but the real server, and what their players do.

import { App, test as base, expect } from "./fixtures.js";
import { gameServer, network } from "./game-server.js";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await gameServer();
    await use(server);
    await server.close();
  },

  /** Opens an address in a new profile. */
  visitor: async ({ browser, server, expectedErrors }, use) => {
    const [apps, errors] = [[], []];
    await use(async (fragment, options) => {
      const context = await browser.newContext(options);
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      const app = new App(await context.newPage(), await network(server));
      apps.push(app);
      await app.open(fragment);
      return app;
    });
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    for (const app of apps) {
      await app.page.context().close();
      app.site.close();
    }
  },

  /** Invites to a game with these rules, and returns the players and the invitation's fragment. */
  table: ({ visitor }, use) =>
    use(async (rules = "", players = 2) => {
      const apps = [await visitor(rules)];
      const hash = await invite(apps[0]);
      while (apps.length < players) {
        apps.push(await visitor(hash));
        await join(apps.at(-1));
      }
      return [...apps, hash];
    }),
});

/** Plays moves in turn, each once its player has seen the one before. */
export async function takeTurns(apps, moves) {
  for (const [turn, name] of moves.split(" ").entries()) {
    await apps[turn % apps.length].expectStatus("Your turn");
    await apps[turn % apps.length].play(name);
  }
}

/** The fragment of the link that is shown under this name. */
export const shownLink = async (app, name) => new URL(await app.field(name).inputValue()).hash;

/** Sends the form for a friend, once `fill` has filled it in, and returns the invitation. */
export async function invite(app, fill) {
  await app.page.locator("#opponent").click();
  await app.page.getByRole("radio", { name: "A friend elsewhere" }).check();
  await fill?.();
  await app.button("Done").click();
  return shownLink(app, "Link for your friend");
}

export async function join(app, name) {
  if (name) await app.field("Your name").fill(name);
  await app.button("Join").click();
  await expect(app.button("Join")).toHaveCount(0);
}

/** Presses a button that asks whether you are sure. */
export async function confirm(app, name) {
  app.page.once("dialog", (dialog) => dialog.accept());
  await app.button(name).click();
}
