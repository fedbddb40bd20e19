import AxeBuilder from "@axe-core/playwright";

import { expect } from "./fixtures.js";

/** axe finds nothing on the page as it stands, light or dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
}
