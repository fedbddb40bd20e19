// How to start the Chromium that is installed: the one in CHROMIUM, or else the one on PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function find() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error("Chromium is not on PATH. Install it, or put its path in CHROMIUM.");
  return found;
}

// Chromium would start a process for its own toolbar, and a spare one, in every test.
const UNUSED = [
  "InitialWebUI",
  "WebUIReloadButton",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

export const launchOptions = {
  executablePath: process.env.CHROMIUM || find(),
  args: ["--disable-gpu", "--disable-quic", `--disable-features=${UNUSED.join()}`],
};
