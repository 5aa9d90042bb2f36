export {
  type Account,
  type Applicant,
  CODE_MINUTES,
  describeKey,
  TABLE_ROWS,
  tryCode,
  tryName,
} from "./arena/index.js";
export { ServeError } from "./errors.js";
export { playInLines, playOnScreen } from "./games.js";
export { LIMITS, type Limits } from "./limits.js";
export { faultOf, jsonLog } from "./log.js";
export { addressOf, type Server, type ServerOptions, startServer, type Venue } from "./server.js";
export type { Visit } from "./wire/index.js";
