export { Connection } from "./connection.js";
export { Door } from "./door.js";
export { loadHostKey, type PublicKey, publicKeyOf } from "./keys.js";
export type { Visit } from "./visit.js";
