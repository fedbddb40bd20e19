// It stands apart from the other checks of arguments, so that `inarow/async` has it without the engine's bindings.

import { invalid } from "./errors.js";

export function object(name: string, value: unknown): Record<string, unknown> {
  if (Object.prototype.toString.call(value) !== "[object Object]") throw invalid(name, "an object", value);
  return value as Record<string, unknown>;
}
