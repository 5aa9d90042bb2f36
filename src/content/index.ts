// The checks need zod, which is slow to load. They are in `reader`, so that a launch can do without them.
export { LIMITS } from "./limits.js";
export { findNamed } from "./named.js";
export * from "./problems.js";
export { readDocument, type Input } from "./reader/document.js";
export { quote, Report, wholeFile } from "./reader/report.js";
export { startingDungeons } from "./starts.js";
export * from "./tables.js";
