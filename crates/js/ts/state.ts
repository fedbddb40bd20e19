// A game as plain data, and the engine's copy of it.
//
// The garbage collector cannot see into WebAssembly memory, so no game lives there. The engine only
// has copies of some states that were used lately, and builds any other again from its moves.

import { engine, type RawGame } from "./engine.js";

/** It never changes, so games can share one. Being frozen also keeps Vue from wrapping it. */
export type State = Readonly<{
  /** The link to the starting board. */
  start: string;
  /** Every move, undone ones too, each as the character with its cell's code. */
  line: string;
  /** How many of them are on the board. */
  ply: number;
}>;

/** So many of the largest games take about 20 MB. */
const COPIES = 128;

const copies = new Map<State, RawGame>();
let evictions = 0;

/** The state of a game that the engine has just made, which becomes its copy. */
export function stateOf(raw: RawGame): State {
  const line = raw.line();
  return keep({ start: raw.start(), line, ply: line.length }, raw);
}

/** The engine's copy. Use it at once: getting others may free it. */
export function rawOf(state: State): RawGame {
  let raw = copies.get(state);
  if (!raw) keep(state, (raw = engine().RawGame.restore(state.start, state.line, state.ply)));
  return raw;
}

/** The state after `play` has made a move on the copy, and returned its cell's code. */
export function afterMove(state: State, play: (raw: RawGame) => number): State {
  const { start, line, ply } = state;
  const raw = rawOf(state);
  const cell = String.fromCharCode(play(raw));
  copies.delete(state);
  return keep({ start, line: line.slice(0, ply) + cell, ply: ply + 1 }, raw);
}

export function atPly(state: State, ply: number): State {
  const raw = rawOf(state);
  raw.goTo(ply);
  copies.delete(state);
  return keep({ start: state.start, line: state.line, ply }, raw);
}

function keep(state: State, raw: RawGame): State {
  if (copies.size === COPIES) {
    // If the oldest always went, using one game too many in turn would find none of them.
    let place = (evictions = (evictions + 53) % COPIES);
    for (const [other, copy] of copies) {
      if (place-- > 0) continue;
      copy.free();
      copies.delete(other);
      break;
    }
  }
  copies.set(Object.freeze(state), raw);
  return state;
}
