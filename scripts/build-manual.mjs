// Writes the README, the changelog and docs/ as pages, into manual/ in the folder that it is given.

import { copyFileSync, cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { Marked } from "marked";

const site = process.argv[2] ?? "dist";
const manual = join(site, "manual");
const styles = readdirSync(site).filter((name) => /^(base|views)-.*\.css$/.test(name));

/** The same as GitHub gives a heading, so that one link serves both. */
const anchor = (/** @type {string} */ heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");

const markdown = new Marked({
  walkTokens(token) {
    if ((token.type === "link" || token.type === "image") && !token.href.includes(":")) {
      token.href = token.href
        .replace(/^docs\//, "")
        .replace("../README.md", "index.md")
        .replace("../CHANGELOG.md", "CHANGELOG.md")
        .replace(/\.md(#|$)/, ".html$1");
    }
  },
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
  },
});

/**
 * @param {string} source
 * @param {string} name
 */
function publish(source, name) {
  const text = readFileSync(source, "utf8");
  const page = `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="../icon.svg">
<title>${text.match(/^# (.*)/)?.[1]}</title>${styles.map((style) => `<link rel="stylesheet" href="../${style}">`).join("")}
<main class="manual"><nav><a href="../">Play</a> · <a href="index.html">Manual</a></nav>${markdown.parse(text)}</main>`;
  writeFileSync(join(manual, name), page);
}

mkdirSync(manual, { recursive: true });
cpSync("docs", manual, { recursive: true, filter: (path) => !path.endsWith(".md") });
copyFileSync("LICENSE", join(manual, "LICENSE"));
publish("README.md", "index.html");
publish("CHANGELOG.md", "CHANGELOG.html");
for (const name of readdirSync("docs").filter((name) => name.endsWith(".md"))) {
  publish(join("docs", name), name.replace(/md$/, "html"));
}
