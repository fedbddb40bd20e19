// Keeps the engine's memory bounded for callers who never call `free()`.
//
// The garbage collector cannot see into WebAssembly memory, and finalizers do not run inside a
// loop. So only the newest objects stay there. An older one is parked on the JavaScript heap,
// where it is collected as usual, and moves back if it is used again.

import { failure } from "./errors.js";

type Freeable = { free(): void };

/** Copies an object's state out of the engine, and returns a way to build the object again. */
type Park<Raw> = (raw: Raw) => () => Raw;

/** Oldest first. */
const residents = new Set<{ park(): void }>();
let used = 0;
let capacity = 8 << 20;

export class Resident<Raw extends Freeable> {
  #raw: Raw | undefined;
  #rebuild: (() => Raw) | undefined;
  #longLived = false;
  readonly #bytes: number;
  readonly #park: Park<Raw>;

  constructor(raw: Raw, bytes: number, park: Park<Raw>) {
    this.#bytes = bytes;
    this.#park = park;
    this.#admit(raw);
  }

  /** The engine's object. Use it at once: making or getting another may park it. */
  get raw(): Raw {
    return this.#raw ?? this.#wake();
  }

  park(): void {
    const rebuild = this.#park(this.raw);
    this.free();
    this.#rebuild = rebuild;
  }

  free(): void {
    if (residents.delete(this)) used -= this.#bytes;
    this.#raw?.free();
    this.#raw = this.#rebuild = undefined;
  }

  #wake(): Raw {
    if (!this.#rebuild) throw failure("INVALID_ARGUMENT", "this object was freed, and cannot be used again");
    // Room is made for what is really in use, so that such objects do not keep parking each other.
    if (!this.#longLived) capacity += 2 * this.#bytes;
    this.#longLived = true;
    const raw = this.#rebuild();
    this.#rebuild = undefined;
    return this.#admit(raw);
  }

  #admit(raw: Raw): Raw {
    if (used + this.#bytes > capacity) {
      for (const oldest of residents) {
        if (used <= capacity / 2) break;
        oldest.park();
      }
    }
    residents.add(this);
    used += this.#bytes;
    return (this.#raw = raw);
  }
}
