import ssh2, { type AuthContext, type ParsedKey, type PublicKeyAuthContext } from "ssh2";
import type { Credential } from "../transport/index.js";
import { publicKeyOf } from "./keys.js";

const KEY_TYPES = /^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp\d+)$/;
/** Room for a 16,384-bit RSA key. */
const LONGEST_KEY = 2200;

/** Who has logged in, as far as is known yet. */
export interface Login {
  /** Null for a guest. */
  key: Credential | null;
  /** A key was offered that would have been let in. */
  offeredKey: boolean;
}

/**
 * Answers one request to log in, and notes the outcome in `login`.
 * A client asks first with no proof at all, so guests come in last: by an interview with no questions.
 */
export function authenticate(request: AuthContext, login: Login): void {
  const refuse = (): void => request.reject(["publickey", "keyboard-interactive"]);
  if (request.username === "guest" || request.method === "keyboard-interactive") return request.accept();
  if (request.method !== "publickey") return refuse();
  const key = offeredKey(request);
  if (!key) return refuse();
  login.offeredKey = true;
  if (key.type === "ssh-rsa") {
    if (request.hashAlgo !== "sha256" && request.hashAlgo !== "sha512") return refuse();
    // ssh2 would answer with the name for SHA-1 signatures, which is not what the client asked about.
    request.key.algo = `rsa-sha2-${request.hashAlgo.slice(3)}`;
  }
  // With no signature the client only asks whether to go on, and the answer lets nobody in.
  if (!request.signature || !request.blob) return request.accept();
  // `verify` returns an Error, which is truthy, for a signature that it cannot read.
  if (key.verify(request.blob, request.signature, request.hashAlgo) !== true) return refuse();
  login.key = publicKeyOf(key);
  request.accept();
}
function offeredKey({ key: { algo, data } }: PublicKeyAuthContext): ParsedKey | null {
  if (!KEY_TYPES.test(algo) || data.length > LONGEST_KEY) return null;
  // Given as a public key's line, since the parser would also try raw bytes as every kind of private key.
  const key = ssh2.utils.parseKey(`${algo} ${data.toString("base64")}`);
  return key instanceof Error ? null : key;
}
