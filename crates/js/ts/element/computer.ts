// The element's computer. Its code is a download of its own, which waits until it has to move.

import type { Cell, Level } from "../types.js";

/** The least time for a move, so that one mark is drawn before the next appears. */
const PACE_MS = 300;

export async function think(link: string, level: string, signal: AbortSignal): Promise<Cell> {
  const pace = new Promise((resolve) => setTimeout(resolve, PACE_MS));
  const [{ Game }, { bestMove }] = await Promise.all([import("../index.js"), import("../async.js")]);
  const [cell] = await Promise.all([bestMove(Game.fromRecord(link), { level: level as Level, signal }), pace]);
  return cell;
}
