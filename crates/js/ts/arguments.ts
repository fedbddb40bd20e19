// Checks the types of arguments, which are never coerced. The engine checks their ranges.
//
// Each argument is read once, before the engine is entered, so a getter that throws or calls back
// finds every object in a sound state.

import { engine, textLimit } from "./engine.js";
import { describe, failure, invalid } from "./errors.js";
import { object } from "./object.js";

export function integer(name: string, value: unknown): number {
  if (!Number.isInteger(value)) throw invalid(name, "an integer", value);
  return value as number;
}

export function natural(name: string, value: unknown): number {
  if (integer(name, value) < 0) throw invalid(name, "0 or more", value);
  return value as number;
}

/** A size or a number of players, which must reach the engine unchanged to be judged there. */
export function quantity(name: string, value: unknown): number {
  if (index(integer(name, value)) >= 0) return value as number;
  throw failure("INVALID_ARGUMENT", `${name} is out of range: ${describe(value)}`);
}

/** An integer as 32 bits. One that does not fit becomes -1, which is on no board. */
export function index(value: number): number {
  return (value | 0) === value ? value : -1;
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw invalid(name, "true or false", value);
  return value;
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw invalid(name, "a string", value);
  return withinLimit(name, value);
}

/** The text of a file, which may be given as bytes. */
export function fileText(name: string, value: unknown): string {
  if (typeof value === "string") return text(name, value);
  if (viewType(value) !== "Uint8Array") throw invalid(name, "a string or a Uint8Array", value);
  const bytes = withinLimit(name, value as Uint8Array);
  return decoder(engine().encodingLabel(bytes)).decode(bytes);
}

function decoder(label: string): TextDecoder {
  try {
    return new TextDecoder(label);
  } catch {
    // The label is unknown, at least to this host.
    return new TextDecoder();
  }
}

/** Refuses long input before it is copied into the engine's memory, which never shrinks. */
function withinLimit<T extends { length: number }>(name: string, value: T): T {
  if (value.length <= textLimit()) return value;
  throw failure("TOO_LARGE", `${name} is too large: the limit is ${textLimit()} bytes`);
}

/** The type of a typed array, even one from another frame or a test runner's sandbox. */
export function viewType(value: unknown): string | undefined {
  return ArrayBuffer.isView(value) ? (value as Uint8Array)[Symbol.toStringTag] : undefined;
}

/** The `known` fields of an optional object that has no others. */
export function fields<Key extends string>(
  name: string,
  value: unknown,
  known: readonly Key[],
): Partial<Record<Key, unknown>> {
  if (value === undefined) return {};
  const given = object(name, value);
  const unknown = Object.keys(given).find((key) => !known.includes(key as Key));
  if (unknown !== undefined) {
    throw failure("INVALID_ARGUMENT", `unknown option ${describe(unknown)}: use ${known.join(", ")}`);
  }
  const copy: Partial<Record<Key, unknown>> = {};
  for (const key of known) copy[key] = given[key];
  return copy;
}
