export { CODE_MINUTES, issueCode } from "./codes.js";
export type { Show } from "./live.js";
export { NAME_WIDTH, spellingFlaw, tidyName } from "./names.js";
export { isCutOff, type Seat } from "./seat.js";
export * from "./words.js";
export { isBrowser, isSignIn, MOST_KEYS, type Table, type Visitor, World, type WorldOptions } from "./world.js";
