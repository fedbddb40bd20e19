// Rules cross into the engine as six integers in the order of `RULES`, with -1 for "left out".

import { fields, flag, quantity } from "./arguments.js";
import type { Rules } from "./types.js";

export const RULES = ["rows", "cols", "k", "players", "gravity", "exact"] as const;

export function encodeFields(given: Partial<Record<keyof Rules, unknown>>): Int32Array {
  const encoded = RULES.map((key) => {
    const value = given[key];
    if (value === undefined) return -1;
    return key === "gravity" || key === "exact" ? Number(flag(key, value)) : quantity(key, value);
  });
  return new Int32Array(encoded);
}

export function encodeRules(rules: unknown): Int32Array {
  return encodeFields(fields("rules", rules, RULES));
}

export function decodeRules([rows, cols, k, players, gravity, exact]: Int32Array): Required<Rules> {
  return { rows, cols, k, players, gravity: gravity === 1, exact: exact === 1 };
}
