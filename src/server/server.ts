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
import { loadHostKey, publicKeyOf, SshConnection, turnAway } from "./ssh/index.js";
import { Connections, type Session } from "./transport/index.js";
import { World, type WorldOptions } from "./world/index.js";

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
  answer(session: Session, context: ServerContext): Promise<number>;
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
  const answer = (session: Session): Promise<number> => options.answer(session, context);
  const connections = new Connections(limits, options.log);

  const listener = createServer((socket: Socket) => {
    const refusal = connections.accept(
      socket,
      socket.remoteAddress ?? "",
      (log) => new SshConnection(socket, { limits, log, answer }, hostKey),
    );
    if (refusal) turnAway(socket, t(`server.refused.${refusal}`));
  });
  const { address: host, port } = await listen(listener, options);
  // Such as running out of file descriptors, which passes.
  listener.on("error", (error) => options.log("cannot-accept", { error: error.message }));

  const close = async (): Promise<void> => {
    listener.close();
    await Promise.all([connections.close(), context.world.close()]);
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
