// Where a request comes from, whether it asks for a page or for a WebSocket.

import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { WebSettings } from "./settings.js";

/** Each proxy adds the address that it heard from, so the list is read from its end, for as long as proxies speak. */
export function addressOf({ socket, headers }: IncomingMessage, { isProxy }: WebSettings): string {
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  let address = socket.remoteAddress ?? "";
  while (isProxy(address)) {
    const next = forwarded.pop()?.trim() ?? "";
    if (!isIP(next)) break;
    address = next;
  }
  return address;
}

/** The site's own origin. A client that lies in these headers misleads only itself. */
export function siteOf({ headers }: IncomingMessage, { publicUrl }: WebSettings): string {
  return publicUrl ?? `${headers["x-forwarded-proto"] === "https" ? "https" : "http"}://${headers.host}`;
}

export function isFromSite(request: IncomingMessage, settings: WebSettings): boolean {
  return request.headers.origin === siteOf(request, settings);
}
