import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folderStore } from "../../src/node/index.js";
import type { Store } from "../../src/session/index.js";
import { serve } from "../ssh/support.js";
import { tempDir } from "../support/cli.js";
import { rewriteSave } from "../support/play.js";

/** The built server with its web site, until the test ends. */
export async function serveSite(flags: string[] = [], env = {}, home = tempDir()) {
  const server = await serve(["--http", "0", ...flags], home, env);
  const { httpPort } = await server.logged({ event: "listening" });
  const filesOf = (account: string) => folderStore(join(home, "server", "accounts", account), { unguarded: true });
  return { ...server, httpPort: httpPort as number, url: `http://127.0.0.1:${httpPort}`, filesOf };
}

/** Leaves the account's saved run one turn from starving. Nobody may be playing it. */
export async function doom(store: Store) {
  await rewriteSave(store, ({ state }) => {
    state.belly = 0;
    state.bag = [];
    for (const hero of state.party) hero.hp = 1;
  });
}

/** Stands between a browser and the site, as a network that can stall or fail. */
export async function flakyLine(port: number) {
  const sockets = new Set<Socket>();
  let isDown = false;
  const relay = createServer((near) => {
    if (isDown) return void near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from
        .on("data", (bytes) => to.write(bytes))
        .on("error", () => {})
        .on("close", () => to.end());
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void (relay.close(), sockets.forEach((socket) => socket.destroy())));
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    /** Holds all bytes back, and tells neither end. */
    stall: () => ((isDown = true), sockets.forEach((socket) => socket.pause())),
    /** What was held back arrives after all. */
    mend: () => ((isDown = false), sockets.forEach((socket) => socket.resume())),
  };
}
