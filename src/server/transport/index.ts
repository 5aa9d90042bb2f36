export { addressList, isAddressRange } from "./addresses.js";
export { Connection, type ConnectionOptions, LOGGED } from "./connection.js";
export { ConnectionLimiter, originOf, type Refusal } from "./connection-limiter.js";
export { Connections } from "./connections.js";
export { readProxyHeader } from "./proxy-protocol.js";
export type { Channel, Credential, Dismissal, Session, SessionRequest, Window } from "./session.js";
export { startStopwatch } from "./stopwatch.js";
export { TokenBucket } from "./token-bucket.js";
