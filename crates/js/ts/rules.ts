// Rules cross into the engine as integers in the order of `RULES`, with -1 for "left out".

import { fields, flag, quantity, text } from "./arguments.js";
import { engine } from "./engine.js";
import type { Rules, Variant } from "./types.js";

export const RULES = ["rows", "cols", "k", "players", "gravity", "exact", "variant", "first"] as const;

/** Rules whose values have not been checked. */
export type GivenRules = Partial<Record<keyof Rules, unknown>>;

export function encodeFields(given: GivenRules): Int32Array {
  const encoded = RULES.map((key) => {
    const value = given[key];
    if (value === undefined) return -1;
    if (key === "variant") return engine().variantNumber(text(key, value));
    return key === "gravity" || key === "exact" ? Number(flag(key, value)) : quantity(key, value);
  });
  return new Int32Array(encoded);
}

export function encodeRules(rules: unknown): Int32Array {
  return encodeFields(fields("rules", rules, RULES));
}

export function decodeRules([rows, cols, k, players, gravity, exact, number, first]: Int32Array): Required<Rules> {
  const variant = engine().variantName(number) as Variant;
  return { rows, cols, k, players, gravity: gravity === 1, exact: exact === 1, variant, first };
}
