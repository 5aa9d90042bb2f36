import { once } from "node:events";
import { type AddressInfo, createServer, isIPv6, type Server as Listener, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, reasonOf } from "../lib/index.js";
import type { Translator } from "../text/index.js";
import { ServeError } from "./errors.js";
import { FramePace } from "./frame-pace.js";
import type { Log } from "./log.js";
import { publicKeyOf, SshConnection, turnAway } from "./ssh/index.js";
import type { WorldStore } from "./store/index.js";
import { addressList, Connections, readProxyHeader, type Session } from "./transport/index.js";
import type { Site, WebSettings } from "./web/index.js";
import { World, type WorldOptions } from "./world/index.js";

const DRAIN_CHECK_MS = 100;

export interface ServerContext {
  world: World;
  pace: FramePace;
}

export interface ServerOptions extends WorldOptions {
  /** It is closed with the server, or if that cannot start. */
  store: WorldStore;
  host: string;
  port: number;
  /** Null for no web site. */
  web: WebSettings | null;
  /** The address ranges of balancers, whose every connection to the SSH port begins with a PROXY header. */
  proxies?: readonly string[];
  /** For clients that are turned away before they can name a language. */
  t: Translator;
  /** Serves a session, and gives its exit code. */
  answer(session: Session, context: ServerContext): Promise<number>;
}

export interface Server {
  host: string;
  port: number;
  httpPort?: number;
  fingerprint: string;
  readonly connections: number;
  readonly players: number;
  /** Lets no more in, tells the players, and settles once they have gone or the time is up. */
  drain(seconds: number): Promise<void>;
  /** Saves everyone, says goodbye and waits for them to go. */
  close(): Promise<void>;
}

/** Throws `ServeError`. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { store, limits, t } = options;
  const listeners: Listener[] = [];
  const connections = new Connections(limits, options.log);
  let world: World | undefined;
  let site: Site | undefined;
  const close = async (): Promise<void> => {
    for (const listener of listeners) listener.close();
    site?.close();
    await Promise.all([connections.close(), (world ?? store).close()]);
  };
  try {
    const hostKey = await store.hostKey();
    world = await World.open(store, options);
    const context = { world, pace: new FramePace() };
    const answer = (session: Session): Promise<number> => options.answer(session, context);

    const admit = (socket: Socket, address: string): void => {
      const connect = (log: Log): SshConnection => new SshConnection(socket, { address, limits, log, answer }, hostKey);
      const refusal = connections.accept(socket, address, connect);
      if (refusal) turnAway(socket, t(`server.refused.${refusal}`));
    };
    const isProxy = addressList(options.proxies ?? []);
    const ssh = createServer((socket: Socket) => {
      const peer = socket.remoteAddress ?? "";
      if (!isProxy(peer)) return admit(socket, peer);
      readProxyHeader(socket, (address) => {
        if (address === null) options.log("bad-proxy-header", { address: peer });
        else if (ssh.listening) admit(socket, address);
        else socket.destroy();
      });
    });
    listeners.push(ssh);
    const { address: host, port } = await listen(ssh, options);
    let httpPort: number | undefined;
    if (options.web) {
      const { openSite } = await import("./web/index.js");
      site = await openSite({ settings: options.web, context, connections, log: options.log });
      httpPort = (await listen(site.listener, { ...options, port: options.web.port })).port;
    }
    const { seats } = world;
    return {
      ...{ host, port, httpPort, fingerprint: publicKeyOf(hostKey).fingerprint, close },
      get connections() {
        return connections.size;
      },
      get players() {
        return seats.size;
      },
      async drain(seconds) {
        for (const listener of [ssh, site?.listener]) listener?.close();
        for (const seat of seats)
          seat.announce(seat.session.t(seat.account ? "server.drain" : "server.drain.guest", { seconds }));
        const end = performance.now() + seconds * 1000;
        while (connections.size > 0 && performance.now() < end) await sleep(DRAIN_CHECK_MS);
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

export function addressOf({ host, port }: { host: string; port: number }): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Throws `ServeError`. */
export async function listen(
  listener: Listener,
  { host, port, limits, log }: Pick<ServerOptions, "host" | "port" | "limits" | "log">,
): Promise<AddressInfo> {
  try {
    // After a restart everyone comes back at once.
    await once(listener.listen({ host, port, backlog: Math.min(limits.maxConnections + 511, 65_535) }), "listening");
  } catch (error) {
    const code = errorCode(error) === "EADDRINUSE" ? "port-taken" : "listen";
    throw new ServeError(code, addressOf({ host, port }), errorCode(error) || reasonOf(error));
  }
  // Such as running out of file descriptors, which passes.
  listener.on("error", (error) => log("cannot-accept", { error: error.message }));
  return listener.address() as AddressInfo;
}
