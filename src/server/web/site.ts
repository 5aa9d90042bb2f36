// The web site's server. Pages go to the routes, and a WebSocket becomes a connection like any over SSH.

import { createServer, type IncomingMessage, type Server } from "node:http";
import type { Socket } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { WebSocketServer } from "ws";
import { createTranslator } from "../../text/index.js";
import type { Log } from "../log.js";
import type { ServerContext } from "../server.js";
import { ConnectionLimiter, type Connections, LOGGED } from "../transport/index.js";
import { Assets } from "./assets.js";
import { credentialOf, tokenIn } from "./cookies.js";
import { Games } from "./games.js";
import { addressOf, isFromSite, siteOf } from "./requests.js";
import { routesFor } from "./routes.js";
import { RunReports } from "./run-reports.js";
import { RunReviews } from "./run-reviews.js";
import type { WebSettings } from "./settings.js";
import { Issuer } from "./sign-in.js";
import { LONGEST_MESSAGE, turnAway, WebConnection } from "./socket.js";
import { Throttle } from "./throttle.js";
import { languageOf, type SiteContext } from "./visit.js";

/** A browser fetches a page over this many connections. */
const SOCKETS_PER_BROWSER = 6;
/** What reads a whole replay, tries a code or asks the issuer. */
const COSTLY = { perSecond: 0.5, burst: 60 };
/** As for a connection. The burst is larger, since a page that waits is charged for what others do meanwhile. */
const PROCESSOR_MS = { perSecond: 100, burst: 10_000 };

export interface SiteOptions {
  settings: WebSettings;
  context: ServerContext;
  connections: Connections;
  log: Log;
}

export interface Site {
  /** For the caller to listen with. */
  listener: Server;
  /** The games are closed with the other connections. */
  close(): void;
}

export async function openSite({ settings, context, connections, log }: SiteOptions): Promise<Site> {
  const { limits } = context.world;
  const site: SiteContext = {
    ...context,
    settings,
    log,
    assets: new Assets(),
    issuer: settings.signIn && (await Issuer.load(settings.signIn)),
    reports: new RunReports(context),
    reviews: new RunReviews(log),
    requests: new Throttle(limits.commandRate, 2 * limits.commandRate),
    processor: new Throttle(PROCESSOR_MS.perSecond, PROCESSOR_MS.burst),
    costlyRequests: new Throttle(COSTLY.perSecond, COSTLY.burst),
  };
  const waitMs = limits.authTimeout * 1000;
  const listener = createServer(
    { headersTimeout: waitMs, requestTimeout: waitMs, connectionsCheckingInterval: 1000 },
    getRequestListener(routesFor(site).fetch, { overrideGlobalObjects: false }),
  );
  listener.timeout = limits.outputTimeout * 1000;

  const sockets = new ConnectionLimiter({
    ...limits,
    maxConnections: limits.maxConnections * SOCKETS_PER_BROWSER,
    maxPerAddress: limits.maxPerAddress * SOCKETS_PER_BROWSER,
  });
  listener.on("connection", (socket: Socket) => {
    const address = socket.remoteAddress ?? "";
    const reason = settings.isProxy(address) ? null : sockets.admit(socket, address);
    if (!reason) return;
    log("refused", { address, reason });
    socket.destroy();
  });

  const games = new Games(site);
  const upgrader = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: LONGEST_MESSAGE });
  listener.on("upgrade", (request: IncomingMessage, socket: Socket, head: Buffer) => {
    const address = addressOf(request, settings);
    const [path, query] = (request.url ?? "").split("?");
    const refuse = (status: string): void =>
      void socket.on("error", () => {}).end(`HTTP/1.1 ${status}\r\n\r\n`, () => socket.destroy());
    if (!site.requests.allows(address)) return refuse("429 Too Many Requests");
    if (path !== "/play") return refuse("404 Not Found");
    if (!isFromSite(request, settings)) {
      log("bad-origin", { address, origin: request.headers.origin?.slice(0, LOGGED) });
      return refuse("403 Forbidden");
    }
    upgrader.handleUpgrade(request, socket, head, (webSocket) => {
      const origin = siteOf(request, settings);
      const token = tokenIn(request.headers.cookie, origin);
      const key = token === null ? null : credentialOf("browser", token);
      const language = languageOf(request, origin);
      const game = games.prepare(new URLSearchParams(query), { key, language });
      const refusal = connections.accept(
        socket,
        address,
        (log) => new WebConnection(socket, webSocket, { limits, log, address }, game),
      );
      if (refusal) turnAway(webSocket, createTranslator(language)(`server.refused.${refusal}`));
    });
  });
  return {
    listener,
    close() {
      site.reviews.close();
      listener.close();
      listener.closeAllConnections();
    },
  };
}
