import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { reactive } from "@vue/reactivity";
import * as sync from "inarow";
import { analyze, bestMove, review, solve } from "inarow/async";

const gomoku = () => sync.Game.fromMoves("h8i9", { rows: 15, k: 5 });
const ENDLESS = { timeMs: 3_600_000 };

test("each search gives what it gives on the thread", async () => {
  const [game, limits] = [gomoku(), { nodes: 3000 }];
  assert.deepEqual(
    await Promise.all([
      solve(
        reactive([
          [1, 0, 2],
          [0, 0, 0],
          [0, 0, 0],
        ]),
      ),
      bestMove(reactive(game), reactive({ ...limits, seed: 1 })),
      analyze(game, limits),
      review(game, limits),
      solve("----", { k: 2 }),
    ]),
    [
      sync.solve("X-O------"),
      sync.bestMove(game, { ...limits, seed: 1 }),
      sync.analyze(game, limits),
      sync.review(game, limits),
      sync.solve("----", { k: 2 }),
    ],
  );
});

test("a long search with a node limit gives the same too, whatever the worker did before", async () => {
  const game = gomoku();
  for (const [search, name, options] of [
    [bestMove, "bestMove", { nodes: 400_000, seed: 1 }],
    [analyze, "analyze", { nodes: 400_000 }],
    [review, "review", { nodes: 400_000 }],
  ]) {
    await search(game, { timeMs: 50 });
    let updates = 0;
    assert.deepEqual(await search(game, { ...options, onUpdate: () => updates++ }), sync[name](game, options), name);
    assert.ok(search === bestMove || updates > 1, name);
  }
});

test("a node limit that just covers a proof gives its verdict", async () => {
  // A search that paused on the way would need other nodes.
  const [game, limits] = [new sync.Game({ rows: 5, cols: 7, k: 4, gravity: true }), { nodes: 2_040_000 }];
  assert.equal(sync.solve(game, limits).verdict, "D");
  assert.equal((await solve(game, limits)).verdict, "D");
  assert.equal((await solve(game, { ...limits, ...ENDLESS })).verdict, "D");
});

test("a worker keeps what it has proved, through an abort too", async () => {
  const [stop, rules] = [new AbortController(), { rows: 5, cols: 7, k: 4, gravity: true }];
  assert.equal(sync.solve(new sync.Game(rules), { timeMs: 0 }).verdict, "?");
  assert.equal((await solve(new sync.Game(rules), ENDLESS)).verdict, "D");
  const onUpdate = () => stop.abort();
  await assert.rejects(analyze(new sync.Game(rules), { ...ENDLESS, signal: stop.signal, onUpdate }), {
    name: "AbortError",
  });
  assert.equal((await solve(new sync.Game(rules), { timeMs: 0 })).verdict, "D");
});

test("the game is taken as it was at the call", async () => {
  const game = sync.Game.fromBoard("XX-OO----");
  const answer = solve(game);
  game.play(2, 2);
  assert.equal((await answer).verdict, "X1");
});

test("a bad call rejects with its code", async () => {
  for (const [call, code] of [
    [() => solve("XX-------"), "ILLEGAL_POSITION"],
    [() => solve("---------", { timeMs: () => 1 }), "INVALID_ARGUMENT"],
    [() => solve("---------", { colums: 3 }), "INVALID_ARGUMENT"],
    [() => solve("---------", { signal: true }), "INVALID_ARGUMENT"],
    [() => analyze("---------", null), "INVALID_ARGUMENT"],
    [() => bestMove({}), "INVALID_ARGUMENT"],
    [() => bestMove(sync.Game.fromMoves("14253")), "GAME_OVER"],
  ]) {
    await assert.rejects(call(), { code }, `${call}`);
  }
});

test("an abort ends its searches, waiting ones too, and no others", async () => {
  const [stop, reason] = [new AbortController(), new Error("enough")];
  const endless = Array.from({ length: 6 }, () => solve(gomoku(), { ...ENDLESS, signal: stop.signal }));
  const other = solve("X-O------");
  stop.abort(reason);
  for (const { reason: found } of await Promise.allSettled(endless)) assert.equal(found, reason);
  assert.equal((await other).verdict, "X3");
  await assert.rejects(solve("X-O------", { signal: stop.signal }), reason);
  assert.deepEqual(getEventListeners(stop.signal, "abort"), []);
});

test("the next call does not wait for an aborted search that has no slices", async () => {
  const endless = { nodes: Number.MAX_SAFE_INTEGER };
  const stop = new AbortController();
  await assert.rejects(analyze(gomoku(), { ...endless, signal: stop.signal, onUpdate: () => stop.abort() }), {
    name: "AbortError",
  });
  assert.equal((await solve("X-O------")).verdict, "X3");
  await assert.rejects(analyze(gomoku(), { ...endless, onUpdate: () => assert.fail("mine") }), /mine/);
  assert.equal((await solve("X-O------")).verdict, "X3");
});

test("an aborted search stops using the processor", async () => {
  const stop = new AbortController();
  await assert.rejects(analyze(gomoku(), { ...ENDLESS, signal: stop.signal, onUpdate: () => stop.abort() }));
  await sleep(500);
  const before = process.cpuUsage();
  await sleep(1000);
  assert.ok(process.cpuUsage(before).user < 100_000);
});

test("updates come while it searches, and none after an abort", async () => {
  for (const search of [analyze, review]) {
    const [stop, updates] = [new AbortController(), []];
    const onUpdate = (soFar) => stop.abort(updates.push(soFar));
    await assert.rejects(search(gomoku(), { ...ENDLESS, signal: stop.signal, onUpdate }), (reason) => reason === 1);
    await solve("X-O------");
    assert.equal(updates.length, 1);
  }
});

test("the last update is the result, and a listener's error is the call's", async () => {
  let last;
  assert.equal(await analyze("X-O------", { onUpdate: (soFar) => (last = soFar) }), last);
  await assert.rejects(analyze("X-O------", { onUpdate: () => assert.fail("mine") }), /mine/);
});
