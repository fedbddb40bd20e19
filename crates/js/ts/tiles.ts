import { text } from "./arguments.js";
import { engine, textLimit } from "./engine.js";
import { during, failure, invalid } from "./errors.js";

/**
 * Winning Tile: 1 or 2 for the hand that holds the highest single tile, and 0 for a tie.
 * Tiles are the numbers 1 to 10, or the strings "2" to "9" with "A" = 1, "B" = 10 and "C" = 11.
 */
export function winningHand(handA: number[] | string[], handB: number[] | string[]): 0 | 1 | 2 {
  return engine().winner(faces("handA", handA), faces("handB", handB)) as 0 | 1 | 2;
}

/** @deprecated Use `winningHand`, which is the same. */
export const winner = winningHand;

/** The hand as the engine writes it. */
function faces(name: string, hand: unknown): string {
  if (!Array.isArray(hand)) throw invalid(name, "an array", hand);
  if (hand.length === 0) throw failure("INVALID_ARGUMENT", `${name} is empty`);
  // As text, a tile is a face and a comma.
  const most = textLimit() / 2;
  if (hand.length > most) throw failure("TOO_LARGE", `${name} is too large: the limit is ${most} tiles`);
  const known = new Map<unknown, string>();
  const face = (tile: unknown, at: number): string => {
    try {
      if (typeof tile === "string") return engine().letteredTile(text("a tile", tile));
      if (Number.isSafeInteger(tile)) return engine().numberedTile(BigInt(tile as number));
      throw invalid("a tile", "a number from 1 to 10 or a string", tile);
    } catch (error) {
      throw during(`${name}[${at}]`, error);
    }
  };
  return Array.from(hand, (tile, at) => known.get(tile) ?? known.set(tile, face(tile, at)).get(tile)).join();
}
