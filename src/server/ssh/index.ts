export { Connection } from "./connection.js";
export { ConnectionLimiter } from "./connection-limiter.js";
export { loadHostKey, type PublicKey, publicKeyOf } from "./keys.js";
export type { SshSession } from "./session.js";
