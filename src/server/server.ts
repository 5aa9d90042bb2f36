import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { type AddressInfo, createServer, isIPv6, type Server as Listener, type Socket } from "node:net";
import { join } from "node:path";
import { errorCode, reasonOf } from "../lib/index.js";
import { folderStore } from "../node/index.js";
import type { Store } from "../session/index.js";
import type { Translator } from "../text/index.js";
import { ServeError } from "./errors.js";
import { FramePace } from "./frame-pace.js";
import type { Log } from "./log.js";
import { Connection, ConnectionLimiter, loadHostKey, publicKeyOf, type SshSession } from "./ssh/index.js";
import { World, type WorldOptions } from "./world/index.js";

const CHECK_EVERY_MS = 250;

export interface ServerContext {
  world: World;
  pace: FramePace;
}

export interface ServerOptions extends WorldOptions {
  host: string;
  port: number;
  /** For clients that are turned away before they can name a language. */
  t: Translator;
  /** Serves a session, and gives its exit code. */
  answer(session: SshSession, context: ServerContext): Promise<number>;
}

export interface Server {
  host: string;
  port: number;
  fingerprint: string;
  /** Saves everyone, says goodbye and waits for them to go. */
  close(): Promise<void>;
}

/** Throws `ServeError`. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const folder = await claimFolder(options.dir);
  try {
    const server = await open(options);
    return { ...server, close: () => server.close().finally(() => folder.unlock()) };
  } catch (error) {
    await folder.unlock();
    throw error;
  }
}

export function addressOf({ host, port }: { host: string; port: number }): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Names, keys and scores are held in memory, so a folder has room for one server. */
async function claimFolder(dir: string): Promise<Store> {
  const folder = folderStore(dir);
  let rival: string | null;
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    rival = await folder.lock();
  } catch (error) {
    throw new ServeError("folder", dir, reasonOf(error));
  }
  if (rival !== null) throw new ServeError("busy", dir, rival);
  return folder;
}

async function open(options: ServerOptions): Promise<Server> {
  const { limits, t } = options;
  const hostKey = loadHostKey(join(options.dir, "host_key"));
  const context = { world: new World(options), pace: new FramePace() };
  await context.world.load();
  const answer = (session: SshSession): Promise<number> => options.answer(session, context);
  const limiter = new ConnectionLimiter(limits);
  const connections = new Set<Connection>();
  let count = 0;

  const listener = createServer((socket: Socket) => {
    const [id, address] = [++count, socket.remoteAddress];
    const log: Log = (event, fields) => options.log(event, { connection: id, address, ...fields });
    // An error closes the socket, which is all that needs to happen.
    socket.on("error", () => {});
    const refusal = limiter.admit(socket);
    log(refusal ? "refused" : "connect", { reason: refusal ?? undefined });
    if (refusal) return limiter.turnAway(socket, t(`server.refused.${refusal}`));
    const connection = new Connection(socket, { hostKey, limits, log, answer });
    connections.add(connection);
    socket.once("close", () => connections.delete(connection));
  });
  const { address: host, port } = await listen(listener, options);
  // Such as running out of file descriptors, which passes.
  listener.on("error", (error) => options.log("cannot-accept", { error: error.message }));
  const checks = setInterval(() => {
    const now = performance.now();
    for (const connection of connections) connection.check(now);
  }, CHECK_EVERY_MS);

  const close = async (): Promise<void> => {
    listener.close();
    const gone = [...connections].map(({ socket }) => new Promise((resolve) => socket.once("close", resolve)));
    for (const connection of connections) connection.shutDown();
    await Promise.all([context.world.close(), ...gone]);
    clearInterval(checks);
  };
  return { host, port, fingerprint: publicKeyOf(hostKey).fingerprint, close };
}

async function listen(listener: Listener, { host, port, limits }: ServerOptions): Promise<AddressInfo> {
  try {
    // After a restart everyone comes back at once.
    await once(listener.listen({ host, port, backlog: Math.min(limits.maxConnections + 511, 65_535) }), "listening");
    return listener.address() as AddressInfo;
  } catch (error) {
    const code = errorCode(error) === "EADDRINUSE" ? "port-taken" : "listen";
    throw new ServeError(code, addressOf({ host, port }), errorCode(error) || reasonOf(error));
  }
}
