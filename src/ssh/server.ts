import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { type AddressInfo, createServer, isIPv6, type Server as Listener, type Socket } from "node:net";
import { join } from "node:path";
import { errorCode, folderStore, reasonOf, type Store } from "../storage/index.js";
import type { Translator } from "../text/index.js";
import { Arena, type ArenaOptions } from "./arena/index.js";
import { ServeError } from "./errors.js";
import { FramePace } from "./frame-pace.js";
import type { Log } from "./log.js";
import { Connection, Door, loadHostKey, publicKeyOf, type Visit } from "./wire/index.js";

const CHECK_EVERY_MS = 250;

export interface Venue {
  arena: Arena;
  pace: FramePace;
}

export interface ServerOptions extends ArenaOptions {
  host: string;
  port: number;
  /** For clients that are turned away before they can name a language. */
  t: Translator;
  /** Serves a visit, and gives its exit code. */
  answer(visit: Visit, venue: Venue): Promise<number>;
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
  const folder = claimFolder(options.dir);
  try {
    const server = await open(options);
    return { ...server, close: () => server.close().finally(() => folder.unlock()) };
  } catch (error) {
    folder.unlock();
    throw error;
  }
}

export function addressOf({ host, port }: { host: string; port: number }): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Names, keys and scores are held in memory, so a folder has room for one server. */
function claimFolder(dir: string): Store {
  const folder = folderStore(dir);
  let rival: string | null;
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    rival = folder.lock();
  } catch (error) {
    throw new ServeError("folder", dir, reasonOf(error));
  }
  if (rival !== null) throw new ServeError("busy", dir, rival);
  return folder;
}

async function open(options: ServerOptions): Promise<Server> {
  const { limits, t } = options;
  const hostKey = loadHostKey(join(options.dir, "host_key"));
  const venue = { arena: new Arena(options), pace: new FramePace() };
  const answer = (visit: Visit): Promise<number> => options.answer(visit, venue);
  const door = new Door(limits);
  const connections = new Set<Connection>();
  let count = 0;

  const listener = createServer((socket: Socket) => {
    const [id, address] = [++count, socket.remoteAddress];
    const log: Log = (event, fields) => options.log(event, { connection: id, address, ...fields });
    // An error closes the socket, which is all that needs to happen.
    socket.on("error", () => {});
    const refusal = door.admit(socket);
    log(refusal ? "refused" : "connect", { reason: refusal ?? undefined });
    if (refusal) return door.turnAway(socket, t(`server.refused.${refusal}`));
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
    venue.arena.flush();
    await Promise.all(gone);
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
