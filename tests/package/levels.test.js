import assert from "node:assert/strict";
import { test } from "node:test";

import { bestMove, Game } from "inarow";

const opening = () => Game.fromMoves("h8h9i9", { rows: 15, k: 5 });

/** The replies of a level, over several seeds. */
function replies(level) {
  const game = opening();
  return Array.from({ length: 12 }, (_, seed) => bestMove(game, { level, seed, nodes: 5000 }));
}

test("a name and its number are the same level", () => {
  for (const [name, number] of Object.entries({ easy: 2, medium: 4, hard: 7, best: 10 })) {
    assert.deepEqual(replies(number), replies(name), name);
  }
  assert.notDeepEqual(replies(1), replies(9));
});

test("every level from 1 to 10 plays a legal move", () => {
  for (let level = 1; level <= 10; level++) {
    for (const { row, col } of replies(level)) opening().play(row, col);
  }
});

test("a bad level is refused, and the message names it", () => {
  for (const level of [0, 11, -1, 2.5, NaN, null]) {
    assert.throws(
      () => bestMove(new Game(), { level }),
      ({ code, message }) => code === "INVALID_ARGUMENT" && message.includes("level") && message.includes(`${level}`),
      `${level}`,
    );
  }
});
