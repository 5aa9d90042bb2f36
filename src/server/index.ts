export * from "./admin/index.js";
export {
  type Account,
  importIntoPostgres,
  type ImportReport,
  openFolder,
  openPostgres,
  StoreAway,
  TABLE_ROWS,
  type WorldStore,
} from "./store/index.js";
export { type Applicant, CODE_MINUTES, describeKey, NAME_WIDTH, tryCode, tryName } from "./world/index.js";
export { ServeError } from "./errors.js";
export { playInLines, playOnScreen } from "./games.js";
export { SERVER_LIMITS, STANDARD_LIMITS, type Limits } from "./limits.js";
export { faultOf, jsonLog, type Log } from "./log.js";
export { addressOf, listen, type Server, type ServerOptions, startServer, type ServerContext } from "./server.js";
export { addressList, isAddressRange, type Session } from "./transport/index.js";
export { GOOGLE, isIssuer, parseOrigin, type WebSettings } from "./web/settings.js";

/** Its library is loaded only by those who use it. */
export const loadMonitor = (): Promise<typeof import("./monitor.js")> => import("./monitor.js");
