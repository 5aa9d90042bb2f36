import { createHash } from "node:crypto";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import ssh2, { type ParsedKey } from "ssh2";
import writeFileAtomic from "write-file-atomic";
import { reasonOf } from "../../lib/index.js";
import { ServeError } from "../errors.js";
import type { Credential } from "../transport/index.js";

const OWNER_ONLY = 0o600;

/** The fingerprint is as `ssh-keygen -l` prints it. */
export function publicKeyOf(key: ParsedKey): Credential {
  const digest = createHash("sha256").update(key.getPublicSSH()).digest("base64");
  return { fingerprint: `SHA256:${digest.replace(/=+$/, "")}`, type: key.type };
}

/** ssh2 cannot read about one in 250 of the keys that it makes. */
export function newPrivateKey(): string {
  const text = ssh2.utils.generateKeyPairSync("ed25519").private;
  return ssh2.utils.parseKey(text) instanceof Error ? newPrivateKey() : text;
}

/** Makes the key if there is none. One that cannot be read is never replaced: every client would raise an alarm. */
export function loadHostKey(file: string): ParsedKey {
  try {
    if (!existsSync(file)) writeFileAtomic.sync(file, newPrivateKey(), { mode: OWNER_ONLY });
    const key = parseHostKey(readFileSync(file, "utf8"), file);
    chmodSync(file, OWNER_ONLY);
    return key;
  } catch (error) {
    throw error instanceof ServeError ? error : new ServeError("host-key", file, reasonOf(error));
  }
}

/** Throws `ServeError`. */
export function parseHostKey(text: string, source: string): ParsedKey {
  const key = ssh2.utils.parseKey(text);
  if (key instanceof Error) throw new ServeError("host-key", source, reasonOf(key));
  if (!key.isPrivateKey()) throw new ServeError("host-key", source, "not a private key");
  return key;
}
