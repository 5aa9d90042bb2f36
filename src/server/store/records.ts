// What both stores do alike.

import { createHash, randomBytes } from "node:crypto";
import type { ParsedKey } from "ssh2";
import type { Credential } from "../transport/index.js";
import type { AccountKey } from "./model.js";

/** For an account or a process. */
export function newId(): string {
  return randomBytes(8).toString("hex");
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{16}$/.test(text);
}

/** Names that would be mistaken for each other come out the same. */
export function foldName(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[\p{M} _.-]/gu, "")
    .normalize()
    .toLowerCase();
}

/** A signature by the host key would not do, since some kinds differ each time. */
export function secretOf(hostKey: ParsedKey): Buffer {
  return createHash("sha256").update("colosseum secret\n").update(hostKey.getPrivatePEM()).digest();
}

export function addedNow({ fingerprint, type }: Credential): AccountKey {
  return { fingerprint, type, addedAt: new Date().toISOString() };
}
