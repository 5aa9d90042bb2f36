export { SshConnection } from "./connection.js";
export { loadHostKey, newPrivateKey, parseHostKey, publicKeyOf } from "./keys.js";
export { turnAway } from "./turn-away.js";
