export * from "./decode.js";
export * from "./hash.js";
export * from "./lists.js";
export * from "./nearest.js";
export * from "./printable.js";
export * from "./grid.js";
export * from "./ascii-json.js";
export * from "./hash-json.js";
export * from "./memo.js";

export * from "./drained.js";

export * from "./errors.js";
export * from "./objects.js";
export * from "./seed.js";
