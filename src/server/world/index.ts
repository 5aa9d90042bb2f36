export type { Account, AccountKey } from "./accounts.js";
export { World, type WorldOptions } from "./world.js";
export { CODE_MINUTES } from "./codes.js";
export { NAME_WIDTH } from "./names.js";
export { type Table, TABLE_ROWS } from "./scoreboard.js";
export type { Seat } from "./seat.js";
export * from "./words.js";
