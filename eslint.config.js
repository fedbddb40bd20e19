import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/target", "**/dist", "pkg", "test-results", "docs/api"]),
  js.configs.recommended,
  { files: ["**/*.{ts,tsx}"], extends: [typescript.configs.strict] },
  { languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.serviceworker } } },
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
);
