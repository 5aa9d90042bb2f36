export * from "./capabilities.js";
export * from "./terminal.js";
