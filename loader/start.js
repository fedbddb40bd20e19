// Runs before the first paint. It sets the theme, starts the page, and says why if it cannot.

/** The offline copy is a large download, so the first moments are left to the game. */
const OFFLINE_DELAY_MS = 1000;

const root = document.documentElement;
const settings = storedSettings();

/** @type {(language?: string) => Promise<boolean>} */
const loadWords = (language) => Reflect.get(globalThis, "catalogue").load(language);
const words = Promise.resolve(settings?.language)
  .then(loadWords)
  .catch(() => loadWords("en"));

/** The settings, in either stored format. */
function storedSettings() {
  try {
    const read = (/** @type {string} */ key) => JSON.parse(localStorage.getItem(key) ?? "null");
    return read("inarow.2.settings") ?? read("inarow")?.settings;
  } catch {
    return null; // The page itself reports storage that is blocked or damaged.
  }
}

/** The address of a file that the build has named in index.html. */
const built = (/** @type {string} */ id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

async function start() {
  if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly, or has it turned off");
  const [script, wasm] = await Promise.all([import(built("page-script")), fetch(built("page-wasm")), words]);
  if (!wasm.ok) throw new Error(`the host answered ${wasm.status} for ${wasm.url}`);
  await script.default({ module_or_path: wasm });
  // The page works without its offline copy.
  setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), OFFLINE_DELAY_MS);
}

/** @param {unknown} error */
function report(error) {
  const alert = document.getElementById("failure") ?? document.body.appendChild(document.createElement("p"));
  alert.setAttribute("role", "alert");
  alert.textContent = `inarow could not start: ${error instanceof Error ? error.message : error}. Reload to try again.`;
  root.classList.add("failed");
}

// This file was found, so the one inline script is not needed, and a strict policy would report it.
const parsing = new MutationObserver(() => document.getElementById("add-slash")?.remove());
parsing.observe(document.head, { childList: true });

root.dataset.theme = settings?.theme ?? "system";
addEventListener("DOMContentLoaded", () => start().catch(report));
