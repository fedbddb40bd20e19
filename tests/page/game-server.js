// The real inarow-server with the built site, and a network to it that can be cut.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { DIST } from "./server.js";

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", "inarow-server");

export async function gameServer() {
  const folder = await mkdtemp(join(tmpdir(), "inarow-"));
  let child;
  const server = {
    port: 0,
    async start(file = "games.db") {
      const flags = ["--listen", "127.0.0.1:0", "--data", join(folder, file), "--site", fileURLToPath(DIST)];
      child = spawn(PROGRAM, flags, { stdio: ["ignore", "ignore", "pipe"], env: {} });
      const [line] = await once(createInterface(child.stderr), "line");
      server.port = Number(line.split(":").at(-1));
    },
    async kill() {
      server.port = 0;
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async close() {
      await server.kill();
      await rm(folder, { recursive: true });
    },
  };
  await server.start();
  return server;
}

/** One device's way to the server. While `isDeaf` is set, calls arrive and their answers do not. */
export async function network(server) {
  const sockets = new Set();
  const line = { isCut: false, isDeaf: false };
  const relay = createServer((near) => {
    if (line.isCut || !server.port) return near.destroy();
    const far = connect(server.port, "127.0.0.1");
    near.pipe(far);
    far.on("data", (data) => line.isDeaf || near.write(data));
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one.setNoDelay());
      one.on("error", () => {}).on("close", () => other.destroySoon());
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return Object.assign(line, {
    url: `http://127.0.0.1:${relay.address().port}/`,
    cut() {
      line.isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      line.isCut = line.isDeaf = false;
    },
    close() {
      line.cut();
      relay.close();
    },
  });
}
