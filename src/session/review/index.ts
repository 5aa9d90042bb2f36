export * from "./jobs.js";
export { percentileOf } from "./luck.js";
export { findMistakes } from "./mistakes.js";
