// Runs before the first paint. It sets the theme, starts the page, and says why if it cannot.

const root = document.documentElement;

/** The theme that was chosen, in either stored format. */
function chosenTheme() {
  try {
    const read = (/** @type {string} */ key) => JSON.parse(localStorage.getItem(key) ?? "null");
    return (read("inarow.2.settings") ?? read("inarow")?.settings)?.theme;
  } catch {
    return null; // The page itself reports storage that is blocked or damaged.
  }
}

/** The address of a file that the build has named in index.html. */
const built = (/** @type {string} */ id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

async function start() {
  if (typeof WebAssembly !== "object") throw new Error("this browser has no WebAssembly, or has it turned off");
  const [script, wasm] = await Promise.all([import(built("page-script")), fetch(built("page-wasm"))]);
  if (!wasm.ok) throw new Error(`the host answered ${wasm.status} for ${wasm.url}`);
  await script.default({ module_or_path: wasm });
  // The page works without its offline copy.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** @param {unknown} error */
function report(error) {
  const alert = document.getElementById("failure") ?? document.body.appendChild(document.createElement("p"));
  alert.setAttribute("role", "alert");
  alert.textContent = `inarow could not start: ${error instanceof Error ? error.message : error}. Reload to try again.`;
  root.classList.add("failed");
}

root.dataset.theme = chosenTheme() ?? "system";
addEventListener("DOMContentLoaded", () => start().catch(report));
