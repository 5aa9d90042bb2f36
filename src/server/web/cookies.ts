// A browser is known by a random token in a cookie. The server keeps only its hash, as it would an SSH key's fingerprint.

import { createHash, randomBytes } from "node:crypto";
import { parse, serialize } from "hono/utils/cookie";
import type { Credential } from "../transport/index.js";

/** The longest that browsers allow. It starts again at each visit. */
const LONGEST_SECONDS = 400 * 86_400;

type Name = "browser" | "language" | "sign-in";

/** Behind HTTPS the prefix keeps other hosts of the domain from planting one. */
function fullName(name: Name, site: string): string {
  return `${site.startsWith("https:") ? "__Host-" : ""}colosseum-${name}`;
}

export function readCookie(header: string | undefined, site: string, name: Name): string | undefined {
  return parse(header ?? "")[fullName(name, site)];
}

export function cookieHeader(site: string, name: Name, value: string, maxAge = LONGEST_SECONDS): string {
  const secure = site.startsWith("https:");
  return serialize(fullName(name, site), value, { httpOnly: true, sameSite: "Lax", path: "/", secure, maxAge });
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

export function tokenIn(header: string | undefined, site: string): string | null {
  return /^[\w-]{43}$/.exec(readCookie(header, site, "browser") ?? "")?.[0] ?? null;
}

export function credentialOf(type: "browser" | "sign-in", ...parts: string[]): Credential {
  const hash = createHash("sha256").update(JSON.stringify([type, ...parts]));
  return { type, fingerprint: `SHA256:${hash.digest("base64").replace(/=+$/, "")}` };
}
