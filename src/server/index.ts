export { type Account, openFolder, StoreAway, TABLE_ROWS } from "./store/index.js";
export { type Applicant, CODE_MINUTES, describeKey, tryCode, tryName } from "./world/index.js";
export { ServeError } from "./errors.js";
export { playInLines, playOnScreen } from "./games.js";
export { SERVER_LIMITS, STANDARD_LIMITS, type Limits } from "./limits.js";
export { faultOf, jsonLog } from "./log.js";
export { addressOf, type Server, type ServerOptions, startServer, type ServerContext } from "./server.js";
export { addressList, isAddressRange, type Session } from "./transport/index.js";
export { GOOGLE, isIssuer, parseOrigin, type WebSettings } from "./web/settings.js";
