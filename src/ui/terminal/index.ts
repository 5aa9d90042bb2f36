export * from "./capabilities.js";
export type { Mouse } from "./program.js";
export * from "./terminal.js";
