import { defineConfig } from "@playwright/test";

import { launchOptions } from "./tests/page/chromium.js";

export default defineConfig({
  testDir: "tests/page",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  // These only end a test that hangs. No test depends on how fast the machine is.
  timeout: 120_000,
  expect: { timeout: 45_000 },
  use: { launchOptions, serviceWorkers: "block", reducedMotion: "reduce", viewport: { width: 1280, height: 900 } },
});
