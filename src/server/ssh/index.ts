export { SshConnection } from "./connection.js";
export { loadHostKey, publicKeyOf } from "./keys.js";
export { turnAway } from "./turn-away.js";
