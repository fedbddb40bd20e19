import type { InarowError } from "./types.js";

export function failure(code: InarowError["code"], message: string): InarowError {
  return Object.assign(new Error(message), { code });
}

/** `name` is not what it must be. */
export function invalid(name: string, expected: string, value: unknown): InarowError {
  return failure("INVALID_ARGUMENT", `${name} must be ${expected}, not ${describe(value)}`);
}

/** Says what was being done when the engine refused. Any other error passes through. */
export function during(action: string, error: unknown): unknown {
  if (!(error instanceof Error && "code" in error)) return error;
  return Object.assign(new Error(`${action}: ${error.message}`), error);
}

/** Names a value briefly, without running any of its code. */
export function describe(value: unknown): string {
  switch (typeof value) {
    case "string":
      return JSON.stringify(value.length > 24 ? `${value.slice(0, 24)}…` : value);
    case "bigint":
      return `${value}n`;
    case "function":
      return "a function";
    case "object":
      if (value instanceof Promise) return "a promise";
      return value === null ? "null" : Array.isArray(value) ? "an array" : "an object";
    default:
      return String(value);
  }
}
